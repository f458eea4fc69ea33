/* The pack's screen: one grid of cells, with the slots above and what can be made below. */
#ifndef SANDBOX_RULES_PACK_H
#define SANDBOX_RULES_PACK_H

#include "game.h"

#include <fabricade/draw.h>

enum { PACK_LEFT = 36, PACK_TOP = 44, PACK_PITCH = 40, PACK_HEADING = 30, PACK_ROWS = 9 };

/** Cells below this are slots. Each of the rest is a recipe or, in creative mode, an item. */
int32_t pack_slot_count(const struct game *game);
int32_t pack_cell_count(const struct game *game);

/** The item that a cell holds or makes. */
const struct item *pack_item(const struct game *game, int32_t cell);

/** NULL for a slot, and in creative mode. */
const struct recipe *pack_recipe(const struct game *game, int32_t cell);

/** Where a cell is on the screen; its width is 0 if it is on another page than the cursor. */
struct fab_rect pack_cell_area(const struct game *game, int32_t cell);

void pack_open(struct game *game);
void pack_update(struct game *game, const struct fab_input *input);

#endif
