/* The light, smoothed and laid over the picture as one translucent grid, whose palette runs through
 * brightness and warmth. */
#include "light.h"
#include "painter.h"

#include <stdlib.h>
#include <string.h>

enum {
    CELL = BLOCK * 2, /* on the screen */
    FINE = 4,         /* squares of the grid across a cell */
    LANES = 8,
    GROUPS = (LIT_COLUMNS + LANES - 1) / LANES,
    GRID_COLUMNS = GROUPS * LANES * FINE,
    GRID_ROWS = (LIT_ROWS - 1) * FINE,
    FULL_LIGHT = 90, /* and anything over it */
    SHADES = 32,
    WARMTHS = 8,
    MOON_GLOW = 7 * CELL,
};

typedef uint16_t lanes __attribute__((vector_size(2 * LANES), aligned(1), may_alias));

/** A row of cells stretched across: for each group of cells, their first squares, second... */
struct line {
    lanes brightness[GROUPS][FINE], warmth[GROUPS][FINE];
};

/* From 0 to 255: the level times 255 / FULL_LIGHT, exactly. */
static inline uint16_t strength(uint8_t level)
{
    const uint16_t scaled = (uint16_t)((level < FULL_LIGHT ? level : FULL_LIGHT) * 725 + 32);
    return scaled / 256;
}

/* a b / 255, exactly. */
static inline uint16_t share_of(uint16_t a, uint16_t b)
{
    const uint16_t product = (uint16_t)(a * b);
    return (uint16_t)(product + 1 + product / 256) / 256;
}

/* In 256ths. The moon would be as dim as the land, were the shade not lifted round it. */
static void find_daylight(const struct painter *painter, struct spot moon, int32_t row,
                          uint16_t daylight[GROUPS * LANES])
{
    const int32_t plain = painter->sky.light * 256 / 100;
    for (int32_t column = 0; column < GROUPS * LANES; column++) {
        daylight[column] = (uint16_t)plain;
    }
    const int32_t risen = fab_clamp(SKYLINE - moon.y, 0, 32);
    const int32_t dy = row * CELL - (painter->top + CELL / 2) % CELL - moon.y;
    for (int32_t column = 0; column < LIT_COLUMNS && risen > 0 && abs(dy) < MOON_GLOW; column++) {
        const int32_t dx = column * CELL - (painter->left + CELL / 2) % CELL - moon.x;
        const int32_t nearness = 256 - (dx * dx + dy * dy) / (MOON_GLOW * MOON_GLOW / 256);
        if (nearness > 0) {
            const int32_t glow = nearness * nearness / 256 * risen / 32;
            daylight[column] = (uint16_t)(plain + (256 - plain) * glow / 256);
        }
    }
}

static void stretch(const uint16_t *cells, lanes squares[GROUPS][FINE])
{
    for (int32_t group = 0; group < GROUPS; group++) {
        const lanes here = *(const lanes *)&cells[group * LANES];
        const lanes rise = *(const lanes *)&cells[group * LANES + 1] - here;
#pragma GCC unroll 4
        for (int32_t i = 0; i < FINE; i++) {
            squares[group][i] = (here * 8 + rise * (uint16_t)(2 * i + 1)) >> 3;
        }
    }
}

static void make_line(const struct painter *painter, const struct light *light, struct spot moon,
                      int32_t row, struct line *line)
{
    uint16_t daylight[GROUPS * LANES];
    uint16_t brightness[GROUPS * LANES + 1];
    uint16_t warmth[GROUPS * LANES + 1];
    find_daylight(painter, moon, row, daylight);
    for (int32_t column = 0; column < GROUPS * LANES; column++) {
        const uint16_t sky =
            (uint16_t)(strength(light_row(light, CHANNEL_SKY, row)[column]) * daylight[column]) >>
            8;
        const uint16_t warm = strength(light_row(light, CHANNEL_WARM, row)[column]);
        const uint16_t cool = strength(light_row(light, CHANNEL_COOL, row)[column]);
        const uint16_t dark = 255 - (sky > cool ? sky : cool);
        brightness[column] = 255 - share_of(255 - warm, dark);
        warmth[column] = share_of(warm, dark);
    }
    brightness[GROUPS * LANES] = brightness[GROUPS * LANES - 1];
    warmth[GROUPS * LANES] = warmth[GROUPS * LANES - 1];
    stretch(brightness, line->brightness);
    stretch(warmth, line->warmth);
}

/* The rows of squares between two lines. Returns whether any of them shades the picture. */
static bool blend_lines(const struct line *upper, const struct line *lower,
                        uint8_t squares[FINE][GRID_COLUMNS])
{
    lanes shaded = {0};
    for (int32_t group = 0; group < GROUPS; group++) {
        lanes pairs[FINE][FINE / 2] = {0}; /* of squares, for each row */
#pragma GCC unroll 4
        for (int32_t i = 0; i < FINE; i++) {
            const lanes brighter = lower->brightness[group][i] - upper->brightness[group][i];
            const lanes warmer = lower->warmth[group][i] - upper->warmth[group][i];
            lanes brightness = upper->brightness[group][i] * 8 + brighter;
            lanes warmth = upper->warmth[group][i] * 8 + warmer;
#pragma GCC unroll 4
            for (int32_t row = 0; row < FINE; row++) {
                pairs[row][i / 2] |= (brightness >> 6 | (warmth >> 8) * SHADES) << i % 2 * 8;
                brightness += 2 * brighter;
                warmth += 2 * warmer;
            }
        }
#pragma GCC unroll 4
        for (int32_t row = 0; row < FINE; row++) {
            /* Brightness, counted from the other end, is shade. */
            const lanes left = pairs[row][0] ^ (SHADES - 1) * 0x101;
            const lanes right = pairs[row][1] ^ (SHADES - 1) * 0x101;
            lanes *to = (lanes *)&squares[row][group * LANES * FINE];
            to[0] = __builtin_shufflevector(left, right, 0, 8, 1, 9, 2, 10, 3, 11);
            to[1] = __builtin_shufflevector(left, right, 4, 12, 5, 13, 6, 14, 7, 15);
            shaded |= left | right;
        }
    }
    uint64_t halves[2];
    memcpy(halves, &shaded, sizeof halves);
    return (halves[0] | halves[1]) != 0;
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

void paint_shade(const struct painter *painter)
{
    const int32_t left = fab_floor_div(painter->left - CELL / 2, CELL);
    const int32_t top = fab_floor_div(painter->top - CELL / 2, CELL);
    struct light light;
    light_view(&light, painter->game, left, top);

    const struct spot moon = sky_position(painter->game->state->hour - DAY_LENGTH / 2);
    uint8_t squares[GRID_ROWS][GRID_COLUMNS];
    struct line lines[2];
    int32_t first = GRID_ROWS;
    make_line(painter, &light, moon, 0, &lines[0]);
    for (int32_t row = 0; row < LIT_ROWS - 1; row++) {
        make_line(painter, &light, moon, row + 1, &lines[(row + 1) % 2]);
        if (blend_lines(&lines[row % 2], &lines[(row + 1) % 2], &squares[row * FINE])) {
            first = fab_min(first, row * FINE);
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
