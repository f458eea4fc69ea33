/* Clipping a scaled source to the panel, and recording it: what all rectangles share. */
#ifndef DRAW_RECTANGLE_H
#define DRAW_RECTANGLE_H

#include "draw/frame.h"

/** One axis of a source on the screen. */
struct fab_extent {
    int32_t low, high;    /* the pixels that show */
    int32_t first, count; /* the source pixels that they come from */
    int32_t cut;          /* pixels of the `first` that do not show */
};

struct fab_placement {
    struct fab_extent x, y;
    int32_t scale;
    uint32_t flip;
};

static inline __attribute__((always_inline)) bool fab_clip_extent(struct fab_extent *extent,
                                                                  int64_t start, int32_t length,
                                                                  int32_t scale, bool flipped,
                                                                  int32_t low, int32_t high)
{
    const int64_t end = start + (int64_t)length * scale;
    if (start >= low && end <= high && length > 0) {
        *extent = (struct fab_extent){(int32_t)start, (int32_t)end, 0, length, 0};
        return true;
    }
    if (start >= high || end <= low || length <= 0 || low >= high) {
        return false;
    }
    extent->low = start > low ? (int32_t)start : low;
    extent->high = end < high ? (int32_t)end : high;
    const int32_t shown = extent->high - extent->low;
    const int64_t skipped = flipped ? end - extent->high : extent->low - start;
    extent->first = (int32_t)(scale > 1 && skipped > 0 ? skipped / scale : skipped);
    extent->cut = (int32_t)(skipped - (int64_t)extent->first * scale);
    extent->count = scale > 1 ? (extent->cut + shown - 1) / scale + 1 : shown;
    return true;
}

/** Put a source's corner at (x, y) of the panel; false if none of it shows. */
static inline __attribute__((always_inline)) bool
fab_place(const struct fab_canvas *canvas, struct fab_placement *place, int64_t x, int64_t y,
          int32_t width, int32_t height, int32_t scale, uint32_t flip)
{
    const struct fab_panel *panel = &canvas->panel;
    place->scale = scale;
    place->flip = flip & (FAB_FLIP_X | FAB_FLIP_Y);
    return scale != 0 &&
           fab_clip_extent(&place->x, panel->x + x, width, scale, flip & FAB_FLIP_X, panel->left,
                           panel->right) &&
           fab_clip_extent(&place->y, panel->y + y, height, scale, flip & FAB_FLIP_Y, panel->top,
                           panel->bottom);
}

/** Pixels in the window, and how to colour them. */
struct fab_source {
    uint8_t format, shrink, opacity;
    uint32_t offset, stride; /* of the first row that shows */
    uint32_t column;         /* the first that shows */
    uint32_t palette;
    fab_colour colour;
};

static inline __attribute__((always_inline)) void
fab_add_rectangle(struct fab_canvas *canvas, const struct fab_placement *place,
                  const struct fab_source *source)
{
    struct fab_item *item = fab_frame_add(canvas, place->y.low, place->y.high);
    if (item == NULL) {
        return;
    }
    enum { BEAT_BITS = 8 * FAB_DRAW_BEAT };
    const uint32_t depth = fab_draw_depth(source->format, source->shrink);
    const uint32_t bit = source->column << depth;
    const struct fab_extent *x = &place->x;
    const int32_t origin =
        place->flip & FAB_FLIP_X ? x->high + x->cut - x->count * place->scale : x->low - x->cut;
    item->command = (struct fab_draw_command){
        .op = FAB_DRAW_OP_BLIT,
        .format = source->format,
        .flip = (uint8_t)place->flip,
        .opacity = source->opacity,
        .scale = (uint8_t)place->scale,
        .left = (uint16_t)x->low,
        .right = (uint16_t)x->high,
        .origin = (int16_t)origin,
        .columns = (uint16_t)x->count,
        .source = source->offset + bit / BEAT_BITS * FAB_DRAW_BEAT,
        .stride = (uint16_t)(source->stride / FAB_DRAW_BEAT),
        .first = (uint8_t)(bit % BEAT_BITS >> depth),
        .colour = source->colour,
        .shrink = source->shrink,
    };
    item->top = (uint16_t)place->y.low;
    item->bottom = (uint16_t)place->y.high;
    item->above = item->below = (uint32_t)place->y.cut;
    item->palette = source->palette;
}

static inline uint8_t fab_format_of(const struct fab_image *image)
{
    return image->format == FAB_INDEXED ? FAB_DRAW_FORMAT_INDEXED : FAB_DRAW_FORMAT_TRUECOLOUR;
}

_Static_assert(FAB_FLIP_X == FAB_DRAW_FLIP_X && FAB_FLIP_Y == FAB_DRAW_FLIP_Y,
               "flips go to the engine as they are");

#endif
