/* The one way in which the player, creatures and drops move through the world. */
#ifndef SANDBOX_RULES_MOTION_H
#define SANDBOX_RULES_MOTION_H

#include "game.h"

/** Add gravity, which is gentler in a liquid. True if the body is in one. */
bool motion_fall(const struct game *game, struct fab_body *body);

/** Move by a frame's speed; a body on the ground walks up a single block. Returns the sides hit. */
uint32_t motion_walk(const struct passage *passage, struct fab_body *body);

/** Whether the body would have a floor under it after moving sideways by `dx`. */
bool motion_has_floor(const struct passage *passage, struct fab_body body, fab_fixed dx);

#endif
