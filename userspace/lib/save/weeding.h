/* Keeps a game's autosaves from growing in number for ever. docs/saves.md gives the rule. */
#ifndef SAVE_WEEDING_H
#define SAVE_WEEDING_H

#include <fabricade/game.h>

/** Another thread may call this. It never touches a named slot, or a file that does not open. */
void fab_weed_autosaves(const struct fab_game *game);

#endif
