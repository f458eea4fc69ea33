/* Life a cell at a time, straight from the rules, and random worlds to try the engines on. */
#ifndef LIFE_REFERENCE_H
#define LIFE_REFERENCE_H

#include "life/grid.h"

/** A B/S rule without B0, B3/S23 or a rule for two species, about equally often. */
struct fab_life_rule random_rule(uint32_t *generator);

/** A grid of random cells, with room after it for the kernels' whole vectors. */
struct fab_life_grid random_grid(uint32_t *generator, int32_t width, int32_t height,
                                 int32_t planes);

void reference_advance(const struct fab_life_grid *grid, struct fab_life_rule rule, bool wrap,
                       uint32_t generations);

struct fab_life_census reference_census(const struct fab_life_grid *grid);

bool grids_equal(const struct fab_life_grid *one, const struct fab_life_grid *other);

/** For the rest of this test, which is a process of its own. */
void keep_to_one_core(void);

#endif
