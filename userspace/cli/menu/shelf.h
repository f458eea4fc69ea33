/* The installed games, each with its preview. */
#ifndef MENU_SHELF_H
#define MENU_SHELF_H

#include "previews.h"

#include <time.h>

enum { MOST_GAMES = 64 };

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

#endif
