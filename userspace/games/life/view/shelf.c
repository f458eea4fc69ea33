/* The shelves of patterns, with the chosen one beside them. */
#include "view.h"

#include "../camera.h"
#include "../shelf.h"

#include <string.h>

static void draw_list(const struct game *game, struct fab_canvas *canvas)
{
    static const char *const tabs[SHELVES] = {"Classics", "Golly"};
    static const struct fab_text_style centred = {.colour = FAB_PAPER, .align = FAB_ALIGN_CENTRE};
    static const struct fab_text_style small = {
        .font = FAB_FONT_SMALL, .colour = FAB_MIST, .align = FAB_ALIGN_CENTRE};
    static const struct fab_prompt prompts[] = {{FAB_LEFT, "Shelf", "← →"}, {FAB_B, "Close", NULL}};
    const struct fab_rect list = SHELF_LIST;
    for (enum shelf shelf = SHELF_CLASSICS; shelf < SHELVES; shelf++) {
        struct fab_rect tab = SHELF_TABS;
        tab.width = tab.width / SHELVES - 2;
        tab.x += (int32_t)shelf * (tab.width + 4);
        fab_draw_button(canvas, tab, shelf == game->state->shelf, false);
        fab_draw_text(canvas, tab.x + tab.width / 2, tab.y + 4, &centred, "%s", tabs[shelf]);
    }
    const int32_t count = shelf_count(game);
    const int32_t chosen = shelf_chosen(game);
    const int32_t first = chosen / SHELF_ROWS * SHELF_ROWS;
    for (int32_t i = first; i < fab_min(count, first + SHELF_ROWS); i++) {
        view_row(canvas,
                 (struct fab_rect){list.x, list.y + (i - first) * SHELF_ROW_HEIGHT, list.width,
                                   SHELF_ROW_HEIGHT},
                 shelf_label(game, i), i == chosen);
    }
    if (count > SHELF_ROWS) {
        fab_draw_text(canvas, list.x + list.width / 2, list.y + list.height + 10, &small,
                      "▲  %d of %d  ▼", chosen + 1, count);
    }
    fab_draw_prompts(canvas, list.x + list.width / 2, SHELF_OPEN_BUTTON.y + 3, prompts,
                     FAB_COUNT(prompts));
}

static void draw_choice(const struct game *game, struct fab_canvas *canvas, struct fab_rect area,
                        struct fab_prompt prompt)
{
    const struct cursor *cursor = &game->state->cursor;
    fab_draw_button(canvas, area, false,
                    cursor->is_mouse && fab_rect_holds(area, cursor->x, cursor->y));
    fab_draw_prompts(canvas, area.x + area.width / 2, area.y + 3, &prompt, 1);
}

void view_shelf(const struct game *game, struct fab_canvas *canvas)
{
    const struct stamp *stamp = &game->store->stamp;
    const struct fab_rect preview = SHELF_PREVIEW;
    const struct fab_rect caption = {preview.x, preview.y + preview.height + 8, preview.width, 110};
    const struct fab_text_style words = {
        .colour = FAB_PAPER, .wrap_width = caption.width, .line_gap = 2};
    fab_draw_box(canvas, SHELF_BOX);
    draw_list(game, canvas);
    fab_draw_fill(canvas, preview, game->tuning->ground);
    fab_draw_outline(canvas, fab_rect_grown(preview, 1), 1, FAB_SLATE);
    if (stamp->pattern == NULL) {
        const char *cause = strstr(stamp->fault.message, ": ");
        fab_draw_text(canvas, preview.x + preview.width / 2, preview.y + preview.height / 2 - 8,
                      FAB_STYLE(.colour = FAB_MIST, .align = FAB_ALIGN_CENTRE), "%s",
                      shelf_count(game) > 0 ? "This one does not run here" : "Nothing here yet");
        fab_draw_text(canvas, caption.x, caption.y, &words, "%s",
                      cause != NULL ? cause + 2 : stamp->fault.message);
        return;
    }
    const struct fab_life_grid *cells = &stamp->pattern->cells;
    const struct fab_rect room = {0, 0, preview.width - 16, preview.height - 16};
    const int32_t zoom = fab_min(camera_zoom_to_fit(cells->width, cells->height, room), 4);
    const struct fab_rect place = {(preview.width - zoomed(cells->width, zoom)) / 2,
                                   (preview.height - zoomed(cells->height, zoom)) / 2, 0, 0};
    fab_push_panel(canvas, preview);
    if (stamp->turned.width != 0) {
        view_grid(game, canvas, cells, place, zoom, cells->planes[1] != NULL);
    } else {
        fab_draw_text(canvas, preview.width / 2, preview.height / 2 - 8,
                      &(struct fab_text_style){.colour = FAB_MIST, .align = FAB_ALIGN_CENTRE},
                      cells->width != 0 ? "Too large to stamp" : "Empty");
    }
    fab_pop_panel(canvas);
    fab_push_panel(canvas, caption);
    fab_draw_text(canvas, 0, 0, &(struct fab_text_style){.colour = FAB_GOLD}, "%d×%d, for %s",
                  cells->width, cells->height, fab_life_rule_name(stamp->pattern->rule).text);
    fab_draw_text(canvas, 0, 22, &words, "%s", stamp->pattern->note);
    fab_pop_panel(canvas);
    if (stamp->turned.width != 0) {
        draw_choice(game, canvas, SHELF_STAMP_BUTTON, (struct fab_prompt){FAB_A, "Stamp", NULL});
    }
    draw_choice(game, canvas, SHELF_OPEN_BUTTON,
                (struct fab_prompt){FAB_START, "Watch it alone", NULL});
}
