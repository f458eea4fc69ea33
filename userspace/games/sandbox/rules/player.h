/* The player's legs and hearts. */
#ifndef SANDBOX_RULES_PLAYER_H
#define SANDBOX_RULES_PLAYER_H

#include "game.h"

/** Stand at the start, with full health. */
void player_come_home(struct game *game);

void player_update(struct game *game, const struct fab_input *input);

/** Lose hearts and be knocked to one side (-1, 0 or 1), unless hurt a moment ago. */
void player_hurt(struct game *game, int32_t hearts, int32_t side);

void player_settle(struct game *game);

#endif
