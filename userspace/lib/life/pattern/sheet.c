/* Gathers a pattern's live cells, wherever its file puts them. */
#include "life/pattern/reading.h"

#include <fabricade/numbers.h>
#include <inttypes.h>

enum { LEAST_SLACK = 64 };

bool fab_pattern_check_size(struct fab_pattern_reading *reading, int64_t width, int64_t height)
{
    return (width <= FAB_LIFE_MAX_SIDE && height <= FAB_LIFE_MAX_SIDE) ||
           fab_pattern_fault(reading->source,
                             "the pattern takes %" PRId64 "x%" PRId64
                             " cells or more, and the largest world is %dx%d",
                             width, height, FAB_LIFE_MAX_SIDE, FAB_LIFE_MAX_SIDE);
}

static struct fab_pattern_span joined(struct fab_pattern_span span, int64_t start, int64_t end)
{
    return (struct fab_pattern_span){start < span.start ? start : span.start,
                                     end > span.end ? end : span.end};
}

static bool lies_within(struct fab_pattern_span span, int64_t start, int32_t length)
{
    return span.start >= start && span.end <= start + length;
}

/* The frame, if the cells keep to it. Otherwise room to either side for them to spread as far
 * again, so that the sheet seldom grows. */
static struct fab_pattern_span side_for(struct fab_pattern_span cells, int32_t frame)
{
    const int32_t length = (int32_t)(cells.end - cells.start);
    const int32_t slack = fab_min(length, FAB_LIFE_MAX_SIDE - length) + LEAST_SLACK;
    return frame != 0 && lies_within(cells, 0, frame)
               ? (struct fab_pattern_span){0, frame}
               : (struct fab_pattern_span){cells.start - slack, cells.end + slack};
}

/* A new sheet that covers the box. Only the box is copied, so no empty page is touched. */
static bool replace_sheet(struct fab_pattern_reading *reading, struct fab_pattern_span across,
                          struct fab_pattern_span down, int32_t planes)
{
    struct fab_life_grid sheet;
    if (!fab_life_grid_create(&sheet, (int32_t)(across.end - across.start),
                              (int32_t)(down.end - down.start), planes)) {
        return fab_pattern_fault(reading->source, "no memory for the pattern");
    }
    if (reading->sheet.planes[0] != NULL) {
        struct fab_life_grid rows = reading->sheet;
        rows.height = (int32_t)(reading->down.end - reading->down.start);
        for (int32_t plane = 0; plane < fab_life_grid_planes(&rows); plane++) {
            rows.planes[plane] =
                fab_life_grid_row(&rows, plane, (int32_t)(reading->down.start - reading->y));
        }
        fab_life_grid_add(&sheet, &rows, (int32_t)(reading->x - across.start),
                          (int32_t)(reading->down.start - down.start));
    }
    fab_life_grid_release(&reading->sheet);
    reading->sheet = sheet;
    reading->x = across.start;
    reading->y = down.start;
    return true;
}

/* Have the sheet and the box take in the cells of row y from x to before `end`. */
static bool take_in(struct fab_pattern_reading *reading, int32_t plane, int64_t x, int64_t end,
                    int64_t y)
{
    const struct fab_life_grid *sheet = &reading->sheet;
    struct fab_pattern_span across = {x, end};
    struct fab_pattern_span down = {y, y + 1};
    if (sheet->planes[0] != NULL) {
        across = joined(reading->across, x, end);
        down = joined(reading->down, y, y + 1);
    }
    const bool fits = sheet->planes[plane] != NULL &&
                      lies_within(across, reading->x, sheet->width) &&
                      lies_within(down, reading->y, sheet->height);
    if (!fits &&
        !(fab_pattern_check_size(reading, across.end - across.start, down.end - down.start) &&
          replace_sheet(reading, side_for(across, reading->foretold ? reading->frame_width : 0),
                        side_for(down, reading->foretold ? reading->frame_height : 0),
                        fab_max(plane + 1, fab_life_grid_planes(sheet))))) {
        return false;
    }
    reading->across = across;
    reading->down = down;
    return true;
}

bool fab_pattern_add(struct fab_pattern_reading *reading, int32_t plane, int64_t x, int64_t y,
                     uint64_t cells)
{
    if (cells == 0) {
        return true;
    }
    x += __builtin_ctzll(cells);
    cells >>= __builtin_ctzll(cells);
    if (!take_in(reading, plane, x, x + 64 - __builtin_clzll(cells), y)) {
        return false;
    }
    const uint32_t column = (uint32_t)(x - reading->x);
    uint64_t *word =
        fab_life_grid_row(&reading->sheet, plane, (int32_t)(y - reading->y)) + column / 64;
    const uint64_t carried = cells >> 1 >> (63 - column % 64);
    word[0] |= cells << column % 64;
    if (carried != 0) {
        word[1] |= carried;
    }
    return true;
}

bool fab_pattern_finish(struct fab_pattern_reading *reading)
{
    struct fab_life_pattern *pattern = reading->pattern;
    const struct fab_life_grid *sheet = &reading->sheet;
    const int64_t x = reading->across.start;
    const int64_t y = reading->down.start;
    const int32_t width = (int32_t)(reading->across.end - x);
    const int32_t height = (int32_t)(reading->down.end - y);
    const bool cut = sheet->planes[0] != NULL && sheet->width == width && sheet->height == height;
    if (!fab_pattern_check_size(reading, width, height) ||
        (!cut &&
         !replace_sheet(reading, reading->across, reading->down, fab_life_grid_planes(sheet)))) {
        return false;
    }
    pattern->cells = reading->sheet;
    reading->sheet = (struct fab_life_grid){0};
    const bool framed = lies_within(reading->across, 0, reading->frame_width) &&
                        lies_within(reading->down, 0, reading->frame_height);
    pattern->frame = framed ? (struct fab_rect){(int32_t)-x, (int32_t)-y, reading->frame_width,
                                                reading->frame_height}
                            : (struct fab_rect){0, 0, width, height};
    pattern->x = reading->origin_x + x;
    pattern->y = reading->origin_y + y;
    return true;
}
