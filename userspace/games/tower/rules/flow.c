#include "flow.h"

#include "../layout.h"
#include "explore.h"
#include "show.h"
#include "story.h"
#include "walk.h"

#include <fabricade/numbers.h>

enum { MOURNING_FRAMES = 30 };

void flow_start(struct world *world)
{
    world->journal->size = 0;
    give(world, &world->content->knight);
    place_knight(world, world->content->first_floor, world->content->first_cell);
    world->state->pointer_x = world->state->pointer_y = -1;
    show_scene(world, SCENE_TITLE);
}

static bool is_in_story(enum scene scene)
{
    return scene == SCENE_TALKING || scene == SCENE_SHOP || scene == SCENE_PUZZLE;
}

static void keep_cursor_on_board(struct puzzle *puzzle, const struct game *game)
{
    puzzle->x = fab_clamp(puzzle->x, 0, game->columns - 1);
    puzzle->y = fab_clamp(puzzle->y, 0, game->rows - 1);
}

void flow_settle(struct world *world)
{
    struct state *state = world->state;
    const bool floor_exists = find_floor(world->content, state->player.floor) != NULL;
    place_knight(world, world->floor,
                 floor_exists ? knight_cell(world) : world->content->first_cell);

    const struct step *step = story_step(world);
    if (is_in_story(state->scene) && (step == NULL || scene_of_step(step) != state->scene)) {
        story_end(world);
    }
    if (state->scene == SCENE_PUZZLE) {
        keep_cursor_on_board(&state->puzzle, story_game(world));
    }
    if (state->scene == SCENE_GAME_OVER && state->player.stats[STAT_HEALTH] > 0) {
        show_scene(world, SCENE_WALKING);
    }
}

static bool dismissed(const struct world *world, const struct fab_input *input, struct point panel,
                      int32_t width)
{
    return fab_pressed(input, FAB_B) || fab_pressed(input, FAB_ALTCLICK) ||
           (fab_pressed(input, FAB_CLICK) && pointer_in(world->state, panel, close_area(width)));
}

static void switch_language(struct world *world)
{
    world->state->language = (world->state->language + 1) % LANGUAGE_COUNT;
    show_sound(world, SOUND_PAGE);
}

static void update_title(struct world *world, const struct fab_input *input)
{
    if (fab_pressed(input, FAB_LEFT) || fab_pressed(input, FAB_RIGHT) ||
        (fab_pressed(input, FAB_CLICK) &&
         pointer_in(world->state, (struct point){0}, TITLE_LANGUAGE_AREA))) {
        switch_language(world);
    } else if (fab_confirmed(input)) {
        world->journal->size = 0;
        show_scene(world, SCENE_WALKING);
        show_arrival(world);
        story_begin(world, world->floor->event, 0);
    }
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

static void update_shop(struct world *world, const struct fab_input *input)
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
static void update_travel(struct world *world, const struct fab_input *input)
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

static void update_book(struct world *world, const struct fab_input *input)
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
        puzzle->x = (state->pointer_x - panel.x - board.x) / TILE;
        puzzle->y = (state->pointer_y - panel.y - board.y) / TILE;
    }
    puzzle->x += fab_pressed_axis(input, FAB_LEFT, FAB_RIGHT);
    puzzle->y += fab_pressed_axis(input, FAB_UP, FAB_DOWN);
    keep_cursor_on_board(puzzle, game);
    if (clicked || fab_pressed(input, FAB_A) || fab_pressed(input, FAB_START)) {
        show_sound(world, puzzle_choose(puzzle, game) ? SOUND_KEY : SOUND_REFUSE);
    } else if (fab_pressed(input, FAB_L)) {
        puzzle_begin(puzzle, game);
        show_sound(world, SOUND_UNDO);
    } else if (dismissed(world, input, panel, PUZZLE_WIDTH)) {
        story_end(world);
    }
}

static bool update_puzzle(struct world *world, const struct fab_input *input, struct garden *garden,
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

static void update_game_over(struct world *world, const struct fab_input *input)
{
    if (world->state->scene_time > MOURNING_FRAMES &&
        (fab_confirmed(input) || fab_pressed(input, FAB_L))) {
        explore_undo(world);
    }
}

bool flow_update(struct world *world, const struct fab_input *input, struct garden *garden,
                 struct fab_error *error)
{
    struct state *state = world->state;
    state->pointer_x = fab_clamp(input->pointer_x, -1, FAB_SCREEN_WIDTH);
    state->pointer_y = fab_clamp(input->pointer_y, -1, FAB_SCREEN_HEIGHT);
    show_advance(world);
    if (state->scene != SCENE_PUZZLE) {
        garden_release(garden);
    }
    const bool bar_shows = state->scene >= SCENE_WALKING && state->scene <= SCENE_TRAVEL;
    if (bar_shows ? button_pressed(world, input, BUTTON_LANGUAGE)
                  : fab_pressed(input, FAB_SELECT)) {
        switch_language(world);
        if (fab_pressed(input, FAB_CLICK)) {
            return true;
        }
    }
    switch (state->scene) {
    case SCENE_TITLE:
        update_title(world, input);
        break;
    case SCENE_WALKING:
        if (state->player.stats[STAT_HEALTH] > 0) {
            explore_update(world, input);
        } else if (state->motion.left == 0) {
            show_scene(world, SCENE_GAME_OVER);
            show_sound(world, SOUND_FALL);
        }
        break;
    case SCENE_TALKING:
        if (fab_confirmed(input) || fab_pressed(input, FAB_B)) {
            story_continue(world);
        }
        break;
    case SCENE_SHOP:
        update_shop(world, input);
        break;
    case SCENE_BOOK:
        update_book(world, input);
        break;
    case SCENE_TRAVEL:
        update_travel(world, input);
        break;
    case SCENE_PUZZLE:
        return update_puzzle(world, input, garden, error);
    case SCENE_GAME_OVER:
        update_game_over(world, input);
        break;
    case SCENE_ENDING:
        break;
    }
    return true;
}
