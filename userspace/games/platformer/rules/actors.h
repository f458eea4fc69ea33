/* Enemies with a will of their own. They wake as the screen nears and sleep when it has left. */
#ifndef PLATFORMER_ACTORS_H
#define PLATFORMER_ACTORS_H

#include "world.h"

enum { FROG_REST_FRAMES = 80, FROG_CROUCH_FRAMES = 24 };

void actors_update(struct world *world);

/** Add an actor, if there is room. */
void actors_add(struct world *world, struct actor actor);

/** Whether the thing with this id is awake. */
bool actors_has(const struct world *world, int32_t id);

/** Drop those that the map has lost or moved, and free the rest from new walls. */
void actors_settle(struct world *world);

#endif
