/* Seeded random Tiled maps, with their art. */
#ifndef MAP_RANDOM_MAP_H
#define MAP_RANDOM_MAP_H

#include "base/paths.h"

#include <stdint.h>

/** Write a map in the scratch folder. Only one that `blends` has tints and partial alpha. */
struct fab_path write_random_map(uint32_t seed, bool blends);

#endif
