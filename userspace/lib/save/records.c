#include "save/records.h"

#include "base/file.h"
#include "base/json.h"
#include "fields/fields.h"
#include "save/slots.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { VERSION = 1, LARGEST_FILE = 16 << 20 };

static struct fab_path records_path(const struct fab_game *game)
{
    return fab_path("%s/records.json", fab_saves_folder(game).text);
}

json_t *fab_records_of(const struct fab_game *game, const void *state)
{
    json_t *records = json_object();
    for (size_t i = 0; i < game->state->field_count; i++) {
        const struct fab_place place = {&game->state->fields[i], (uint8_t *)state, FAB_WHOLE_FIELD};
        if (place.field->kept) {
            json_object_set_new(records, place.field->name, fab_place_to_json(place, true));
        }
    }
    return records;
}

/* A state with these records, and zeros or `base` for the rest, for the caller to free. */
static void *state_with(const struct fab_game *game, const void *base, const json_t *records,
                        struct fab_error *error)
{
    void *state = calloc(1, game->state->size);
    if (state == NULL) {
        fab_fail_errno(error, "records");
        return NULL;
    }
    if (base != NULL) {
        memcpy(state, base, game->state->size);
    }
    struct fab_field root;
    if (records != NULL && !fab_place_from_json(fab_whole_place(game->state, state, &root),
                                                "records", records, FAB_READ_SAVE, error)) {
        free(state);
        return NULL;
    }
    return state;
}

static bool fit_the_game(const struct fab_game *game, const char *path, const json_t *records,
                         struct fab_error *error)
{
    void *state = state_with(game, NULL, records, error);
    const bool fit = state != NULL;
    free(state);
    return fit || fab_fail(error, "%s: %s", path, error->message);
}

static json_t *parse_file(const struct fab_game *game, const char *path, struct fab_error *error)
{
    size_t size;
    char *text = fab_read_text(path, LARGEST_FILE, &size, error);
    json_t *file = text != NULL ? fab_parse_json(path, text, size, error) : NULL;
    free(text);
    json_t *records = json_object_get(file, "records");
    const bool sound =
        json_number_value(json_object_get(file, "version")) == VERSION && json_is_object(records);
    if (file != NULL && !sound) {
        fab_fail(error, "%s: is damaged, or from a newer Fabricade", path);
    }
    records = sound && fit_the_game(game, path, records, error) ? json_incref(records) : NULL;
    json_decref(file);
    return records;
}

/* NULL if the file can be neither read nor moved aside, and so must not be replaced. */
static json_t *read_file(const struct fab_game *game, const char *path, struct fab_error *error)
{
    if (access(path, F_OK) != 0) {
        return json_object();
    }
    return parse_file(game, path, error) ?: (fab_move_aside(path, error) ? json_object() : NULL);
}

json_t *fab_records_read(const struct fab_game *game)
{
    const struct fab_path path = records_path(game);
    if (access(path.text, F_OK) != 0) {
        return json_object();
    }
    struct fab_error error;
    const int lock = fab_lock_saves(game, &error);
    json_t *records = lock >= 0 ? read_file(game, path.text, &error) : NULL;
    if (lock >= 0) {
        close(lock);
    }
    if (records == NULL) {
        fab_notice("%s", error.message);
    }
    return records ?: json_object();
}

/* This state's records, after the game has weighed them against the stored ones. */
static json_t *ask_the_game(const struct fab_game *game, const void *state, json_t *stored)
{
    struct fab_error unused;
    void *mine = state_with(game, state, NULL, &unused);
    void *theirs = state_with(game, state, stored, &unused);
    json_t *better = NULL;
    if (mine != NULL && theirs != NULL) {
        game->take_better_records(mine, theirs);
        better = fab_records_of(game, mine);
    }
    free(mine);
    free(theirs);
    return better;
}

/* Only a value from another copy is weighed, so that a run alone stores what it likes. */
static bool is_beaten(const json_t *mine, const json_t *stored, const json_t *known)
{
    return !json_equal(stored, known) && json_is_number(stored) &&
           json_number_value(stored) > json_number_value(mine);
}

static bool merge(const struct fab_game *game, const void *state, const json_t *known,
                  json_t *stored)
{
    const bool by_game = game->take_better_records != NULL;
    json_t *mine = by_game ? ask_the_game(game, state, stored) : fab_records_of(game, state);
    const char *name;
    json_t *value;
    json_object_foreach (mine, name, value) {
        const json_t *before = json_object_get(known, name);
        if (by_game || !(json_equal(value, before) ||
                         is_beaten(value, json_object_get(stored, name), before))) {
            json_object_set(stored, name, value);
        }
    }
    const bool merged = mine != NULL;
    json_decref(mine);
    return merged;
}

static bool update_file(const struct fab_game *game, const void *state, const json_t *known,
                        struct fab_error *error)
{
    const struct fab_path path = records_path(game);
    json_t *stored = read_file(game, path.text, error);
    if (stored == NULL) {
        return false;
    }
    json_t *file = json_pack("{sisO}", "version", VERSION, "records", stored);
    char *text = merge(game, state, known, stored) ? json_dumps(file, JSON_COMPACT) : NULL;
    const bool written = text != NULL ? fab_write_file(path.text, text, strlen(text), error)
                                      : fab_fail(error, "no memory to store the records");
    free(text);
    json_decref(file);
    json_decref(stored);
    return written;
}

bool fab_records_write(const struct fab_game *game, const void *state, json_t *known,
                       struct fab_error *error)
{
    json_t *records = fab_records_of(game, state);
    bool stored = json_equal(records, known);
    const int lock = stored ? -1 : fab_lock_saves(game, error);
    if (lock >= 0) {
        stored = update_file(game, state, known, error);
        close(lock);
    }
    if (stored) {
        json_object_update(known, records);
    }
    json_decref(records);
    return stored;
}
