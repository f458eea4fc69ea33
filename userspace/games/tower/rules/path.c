#include "path.h"

#include "walk.h"

enum { ITEM_COST = CELLS, HARM_COST = CELLS * CELLS };

static int64_t cost_of_entering(const struct world *world, int32_t cell)
{
    if (!can_stand_on(world, cell)) {
        return 1;
    }
    const bool item = world->at[cell] != NULL && world->at[cell]->kind->role == ROLE_ITEM;
    const int64_t harm = (int64_t)cell_harm(world, cell) + world->player->stats[STAT_POISON];
    return 1 + item * ITEM_COST + harm * HARM_COST;
}

static bool leads_on(const struct world *world, int32_t cell)
{
    return can_stand_on(world, cell) &&
           (world->at[cell] == NULL || world->at[cell]->kind->role != ROLE_STAIRS);
}

void paths_find(const struct world *world, struct paths *paths)
{
    int32_t frontier[CELLS] = {knight_cell(world)};
    int32_t frontier_count = 1;
    for (int32_t cell = 0; cell < CELLS; cell++) {
        paths->from[cell] = NOWHERE;
        paths->cost[cell] = cell == frontier[0] ? 0 : INT64_MAX;
    }
    /* A cell costs the same from every side, so the first way to reach it is the best. */
    while (frontier_count > 0) {
        int32_t best = 0;
        for (int32_t index = 1; index < frontier_count; index++) {
            best = paths->cost[frontier[index]] < paths->cost[frontier[best]] ? index : best;
        }
        const int32_t cell = frontier[best];
        frontier[best] = frontier[--frontier_count];
        for (enum direction way = UP; way < NO_DIRECTION; way++) {
            const int32_t next = cell_beside(cell, way);
            if (next != NOWHERE && !world->floor->walls[next] && paths->cost[next] == INT64_MAX) {
                paths->from[next] = cell;
                paths->cost[next] = paths->cost[cell] + cost_of_entering(world, next);
                if (leads_on(world, next)) {
                    frontier[frontier_count++] = next;
                }
            }
        }
    }
}

enum direction paths_first_move(const struct paths *paths, int32_t goal)
{
    if (paths->from[goal] == NOWHERE) {
        return NO_DIRECTION;
    }
    while (paths->from[paths->from[goal]] != NOWHERE) {
        goal = paths->from[goal];
    }
    enum direction way = UP;
    while (cell_beside(paths->from[goal], way) != goal) {
        way++;
    }
    return way;
}
