#include "records.h"

#include <stdlib.h>
#include <string.h>

enum { LONGEST_STEP = 4 * TILE }; /* more than this between two points is a return to a lamp */

static int32_t best_time_index(const struct state *state, const char *level)
{
    int32_t index = 0;
    while (index < state->best_time_count && strcmp(state->best_times[index].level, level) != 0) {
        index++;
    }
    return index;
}

static int32_t ghost_index(const struct state *state, const char *level)
{
    int32_t index = 0;
    while (index < state->ghost_count && strcmp(state->ghosts[index].level, level) != 0) {
        index++;
    }
    return index;
}

int32_t records_best_time(const struct world *world)
{
    const struct state *state = world->state;
    const int32_t index = best_time_index(state, state->level);
    return index < state->best_time_count ? state->best_times[index].frames : 0;
}

bool records_ghost_at(const struct world *world, int32_t time, int32_t *x, int32_t *y)
{
    const int32_t index = ghost_index(world->state, world->state->level);
    if (index == world->state->ghost_count || time < 0) {
        return false;
    }
    const struct ghost *ghost = &world->state->ghosts[index];
    const int32_t point = time / GHOST_STRIDE;
    if (point + 1 >= fab_min(ghost->x_count, ghost->y_count)) {
        return false;
    }
    const int32_t dx = ghost->x[point + 1] - ghost->x[point];
    const int32_t dy = ghost->y[point + 1] - ghost->y[point];
    const int32_t part = abs(dx) + abs(dy) > LONGEST_STEP ? 0 : time % GHOST_STRIDE;
    *x = ghost->x[point] + dx * part / GHOST_STRIDE;
    *y = ghost->y[point] + dy * part / GHOST_STRIDE;
    return true;
}

void records_trace(struct world *world)
{
    struct state *state = world->state;
    struct ghost *trail = &state->trail;
    const int32_t point = state->time / GHOST_STRIDE;
    if (state->time % GHOST_STRIDE == 0 && point < GHOST_POINTS && point <= trail->x_count) {
        trail->x[point] = (int16_t)fab_whole(state->player.body.x);
        trail->y[point] = (int16_t)fab_whole(state->player.body.y);
        trail->x_count = trail->y_count = point + 1;
    }
}

/* Records outlast their levels, in case those come back, until their room is needed. */
static void make_room(const struct world *world)
{
    struct state *state = world->state;
    for (int32_t index = 0; index < state->best_time_count; index++) {
        if (state->best_time_count == MAX_RECORDS &&
            assets_level(world->assets, state->best_times[index].level) == NULL) {
            state->best_times[index] = state->best_times[--state->best_time_count];
        }
    }
    for (int32_t index = 0; index < state->ghost_count; index++) {
        if (state->ghost_count == MAX_RECORDS &&
            assets_level(world->assets, state->ghosts[index].level) == NULL) {
            state->ghosts[index] = state->ghosts[--state->ghost_count];
        }
    }
}

static void keep(struct state *state, const char *level, int32_t frames, const struct ghost *trail)
{
    const int32_t entry = fab_min(best_time_index(state, level), MAX_RECORDS - 1);
    memcpy(state->best_times[entry].level, level, LEVEL_NAME_SIZE);
    state->best_times[entry].frames = frames;
    state->best_time_count = fab_max(state->best_time_count, entry + 1);

    const int32_t ghost = fab_min(ghost_index(state, level), MAX_RECORDS - 1);
    state->ghosts[ghost] = *trail;
    memcpy(state->ghosts[ghost].level, level, LEVEL_NAME_SIZE);
    state->ghost_count = fab_max(state->ghost_count, ghost + 1);
}

void records_finish(struct world *world)
{
    struct state *state = world->state;
    const int32_t best = records_best_time(world);
    state->new_best = best == 0 || state->time < best;
    if (!state->new_best) {
        return;
    }
    if (best == 0) {
        make_room(world);
    }
    keep(state, state->level, state->time, &state->trail);
}

void records_take_better(void *mine, const void *other)
{
    static const struct ghost no_ghost;
    struct state *state = mine;
    const struct state *rival = other;
    for (int32_t i = 0; i < rival->best_time_count; i++) {
        const struct best_time *theirs = &rival->best_times[i];
        const int32_t entry = best_time_index(state, theirs->level);
        const int32_t best = entry < state->best_time_count ? state->best_times[entry].frames : 0;
        if (entry < MAX_RECORDS && theirs->frames > 0 && (best == 0 || theirs->frames < best)) {
            const int32_t ghost = ghost_index(rival, theirs->level);
            keep(state, theirs->level, theirs->frames,
                 ghost < rival->ghost_count ? &rival->ghosts[ghost] : &no_ghost);
        }
    }
}
