/* One game being played: its state, its data and what it asks of the console. It knows nothing of
 * displays, clocks or sockets, so tests and tools can drive it directly. */
#ifndef SESSION_SESSION_H
#define SESSION_SESSION_H

#include "data/loader.h"

#include <fabricade/game.h>

/** All that one load of a data folder gave. */
struct fab_assets {
    struct fab_loader *loader; /* owns the rest, and holds any faults */
    const void *data;
    void *tuning;
};

/** Load a game's data. `previous` may be NULL. Free the loader even after a failure, whose
 *  message is the first fault. */
bool fab_assets_load(struct fab_assets *assets, const struct fab_game *game, const char *folder,
                     const struct fab_loader *previous, struct fab_error *error);

enum { FAB_MOST_SOUNDS_A_FRAME = 16 };

/** What the last update asked for. */
struct fab_effects {
    const struct fab_sound *sounds[FAB_MOST_SOUNDS_A_FRAME];
    size_t sound_count;
    const struct fab_sound *music;
    uint32_t score;
    uint8_t leds;
    bool autosave;
};

struct fab_session {
    struct fab_play play; /* first, so that a game's calls can find the rest */
    const struct fab_game *game;
    struct fab_assets assets;
    uint32_t seed;
    json_t *tuning_edits; /* by path: values that were set over tuning.json, and outlast reloads */
    void *first_state;    /* as `start` left it */
    struct fab_effects effects;
    bool abandoned;
    struct fab_error cause;
};

/** Start a game at its title screen. The session takes the assets; close it after a failure too. */
bool fab_session_open(struct fab_session *session, const struct fab_game *game,
                      struct fab_assets assets, const struct fab_setup *setup, uint32_t seed,
                      struct fab_error *error);
void fab_session_close(struct fab_session *session);

void fab_session_update(struct fab_session *session, const struct fab_input *input);

/** Make the state fit the data, after either has changed from outside. */
void fab_session_settle(struct fab_session *session);

/** Go on with newly loaded data, and free the old. */
void fab_session_replace_assets(struct fab_session *session, struct fab_assets assets);

/** The value at a path, for the caller to release. The empty path gives the whole state. */
json_t *fab_session_get(struct fab_session *session, const char *path, struct fab_error *error);

/** Set a value, or change nothing. `text` is JSON, or else taken as a string. */
bool fab_session_set(struct fab_session *session, const char *path, const char *text,
                     struct fab_error *error);

#endif
