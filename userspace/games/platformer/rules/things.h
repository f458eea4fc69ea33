/* What the map's things do when the hero touches them. */
#ifndef PLATFORMER_THINGS_H
#define PLATFORMER_THINGS_H

#include "world.h"

void things_touch_hero(struct world *world);

/** The hero's head has hit something: empty or break it, if it is a block. */
void things_bump_above_hero(struct world *world);

/** Bring back the enemies and embers, for another try. */
void things_restock(struct world *world);

#endif
