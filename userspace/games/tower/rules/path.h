/* Ways across a floor, for click to walk. */
#ifndef TOWER_PATH_H
#define TOWER_PATH_H

#include "world.h"

/** The best way from the knight to every cell: the least harm, then the fewest items picked up in
 *  passing, then the fewest steps. A way may end at anything, but leads through open ground only.
 */
struct paths {
    int32_t from[CELLS]; /* the cell before; NOWHERE if there is no way, and where he stands */
    int64_t cost[CELLS];
};

void paths_find(const struct world *world, struct paths *paths);

/** The first move towards a cell; NO_DIRECTION if there is no way, or he is there. */
enum direction paths_first_move(const struct paths *paths, int32_t goal);

#endif
