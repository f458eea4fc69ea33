#include "session/session.h"

#include "fields/fields.h"

#include <stdlib.h>
#include <string.h>

bool fab_assets_load(struct fab_assets *assets, const struct fab_game *game, const char *folder,
                     const struct fab_loader *previous, struct fab_error *error)
{
    struct fab_loader *loader = fab_loader_create(folder, previous);
    *assets = (struct fab_assets){.loader = loader};
    if (loader == NULL) {
        return fab_fail_errno(error, "%s", folder);
    }
    if (game->tuning != NULL) {
        assets->tuning = fab_load_memory(loader, 1, game->tuning->size);
        fab_load_table(loader, "tuning.json", game->tuning, assets->tuning);
    }
    assets->data = game->load(loader);
    return !fab_load_failed(loader) || fab_fail(error, "%s", fab_loader_fault(loader, 0));
}

bool fab_session_open(struct fab_session *session, const struct fab_game *game,
                      struct fab_assets assets, const struct fab_setup *setup, uint32_t seed,
                      struct fab_error *error)
{
    *session = (struct fab_session){
        .play = {.state = calloc(1, game->state->size),
                 .data = assets.data,
                 .tuning = assets.tuning},
        .game = game,
        .assets = assets,
        .seed = seed,
        .tuning_edits = json_object(),
        .first_state = malloc(game->state->size),
    };
    if (session->play.state == NULL || session->first_state == NULL) {
        return fab_fail_errno(error, "%s", game->name);
    }
    if (game->open != NULL && (session->play.store = game->open(setup, error)) == NULL) {
        return false;
    }
    game->start(&session->play, seed);
    memcpy(session->first_state, session->play.state, game->state->size);
    return !session->abandoned || fab_fail(error, "%s", session->cause.message);
}

void fab_session_close(struct fab_session *session)
{
    if (session->play.store != NULL && session->game->close != NULL) {
        session->game->close(session->play.store);
    }
    fab_loader_free(session->assets.loader);
    json_decref(session->tuning_edits);
    free(session->play.state);
    free(session->first_state);
    *session = (struct fab_session){0};
}

void fab_session_update(struct fab_session *session, const struct fab_input *input)
{
    session->effects.sound_count = 0;
    session->effects.autosave = false;
    session->game->update(&session->play, input);
}

void fab_session_settle(struct fab_session *session)
{
    if (session->game->settle != NULL) {
        session->game->settle(&session->play);
    }
}

/* Works on a copy, so that a value that fails half way changes nothing. */
static bool edit(const struct fab_type *type, void *object, const char *path, const json_t *value,
                 struct fab_error *error)
{
    void *copy = malloc(type->size);
    if (copy == NULL) {
        return fab_fail_errno(error, "%s", path);
    }
    memcpy(copy, object, type->size);
    struct fab_field root;
    struct fab_place place;
    const bool edited = fab_find_place(type, copy, path, &root, &place, error) &&
                        fab_place_from_json(place, path, value, FAB_READ_EDIT, error);
    if (edited) {
        memcpy(object, copy, type->size);
    }
    free(copy);
    return edited;
}

/* A value that the file has changed since wins over the edit. */
static void carry_tuning_edits(struct fab_session *session, void *tuning)
{
    const char *path;
    json_t *entry;
    void *next;
    json_object_foreach_safe (session->tuning_edits, next, path, entry) {
        struct fab_error error;
        struct fab_field root;
        struct fab_place place;
        json_t *filed = fab_find_place(session->game->tuning, tuning, path, &root, &place, &error)
                            ? fab_place_to_json(place, true)
                            : NULL;
        if (!json_equal(filed, json_object_get(entry, "filed")) ||
            !edit(session->game->tuning, tuning, path, json_object_get(entry, "value"), &error)) {
            json_object_del(session->tuning_edits, path);
        }
        json_decref(filed);
    }
}

void fab_session_replace_assets(struct fab_session *session, struct fab_assets assets)
{
    carry_tuning_edits(session, assets.tuning);
    fab_loader_free(session->assets.loader);
    session->assets = assets;
    session->play.data = assets.data;
    session->play.tuning = assets.tuning;
    session->effects.sound_count = 0;
    session->effects.music = NULL;
    fab_session_settle(session);
}

/* What follows `name` and its dot in a path; NULL if the path starts otherwise. */
static const char *after(const char *path, const char *name)
{
    const size_t length = strlen(name);
    if (strncmp(path, name, length) != 0 || (path[length] != '\0' && path[length] != '.')) {
        return NULL;
    }
    return path + length + (path[length] == '.');
}

/* Where a path leads: to one of the game's properties, or into the tuning or the state. */
struct target {
    const struct fab_property *property;
    const struct fab_type *type;
    void *object;
    const char *rest;
};

static struct target find_target(struct fab_session *session, const char *path)
{
    const struct fab_game *game = session->game;
    const char *rest;
    for (const struct fab_property *property = game->properties;
         property != NULL && property->name != NULL; property++) {
        if ((rest = after(path, property->name)) != NULL) {
            return (struct target){.property = property, .rest = rest};
        }
    }
    if (game->tuning != NULL && (rest = after(path, "tuning")) != NULL) {
        return (struct target){NULL, game->tuning, session->assets.tuning, rest};
    }
    /* --json shows the state under this name, so people write it. */
    struct fab_error unused;
    rest = fab_find_field(game->state, "state", &unused) == NULL ? after(path, "state") : NULL;
    return (struct target){NULL, game->state, session->play.state, rest != NULL ? rest : path};
}

json_t *fab_session_get(struct fab_session *session, const char *path, struct fab_error *error)
{
    const struct target target = find_target(session, path);
    if (target.property != NULL) {
        return target.property->get(&session->play, target.rest, error);
    }
    struct fab_field root;
    struct fab_place place;
    if (!fab_find_place(target.type, target.object, target.rest, &root, &place, error)) {
        return NULL;
    }
    return fab_place_to_json(place, place.field->hidden);
}

static bool set_tuning(struct fab_session *session, const char *path, const char *rest,
                       json_t *value, struct fab_error *error)
{
    const json_t *earlier = json_object_get(session->tuning_edits, rest);
    json_t *filed = earlier != NULL ? json_incref(json_object_get(earlier, "filed"))
                                    : fab_session_get(session, path, error);
    const bool edited = edit(session->game->tuning, session->assets.tuning, rest, value, error);
    if (edited) {
        json_object_set_new(session->tuning_edits, rest,
                            json_pack("{sOsO}", "filed", filed, "value", value));
    }
    json_decref(filed);
    return edited || fab_fail(error, "tuning.%s", error->message);
}

bool fab_session_set(struct fab_session *session, const char *path, const char *text,
                     struct fab_error *error)
{
    json_t *value = json_loads(text, JSON_DECODE_ANY, NULL);
    if (value == NULL && (value = json_string(text)) == NULL) {
        return fab_fail(error, "%s: the value is not UTF-8", path);
    }
    const struct target target = find_target(session, path);
    bool edited;
    if (target.property != NULL) {
        edited = target.property->set != NULL
                     ? target.property->set(&session->play, target.rest, value, error)
                     : fab_fail(error, "%s can only be read", path);
    } else if (target.object == session->assets.tuning) {
        edited = set_tuning(session, path, target.rest, value, error);
    } else {
        edited = edit(target.type, target.object, target.rest, value, error);
    }
    json_decref(value);
    if (edited) {
        fab_session_settle(session);
    }
    return edited;
}
