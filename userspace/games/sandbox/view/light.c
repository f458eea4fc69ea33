/* Light. It is spread through the cells round the view, smoothed, and laid over the picture as one
 * translucent grid, whose palette runs through brightness and warmth. */
#include "../rules/inventory.h"
#include "painter.h"

#include <string.h>

enum {
    CELL = BLOCK * 2, /* on the screen */
    MARGIN = 15,      /* no light carries further */
    SHOWN_COLUMNS = FAB_SCREEN_WIDTH / CELL + 3,
    SHOWN_ROWS = FAB_SCREEN_HEIGHT / CELL + 3,
    COLUMNS = SHOWN_COLUMNS + 2 * MARGIN,
    HEIGHT = 64,
    PASSES = 14,

    STEP = 8, /* lost in a cell of air, and gained for each level of a lamp */
    LIQUID_STEP = 11,
    ROCK_STEP = 19,
    BRIGHTEST = MAX_LIGHT * STEP,
    FULL_LIGHT = 90, /* and anything over it */
    HELMET_LAMP = 7,

    FINE = 4, /* squares of the grid across a cell */
    GRID_COLUMNS = 176,
    GRID_ROWS = (SHOWN_ROWS - 1) * FINE,
    SHADES = 32,
    WARMTHS = 8,
    MOON_GLOW = 7,
};

typedef int8_t lanes __attribute__((vector_size(16), aligned(1), may_alias));

enum channel { CHANNEL_SKY, CHANNEL_WARM, CHANNEL_COOL, CHANNELS };

/** Columns have a dark cell at each end, and the field a dark column at each side. */
struct field {
    int32_t left, top;
    bool lit[CHANNELS];
    int8_t straight[COLUMNS][HEIGHT], slanted[COLUMNS][HEIGHT]; /* lost on entering a cell */
    int8_t light[CHANNELS][COLUMNS + 2][HEIGHT + 2];
};

/** A row of cells, stretched across to the grid's width. */
struct line {
    uint8_t brightness[GRID_COLUMNS], warmth[GRID_COLUMNS];
};

static void shine(struct field *field, enum channel channel, int32_t column, int32_t row,
                  int32_t strength)
{
    if (column >= 0 && column < COLUMNS && row >= 0 && row < HEIGHT && strength > 0) {
        int8_t *light = &field->light[channel][column + 1][row + 1];
        *light = (int8_t)fab_max(*light, strength);
        field->lit[channel] = true;
    }
}

static void survey(struct field *field, const struct world *world, uint32_t frame)
{
    for (int32_t column = 0; column < COLUMNS; column++) {
        const int32_t x = fab_clamp(field->left + column, 0, world_columns(world) - 1);
        const int32_t roof = world_roof(world, x);
        const int32_t flicker = (int32_t)(fab_scramble(frame / 6 + (uint32_t)x * 97) % 3);
        for (int32_t row = 0; row < HEIGHT; row++) {
            const int32_t y = fab_clamp(field->top + row, 0, ROWS - 1);
            const struct cell cell = world->image.cells[x][y];
            const struct item *block = world->blocks[cell.block];
            const bool opaque = stops_light(block);
            const int32_t step = opaque                         ? ROCK_STEP
                                 : block->shape == SHAPE_LIQUID ? LIQUID_STEP
                                                                : STEP;
            field->straight[column][row] = (int8_t)step;
            field->slanted[column][row] = (int8_t)(step * 11 / 8);
            if (!opaque && (cell.wall == 0 || y < roof)) {
                field->light[CHANNEL_SKY][column + 1][row + 1] = BRIGHTEST;
                field->lit[CHANNEL_SKY] = true;
            }
            if (block->light > 0) {
                shine(field, block->warm ? CHANNEL_WARM : CHANNEL_COOL, column, row,
                      block->light * STEP - (block->warm ? flicker : 0));
            }
        }
    }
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
              (y >> 3) + corner / 2 - field->top, level * STEP - distance * STEP / BLOCK);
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

static inline lanes brighter(lanes a, lanes b)
{
    const lanes first = a > b;
    return (a & first) | (b & ~first);
}

static inline lanes lanes_at(const int8_t *values)
{
    return *(const lanes *)values;
}

/* Returns the lanes in which anything changed. */
static lanes spread_into(struct field *field, enum channel channel, int32_t column)
{
    const int8_t *left = field->light[channel][column];
    const int8_t *right = field->light[channel][column + 2];
    int8_t *here = field->light[channel][column + 1];
    lanes changed = {0};
    for (int32_t row = 0; row < HEIGHT; row += (int32_t)sizeof(lanes)) {
        const lanes old = lanes_at(here + row + 1);
        const lanes beside = brighter(brighter(lanes_at(left + row + 1), lanes_at(right + row + 1)),
                                      brighter(lanes_at(here + row), lanes_at(here + row + 2)));
        const lanes corner = brighter(brighter(lanes_at(left + row), lanes_at(left + row + 2)),
                                      brighter(lanes_at(right + row), lanes_at(right + row + 2)));
        const lanes lit = brighter(old, brighter(beside - lanes_at(&field->straight[column][row]),
                                                 corner - lanes_at(&field->slanted[column][row])));
        *(lanes *)(here + row + 1) = lit;
        changed |= lit ^ old;
    }
    return changed;
}

static void spread(struct field *field, enum channel channel)
{
    bool restless = field->lit[channel];
    for (int32_t pass = 0; pass < PASSES && restless; pass++) {
        lanes changed = {0};
        for (int32_t i = 0; i < COLUMNS; i++) {
            changed |= spread_into(field, channel, pass % 2 == 0 ? i : COLUMNS - 1 - i);
        }
        restless =
            memcmp((const int8_t *)&changed, (int8_t[sizeof changed]){0}, sizeof changed) != 0;
    }
}

static int32_t strength(const struct field *field, enum channel channel, int32_t column,
                        int32_t row)
{
    return fab_min(255,
                   field->light[channel][MARGIN + column + 1][MARGIN + row + 1] * 255 / FULL_LIGHT);
}

/* The moon would be as dim as the land, were the shade not lifted round it. */
static int32_t daylight_at(const struct painter *painter, struct spot moon, int32_t column,
                           int32_t row)
{
    const int32_t dx = column * CELL - (painter->left + CELL / 2) % CELL - moon.x;
    const int32_t dy = row * CELL - (painter->top + CELL / 2) % CELL - moon.y;
    const int32_t radius = MOON_GLOW * CELL;
    const int32_t nearness = fab_max(0, 256 - (dx * dx + dy * dy) / (radius * radius / 256));
    const int32_t glow = nearness * nearness / 256 * fab_clamp(SKYLINE - moon.y, 0, 32) * 2 / 64;
    const int32_t daylight = painter->sky.light * 256 / 100;
    return daylight + (256 - daylight) * glow / 256;
}

static void stretch_row(const struct painter *painter, const struct field *field, struct spot moon,
                        int32_t row, struct line *line)
{
    int32_t last_brightness = 0;
    int32_t last_warmth = 0;
    for (int32_t column = 0; column < SHOWN_COLUMNS; column++) {
        const int32_t sky = strength(field, CHANNEL_SKY, column, row) *
                            daylight_at(painter, moon, column, row) / 256;
        const int32_t warm = strength(field, CHANNEL_WARM, column, row);
        const int32_t cool = fab_max(sky, strength(field, CHANNEL_COOL, column, row));
        const int32_t brightness = 255 - (255 - warm) * (255 - cool) / 255;
        const int32_t warmth = warm * (255 - cool) / 255;
        for (int32_t i = 0; i < FINE && column > 0; i++) {
            const int32_t at = (column - 1) * FINE + i;
            const int32_t part = 2 * i + 1;
            line->brightness[at] =
                (uint8_t)((last_brightness * (8 - part) + brightness * part) / 8);
            line->warmth[at] = (uint8_t)((last_warmth * (8 - part) + warmth * part) / 8);
        }
        last_brightness = brightness;
        last_warmth = warmth;
    }
}

/* Returns whether any of the row shades the picture. */
static bool blend_rows(const struct line *restrict upper, const struct line *restrict lower,
                       uint16_t part, uint8_t *restrict squares)
{
    const uint16_t rest = (uint16_t)(8 - part);
    for (int32_t x = 0; x < GRID_COLUMNS; x++) {
        const uint16_t brightness =
            (uint16_t)(upper->brightness[x] * rest + lower->brightness[x] * part);
        const uint16_t warmth = (uint16_t)(upper->warmth[x] * rest + lower->warmth[x] * part);
        squares[x] = (uint8_t)((SHADES - 1 - (brightness >> 6)) | (warmth >> 8) << 5);
    }
    static const uint8_t clear[(SHOWN_COLUMNS - 1) * FINE];
    return memcmp(squares, clear, sizeof clear) != 0;
}

/* A glow of amber, and over that the dark, as one colour. Entry 0 is clear. */
static struct fab_palette shade_palette(const struct painter *painter)
{
    struct fab_palette palette = {0};
    const fab_colour dusk = mix_colours(FAB_RGB(0x080820), painter->sky.horizon, 60);
    for (int32_t shade = 0; shade < SHADES; shade++) {
        const int32_t darkness = shade * 238 / (SHADES - 1);
        const fab_colour dark = mix_colours(dusk, FAB_RGB(0x06050F), fab_min(256, shade * 12));
        for (int32_t warmth = 0; warmth < WARMTHS; warmth++) {
            const int32_t amber = warmth * 10 * (255 - darkness / 2) / 255;
            const int32_t alpha = darkness + amber * (255 - darkness) / 255;
            const int32_t share = fab_min(256, amber * (255 - darkness / 2) / fab_max(alpha, 1));
            palette.colours[warmth * SHADES + shade] =
                alpha == 0
                    ? 0
                    : FAB_RGBA(mix_colours(dark, FAB_RGB(0xFF8C14), share) & 0xFFFFFF, alpha);
        }
    }
    return palette;
}

void paint_light(const struct painter *painter)
{
    const struct game *game = painter->game;
    /* Light is known at the middles of cells, from the last one before the screen's corner. */
    const int32_t left = fab_floor_div(painter->left - CELL / 2, CELL);
    const int32_t top = fab_floor_div(painter->top - CELL / 2, CELL);
    struct field field = {.left = left - MARGIN, .top = top - MARGIN};
    survey(&field, game->world, game->state->frame);
    carry_lamps(&field, game);
    for (int32_t channel = 0; channel < CHANNELS; channel++) {
        spread(&field, channel);
    }

    const struct spot moon = sky_position(game->state->hour - DAY_LENGTH / 2);
    uint8_t squares[GRID_ROWS][GRID_COLUMNS];
    struct line lines[2] = {0};
    int32_t first = GRID_ROWS;
    stretch_row(painter, &field, moon, 0, &lines[0]);
    for (int32_t row = 0; row < SHOWN_ROWS - 1; row++) {
        stretch_row(painter, &field, moon, row + 1, &lines[(row + 1) % 2]);
        for (int32_t i = 0; i < FINE; i++) {
            if (blend_rows(&lines[row % 2], &lines[(row + 1) % 2], (uint16_t)(2 * i + 1),
                           squares[row * FINE + i])) {
                first = fab_min(first, row * FINE + i);
            }
        }
    }
    if (first < GRID_ROWS) {
        const struct fab_palette palette = shade_palette(painter);
        fab_draw_grid(
            painter->canvas,
            &(struct fab_grid){.values = squares[first],
                               .columns = GRID_COLUMNS,
                               .rows = GRID_ROWS - first,
                               .x = left * CELL + CELL / 2 - painter->left,
                               .y = top * CELL + CELL / 2 - painter->top + first * CELL / FINE,
                               .scale = CELL / FINE,
                               .palette = &palette});
    }
}
