/* Loads a game's data again whenever it changes, on a thread of its own. */
#ifndef SESSION_RELOADER_H
#define SESSION_RELOADER_H

#include "session/session.h"

struct fab_reloader;

struct fab_reload {
    bool succeeded;
    struct fab_assets assets; /* then these are the taker's */
    struct fab_error error;   /* else this is the first fault */
};

/** Make the first load into `assets`. With `watch`, go on to load at every change. */
struct fab_reloader *fab_reloader_open(const struct fab_game *game, const char *folder, bool watch,
                                       struct fab_assets *assets, struct fab_error *error);
void fab_reloader_close(struct fab_reloader *reloader);

/** Readable while a result waits to be taken. */
int fab_reloader_descriptor(const struct fab_reloader *reloader);

/** Take the newest result without blocking; false if there is none. */
bool fab_reloader_take(struct fab_reloader *reloader, struct fab_reload *reload);

/** Load now, whether or not anything has changed, and leave the result to be taken. */
void fab_reloader_force(struct fab_reloader *reloader);

#endif
