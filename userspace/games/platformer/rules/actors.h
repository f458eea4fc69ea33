/* Enemies with a will of their own. They wake as the screen nears and sleep when it has left. */
#ifndef PLATFORMER_ACTORS_H
#define PLATFORMER_ACTORS_H

#include "world.h"

enum { FROG_REST_FRAMES = 80, FROG_CROUCH_FRAMES = 24 };

void actors_update(struct world *world);

/** Add an actor, if there is room. */
void actors_add(struct world *world, struct actor actor);

/** Drop those that the map no longer has, and free the rest from new walls. */
void actors_settle(struct world *world);

#endif
