/* A run's own autosave. It is written on another thread, so that a slow card drops no frame. */
#ifndef SAVE_AUTOSAVE_H
#define SAVE_AUTOSAVE_H

#include "save/slots.h"

#include <pthread.h>
#include <stdatomic.h>

/** Zeroed, it is idle and has no file yet. */
struct fab_autosave {
    struct fab_slot slot;
    struct fab_lineage lineage; /* the run counts its frames of play here */
    json_t *records;            /* as last stored; NULL if this run leaves the records alone */

    const struct fab_game *game;
    struct fab_snapshot *snapshot; /* being written */
    bool in_play;
    pthread_t thread;
    atomic_bool written;
    bool failed;
    struct fab_error error;
};

/** Begin to save the records and, unless it is at its title, the game. While one save is under
 *  way another is passed over. */
void fab_autosave_begin(struct fab_autosave *autosave, const struct fab_session *session);

/** False, once, if a save has failed. With `wait` it first lets one that is under way end. */
bool fab_autosave_collect(struct fab_autosave *autosave, bool wait, struct fab_error *error);

/** What follows is another game, so leave the file as it is and use a new one. */
void fab_autosave_move_on(struct fab_autosave *autosave);

/** The same, where the other game was loaded from this save. */
void fab_autosave_go_on_from(struct fab_autosave *autosave, const struct fab_game *game,
                             struct fab_bytes save);

#endif
