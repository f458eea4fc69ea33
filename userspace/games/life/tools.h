/* Working on the world: moving over it, drawing, erasing and stamping. */
#ifndef LIFE_TOOLS_H
#define LIFE_TOOLS_H

#include "game.h"

/** The cells that the tool would change now. */
struct fab_rect tool_reach(const struct game *game, enum tool tool);

/** Whether the cursor is on the world's part of the screen. */
bool tool_is_over_world(const struct game *game);

/** Follow the mouse, in every scene. The hand drags the world along. */
void tools_follow_pointer(const struct game *game, const struct fab_input *input);

void tools_update(const struct game *game, const struct fab_input *input);

#endif
