/* The installed games, each with its preview. */
#ifndef MENU_SHELF_H
#define MENU_SHELF_H

#include "base/paths.h"
#include "picture/preview.h"

#include <jansson.h>
#include <sys/types.h>
#include <time.h>

enum { MOST_GAMES = 64, PREVIEW_INTERVAL = 6 /* game frames to one of a preview */ };

struct game {
    json_t *description;
    const char *name, *title, *summary, *data;
    struct fab_path program;
    bool tried;  /* to record its preview */
    int preview; /* a descriptor, or -1 */
    int32_t preview_length;
    struct fab_preview_frame *frame; /* the one that shows; NULL until there is a preview */
};

struct shelf {
    struct game games[MOST_GAMES];
    int32_t count;
    struct timespec listed; /* the time of the games' folder when it was last read */
    pid_t recorder;         /* 0 unless a preview is being recorded */
    int32_t recording;
};

struct shelf *shelf_open(struct fab_error *error);
void shelf_close(struct shelf *shelf);

/** Add games that have been installed since. Record missing previews in the background, one at a
 * time from `first` on. */
void shelf_tend(struct shelf *shelf, int32_t first);

/** Show the frame of a game's preview that is `step` frames into its loop. */
void shelf_turn_preview(struct game *game, int32_t step);

#endif
