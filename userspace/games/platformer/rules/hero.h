/* How Wick moves, and what happens when he meets an enemy. */
#ifndef PLATFORMER_HERO_H
#define PLATFORMER_HERO_H

#include "world.h"

#include <fabricade/input.h>

/** Stand him, at rest, on the base of a start or a checkpoint. */
void hero_place(struct world *world, const struct thing *spot);

void hero_update(struct world *world, const struct fab_input *input);

/** Send him upwards. Unless he is `thrown`, the jump button sets how high. */
void hero_launch(struct world *world, fab_fixed speed, bool thrown);

/** Whether he has come down on top of this body, which he overlaps. If so he bounces off. */
bool hero_stomps(struct world *world, const struct fab_body *body);

/** Take his ember, or put him out if he has none. */
void hero_hurt(struct world *world);

#endif
