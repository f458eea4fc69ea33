#include "picture/export.h"
#include "base/command.h"
#include "picture/png.h"

#include <fabricade/numbers.h>
#include <stdlib.h>
#include <string.h>

/* The engine has no alpha in its output. But a pixel over white exceeds the same pixel over black
 * by just the share of the background that shows through. */
static fab_colour recover_alpha(uint32_t over_black, uint32_t over_white)
{
    if (over_black == over_white) {
        return FAB_RGB(over_black);
    }
    if (over_white - over_black == 0xFFFFFF) {
        return 0;
    }
    uint32_t through = 0;
    for (uint32_t shift = 0; shift < 24; shift += 8) {
        through += (over_white >> shift & 255) - (over_black >> shift & 255);
    }
    const int32_t alpha = fab_clamp(255 - (int32_t)(through + 1) / 3, 1, 255);
    fab_colour colour = (uint32_t)alpha << 24;
    for (uint32_t shift = 0; shift < 24; shift += 8) {
        const int32_t premultiplied = (int32_t)(over_black >> shift & 255);
        colour |= (uint32_t)fab_min(255, (premultiplied * 255 + alpha / 2) / alpha) << shift;
    }
    return colour;
}

static const uint32_t *render(struct fab_canvas *canvas, const struct fab_export *picture,
                              struct fab_rect area, uint32_t background, struct fab_error *error)
{
    fab_canvas_begin(canvas, FAB_RGB(background));
    fab_push_panel(canvas, (struct fab_rect){0, 0, area.width, area.height});
    picture->draw(canvas, area.x, area.y, picture->context);
    fab_pop_panel(canvas);
    return fab_canvas_render(canvas, NULL, error) ? fab_canvas_pixels(canvas) : NULL;
}

/* Put one screen of the picture in its place in the band. */
static bool take_screen(struct fab_canvas *canvas, const struct fab_export *picture,
                        struct fab_rect area, uint32_t *band, struct fab_error *error)
{
    const uint32_t *screen = render(canvas, picture, area, 0x000000, error);
    for (int32_t y = 0; screen != NULL && y < area.height; y++) {
        memcpy(band + y * picture->width + area.x, screen + y * FAB_SCREEN_WIDTH,
               area.width * sizeof *band);
    }
    if (screen == NULL || !picture->transparent) {
        return screen != NULL;
    }
    screen = render(canvas, picture, area, 0xFFFFFF, error);
    for (int32_t y = 0; screen != NULL && y < area.height; y++) {
        uint32_t *row = band + y * picture->width + area.x;
        for (int32_t x = 0; x < area.width; x++) {
            row[x] = recover_alpha(row[x], screen[y * FAB_SCREEN_WIDTH + x]);
        }
    }
    return screen != NULL;
}

static bool write_bands(struct fab_canvas *canvas, const struct fab_export *picture,
                        struct fab_png_writer *writer, uint32_t *band, struct fab_error *error)
{
    for (int32_t y = 0; y < picture->height; y += FAB_SCREEN_HEIGHT) {
        const int32_t rows = fab_min(FAB_SCREEN_HEIGHT, picture->height - y);
        for (int32_t x = 0; x < picture->width; x += FAB_SCREEN_WIDTH) {
            const struct fab_rect area = {x, y, fab_min(FAB_SCREEN_WIDTH, picture->width - x),
                                          rows};
            fab_progress("Drawing", (y + (double)rows * x / picture->width) / picture->height);
            if (fab_interrupted()) {
                return fab_fail(error, "interrupted");
            }
            if (!take_screen(canvas, picture, area, band, error)) {
                return false;
            }
        }
        if (!fab_png_writer_add(writer, band, rows, error)) {
            return false;
        }
    }
    return true;
}

bool fab_export_png(struct fab_canvas *canvas, const struct fab_export *picture, FILE *stream,
                    struct fab_error *error)
{
    const int32_t width = picture->width, height = picture->height;
    if (fab_min(width, height) < 1 || fab_max(width, height) > FAB_EXPORT_SIDE_LIMIT ||
        (int64_t)width * height > FAB_EXPORT_PIXEL_LIMIT) {
        return fab_fail(
            error, "the picture would be %dx%d, and the limit is %d pixels a side and %d in all",
            width, height, FAB_EXPORT_SIDE_LIMIT, FAB_EXPORT_PIXEL_LIMIT);
    }
    uint32_t *band = calloc((size_t)width * fab_min(height, FAB_SCREEN_HEIGHT), sizeof *band);
    if (band == NULL) {
        return fab_fail(error, "out of memory");
    }
    struct fab_png_writer *writer = fab_png_writer_open(
        stream, width, height, picture->transparent ? FAB_PNG_ARGB : FAB_PNG_XRGB, error);
    const bool written = writer != NULL && write_bands(canvas, picture, writer, band, error);
    fab_progress("Drawing", 1);
    fab_png_writer_close(writer);
    free(band);
    return written;
}
