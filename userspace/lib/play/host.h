/* A host is a game that starts other games: the menu. It has nothing to save or rewind, is drawn
 * only when it asks, and steps aside for whoever wants the display or the draw core. */
#ifndef PLAY_HOST_H
#define PLAY_HOST_H

#include "base/paths.h"

#include <fabricade/game.h>

/** A host's whole main(). */
int fab_host_main(const struct fab_game *game, int argc, char **argv);

/* For the host's `update` to call. */

void fab_host_redraw(struct fab_play *play);

/** Open the pause menu's settings. */
void fab_host_open_settings(struct fab_play *play);

/** After this frame, let go of everything, run a game's program to its end, and take it all back.
 *  A crash is shown on the screen under the game's title. */
void fab_host_launch(struct fab_play *play, const char *program, const char *title);

/** The library's part of a run that hosts. */
struct fab_hosting {
    bool on;
    bool yields;
    bool shuts_down;
    struct fab_path program; /* "" unless one is to be launched */
    struct fab_error title;
    int offer; /* of the board's draw core */
    bool draw_core_is_lent;
};

struct fab_run;

/** Between frames: launch, step aside or come back, as has been asked. */
void fab_host_attend(struct fab_run *run);

#endif
