#include "windows.h"

#include "../layout.h"
#include "explore.h"
#include "show.h"
#include "story.h"
#include "walk.h"

#include <fabricade/numbers.h>

static bool dismissed(const struct world *world, const struct fab_input *input, struct point panel,
                      int32_t width)
{
    return fab_pressed(input, FAB_B) || fab_pressed(input, FAB_ALTCLICK) ||
           (fab_pressed(input, FAB_CLICK) && pointer_in(world->state, panel, close_area(width)));
}

static bool choose_from_menu(struct world *world, const struct fab_input *input, int32_t count)
{
    int32_t *choice = &world->state->choice;
    const int32_t before = *choice;
    const bool taken =
        fab_update_list(input, placed(world->tuning->panels.menu, menu_list_area()), count, choice);
    if (*choice != before) {
        show_sound(world, SOUND_STEP);
    }
    return taken;
}

void update_shop(struct world *world, const struct fab_input *input)
{
    const struct shop *shop = story_shop(world);
    const bool taken = choose_from_menu(world, input, shop->offer_count + 1);
    if (dismissed(world, input, world->tuning->panels.menu, MENU_WIDTH) ||
        (taken && world->state->choice == shop->offer_count)) {
        story_continue(world);
    } else if (taken) {
        buy_offer(world, shop, world->state->choice);
    }
}

/* The list has the highest floor first, so that up leads up. */
void update_travel(struct world *world, const struct fab_input *input)
{
    const struct floor *floors[MAX_FLOORS];
    const int32_t count = list_visited(world, floors);
    int32_t *choice = &world->state->choice;
    const int32_t pages = fab_pressed_axis(input, FAB_LEFT, FAB_RIGHT);
    *choice = fab_clamp(*choice + pages * MENU_ROWS, 0, fab_max(0, count - 1));
    if (choose_from_menu(world, input, count)) {
        travel(world, floors[count - 1 - *choice]);
        show_scene(world, SCENE_WALKING);
    } else if (dismissed(world, input, world->tuning->panels.menu, MENU_WIDTH) ||
               button_pressed(world, input, BUTTON_TRAVEL)) {
        show_scene(world, SCENE_WALKING);
    }
}

void update_book(struct world *world, const struct fab_input *input)
{
    const struct kind *kinds[CELLS];
    const int32_t count = list_monsters(world, kinds);
    int32_t choice = world->state->choice;
    for (int32_t row = 0; row < BOOK_ROWS && input->pointer_moved; row++) {
        if (pointer_in(world->state, world->tuning->panels.book, book_row_area(row))) {
            choice = choice / BOOK_ROWS * BOOK_ROWS + row;
        }
    }
    choice += fab_pressed_rows(input) + fab_pressed_axis(input, FAB_LEFT, FAB_RIGHT) * BOOK_ROWS;
    /* Confirming turns the page, and shuts the book after the last. */
    const int32_t next_page = (choice / BOOK_ROWS + 1) * BOOK_ROWS;
    world->state->choice =
        fab_clamp(fab_confirmed(input) ? next_page : choice, 0, fab_max(0, count - 1));
    if (dismissed(world, input, world->tuning->panels.book, BOOK_WIDTH) ||
        fab_pressed(input, FAB_X) || (fab_confirmed(input) && next_page >= count)) {
        show_scene(world, SCENE_WALKING);
        show_sound(world, SOUND_PAGE);
    }
}

static void play_puzzle(struct world *world, const struct fab_input *input, const struct game *game)
{
    struct state *state = world->state;
    struct puzzle *puzzle = &state->puzzle;
    const struct point panel = world->tuning->panels.puzzle;
    const struct fab_rect board =
        puzzle_board_area(game->columns, game->rows, game->rules == GAME_LIFE);
    const bool pointed = pointer_in(state, panel, board);
    const bool clicked = pointed && fab_pressed(input, FAB_CLICK);
    if (clicked || (pointed && input->pointer_moved)) {
        puzzle->x = (state->pointer_x - panel.x - board.x) * game->columns / board.width;
        puzzle->y = (state->pointer_y - panel.y - board.y) * game->rows / board.height;
    }
    puzzle->x += fab_pressed_axis(input, FAB_LEFT, FAB_RIGHT);
    puzzle->y += fab_pressed_axis(input, FAB_UP, FAB_DOWN);
    puzzle_confine_cursor(puzzle, game);
    if (clicked || fab_pressed(input, FAB_A) || fab_pressed(input, FAB_START)) {
        show_sound(world, puzzle_choose(puzzle, game) ? SOUND_KEY : SOUND_REFUSE);
    } else if (fab_pressed(input, FAB_L)) {
        puzzle_begin(puzzle, game);
        show_sound(world, SOUND_UNDO);
    } else if (dismissed(world, input, panel, PUZZLE_WIDTH)) {
        story_end(world);
    }
}

bool update_puzzle(struct world *world, const struct fab_input *input, struct garden *garden,
                   struct fab_error *error)
{
    const struct game *game = story_game(world);
    struct puzzle *puzzle = &world->state->puzzle;
    if (puzzle->turn != TURN_WON) {
        play_puzzle(world, input, game);
    }
    if (!puzzle_advance(puzzle, game, garden, error)) {
        return false;
    }
    if (puzzle->turn == TURN_WON && puzzle->turn_time == 1) {
        show_sound(world, SOUND_GEM);
    }
    if (puzzle_is_over(puzzle, game)) {
        story_continue(world);
    }
    return true;
}
