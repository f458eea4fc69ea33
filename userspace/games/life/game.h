/* The game as its parts see it: the saved state, the data, and the store that holds the core. */
#ifndef LIFE_GAME_H
#define LIFE_GAME_H

#include "assets.h"

#include <fabricade/game.h>
#include <fabricade/ui.h>
#include <glob.h>

/** The chosen pattern, ready to stamp. It follows from the state and the data. */
struct stamp {
    const char *golly_path; /* of the pattern that has been loaded from Golly's folder */
    struct fab_life_pattern from_golly;
    const struct fab_life_pattern *pattern; /* NULL if there is none, and `fault` says why */
    struct fab_error fault;
    struct fab_life_grid turned; /* 0 wide if the pattern is too large to stamp */
    uint64_t *words;             /* room for the largest */
};

struct store {
    struct fab_life *life;
    struct fab_life_rule rule;
    bool edited;        /* since the cells were last counted */
    uint8_t *origin;    /* a snapshot of generation 0, to restart from */
    size_t origin_size; /* 0 until the world has left generation 0 */
    size_t origin_capacity;
    bool has_opening; /* --pattern */
    struct fab_life_pattern opening;
    glob_t golly;
    struct stamp stamp;
};

struct game {
    struct fab_play *play; /* NULL while drawing */
    struct state *state;
    const struct assets *assets;
    const struct tuning *tuning;
    struct store *store;
};

static inline struct game game_to_read(const struct fab_play *play)
{
    return (struct game){NULL, play->state, play->data, play->tuning, play->store};
}

static inline struct game game_to_change(struct fab_play *play)
{
    return (struct game){play, play->state, play->data, play->tuning, play->store};
}

static inline void game_sound(const struct game *game, enum sound sound)
{
    fab_play_sound(game->play, game->assets->sounds[sound]);
}

static inline bool game_has_squirrels(const struct game *game)
{
    return fab_life_species(game->store->rule) == 2;
}

/** Show a line of news for a few seconds. */
void game_notice(const struct game *game, const char *format, ...) FAB_PRINTF(2);

/** -1, 0 or 1 when one of the pair is pressed, and again and again while it is held. */
int32_t game_repeated_axis(const struct game *game, const struct fab_input *input,
                           enum fab_control less, enum fab_control more);

/** Count the frames for which a direction has been held. */
void game_watch_repeats(const struct game *game, const struct fab_input *input);

#endif
