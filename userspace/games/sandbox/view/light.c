/* A cell has the light of its brightest source, less what the best path from there loses. */
#include "light.h"

#include "../rules/inventory.h"

#include <string.h>

enum { IMPASSABLE = BRIGHTEST, GLOWS = 0x80 };

typedef uint8_t lanes __attribute__((vector_size(16), aligned(1), may_alias));

enum { ROW_VECTORS = FIELD_PITCH / sizeof(lanes) };

struct field {
    struct light *light;
    int32_t left, top;
    uint8_t straight[FIELD_ROWS * FIELD_PITCH], slanted[FIELD_ROWS * FIELD_PITCH]; /* lost there */
    bool restless[CHANNELS]
                 [FIELD_ROWS + 2]; /* a row may yet brighten; the first and last are spare */
};

static uint8_t *levels_of(const struct field *field, enum channel channel)
{
    return &field->light->levels[channel][2 * FIELD_PITCH];
}

static void stir(struct field *field, enum channel channel, int32_t row)
{
    memset(&field->restless[channel][row], true, 3);
}

static void shine(struct field *field, enum channel channel, int32_t column, int32_t row,
                  int32_t strength)
{
    if (column >= 0 && column < FIELD_COLUMNS && row >= 0 && row < FIELD_ROWS && strength > 0) {
        uint8_t *level = &levels_of(field, channel)[row * FIELD_PITCH + column];
        *level = (uint8_t)fab_max(*level, strength);
        stir(field, channel, row);
    }
}

/* The light that a block takes away, and GLOWS if it gives some. */
static uint8_t trait_of(const struct item *block)
{
    const int32_t step = stops_light(block)             ? ROCK_STEP
                         : block->shape == SHAPE_LIQUID ? LIQUID_STEP
                                                        : LIGHT_STEP;
    return (uint8_t)(step | (block->light > 0 ? GLOWS : 0));
}

static bool is_under_sky(const struct world *world, const struct cell *cells, int32_t y)
{
    while (y >= 0 && !world->opaque[cells[y].block]) {
        y--;
    }
    return y < 0;
}

/* The sky shines where nothing is overhead, and wherever else no wall stands behind. */
static void survey_column(struct field *field, const struct game *game, const uint8_t *traits,
                          int32_t column)
{
    const struct world *world = game->world;
    const int32_t x = fab_clamp(field->left + column, 0, world_columns(world) - 1);
    const int32_t flicker = (int32_t)(fab_scramble(game->state->frame / 6 + (uint32_t)x * 97) % 3);
    struct cell beyond_ends[FIELD_ROWS];
    const struct cell *cells = beyond_ends;
    if (field->top >= 0 && field->top + FIELD_ROWS <= ROWS) {
        cells = &world->image.cells[x][field->top];
    } else {
        for (int32_t row = 0; row < FIELD_ROWS; row++) {
            beyond_ends[row] = world->image.cells[x][fab_clamp(field->top + row, 0, ROWS - 1)];
        }
    }
    uint8_t *sky = &levels_of(field, CHANNEL_SKY)[column];
    uint8_t *straight = &field->straight[column];
    bool roofless = is_under_sky(world, world->image.cells[x], fab_min(field->top, ROWS) - 1);
    for (int32_t row = 0; row < FIELD_ROWS; row++) {
        uint8_t step = traits[cells[row].block];
        if (__builtin_expect(step & GLOWS, 0)) {
            const struct item *block = world->blocks[cells[row].block];
            shine(field, block->warm ? CHANNEL_WARM : CHANNEL_COOL, column, row,
                  block->light * LIGHT_STEP - (block->warm ? flicker : 0));
            step -= GLOWS;
        }
        straight[row * FIELD_PITCH] = step;
        if (step == ROCK_STEP) {
            roofless = false;
        } else if (roofless || cells[row].wall == 0) {
            sky[row * FIELD_PITCH] = BRIGHTEST;
        }
    }
}

static void survey(struct field *field, const struct game *game)
{
    uint8_t traits[CODES];
    for (int32_t code = 0; code < CODES; code++) {
        traits[code] = trait_of(game->world->blocks[code]);
    }
    memset(field->straight, IMPASSABLE, sizeof field->straight);
    for (int32_t column = 0; column < FIELD_COLUMNS; column++) {
        survey_column(field, game, traits, column);
    }
    /* A slant loses 11/8 as much. */
    for (size_t at = 0; at < sizeof field->straight; at += sizeof(lanes)) {
        const lanes step = *(const lanes *)&field->straight[at];
        *(lanes *)&field->slanted[at] = step + ((step + step + step) >> 3);
    }
    memset(field->restless[CHANNEL_SKY], true, sizeof field->restless[CHANNEL_SKY]);
}

/* A moving lamp lights the four cells round it by their distance, so that its light glides. */
static void carry_lamp(struct field *field, enum channel channel, const struct fab_body *body,
                       int32_t level)
{
    const int32_t x = fab_whole(fab_body_centre_x(body)) - BLOCK / 2;
    const int32_t y = fab_whole(fab_body_centre_y(body)) - BLOCK / 2;
    for (int32_t corner = 0; corner < 4; corner++) {
        const int32_t across = corner & 1 ? BLOCK - (x & 7) : x & 7;
        const int32_t down = corner & 2 ? BLOCK - (y & 7) : y & 7;
        const int32_t distance = fab_max(across, down) + fab_min(across, down) * 3 / 8;
        shine(field, channel, (x >> 3) + (corner & 1) - field->left,
              (y >> 3) + corner / 2 - field->top, (level * BLOCK - distance) * LIGHT_STEP / BLOCK);
    }
}

static void carry_lamps(struct field *field, const struct game *game)
{
    const struct state *state = game->state;
    const struct item *held = inventory_held(game);
    carry_lamp(field, CHANNEL_WARM, &state->player.body, HELMET_LAMP);
    carry_lamp(field, held->warm ? CHANNEL_WARM : CHANNEL_COOL, &state->player.body, held->light);
    for (int32_t i = 0; i < state->creature_count; i++) {
        const int32_t level = game->content->species[state->creatures[i].id].light;
        if (level > 0) {
            carry_lamp(field, CHANNEL_WARM, &state->creatures[i].body, level);
        }
    }
}

/* Written lane by lane, it compiles to one instruction. */
static inline lanes brighter(lanes a, lanes b)
{
    for (size_t lane = 0; lane < sizeof a; lane++) {
        a[lane] = a[lane] > b[lane] ? a[lane] : b[lane];
    }
    return a;
}

static inline lanes lanes_at(const uint8_t *values)
{
    return *(const lanes *)values;
}

/* Take light from the eight neighbours of each cell of a row; false if none brightens. */
static bool spread_into(uint8_t *row, const uint8_t *straight, const uint8_t *slanted)
{
    lanes lit[ROW_VECTORS];
    lanes changed = {0};
#pragma GCC unroll 8
    for (size_t i = 0; i < ROW_VECTORS; i++) {
        const uint8_t *here = row + i * sizeof(lanes);
        const uint8_t *above = here - FIELD_PITCH;
        const uint8_t *below = here + FIELD_PITCH;
        const lanes beside = brighter(brighter(lanes_at(above), lanes_at(below)),
                                      brighter(lanes_at(here - 1), lanes_at(here + 1)));
        const lanes corner = brighter(brighter(lanes_at(above - 1), lanes_at(above + 1)),
                                      brighter(lanes_at(below - 1), lanes_at(below + 1)));
        const lanes step = lanes_at(straight + i * sizeof(lanes));
        const lanes slant = lanes_at(slanted + i * sizeof(lanes));
        lit[i] = brighter(lanes_at(here),
                          brighter(brighter(beside, step) - step, brighter(corner, slant) - slant));
        changed |= lit[i] ^ lanes_at(here);
    }
    uint64_t halves[2];
    memcpy(halves, &changed, sizeof halves);
    if ((halves[0] | halves[1]) == 0) {
        return false;
    }
    memcpy(row, lit, sizeof lit);
    return true;
}

/* A sweep carries light any distance up or down, and one cell sideways. */
static void spread(struct field *field, enum channel channel)
{
    for (bool changed = true, down = true; changed; down = !down) {
        changed = false;
        for (int32_t i = 0; i < FIELD_ROWS; i++) {
            const int32_t row = down ? i : FIELD_ROWS - 1 - i;
            const int32_t at = row * FIELD_PITCH;
            if (field->restless[channel][row + 1]) {
                field->restless[channel][row + 1] = false;
                if (spread_into(&levels_of(field, channel)[at], &field->straight[at],
                                &field->slanted[at])) {
                    stir(field, channel, row);
                    changed = true;
                }
            }
        }
    }
}

void light_view(struct light *light, const struct game *game, int32_t left, int32_t top)
{
    struct field field;
    field.light = memset(light, 0, sizeof *light);
    field.left = left - LIGHT_REACH;
    field.top = top - LIGHT_REACH;
    memset(field.restless, false, sizeof field.restless);
    survey(&field, game);
    carry_lamps(&field, game);
    for (int32_t channel = 0; channel < CHANNELS; channel++) {
        spread(&field, channel);
    }
}
