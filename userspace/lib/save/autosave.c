#include "save/autosave.h"

#include "base/thread.h"
#include "save/records.h"
#include "save/weeding.h"

#include <stdlib.h>

static void *write_autosave(void *argument)
{
    struct fab_autosave *autosave = argument;
    const struct fab_game *game = autosave->game;
    struct fab_path path;
    const bool is_first = autosave->in_play && autosave->slot.name[0] == '\0';
    if (is_first) {
        autosave->slot = fab_new_autosave(game);
    }
    autosave->failed =
        autosave->in_play &&
        !fab_slot_write(game, autosave->slot.name, autosave->snapshot, &path, &autosave->error);
    if (autosave->records != NULL &&
        !fab_records_write(game, autosave->snapshot->bytes, autosave->records, &autosave->error)) {
        autosave->failed = true;
    }
    if (is_first) {
        fab_weed_autosaves(game);
    }
    autosave->written = true;
    return NULL;
}

static void join(struct fab_autosave *autosave)
{
    if (autosave->snapshot != NULL) {
        pthread_join(autosave->thread, NULL);
        free(autosave->snapshot);
        autosave->snapshot = NULL;
    }
}

void fab_autosave_begin(struct fab_autosave *autosave, const struct fab_session *session)
{
    if (autosave->snapshot != NULL) {
        return;
    }
    autosave->game = session->game;
    autosave->in_play = !session->game->on_title(&session->play);
    autosave->written = false;
    autosave->snapshot = fab_snapshot_create(session, &autosave->error);
    if (autosave->snapshot == NULL) {
        autosave->failed = true;
        return;
    }
    autosave->snapshot->lineage = autosave->lineage;
    if (!fab_start_thread(&autosave->thread, write_autosave, autosave, &autosave->error)) {
        write_autosave(autosave);
        free(autosave->snapshot);
        autosave->snapshot = NULL;
    }
}

bool fab_autosave_collect(struct fab_autosave *autosave, bool wait, struct fab_error *error)
{
    if (autosave->snapshot != NULL && !wait && !autosave->written) {
        return true;
    }
    join(autosave);
    const bool failed = autosave->failed;
    autosave->failed = false;
    return !failed || fab_fail(error, "the game was not saved: %s", autosave->error.message);
}

void fab_autosave_move_on(struct fab_autosave *autosave)
{
    join(autosave);
    autosave->slot = (struct fab_slot){0};
    autosave->lineage = (struct fab_lineage){0};
}

void fab_autosave_go_on_from(struct fab_autosave *autosave, const struct fab_game *game,
                             struct fab_bytes save)
{
    fab_autosave_move_on(autosave);
    struct fab_error unused;
    fab_save_verify(game, "", save, &autosave->lineage, &unused);
    autosave->lineage.continues = fab_save_fingerprint(save);
}
