/* What the player does with the held item: dig, fight, place and eat. */
#ifndef SANDBOX_RULES_HANDS_H
#define SANDBOX_RULES_HANDS_H

#include "game.h"

/** Pick from the hotbar by number, wheel or `y`. */
void hands_choose(struct game *game, const struct fab_input *input);

void hands_update(struct game *game, const struct fab_input *input);

#endif
