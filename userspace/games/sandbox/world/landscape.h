/* The lie of the land, as formulas in whole numbers. */
#ifndef SANDBOX_WORLD_LANDSCAPE_H
#define SANDBOX_WORLD_LANDSCAPE_H

#include "../content.h"

/** 1 in the numbers below. */
enum { UNIT = 65536 };

/** What a seed adds to a column, to give the formula's x. */
int32_t landscape_offset(uint32_t seed);

/** The blend of hills and mountains, in blocks above the plain. */
int32_t landscape_height(int32_t x);

/** The row of a column's topmost ground. */
int32_t landscape_surface(const struct generator *generator, uint32_t seed, int32_t column);

/** The column of a tree, at `density` trees a chunk. It strays at most TREE_STRAY from even. */
int32_t landscape_tree(int32_t tree, int32_t density);
enum { TREE_STRAY = 12 };

/** A number that looks random, for a place. */
uint32_t landscape_hash(uint32_t seed, int32_t x, int32_t y);

#endif
