/* When a run saves and loads, and what the player sees of it. */
#include "play/run.h"

#include "save/records.h"

#include <stdlib.h>
#include <string.h>

enum { AUTOSAVE_INTERVAL = 60 * FAB_FRAMES_PER_SECOND };

static bool note_save(struct fab_run *run, bool saved, const struct fab_error *error)
{
    run->save_error = saved ? (struct fab_error){""} : *error;
    run->picture_stale = true;
    return saved;
}

bool fab_run_save(struct fab_run *run, const char *slot, struct fab_path *path,
                  struct fab_error *error)
{
    if (strcmp(slot, "auto") == 0 || strncmp(slot, "auto-", strlen("auto-")) == 0) {
        return fab_fail(error, "'%s' is an autosave's name; choose another slot", slot);
    }
    if (run->hosting.on) {
        return fab_fail(error, "the menu has nothing to save");
    }
    if (!fab_slot_path(run->session.game, slot, path, error)) {
        return false;
    }
    struct fab_snapshot *snapshot = fab_snapshot_create(&run->session, error);
    const bool saved =
        (snapshot != NULL && fab_slot_write(run->session.game, slot, snapshot, path, error)) ||
        fab_fail(error, "the game was not saved: %s", error->message);
    free(snapshot);
    return note_save(run, saved, error);
}

static bool restore(struct fab_run *run, const char *name, struct fab_bytes save,
                    struct fab_error *error)
{
    if (!fab_save_restore(&run->session, name, save, error)) {
        return false;
    }
    if (run->saves) {
        fab_autosave_go_on_from(&run->autosave, run->session.game, save);
    }
    fab_run_note_change(run);
    run->menu.open = false;
    run->was_on_title = run->session.game->on_title(&run->session.play);
    return true;
}

/* A recording holds the save itself, so that it replays on a machine that never had the file. */
static void record_restore(struct fab_run *run, struct fab_bytes save)
{
    char *digits = run->recorder.stream != NULL ? calloc(save.size + 1, 2) : NULL;
    if (digits != NULL) {
        for (size_t i = 0; i < save.size; i++) {
            snprintf(digits + 2 * i, 3, "%02x", save.bytes[i]);
        }
        fab_recorder_add(&run->recorder, run->frame,
                         &(struct fab_action){.kind = FAB_ACTION_RESTORE, .text = digits});
    }
    free(digits);
}

bool fab_run_restore(struct fab_run *run, const char *digits, struct fab_error *error)
{
    const size_t size = strlen(digits) / 2;
    const struct fab_bytes save = {malloc(size + 1), size};
    if (save.bytes == NULL) {
        return fab_fail_errno(error, "the recorded save");
    }
    for (size_t i = 0; i < size; i++) {
        const char pair[] = {digits[2 * i], digits[2 * i + 1], '\0'};
        save.bytes[i] = (uint8_t)strtoul(pair, NULL, 16);
    }
    const bool restored = restore(run, "the recorded save", save, error);
    free(save.bytes);
    return restored;
}

bool fab_run_load(struct fab_run *run, const char *slot, struct fab_path *path,
                  struct fab_error *error)
{
    struct fab_bytes save;
    const bool loaded = fab_slot_read(run->session.game, slot, path, &save, error) &&
                        restore(run, path->text, save, error);
    if (loaded) {
        record_restore(run, save);
    }
    free(save.bytes);
    return loaded;
}

void fab_run_recall(struct fab_run *run)
{
    const struct fab_game *game = run->session.game;
    json_t *stored = fab_records_read(game);
    json_t *fresh = fab_records_of(game, run->session.play.state);
    const char *name;
    json_t *value;
    json_object_foreach (stored, name, value) {
        /* A record that this version of the game has no place for stays in the file. */
        struct fab_error unused;
        char *text = json_dumps(value, JSON_COMPACT | JSON_ENCODE_ANY);
        if (text != NULL && json_object_get(fresh, name) != NULL) {
            fab_run_act(run,
                        &(struct fab_action){.kind = FAB_ACTION_SET, .path = name, .text = text},
                        &unused);
        }
        free(text);
    }
    json_decref(fresh);
    json_decref(stored);
    run->autosave.records = fab_records_of(game, run->session.play.state);

    struct fab_slot newest;
    run->offers_autosave = fab_find_autosaves(game, &newest, 1) > 0;
}

void fab_run_keep_saved(struct fab_run *run)
{
    struct fab_session *session = &run->session;
    const bool on_title = session->game->on_title(&session->play);
    const bool came_back = on_title && !run->was_on_title;
    run->was_on_title = on_title;
    if (!run->saves) {
        return;
    }
    if (came_back) {
        fab_autosave_move_on(&run->autosave);
    }
    run->autosave.lineage.played += !on_title && !run->menu.open;
    struct fab_error error;
    const bool was_writing = run->autosave.snapshot != NULL;
    const bool saved = fab_autosave_collect(&run->autosave, false, &error);
    if (!saved || (was_writing && run->autosave.snapshot == NULL)) {
        note_save(run, saved, &error);
    }
    const bool due = run->frame % AUTOSAVE_INTERVAL == 0 && !run->menu.open;
    /* A checkpoint that comes while a slow card is still busy waits its turn. */
    run->autosave_wanted |= came_back || due || session->effects.autosave;
    session->effects.autosave = false;
    if (run->autosave_wanted && run->autosave.snapshot == NULL) {
        run->autosave_wanted = false;
        fab_autosave_begin(&run->autosave, session);
    }
}

bool fab_run_leave(struct fab_run *run, bool regardless, struct fab_error *error)
{
    bool saved = true;
    if (run->saves && !run->saved_to_leave) {
        fab_autosave_collect(&run->autosave, true, error);
        fab_autosave_begin(&run->autosave, &run->session);
        saved = note_save(run, fab_autosave_collect(&run->autosave, true, error), error);
    }
    run->leaving = run->saved_to_leave = saved || regardless;
    return saved;
}

void fab_run_quit(struct fab_run *run)
{
    struct fab_error error;
    const bool warned = run->menu.warned_of_loss;
    if (!fab_run_leave(run, warned, &error)) {
        fab_notice("%s", error.message);
        fab_run_tell(run, "Quit once more to leave without saving.");
        run->menu.warned_of_loss = true;
    }
}
