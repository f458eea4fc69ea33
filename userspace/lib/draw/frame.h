/* The inside of a canvas. Drawing calls record items in cached memory; list.c cuts them into a
 * command for each strip and writes those to the window in order. */
#ifndef DRAW_FRAME_H
#define DRAW_FRAME_H

#include "draw/canvas.h"
#include "draw/store.h"
#include "model/draw/command.h"

/* The draw region, part by part. */
enum {
    FAB_CANVAS_TARGET = FAB_DRAW_REGION_OFFSET,
    FAB_CANVAS_LIST = FAB_CANVAS_TARGET + (2 << 20),
    FAB_CANVAS_LIST_BYTES = 14 << 20,
    FAB_CANVAS_DATA = FAB_CANVAS_LIST + FAB_CANVAS_LIST_BYTES, /* what lasts for one frame */
    FAB_CANVAS_DATA_BYTES = 16 << 20,
    FAB_CANVAS_IMAGES = FAB_CANVAS_DATA + FAB_CANVAS_DATA_BYTES,
};

_Static_assert(FAB_CANVAS_IMAGES + FAB_STORE_BYTES == FAB_DRAW_REGION_OFFSET + FAB_DRAW_REGION_SIZE,
               "the images have the rest of the region");

/* A frame's limits. Only the part of an array that is used takes memory. */
enum {
    FAB_CANVAS_PANELS = 16,
    FAB_CANVAS_ITEMS = 1 << 17,
    FAB_CANVAS_PIECES = FAB_CANVAS_LIST_BYTES / sizeof(struct fab_draw_command),
    FAB_CANVAS_LOOK_AHEAD = 16,
    FAB_CANVAS_CELLS = 1 << 21,
    FAB_CANVAS_PALETTES = 1 << 14,
    FAB_CANVAS_PALETTE_BUCKETS = 256,
};

/** A rectangle or a row of tiles, clipped to the screen but not yet to a strip. */
struct fab_item {
    /* For tiles, `flipped_source` holds the first of its cells in the canvas's `cells`. */
    struct fab_draw_command command;
    uint16_t top, bottom;
    /* Drawn rows of the source that the clip leaves out before `top` and after `bottom`. */
    uint32_t above, below;
    uint32_t palette; /* from fab_frame_palette, if it is indexed */
};

/** The strips that an item touches. */
struct fab_span {
    uint8_t first, count;
};

struct fab_frame_palette {
    uint32_t colours; /* where it starts in the canvas's `colours` */
    uint32_t count;
    uint32_t offset; /* of its copy in the window */
    uint32_t next;   /* in its bucket, plus one */
    int32_t loaded;  /* see list.c */
};

struct fab_panel {
    int64_t x, y;
    int32_t left, top, right, bottom; /* on the screen */
};

struct fab_canvas {
    struct fab_device *device;
    uint8_t *window;
    uint32_t frame;
    fab_colour background;
    bool failed;
    struct fab_error failure;
    uint32_t commands;
    const uint32_t *rendered;
    bool rendered_is_cached;

    uint32_t depth; /* of panels, even past the limit */
    struct fab_panel panel, outer_panels[FAB_CANVAS_PANELS];

    uint32_t item_count, cell_count, palette_count, colour_count, data_bytes;
    int32_t strip_changes[FAB_DRAW_STRIPS + 1]; /* items in each strip, less those in the last */
    uint16_t palette_buckets[FAB_CANVAS_PALETTE_BUCKETS];

    struct fab_image_store store;
    _Alignas(64) struct fab_item items[FAB_CANVAS_ITEMS];
    struct fab_span spans[FAB_CANVAS_ITEMS];
    uint32_t
        pieces[FAB_CANVAS_PIECES + FAB_DRAW_STRIPS + FAB_CANVAS_LOOK_AHEAD]; /* items by strip */
    uint32_t cells[FAB_CANVAS_CELLS];
    struct fab_frame_palette palettes[FAB_CANVAS_PALETTES];
    _Alignas(64) fab_colour colours[FAB_CANVAS_PALETTES * 256];
    uint32_t cached_pixels[FAB_SCREEN_WIDTH * FAB_SCREEN_HEIGHT];
};

/** Make the frame's render fail. The first cause is the one that is reported. */
#define fab_frame_fail(canvas, ...)                                                                \
    ((canvas)->failed = (canvas)->failed || !fab_fail(&(canvas)->failure, __VA_ARGS__))

/** A call's scale with 0 as 1; 0, having failed the frame, if it is out of range. */
static inline int32_t fab_frame_scale(struct fab_canvas *canvas, int32_t scale)
{
    if (scale < 0 || scale > FAB_DRAW_SCALE_LIMIT) {
        fab_frame_fail(canvas, "a scale of %d is not within 1 to %d", scale, FAB_DRAW_SCALE_LIMIT);
        return 0;
    }
    return scale == 0 ? 1 : scale;
}

/** Room for an item on rows `top` to just above `bottom`, for the caller to fill; or NULL. */
static inline struct fab_item *fab_frame_add(struct fab_canvas *canvas, uint32_t top,
                                             uint32_t bottom)
{
    if (canvas->item_count == FAB_CANVAS_ITEMS) {
        fab_frame_fail(canvas, "a frame can hold %d sprites, fills and rows of tiles",
                       FAB_CANVAS_ITEMS);
        return NULL;
    }
    const uint32_t first = top / FAB_DRAW_STRIP_ROWS;
    const uint32_t end = (bottom - 1) / FAB_DRAW_STRIP_ROWS + 1;
    canvas->strip_changes[first]++;
    canvas->strip_changes[end]--;
    canvas->spans[canvas->item_count] = (struct fab_span){(uint8_t)first, (uint8_t)(end - first)};
    return &canvas->items[canvas->item_count++];
}

/** The offset of room in the window until the frame's end; 0 if there is none. */
uint32_t fab_frame_reserve(struct fab_canvas *canvas, uint64_t bytes);

/** Write the command list to the window and return its length; 0 if the frame has failed. */
uint32_t fab_frame_write_list(struct fab_canvas *canvas);

#endif
