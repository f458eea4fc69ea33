/* How creatures move, chase, flee and are fought. */
#ifndef SANDBOX_RULES_CREATURES_H
#define SANDBOX_RULES_CREATURES_H

#include "game.h"

void creatures_update(struct game *game);

/** Hurt every creature that a blow covers; true if there was one. */
bool creatures_strike(struct game *game, const struct fab_body *blow, int32_t damage);

void creatures_remove(struct state *state, int32_t index);

/** Give each its kind's size, and full health if it has none. Kinds that are gone go. */
void creatures_settle(struct game *game);

#endif
