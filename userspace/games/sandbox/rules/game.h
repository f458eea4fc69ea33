/* What every rule works on, and the small things that they all do. */
#ifndef SANDBOX_RULES_GAME_H
#define SANDBOX_RULES_GAME_H

#include "../state.h"
#include "../tuning.h"
#include "../world/world.h"

#include <fabricade/input.h>

struct game {
    struct state *state;
    const struct content *content;
    const struct tuning *tuning;
    struct world *world;
    uint32_t sounds; /* a bit for each enum sound that this frame plays */
    const struct fab_sound *voice;
    bool worth_saving;
};

static inline void game_sound(struct game *game, enum sound sound)
{
    game->sounds |= 1U << sound;
}

static inline int32_t game_random(struct game *game, int32_t low, int32_t high)
{
    return fab_random_between(&game->state->random, low, high);
}

static inline bool game_is_creative(const struct game *game)
{
    return game->state->mode == MODE_CREATIVE;
}

static inline void tally(int32_t *count)
{
    *count = fab_min(*count + 1, MAX_TALLY);
}

/** A cell as a body, to test for overlap. */
static inline struct fab_body cell_body(int32_t x, int32_t y)
{
    return (struct fab_body){
        .x = x * BLOCK * FAB_ONE, .y = y * BLOCK * FAB_ONE, .width = BLOCK, .height = BLOCK};
}

/** The columns and rows that a body covers, all included. */
struct cover {
    int32_t left, top, right, bottom;
};

static inline struct cover cover_of(const struct fab_body *body)
{
    return (struct cover){block_at(body->x), block_at(body->y),
                          block_at(body->x + body->width * FAB_ONE - 1),
                          block_at(fab_body_bottom(body) - 1)};
}

/** Show a line above the hotbar. */
void game_tell(struct game *game, const char *format, ...) FAB_PRINTF(2);

/** Throw chips of a colour from the middle of a body. */
void game_burst(struct game *game, const struct fab_body *from, fab_colour colour, int32_t count);
void game_move_chips(struct game *game);

/** Whether the player or a creature is in a cell. */
bool game_is_occupied(const struct game *game, int32_t x, int32_t y);

/** The sky at this hour, between two of sky.json's colours. */
struct sky_colour game_sky(const struct game *game);
bool game_is_night(const struct game *game);

/** A colour `part` 256ths of the way to another. */
static inline fab_colour mix_colours(fab_colour from, fab_colour to, int32_t part)
{
    const uint32_t rest = (uint32_t)(256 - part);
    const uint32_t red_blue = ((from & 0xFF00FF) * rest + (to & 0xFF00FF) * (uint32_t)part) >> 8;
    const uint32_t green = ((from & 0xFF00) * rest + (to & 0xFF00) * (uint32_t)part) >> 8;
    return FAB_RGB((red_blue & 0xFF00FF) | (green & 0xFF00));
}

#endif
