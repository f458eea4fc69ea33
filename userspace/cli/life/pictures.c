#include "pictures.h"

#include "life/grid.h"
#include "picture/png.h"

#include <fabricade/numbers.h>
#include <fabricade/ui.h>
#include <stdlib.h>

enum { RIM = 4, PICTURE_PIXEL_LIMIT = FAB_LIFE_MAX_SIDE * FAB_LIFE_MAX_SIDE };

static const fab_colour state_colours[] = {FAB_INK, FAB_LEAF, FAB_SKY, FAB_RGB(0xC8FAF5)};

struct fab_rect scene_of(const struct fab_universe *universe)
{
    const struct fab_life_grid *world = fab_life_world(universe->life);
    if (universe->bounds.width != 0) {
        return (struct fab_rect){0, 0, world->width, world->height};
    }
    struct fab_rect box = fab_life_grid_box(world);
    if (box.width == 0) {
        box = (struct fab_rect){world->width / 2, world->height / 2, 0, 0};
    }
    return (struct fab_rect){box.x - RIM, box.y - RIM, box.width + 2 * RIM, box.height + 2 * RIM};
}

void paint_row(uint32_t *pixels, const struct fab_life_grid *grid, int32_t x, int32_t y,
               int32_t columns, int32_t scale)
{
    for (int32_t column = 0; column < columns; column += 64) {
        uint64_t cells[2] = {0, 0};
        for (int32_t plane = 0; plane < fab_life_grid_planes(grid); plane++) {
            const bool inside = y >= 0 && y < grid->height;
            cells[plane] = inside ? fab_life_grid_bits(grid, plane, x + column, y) : 0;
        }
        for (int32_t bit = 0; bit < fab_min(64, columns - column); bit++) {
            const fab_colour colour =
                state_colours[(cells[0] >> bit & 1) | (cells[1] >> bit & 1) << 1];
            for (int32_t i = 0; i < scale; i++) {
                *pixels++ = colour;
            }
        }
    }
}

bool write_png(FILE *stream, const struct fab_universe *universe, int32_t scale,
               struct fab_error *error)
{
    const struct fab_rect scene = scene_of(universe);
    scale = fab_max(scale, 1);
    while (scale > 1 && (int64_t)scene.width * scene.height * scale * scale > PICTURE_PIXEL_LIMIT) {
        scale--;
    }
    uint32_t *pixels = malloc((size_t)scene.width * scale * sizeof *pixels);
    if (pixels == NULL) {
        return fab_fail(error, "no memory for the picture");
    }
    struct fab_png_writer *png =
        fab_png_writer_open(stream, scene.width * scale, scene.height * scale, FAB_PNG_XRGB, error);
    bool written = png != NULL;
    for (int32_t y = scene.y; written && y < scene.y + scene.height; y++) {
        paint_row(pixels, fab_life_world(universe->life), scene.x, y, scene.width, scale);
        for (int32_t line = 0; written && line < scale; line++) {
            written = fab_png_writer_add(png, pixels, 1, error);
        }
    }
    fab_png_writer_close(png);
    free(pixels);
    return written;
}
