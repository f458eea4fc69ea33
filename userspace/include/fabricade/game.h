/* A game: its state, an update from one frame's input, and a draw that only reads.
 *
 * `update` uses no clock, no floating point and only the seeded generator, so the same data, seed
 * and input give the same run on every machine. Reloading, `ctl`, saves, rewind, replay and the
 * pause menu then come from the library. */
#ifndef FABRICADE_GAME_H
#define FABRICADE_GAME_H

#include <fabricade/backend.h>
#include <fabricade/data.h>
#include <fabricade/draw.h>
#include <fabricade/input.h>

enum { FAB_FRAMES_PER_SECOND = 60 };

/** The time that so many frames take, as the clock of a map's animated tiles. */
static inline uint32_t fab_milliseconds(int32_t frames)
{
    return (uint32_t)((int64_t)frames * 1000 / FAB_FRAMES_PER_SECOND);
}

/** A game being played. */
struct fab_play {
    void *state;        /* described by the game's table: no pointers, and assets by name */
    const void *data;   /* what `load` returned; it changes between frames on a reload */
    const void *tuning; /* tuning.json, if the game has a table for it */
    void *store;        /* what `open` returned: cores, buffers and whatever can be derived */
};

/** State that is too large for a table or lives in a core, such as a world. The library copies it
 *  for saves and rewind. The bytes must mean the same on every machine and with edited data. */
struct fab_buffer {
    const char *name;
    size_t (*size)(const struct fab_play *play);
    void (*read)(const struct fab_play *play, uint8_t *bytes);
    /** Take bytes back, after the state. They may come from a stranger's save. */
    bool (*write)(struct fab_play *play, const uint8_t *bytes, size_t size,
                  struct fab_error *error);
};

/** A path for `ctl` that is no field, such as block.10.20. `rest` is what follows "block.". */
struct fab_property {
    const char *name;
    json_t *(*get)(const struct fab_play *play, const char *rest, struct fab_error *error);
    bool (*set)(struct fab_play *play, const char *rest, const json_t *value,
                struct fab_error *error);
};

/** An option of `fabricade play` that only this game has, such as --pattern FILE. */
struct fab_option {
    const char *name;
    const char *argument;
    const char *help;
};

struct fab_setup {
    enum fab_backend backend;   /* to pass on when opening a core */
    const char *const *options; /* the value of each of the game's options, or NULL */
};

/** A command that works on a save, such as `fabricade sandbox export SAVE -o FILE.png`. The
 *  library opens the save and has `draw` paint the picture, a screen at a time. */
struct fab_world_picture {
    struct fab_rect (*extent)(const struct fab_play *play);
    /** Draw with the picture's pixel (x, y) at the screen's corner. */
    void (*draw)(const struct fab_play *play, struct fab_canvas *canvas, int32_t x, int32_t y);
};

/** Members marked optional may be NULL. Lists end in an entry whose name is NULL. */
struct fab_game {
    const char *name; /* as on the command line */
    const char *title;
    const char *summary;

    const struct fab_type *state;
    const struct fab_type *tuning;           /* optional; `ctl` and --set reach it as tuning.NAME */
    const struct fab_buffer *buffers;        /* optional */
    const struct fab_property *properties;   /* optional */
    const struct fab_option *options;        /* optional */
    const struct fab_world_picture *picture; /* optional */

    /** Read the data folder. It may run on another thread, so it touches nothing else. */
    const void *(*load)(struct fab_loader *loader);
    /** Optional: the slower checks of `fabricade check`, on data that loaded with no fault. */
    void (*check)(struct fab_loader *loader, const void *data);

    /** Optional: make and free the store. */
    void *(*open)(const struct fab_setup *setup, struct fab_error *error);
    void (*close)(void *store);

    /** Fill the zeroed state, at the title screen. */
    void (*start)(struct fab_play *play, uint32_t seed);
    /** Optional: make the state fit the data after a reload, a loaded save or a `set`, as by
     *  moving the player out of a wall. It leaves a state that already fits as it is. */
    void (*settle)(struct fab_play *play);
    void (*update)(struct fab_play *play, const struct fab_input *input);
    /** Draw over a black screen. */
    void (*draw)(const struct fab_play *play, struct fab_canvas *canvas);
    /** Whether play has yet to begin, so that there is nothing to autosave. */
    bool (*on_title)(const struct fab_play *play);
    /** Optional: one of the console's own phrases, such as "Paused", in the player's language.
     *  NULL keeps the English. */
    const char *(*translate)(const struct fab_play *play, const char *english);
    /** Optional: take from another state, such as another copy's, the records that beat this
     *  one's. Without it the higher number wins. It may run on another thread. */
    void (*take_better_records)(void *state, const void *other);
};

/** A game's whole main(): play it, check its data or describe it, as the arguments say. */
int fab_main(const struct fab_game *game, int argc, char **argv);

/* For `update` to call. None of these changes the run. */

/** Play an effect once; NULL is allowed. */
void fab_play_sound(struct fab_play *play, const struct fab_sound *sound);

/** Play sounds[N] for each bit N that is set, for rules that only note what they want heard. */
void fab_play_sounds(struct fab_play *play, const struct fab_sound *const *sounds, uint32_t bits);

/** Say in each frame which music should be looping, or NULL for none. */
void fab_play_music(struct fab_play *play, const struct fab_sound *music);

/** Show a number on the board's six digits, and light LEDR0 to LEDR7. */
void fab_show_score(struct fab_play *play, uint32_t score);
void fab_show_leds(struct fab_play *play, uint8_t leds);

/** Light the first `count` of those LEDs, as a gauge. */
void fab_show_gauge(struct fab_play *play, int32_t count);

/** Ask for an autosave now, as at a checkpoint. There is one every minute and on leaving anyway. */
void fab_request_autosave(struct fab_play *play);

/** End the run with a message, as when a core stops answering. */
void fab_abandon(struct fab_play *play, const struct fab_error *error);

#endif
