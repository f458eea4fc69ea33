/* The sky, the lights in it, clouds and far hills. Clouds and hills take the sky's colours. */
#include "painter.h"

enum { BAND = 8, STARS = 70, CLOUDS = 7, HILL_LAYERS = 3, HEAVEN_SUN = 0, HEAVEN_MOON = 1 };

struct spot sky_position(fab_fixed hour)
{
    const int32_t turn = (hour - 6 * FAB_ONE) * 65536 / DAY_LENGTH;
    return (struct spot){FAB_SCREEN_WIDTH / 2 - fab_sine(turn + 16384) * 250 / 65536,
                         SKYLINE - 16 - fab_sine(turn) * 72 / 65536};
}

static void paint_bands(const struct painter *painter, int32_t zenith, int32_t horizon,
                        int32_t bottom)
{
    for (int32_t y = 0; y < bottom; y += BAND) {
        const int32_t part = fab_clamp((y - zenith) * 256 / fab_max(1, horizon - zenith), 0, 256);
        fab_draw_fill(
            painter->canvas, (struct fab_rect){0, y, FAB_SCREEN_WIDTH, BAND},
            mix_colours(painter->sky.zenith, painter->sky.horizon, part * (part + 256) / 512));
    }
}

void paint_gradient(const struct painter *painter, int32_t zenith, int32_t horizon)
{
    paint_bands(painter, zenith, horizon, FAB_SCREEN_HEIGHT);
}

static void paint_stars(const struct painter *painter)
{
    const int32_t strength = fab_clamp((72 - painter->sky.light) * 10, 0, 255);
    for (uint32_t star = 0; star < STARS && strength > 0; star++) {
        const uint32_t hash = fab_scramble(star + 1);
        const int32_t x = (int32_t)(hash % 320) * 2;
        const int32_t y = (int32_t)(hash / 320 % 130) * 2;
        const int32_t twinkle = (int32_t)((painter->game->state->frame / 8 + (hash >> 20)) % 16);
        const fab_colour colour = FAB_RGBA(0xFFFBEA, strength * (twinkle < 3 ? 2 : 4) / 4);
        const int32_t arm = star % 9 == 0 && twinkle > 6 ? 2 : 0;
        fab_draw_fill(painter->canvas, (struct fab_rect){x - arm, y, 2 + 2 * arm, 2}, colour);
        fab_draw_fill(painter->canvas, (struct fab_rect){x, y - arm, arm, 3 * arm}, colour);
    }
}

static void paint_heaven(const struct painter *painter, int32_t frame, fab_fixed hour)
{
    const struct spot at = sky_position(hour);
    /* Past the horizon it sinks behind the hills, and fades in case they are low. */
    const int32_t sunk = fab_max(0, at.y - SKYLINE);
    fab_draw_sprite(painter->canvas,
                    &(struct fab_sprite){.image = painter->game->content->heavens,
                                         .frame = frame,
                                         .x = at.x - 64,
                                         .y = at.y - 64 + 3 * sunk,
                                         .scale = 2,
                                         .fade = (uint8_t)fab_min(255, sunk * 10)});
}

/* An image's own colours, hazed towards the horizon's, and darker against a low sun. */
static struct fab_palette hazed(const struct painter *painter, const struct fab_image *image,
                                int32_t haze, fab_colour shadow)
{
    struct fab_palette palette = image->palette;
    const fab_colour horizon = painter->sky.horizon;
    const int32_t dusk = fab_min(220, (100 - painter->sky.light) * 12);
    for (size_t i = 0; i < FAB_COUNT(palette.colours); i++) {
        const fab_colour own = palette.colours[i];
        const fab_colour hazy = mix_colours(mix_colours(own, shadow, dusk), horizon, haze);
        palette.colours[i] = own >> 24 == 255 ? hazy : own;
    }
    return palette;
}

static void paint_clouds(const struct painter *painter, int32_t rise)
{
    const struct fab_image *image = painter->game->content->clouds;
    const struct fab_palette palette =
        hazed(painter, image, 40, mix_colours(painter->sky.horizon, painter->sky.zenith, 70));
    const int32_t span = FAB_SCREEN_WIDTH + 4 * image->width;
    const int32_t wind = (int32_t)(painter->game->state->frame / 4 % (uint32_t)(span * 64));
    for (int32_t cloud = 0; cloud < CLOUDS; cloud++) {
        const int32_t pace = 2 + cloud % 3;
        const int32_t x = cloud * span / CLOUDS + wind * pace / 4 - painter->left * pace / 32;
        fab_draw_sprite(painter->canvas,
                        &(struct fab_sprite){.image = image,
                                             .frame = cloud % image->frame_count,
                                             .x = fab_floor_mod(x, span) - 2 * image->width,
                                             .y = 4 + cloud * 53 % 130 + rise / 8,
                                             .scale = 2,
                                             .palette = &palette});
    }
}

static void paint_hills(const struct painter *painter, int32_t rise, int32_t bottom)
{
    const struct fab_image *image = painter->game->content->hills;
    const int32_t width = 2 * image->width;
    for (int32_t layer = 0; layer < HILL_LAYERS; layer++) {
        const struct fab_palette palette =
            hazed(painter, image, 124 - 34 * layer, painter->sky.zenith);
        const int32_t y = 112 + 44 * layer + rise * (layer + 1) / 8;
        const int32_t shift = fab_floor_mod(painter->left * (layer + 1) / 8, width);
        for (int32_t x = -shift; x < FAB_SCREEN_WIDTH; x += width) {
            fab_draw_sprite(painter->canvas, &(struct fab_sprite){.image = image,
                                                                  .frame = layer,
                                                                  .x = x,
                                                                  .y = y,
                                                                  .scale = 2,
                                                                  .palette = &palette});
        }
        if (layer == HILL_LAYERS - 1) {
            const int32_t foot = y + 2 * image->height;
            fab_draw_fill(painter->canvas,
                          (struct fab_rect){0, foot, FAB_SCREEN_WIDTH, bottom - foot},
                          palette.colours[1]);
        }
    }
}

/* The line of the screen below which walls hide all of the sky. */
static int32_t open_depth(const struct painter *painter)
{
    const int32_t size = BLOCK * painter->scale;
    const struct world *world = painter->game->world;
    const int32_t left = fab_max(0, painter->left / size - 1);
    const int32_t right =
        fab_min(world_columns(world) - 1, (painter->left + FAB_SCREEN_WIDTH) / size + 1);
    for (int32_t y = (painter->top + FAB_SCREEN_HEIGHT) / size; y >= painter->top / size - 1; y--) {
        const int32_t row = fab_clamp(y, 0, ROWS - 1);
        for (int32_t x = left; x <= right; x++) {
            if (world->image.cells[x][row].wall == 0) {
                return fab_min(FAB_SCREEN_HEIGHT, (y + 2) * size - painter->top);
            }
        }
    }
    return 0;
}

void paint_sky(const struct painter *painter)
{
    const int32_t bottom = open_depth(painter);
    if (bottom <= 0) {
        return;
    }
    const int32_t level = painter->game->content->generator.ground_row * BLOCK * 2 - 288;
    const int32_t rise = level - painter->top;
    const fab_fixed hour = painter->game->state->hour;
    fab_push_panel(painter->canvas, (struct fab_rect){0, 0, FAB_SCREEN_WIDTH, bottom});
    paint_bands(painter, 0, 176 + rise / 8, fab_min(bottom, 300 + rise / 8));
    paint_stars(painter);
    paint_heaven(painter, HEAVEN_SUN, hour);
    paint_heaven(painter, HEAVEN_MOON, hour - DAY_LENGTH / 2);
    paint_clouds(painter, rise);
    paint_hills(painter, rise, bottom);
    fab_pop_panel(painter->canvas);
}
