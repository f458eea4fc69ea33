/* Which block the player would dig, and where one would be placed. */
#ifndef SANDBOX_RULES_AIM_H
#define SANDBOX_RULES_AIM_H

#include "game.h"

/** Take the cell under the pointer if it is in reach, and else go by the way the player faces. */
void aim_update(struct game *game, const struct fab_input *input);

/** What digging in a cell works on: its block or, with a mallet, its wall. NULL for nothing. */
const struct item *aim_diggable(const struct game *game, struct spot spot);

#endif
