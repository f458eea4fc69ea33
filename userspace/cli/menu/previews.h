/* A preview is recorded from the game's own routes/demo.txt the first time that the menu meets the
 * game, and again whenever the game is newer. So any installed game gets one, and none goes stale.
 */
#ifndef MENU_PREVIEWS_H
#define MENU_PREVIEWS_H

#include "game.h"

#include <sys/types.h>

enum { PREVIEW_INTERVAL = 6 /* game frames to one of a preview */ };

/** Open the game's preview, if there is one that is up to date. */
void preview_open(struct game *game);
void preview_close(struct game *game);

/** Show the frame that is `step` frames into its loop. */
void preview_turn(struct game *game, int32_t step);

/** The process that records one in the background, or 0. */
pid_t preview_record(const struct game *game);

/** Open what that process has recorded. */
void preview_take(struct game *game);

#endif
