/* The light in the cells round the view. It is worked out afresh for each frame. */
#ifndef SANDBOX_VIEW_LIGHT_H
#define SANDBOX_VIEW_LIGHT_H

#include "../rules/game.h"

enum {
    /* Light is known at the middles of cells, from the last one before the view to the next after.
     */
    LIT_COLUMNS = VIEW_WIDTH / BLOCK + 2,
    LIT_ROWS = VIEW_HEIGHT / BLOCK + 2,

    LIGHT_STEP = 8, /* lost in a cell of air, and gained for each level of a lamp */
    LIQUID_STEP = 11,
    ROCK_STEP = 19,
    BRIGHTEST = MAX_LIGHT * LIGHT_STEP,
    LIGHT_REACH = MAX_LIGHT - 1, /* in cells */
    HELMET_LAMP = 7,

    FIELD_COLUMNS = LIT_COLUMNS + 2 * LIGHT_REACH,
    FIELD_ROWS = LIT_ROWS + 2 * LIGHT_REACH,
    FIELD_PITCH = (FIELD_COLUMNS / 16 + 1) * 16, /* the spare columns stay dark */
};

enum channel { CHANNEL_SKY, CHANNEL_WARM, CHANNEL_COOL, CHANNELS };

/** From 0 to BRIGHTEST, in rows of FIELD_PITCH, with two dark rows above and two below. */
struct light {
    uint8_t levels[CHANNELS][(FIELD_ROWS + 4) * FIELD_PITCH];
};

/** Light LIT_COLUMNS by LIT_ROWS cells, from this one. */
void light_view(struct light *light, const struct game *game, int32_t left, int32_t top);

/** One of those rows. */
static inline const uint8_t *light_row(const struct light *light, enum channel channel, int32_t row)
{
    return &light->levels[channel][(2 + LIGHT_REACH + row) * FIELD_PITCH + LIGHT_REACH];
}

#endif
