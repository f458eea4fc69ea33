/* Sizes, and places within a panel, that drawing and the pointer must agree on. */
#ifndef TOWER_LAYOUT_H
#define TOWER_LAYOUT_H

#include "state.h"
#include "tuning.h"

#include <fabricade/ui.h>

enum {
    TILE = 32,
    FLOOR_SIZE = SIDE * TILE,
    SIDE_PANEL_WIDTH = 130,
    BAR_WIDTH = 628,
    BAR_HEIGHT = 72,
    DIALOGUE_SIDE = FLOOR_SIZE - 8, /* of the square at whose top or bottom a speech lies */
    MENU_WIDTH = 336,
    MENU_ROWS = 7,
    BOOK_WIDTH = 580,
    BOOK_HEIGHT = 420,
    BOOK_ROWS = 6,
    BOOK_ROW_HEIGHT = 48,
    PUZZLE_WIDTH = 580,
    PUZZLE_HEIGHT = 420,
    PACK_COLUMNS = 3,
    PACK_SLOTS = 12,
    SKILL_ROWS = 3,
};

enum button {
    BUTTON_BOOK,
    BUTTON_TRAVEL,
    BUTTON_SKILL,
    BUTTON_UNDO,
    BUTTON_LANGUAGE,
    BUTTON_COUNT
};

#define BUTTON_CONTROLS ((const enum fab_control[]){FAB_X, FAB_Y, FAB_R, FAB_L, FAB_SELECT})

/* In the screen's coordinates. */
#define TITLE_LANGUAGE_AREA ((struct fab_rect){500, 8, 132, 28})

static inline struct fab_rect placed(struct point origin, struct fab_rect area)
{
    return (struct fab_rect){origin.x + area.x, origin.y + area.y, area.width, area.height};
}

static inline struct fab_rect button_area(int32_t button)
{
    return (struct fab_rect){10 + button * 122, 36, 120, 28};
}

static inline struct fab_rect pack_slot_area(int32_t slot)
{
    return (struct fab_rect){11 + slot % PACK_COLUMNS * 37, 106 + slot / PACK_COLUMNS * 36, 34, 34};
}

static inline struct fab_rect skill_row_area(int32_t row)
{
    return (struct fab_rect){8, 275 + row * 23, SIDE_PANEL_WIDTH - 16, 22};
}

static inline struct fab_rect menu_list_area(void)
{
    return (struct fab_rect){12, 112, MENU_WIDTH - 24, MENU_ROWS * FAB_LIST_ROW_HEIGHT};
}

static inline struct fab_rect book_row_area(int32_t row)
{
    return (struct fab_rect){10, 36 + row * BOOK_ROW_HEIGHT, BOOK_WIDTH - 20, BOOK_ROW_HEIGHT};
}

/** The board that is played on, at twice the size if there is room. The Life puzzle has its
 *  forecast to the right. */
static inline struct fab_rect puzzle_board_area(int32_t columns, int32_t rows, bool with_forecast)
{
    const int32_t middle = with_forecast ? PUZZLE_WIDTH / 4 + 4 : PUZZLE_WIDTH / 2;
    const int32_t cell = with_forecast || 2 * rows > PUZZLE_SIDE ? TILE : 2 * TILE;
    return (struct fab_rect){middle - columns * cell / 2, 252 - rows * cell / 2, columns * cell,
                             rows * cell};
}

/** The cross that shuts a panel of this width. */
static inline struct fab_rect close_area(int32_t width)
{
    return (struct fab_rect){width - 32, 8, 24, 24};
}

/** Whether the pointer is in an area of the panel at `origin`. */
static inline bool pointer_in(const struct state *state, struct point origin, struct fab_rect area)
{
    return state->pointer_x >= 0 &&
           fab_rect_holds(placed(origin, area), state->pointer_x, state->pointer_y);
}

/** The cell of the floor under the pointer, or NOWHERE. */
static inline int32_t pointed_cell(const struct state *state, struct point origin)
{
    return pointer_in(state, origin, (struct fab_rect){0, 0, FLOOR_SIZE, FLOOR_SIZE})
               ? (state->pointer_y - origin.y) / TILE * SIDE + (state->pointer_x - origin.x) / TILE
               : NOWHERE;
}

#endif
