/* Drawing. Each call adds commands to the list that the draw engine runs at the frame's end.
 *
 * Later calls lie over earlier ones, and everything is clipped. A member left at zero has its
 * plain meaning: scale 1, opaque, not flipped, the image's own palette. Arrays and palettes are
 * copied at the call. A frame number that the image lacks draws nothing. A frame that passes a
 * limit of docs/draw-engine.md fails as a whole, with a message that names the limit. */
#ifndef FABRICADE_DRAW_H
#define FABRICADE_DRAW_H

#include <fabricade/image.h>
#include <stdbool.h>
#include <stdint.h>

enum { FAB_SCREEN_WIDTH = 640, FAB_SCREEN_HEIGHT = 480 };

struct fab_canvas;

struct fab_rect {
    int32_t x, y, width, height;
};

static inline bool fab_rect_holds(struct fab_rect area, int32_t x, int32_t y)
{
    return x >= area.x && y >= area.y && x < area.x + area.width && y < area.y + area.height;
}

/** The rectangle with `margin` more pixels on every side. */
static inline struct fab_rect fab_rect_grown(struct fab_rect area, int32_t margin)
{
    return (struct fab_rect){area.x - margin, area.y - margin, area.width + 2 * margin,
                             area.height + 2 * margin};
}

/** As in Tiled, the diagonal flip swaps x and y and comes before the other two. */
enum fab_flip {
    FAB_FLIP_X = 1,
    FAB_FLIP_Y = 2,
    FAB_FLIP_DIAGONAL = 4,
};

/** Until the matching fab_pop_panel, put the origin at the area's corner and clip to the area.
 *  The area is in the coordinates of the panel round it. Panels nest 16 deep. */
void fab_push_panel(struct fab_canvas *canvas, struct fab_rect area);
void fab_pop_panel(struct fab_canvas *canvas);

/** The part of the current panel that shows on the screen, in the panel's coordinates. */
struct fab_rect fab_visible_area(const struct fab_canvas *canvas);

/** Fill a rectangle, blending by the colour's alpha. */
void fab_draw_fill(struct fab_canvas *canvas, struct fab_rect area, fab_colour colour);

struct fab_sprite {
    const struct fab_image *image;
    int32_t frame;
    int32_t x, y;         /* the top left corner */
    struct fab_rect part; /* of the frame; all of it if the width is 0 */
    uint32_t flip;        /* enum fab_flip */
    int32_t scale;        /* 1 to 64 */
    uint8_t fade;         /* 255 less the opacity */
    const struct fab_palette *palette;
};

void fab_draw_sprite(struct fab_canvas *canvas, const struct fab_sprite *sprite);

/** A cell of a tile layer: 0 is empty, and FAB_TILE shows a frame of the image. */
typedef uint32_t fab_tile;

#define FAB_TILE(frame, flip) ((fab_tile)((uint32_t)(flip) << 29 | ((uint32_t)(frame) + 1U)))

struct fab_tile_layer {
    const struct fab_image *image; /* a frame is a tile, and is clipped to its cell */
    const fab_tile *cells;         /* row after row; only the visible ones are read */
    int32_t columns, rows;
    int32_t x, y;             /* the first cell's corner: subtract the scroll */
    bool repeat_x, repeat_y;  /* go on without end */
    const int32_t *animation; /* for each frame of the image, the frame to show now; or NULL */
    int32_t scale;
    uint8_t fade;
    const struct fab_palette *palette;
};

void fab_draw_tiles(struct fab_canvas *canvas, const struct fab_tile_layer *layer);

/** Values that change from frame to frame, such as light or a heat map, each a coloured square. */
struct fab_grid {
    const uint8_t *values; /* row after row: indices into the palette */
    int32_t columns, rows;
    int32_t x, y;
    int32_t scale;
    const struct fab_palette *palette;
};

void fab_draw_grid(struct fab_canvas *canvas, const struct fab_grid *grid);

/** A bit a cell, with bit 0 of a row's first byte leftmost. Dead cells are clear. Bits that lie
 *  in the draw engine's own memory window are drawn from there at the frame's end, with no copy.
 *  Zoomed out, a pixel is lit if any of its cells is. But where more than 32 M cells show, evenly
 *  spaced rows stand for the rest, and a translucent colour reads only each pixel's first row. */
struct fab_cells {
    const void *bits; /* in the window, aligned to 16 bytes */
    int32_t stride;   /* bytes from row to row, a multiple of 16 */
    int32_t columns, rows;
    int32_t x, y;
    int32_t zoom; /* -5 to 5: a cell is 2^zoom pixels wide */
    fab_colour colour;
};

void fab_draw_cells(struct fab_canvas *canvas, const struct fab_cells *cells);

#endif
