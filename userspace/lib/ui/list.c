#include "ui/shapes.h"

#include <fabricade/numbers.h>
#include <fabricade/ui.h>

/* A list that is longer than its area shows a page at a time, so that rows stay under the pointer.
 */
struct page {
    int32_t first, count;
};

static struct page page_of(struct fab_rect area, int32_t count, int32_t chosen)
{
    const int32_t rows =
        area.height >= FAB_LIST_ROW_HEIGHT ? area.height / FAB_LIST_ROW_HEIGHT : fab_max(count, 1);
    const int32_t first = fab_max(0, fab_min(chosen, count - 1)) / rows * rows;
    return (struct page){first, fab_min(rows, count - first)};
}

void fab_draw_list(struct fab_canvas *canvas, struct fab_rect area, const char *const *items,
                   int32_t count, int32_t chosen)
{
    static const struct fab_text_style plain = {.colour = FAB_MIST};
    static const struct fab_text_style marked = {.colour = FAB_GOLD};
    static const struct fab_text_style more = {
        .font = FAB_FONT_SMALL, .colour = FAB_MIST, .align = FAB_ALIGN_RIGHT};
    const struct page page = page_of(area, count, chosen);
    for (int32_t row = 0; row < page.count; row++) {
        const int32_t index = page.first + row;
        fab_push_panel(canvas, (struct fab_rect){area.x, area.y + row * FAB_LIST_ROW_HEIGHT,
                                                 area.width, FAB_LIST_ROW_HEIGHT});
        if (index == chosen) {
            fab_draw_rounded(canvas, (struct fab_rect){0, 1, area.width, FAB_LIST_ROW_HEIGHT - 2},
                             2, FAB_SLATE);
            fab_draw_text(canvas, 8, 4, &marked, "▶");
        }
        fab_draw_text(canvas, 20, 4, index == chosen ? &marked : &plain, "%s", items[index]);
        if (row == 0 && index > 0) {
            fab_draw_text(canvas, area.width - 4, 4, &more, "▲");
        }
        if (row == page.count - 1 && index < count - 1) {
            fab_draw_text(canvas, area.width - 4, 12, &more, "▼");
        }
        fab_pop_panel(canvas);
    }
}

bool fab_update_list(const struct fab_input *input, struct fab_rect area, int32_t count,
                     int32_t *chosen)
{
    if (count <= 0) {
        return false;
    }
    const struct page page = page_of(area, count, *chosen);
    const int32_t row = fab_floor_div(input->pointer_y - area.y, FAB_LIST_ROW_HEIGHT);
    const bool pointed = input->pointer_x >= fab_max(area.x, 0) &&
                         input->pointer_x < area.x + area.width && row >= 0 && row < page.count;
    const bool clicked = pointed && fab_pressed(input, FAB_CLICK);
    if (clicked || (pointed && input->pointer_moved)) {
        *chosen = page.first + row;
    }
    *chosen = fab_floor_mod(fab_clamp(*chosen, 0, count - 1) + fab_pressed_rows(input), count);
    return clicked || fab_pressed(input, FAB_A) || fab_pressed(input, FAB_START);
}
