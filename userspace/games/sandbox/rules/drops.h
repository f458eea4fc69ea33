/* Things that lie about until they are picked up. They never decay. */
#ifndef SANDBOX_RULES_DROPS_H
#define SANDBOX_RULES_DROPS_H

#include "game.h"

/** Let a stack fall from the middle of a body. At the cap, two heaps of one kind become one. */
struct drop *drops_add(struct game *game, const struct stack *stack, const struct fab_body *from);

/** Drop each of a block's or a creature's drops, by its chance. */
void drops_scatter(struct game *game, const struct amounts *loot, const struct fab_body *from);

/** Move drops out of a cell that has just been filled. */
void drops_make_room(struct game *game, int32_t x, int32_t y);

void drops_update(struct game *game);
void drops_settle(struct game *game);

#endif
