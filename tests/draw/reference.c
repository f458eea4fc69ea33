#include "draw/reference.h"

#include <check.h>
#include <fabricade/numbers.h>

/* The colour of a thing at a place relative to its corner; 0 where it has none. */
typedef fab_colour sampler(const void *thing, int32_t x, int32_t y);

void reference_leave_panels(struct reference *picture)
{
    picture->x = picture->y = 0;
    picture->clip = (struct fab_rect){0, 0, FAB_SCREEN_WIDTH, FAB_SCREEN_HEIGHT};
}

void reference_begin(struct reference *picture, fab_colour background)
{
    for (int32_t at = 0; at < FAB_SCREEN_WIDTH * FAB_SCREEN_HEIGHT; at++) {
        picture->pixels[at] = background & 0xFFFFFF;
    }
    reference_leave_panels(picture);
}

static struct fab_rect overlap(struct fab_rect a, struct fab_rect b)
{
    const int32_t x = fab_max(a.x, b.x);
    const int32_t y = fab_max(a.y, b.y);
    return (struct fab_rect){x, y, fab_min(a.x + a.width, b.x + b.width) - x,
                             fab_min(a.y + a.height, b.y + b.height) - y};
}

void reference_enter_panel(struct reference *picture, struct fab_rect area)
{
    area.x = picture->x += area.x;
    area.y = picture->y += area.y;
    picture->clip = overlap(picture->clip, area);
}

static uint32_t blend(uint32_t below, fab_colour colour, uint32_t opacity)
{
    const uint32_t alpha = (colour >> 24) * (opacity + 1) / 256;
    const uint32_t weight = alpha + alpha / 128;
    uint32_t result = 0;
    for (int shift = 0; shift < 24; shift += 8) {
        const uint32_t sum =
            (colour >> shift & 255) * weight + (below >> shift & 255) * (256 - weight);
        result |= (sum + 128) / 256 << shift;
    }
    return result;
}

/* Sample a thing whose corner is at (x, y) of the panel, no further than `reach` from there. */
static void paint(struct reference *picture, sampler *sample, const void *thing, int32_t x,
                  int32_t y, int32_t reach, uint8_t fade)
{
    x += picture->x;
    y += picture->y;
    const struct fab_rect area =
        reach == 0 ? picture->clip : overlap(picture->clip, (struct fab_rect){x, y, reach, reach});
    for (int32_t row = area.y; row < area.y + area.height; row++) {
        for (int32_t column = area.x; column < area.x + area.width; column++) {
            uint32_t *pixel = &picture->pixels[row * FAB_SCREEN_WIDTH + column];
            *pixel = blend(*pixel, sample(thing, column - x, row - y), 255 - fade);
        }
    }
}

static bool within(int32_t x, int32_t y, int32_t width, int32_t height)
{
    return x >= 0 && y >= 0 && x < width && y < height;
}

struct fill {
    struct fab_rect area;
    fab_colour colour;
};

static fab_colour sample_fill(const void *thing, int32_t x, int32_t y)
{
    const struct fill *fill = thing;
    return within(x, y, fill->area.width, fill->area.height) ? fill->colour : 0;
}

void reference_fill(struct reference *picture, struct fab_rect area, fab_colour colour)
{
    paint(picture, sample_fill, &(struct fill){area, colour}, area.x, area.y,
          fab_max(area.width, area.height), 0);
}

static struct fab_rect part_of(const struct fab_sprite *sprite)
{
    return sprite->part.width != 0
               ? sprite->part
               : (struct fab_rect){0, 0, sprite->image->width, sprite->image->height};
}

static fab_colour sample_sprite(const void *thing, int32_t x, int32_t y)
{
    const struct fab_sprite *sprite = thing;
    const struct fab_image *image = sprite->image;
    const struct fab_rect part = part_of(sprite);
    const bool diagonal = sprite->flip & FAB_FLIP_DIAGONAL;
    const int32_t width = diagonal ? part.height : part.width;
    const int32_t height = diagonal ? part.width : part.height;
    x = fab_floor_div(x, fab_max(sprite->scale, 1));
    y = fab_floor_div(y, fab_max(sprite->scale, 1));
    if (!within(x, y, width, height) || sprite->frame < 0 || sprite->frame >= image->frame_count) {
        return 0;
    }
    x = sprite->flip & FAB_FLIP_X ? width - 1 - x : x;
    y = sprite->flip & FAB_FLIP_Y ? height - 1 - y : y;
    const int32_t column = part.x + (diagonal ? y : x);
    const int32_t row = part.y + (diagonal ? x : y);
    if (!within(column, row, image->width, image->height)) {
        return 0;
    }
    const int32_t at = (sprite->frame * image->height + row) * image->width + column;
    const struct fab_palette *palette = sprite->palette != NULL ? sprite->palette : &image->palette;
    return image->format == FAB_INDEXED ? palette->colours[((const uint8_t *)image->pixels)[at]]
                                        : ((const fab_colour *)image->pixels)[at];
}

void reference_sprite(struct reference *picture, const struct fab_sprite *sprite)
{
    const struct fab_rect part = part_of(sprite);
    paint(picture, sample_sprite, sprite, sprite->x, sprite->y,
          fab_max(part.width, part.height) * fab_max(sprite->scale, 1), sprite->fade);
}

static fab_colour sample_tiles(const void *thing, int32_t x, int32_t y)
{
    const struct fab_tile_layer *layer = thing;
    const int32_t width = layer->image->width * fab_max(layer->scale, 1);
    const int32_t height = layer->image->height * fab_max(layer->scale, 1);
    int32_t column = fab_floor_div(x, width);
    int32_t row = fab_floor_div(y, height);
    column = layer->repeat_x ? fab_floor_mod(column, layer->columns) : column;
    row = layer->repeat_y ? fab_floor_mod(row, layer->rows) : row;
    if (!within(column, row, layer->columns, layer->rows)) {
        return 0;
    }
    const fab_tile tile = layer->cells[row * layer->columns + column];
    int32_t frame = (int32_t)(tile & 0x1FFFFFFF) - 1;
    if (layer->animation != NULL && frame >= 0 && frame < layer->image->frame_count) {
        frame = layer->animation[frame];
    }
    const struct fab_sprite sprite = {.image = layer->image,
                                      .frame = frame,
                                      .flip = tile >> 29,
                                      .scale = layer->scale,
                                      .palette = layer->palette};
    return sample_sprite(&sprite, fab_floor_mod(x, width), fab_floor_mod(y, height));
}

void reference_tiles(struct reference *picture, const struct fab_tile_layer *layer)
{
    paint(picture, sample_tiles, layer, layer->x, layer->y, 0, layer->fade);
}

static fab_colour sample_grid(const void *thing, int32_t x, int32_t y)
{
    const struct fab_grid *grid = thing;
    x = fab_floor_div(x, fab_max(grid->scale, 1));
    y = fab_floor_div(y, fab_max(grid->scale, 1));
    return within(x, y, grid->columns, grid->rows)
               ? grid->palette->colours[grid->values[y * grid->columns + x]]
               : 0;
}

void reference_grid(struct reference *picture, const struct fab_grid *grid)
{
    paint(picture, sample_grid, grid, grid->x, grid->y, 0, 0);
}

static fab_colour sample_cells(const void *thing, int32_t x, int32_t y)
{
    const struct fab_cells *cells = thing;
    const uint8_t *bits = cells->bits;
    const int32_t side = 1 << fab_max(-cells->zoom, 0);
    x = (x >> fab_max(cells->zoom, 0)) * side;
    y = (y >> fab_max(cells->zoom, 0)) * side;
    for (int32_t row = fab_max(y, 0); row < fab_min(y + side, cells->rows); row++) {
        for (int32_t column = fab_max(x, 0); column < fab_min(x + side, cells->columns); column++) {
            if (bits[row * cells->stride + column / 8] >> column % 8 & 1) {
                return cells->colour;
            }
        }
    }
    return 0;
}

void reference_cells(struct reference *picture, const struct fab_cells *cells)
{
    paint(picture, sample_cells, cells, cells->x, cells->y, 0, 0);
}

void assert_same_screen(const uint32_t *actual, const uint32_t *expected, uint32_t seed)
{
    int32_t at = 0;
    while (at < FAB_SCREEN_WIDTH * FAB_SCREEN_HEIGHT - 1 && actual[at] == expected[at]) {
        at++;
    }
    ck_assert_msg(actual[at] == expected[at], "seed %u: pixel (%d, %d) is %08x, not %08x", seed,
                  at % FAB_SCREEN_WIDTH, at / FAB_SCREEN_WIDTH, actual[at], expected[at]);
}
