/* One bit a cell. Zoomed out, the engine merges a pixel's cells along a row, and each of the
 * pixel's rows is a pass of its own over the same place. */
#include "draw/rectangle.h"
#include "window_registers.h"

#include <fabricade/numbers.h>
#include <string.h>

enum {
    BEAT_BITS = 8 * FAB_DRAW_BEAT,
    WIDEST_STRIDE = UINT16_MAX * FAB_DRAW_BEAT,
    /* Cells that one call reads: 4 MiB, a fifth of what the memory moves in a frame. */
    CELL_BUDGET = 1 << 25,
};

/** A block of pixels, each of which is 2^shrink cells of one row. */
struct pass {
    int32_t column, row; /* the first cell */
    int32_t row_step;
    int32_t x; /* from the corner of the whole */
    int32_t width, height;
    int32_t shrink, scale;
};

static void draw_pass(struct fab_canvas *canvas, const struct fab_cells *cells, struct pass pass)
{
    struct fab_placement place;
    if (!fab_place(canvas, &place, (int64_t)cells->x + pass.x, cells->y, pass.width, pass.height,
                   pass.scale, 0)) {
        return;
    }
    const uint32_t bit = (uint32_t)pass.column + ((uint32_t)place.x.first << pass.shrink);
    const size_t step = (size_t)cells->stride * (size_t)pass.row_step;
    const uint8_t *bits = (const uint8_t *)cells->bits + (size_t)pass.row * (size_t)cells->stride +
                          (size_t)place.y.first * step + (size_t)bit / BEAT_BITS * FAB_DRAW_BEAT;
    struct fab_source source = {.format = FAB_DRAW_FORMAT_BITS,
                                .shrink = (uint8_t)pass.shrink,
                                .opacity = 255,
                                .column = bit % BEAT_BITS >> pass.shrink,
                                .colour = cells->colour};
    const uintptr_t offset = (uintptr_t)bits - (uintptr_t)canvas->window;
    if (offset < FAB_WINDOW_SIZE && step <= WIDEST_STRIDE) {
        source.offset = (uint32_t)offset;
        source.stride = (uint32_t)step;
    } else {
        source.stride = fab_draw_padded((((source.column + place.x.count) << pass.shrink) + 7) / 8);
        source.offset = fab_frame_reserve(canvas, (uint64_t)source.stride * place.y.count);
        if (source.offset == 0) {
            return;
        }
        for (int32_t row = 0; row < place.y.count; row++) {
            memcpy(canvas->window + source.offset + row * source.stride, bits + row * step,
                   source.stride);
        }
    }
    fab_add_rectangle(canvas, &place, &source);
}

/* How many of the rows under each pixel are read. */
static int32_t rows_to_read(const struct fab_cells *cells, const struct fab_placement *place,
                            int32_t shrink)
{
    /* A second pass would blend a translucent colour twice. */
    int32_t rows = cells->colour >> 24 == 255 ? 1 << shrink : 1;
    const int32_t pixels = place->x.count * place->y.count;
    while (rows > 1 && (pixels * rows << shrink) > CELL_BUDGET) {
        rows /= 2;
    }
    return rows;
}

static void draw_zoomed_out(struct fab_canvas *canvas, const struct fab_cells *cells,
                            int32_t shrink)
{
    struct fab_placement place;
    if (!fab_place(canvas, &place, cells->x, cells->y, ((cells->columns - 1) >> shrink) + 1,
                   ((cells->rows - 1) >> shrink) + 1, 1, 0)) {
        return;
    }
    const int32_t side = 1 << shrink;
    const int32_t spacing = side / rows_to_read(cells, &place, shrink);
    for (int32_t row = 0; row < fab_min(side, cells->rows); row += spacing) {
        struct pass pass = {.row = row,
                            .row_step = side,
                            .width = cells->columns >> shrink,
                            .height = ((cells->rows - row - 1) >> shrink) + 1,
                            .shrink = shrink,
                            .scale = 1};
        draw_pass(canvas, cells, pass);
        /* The last pixel of a row may have fewer cells, and the bits beyond them are not ours. */
        pass.column = pass.width << shrink;
        pass.x = pass.width;
        pass.width = 1;
        while (pass.shrink-- > 0) {
            if (cells->columns & 1 << pass.shrink) {
                draw_pass(canvas, cells, pass);
                pass.column += 1 << pass.shrink;
                if (cells->colour >> 24 != 255) {
                    break;
                }
            }
        }
    }
}

void fab_draw_cells(struct fab_canvas *canvas, const struct fab_cells *cells)
{
    if (cells->bits == NULL || cells->columns <= 0 || cells->rows <= 0) {
        return;
    }
    /* Bits outside the window are copied, so they may lie anywhere, as malloc's do on ARM. */
    const uintptr_t offset = (uintptr_t)cells->bits - (uintptr_t)canvas->window;
    const uintptr_t start = offset < FAB_WINDOW_SIZE ? offset : 0;
    if (cells->zoom < -FAB_DRAW_SHRINK_LIMIT || cells->zoom > FAB_DRAW_SHRINK_LIMIT) {
        fab_frame_fail(canvas, "a zoom of %d is not within -%d to %d", cells->zoom,
                       FAB_DRAW_SHRINK_LIMIT, FAB_DRAW_SHRINK_LIMIT);
    } else if ((start | (uint32_t)cells->stride) % FAB_DRAW_BEAT != 0 ||
               cells->stride <= (cells->columns - 1) / 8) {
        fab_frame_fail(canvas,
                       "each row of cells must start at a multiple of %d bytes, after the "
                       "end of the last",
                       FAB_DRAW_BEAT);
    } else if (cells->zoom < 0) {
        draw_zoomed_out(canvas, cells, -cells->zoom);
    } else {
        draw_pass(canvas, cells,
                  (struct pass){.row_step = 1,
                                .width = cells->columns,
                                .height = cells->rows,
                                .scale = 1 << cells->zoom});
    }
}
