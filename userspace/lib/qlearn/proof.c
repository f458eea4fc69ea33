/* Between one gap and the next a flight has no choices, so the search keeps only two kinds of
 * state: the last before the next gap can matter, where it branches over every gap, and the first
 * after a pipe is passed, where the branches merge again. It is breadth first. */
#include "qlearn/proof.h"

#include "base/command.h"
#include "qlearn/learner.h"

#include <stdlib.h>

#define WORD(name) word[FAB_QLEARN_LANE_##name]

enum { MOST_STATES = 1 << 23, FIRST_CAPACITY = 1 << 12, NO_PARENT = -1 };

struct state {
    int16_t y, speed, ahead, lift;
    int32_t parent;
    bool new_gap; /* its gap is not its parent's */
};

struct search {
    const struct fab_q_table *table;
    struct fab_q_physics physics;
    struct fab_q_record lane;
    struct state *states;
    int32_t count, capacity;
    int32_t *index; /* a hash table of twice the capacity: a state's number plus 1, or 0 */
    bool full;
};

static int32_t *find(const struct search *search, const struct state *state)
{
    const uint32_t mask = 2 * (uint32_t)search->capacity - 1;
    uint32_t place =
        fab_scramble((uint32_t)(state->y + 1024 * state->lift + 524288 * state->speed) +
                     0x9E3779B9U * (uint32_t)state->ahead);
    for (;; place++) {
        int32_t *entry = &search->index[place & mask];
        const struct state *other = *entry != 0 ? &search->states[*entry - 1] : NULL;
        if (other == NULL || (other->y == state->y && other->speed == state->speed &&
                              other->ahead == state->ahead && other->lift == state->lift)) {
            return entry;
        }
    }
}

static bool grow(struct search *search)
{
    search->capacity = fab_max(2 * search->capacity, FIRST_CAPACITY);
    struct state *states = search->capacity <= MOST_STATES
                               ? reallocarray(search->states, search->capacity, sizeof *states)
                               : NULL;
    if (states == NULL) {
        return false;
    }
    search->states = states;
    free(search->index);
    search->index = calloc(2 * (size_t)search->capacity, sizeof *search->index);
    for (int32_t i = 0; search->index != NULL && i < search->count; i++) {
        *find(search, &states[i]) = i + 1;
    }
    return search->index != NULL;
}

static void keep(struct search *search, int32_t parent, bool new_gap)
{
    search->full = search->full || (search->count == search->capacity && !grow(search));
    const struct fab_q_record *lane = &search->lane;
    const struct state state = {(int16_t)lane->WORD(Y),
                                (int16_t)lane->WORD(SPEED),
                                (int16_t)lane->WORD(AHEAD),
                                (int16_t)lane->WORD(LIFT),
                                parent,
                                new_gap};
    int32_t *entry = search->full ? NULL : find(search, &state);
    if (entry != NULL && *entry == 0) {
        search->states[search->count] = state;
        *entry = ++search->count;
    }
}

static bool branches(const struct search *search, int32_t ahead)
{
    return ahead + search->physics.drift < 0;
}

/* Fly from a state to the next one that is kept; false if the bird dies on the way. */
static bool fly_on(struct search *search, int32_t from, int32_t next_lift)
{
    const struct state state = search->states[from];
    struct fab_q_record *lane = &search->lane;
    lane->WORD(Y) = state.y;
    lane->WORD(SPEED) = state.speed;
    lane->WORD(AHEAD) = state.ahead;
    lane->WORD(LIFT) = state.lift;
    lane->WORD(NEXT_LIFT) = next_lift;
    const bool new_gap = branches(search, state.ahead);
    int32_t before;
    do {
        const int32_t row = fab_q_look(&search->physics, lane);
        const int16_t *values = search->table->values[row / FAB_Q_ROWS][row % FAB_Q_ROWS];
        before = lane->WORD(AHEAD);
        if (fab_q_step(&search->physics, lane, values[1] > values[0])) {
            return false;
        }
    } while (new_gap ? lane->WORD(AHEAD) < before : !branches(search, lane->WORD(AHEAD)));
    keep(search, from, new_gap);
    return true;
}

static bool trace_back(const struct search *search, int32_t from, int32_t next_lift,
                       struct fab_q_pipes *pipes)
{
    const int32_t lowest = search->table->rules.lowest_gap_top;
    pipes->count = branches(search, search->states[from].ahead);
    for (int32_t at = from; at != NO_PARENT; at = search->states[at].parent) {
        pipes->count += search->states[at].new_gap;
    }
    pipes->gap_tops = calloc(pipes->count + 1, sizeof *pipes->gap_tops);
    if (pipes->gap_tops == NULL) {
        return false;
    }
    size_t place = pipes->count;
    if (branches(search, search->states[from].ahead)) {
        pipes->gap_tops[--place] = lowest - next_lift;
    }
    for (int32_t at = from; at != NO_PARENT; at = search->states[at].parent) {
        if (search->states[at].new_gap) {
            pipes->gap_tops[--place] = lowest - search->states[at].lift;
        }
    }
    return true;
}

bool fab_q_prove(const struct fab_q_table *table, struct fab_q_proof *proof,
                 struct fab_error *error)
{
    struct search search = {.table = table,
                            .physics = fab_flappy_physics(&table->rules, table->view.turn)};
    fab_q_view_to_record(&table->view, &search.lane);
    fab_q_restart(&search.physics, &search.lane);
    for (int32_t lift = 0; lift < search.physics.gaps; lift++) {
        search.lane.WORD(LIFT) = lift;
        keep(&search, NO_PARENT, true);
    }
    *proof = (struct fab_q_proof){.never_dies = true};
    for (int32_t from = 0; from < search.count && proof->never_dies && !search.full; from++) {
        const int32_t gaps = branches(&search, search.states[from].ahead) ? search.physics.gaps : 1;
        for (int32_t lift = 0; lift < gaps && proof->never_dies; lift++) {
            proof->never_dies = fly_on(&search, from, lift);
            search.full = search.full ||
                          !(proof->never_dies || trace_back(&search, from, lift, &proof->pipes));
        }
        if (from % 1024 == 0) {
            fab_progress("Searching", (double)from / search.count);
        }
    }
    fab_progress("", 1);
    proof->states = (size_t)search.count;
    free(search.states);
    free(search.index);
    return !search.full ||
           fab_fail(error, "the search needs more than %d states, or more memory than there is",
                    MOST_STATES);
}
