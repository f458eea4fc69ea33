/* Making a world from a seed. Each chunk depends on the seed and world.json alone. */
#ifndef SANDBOX_WORLD_GENERATE_H
#define SANDBOX_WORLD_GENERATE_H

#include "world.h"

/** Make every chunk of a bound world that nobody has touched. Touched ones are never cut off. */
void generate_world(struct world *world, const struct content *content, uint32_t seed);

/** Grow a tree from the cell above some ground, through whatever air there is. */
void generate_tree(struct world *world, const struct content *content, uint32_t seed, int32_t x,
                   int32_t y);

/** No leaf of a tree is further than this from its trunk, across or up. */
enum { CROWN_RADIUS = 3 };

#endif
