/* The options of `fabricade play`. */
#ifndef PLAY_OPTIONS_H
#define PLAY_OPTIONS_H

#include "base/command.h"
#include "base/list.h"
#include "base/paths.h"
#include "console/console.h"

#include <fabricade/game.h>

enum { FAB_MOST_GAME_OPTIONS = 8, FAB_ENDLESS = -1 };

struct fab_play_options {
    struct fab_common_options common;
    enum fab_display_kind display;
    struct fab_path data;
    bool has_seed;
    uint32_t seed;
    int64_t frames; /* or FAB_ENDLESS */
    int64_t draw_every;
    bool detach;
    bool paused;
    const char *input;
    const char *record;
    const char *load;
    const char *screenshot;
    const char *video;
    const char *preview;
    const char *sound;
    struct fab_list sets; /* PATH=VALUE, in argv */
    const char *game_options[FAB_MOST_GAME_OPTIONS];
};

/** Wrong usage exits. */
void fab_parse_play_options(const struct fab_game *game, bool hosts, int argc, char **argv,
                            struct fab_play_options *options);

/** data/ beside a game that is built in its own folder, else the installed data. */
struct fab_path fab_default_data(const struct fab_game *game);

const char *fab_display_name(enum fab_display_kind display);

/** The folder of a --data option. If there is none there, the program ends. */
struct fab_path fab_data_argument(const struct argp_state *state, const char *text);

#endif
