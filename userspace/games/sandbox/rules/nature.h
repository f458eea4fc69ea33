/* What blocks do by themselves near the player: flow, fall, topple, wither and grow. */
#ifndef SANDBOX_RULES_NATURE_H
#define SANDBOX_RULES_NATURE_H

#include "game.h"

void nature_update(struct game *game);

/** Empty a cell, with chips and the block's drops. */
void nature_break(struct game *game, int32_t x, int32_t y);

/** Whether a block would have the floor or ceiling that it needs in a cell. */
bool nature_is_supported(const struct world *world, const struct item *block, int32_t x, int32_t y);

#endif
