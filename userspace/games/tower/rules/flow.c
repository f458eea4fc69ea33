#include "flow.h"

#include "../layout.h"
#include "explore.h"
#include "show.h"
#include "story.h"
#include "windows.h"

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
        puzzle_confine_cursor(&state->puzzle, story_game(world));
    }
    if (state->scene == SCENE_GAME_OVER && state->player.stats[STAT_HEALTH] > 0) {
        show_scene(world, SCENE_WALKING);
    }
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
    const bool bar_shows = state->scene == SCENE_WALKING || state->scene == SCENE_TALKING ||
                           state->scene == SCENE_SHOP || state->scene == SCENE_TRAVEL;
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
