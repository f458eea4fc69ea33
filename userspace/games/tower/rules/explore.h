/* The controls while the knight is free to walk. */
#ifndef TOWER_EXPLORE_H
#define TOWER_EXPLORE_H

#include "world.h"

#include <fabricade/input.h>

void explore_update(struct world *world, const struct fab_input *input);

/** Whether a button of the bar was clicked, or its control pressed. */
bool button_pressed(const struct world *world, const struct fab_input *input, int32_t button);

/** Undo, and say so. */
void explore_undo(struct world *world);

/** The item or skill of the pack that the pointer is on; NULL if there is none. */
const struct kind *pointed_item(const struct world *world);

#endif
