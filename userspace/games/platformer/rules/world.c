#include "world.h"

struct world world_open(struct state *state, const struct assets *assets,
                        const struct tuning *tuning)
{
    const struct level *level = assets_level(assets, state->level);
    return (struct world){.state = state,
                          .assets = assets,
                          .tuning = tuning,
                          .level = level != NULL ? level : &assets->backdrop};
}

static enum fab_cell terrain_cell(const void *context, int32_t column, int32_t row)
{
    const struct world *world = context;
    const struct cell *cell = level_cell(world->level, column, row);
    const struct thing *block = cell->block;
    if (cell->ground == GROUND_SOLID ||
        (block != NULL && !(block->kind == THING_BRICK && world_is_taken(world, block->id)))) {
        return FAB_CELL_SOLID;
    }
    return cell->ground == GROUND_ONE_WAY ? FAB_CELL_ONE_WAY : FAB_CELL_OPEN;
}

struct fab_terrain world_terrain(const struct world *world)
{
    return (struct fab_terrain){TILE, terrain_cell, world};
}

enum ground world_ground_at(const struct world *world, fab_fixed x, fab_fixed y)
{
    return level_cell(world->level, fab_floor_div(x, TILE * FAB_ONE),
                      fab_floor_div(y, TILE * FAB_ONE))
        ->ground;
}

bool world_is_taken(const struct world *world, int32_t id)
{
    for (int32_t index = 0; index < world->state->taken_count; index++) {
        if (world->state->taken[index] == id) {
            return true;
        }
    }
    return false;
}

void world_take(struct world *world, int32_t id)
{
    struct state *state = world->state;
    if (state->taken_count < MAX_THINGS && !world_is_taken(world, id)) {
        state->taken[state->taken_count++] = id;
    }
}

static struct stirred *find_stirred(struct state *state, int32_t id)
{
    for (int32_t index = 0; index < state->stirred_count; index++) {
        if (state->stirred[index].id == id) {
            return &state->stirred[index];
        }
    }
    return NULL;
}

int32_t world_stirred_for(const struct world *world, int32_t id)
{
    const struct stirred *stirred = find_stirred(world->state, id);
    return stirred != NULL ? stirred->age : -1;
}

void world_stir(struct world *world, int32_t id)
{
    struct state *state = world->state;
    struct stirred *stirred = find_stirred(state, id);
    if (stirred != NULL) {
        stirred->age = 0;
    } else if (state->stirred_count < MAX_STIRRED) {
        state->stirred[state->stirred_count++] = (struct stirred){id, 0};
    }
}

void world_add_effect(struct world *world, enum effect_kind kind, fab_fixed x, fab_fixed y)
{
    struct state *state = world->state;
    if (state->effect_count < MAX_EFFECTS) {
        state->effects[state->effect_count++] = (struct effect){
            kind, fab_clamp(fab_whole(x), -FAB_BODY_MAX_POSITION, FAB_BODY_MAX_POSITION),
            fab_clamp(fab_whole(y), -FAB_BODY_MAX_POSITION, FAB_BODY_MAX_POSITION), 0};
    }
}

void world_add_effect_on(struct world *world, enum effect_kind kind, const struct fab_body *body)
{
    world_add_effect(world, kind, fab_body_centre_x(body), fab_body_centre_y(body));
}

void world_sound(struct world *world, enum sound sound)
{
    world->sounds |= 1U << sound;
}

void world_score(struct world *world, int32_t points)
{
    world->state->score = fab_min(world->state->score + points, MAX_SCORE);
}

void world_set_scene(struct world *world, enum scene scene)
{
    world->state->scene = scene;
    world->state->scene_time = 0;
}

void world_age(struct world *world)
{
    struct state *state = world->state;
    for (int32_t index = state->effect_count - 1; index >= 0; index--) {
        if (++state->effects[index].age >= EFFECT_FRAMES) {
            state->effects[index] = state->effects[--state->effect_count];
        }
    }
    for (int32_t index = state->stirred_count - 1; index >= 0; index--) {
        if (++state->stirred[index].age >= STIRRED_FRAMES) {
            state->stirred[index] = state->stirred[--state->stirred_count];
        }
    }
    fab_count_down(&state->camera.shake);
}
