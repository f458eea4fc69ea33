#include "flow.h"

#include "actions.h"
#include "camera.h"
#include "lab.h"
#include "shelf.h"
#include "tools.h"
#include "world.h"

enum { FIRST_SPEED = 3, TITLE_RATE = 3, SCORE_DIGITS = 1000000 };

void flow_start(const struct game *game, uint32_t seed)
{
    struct state *state = game->state;
    state->generator = seed;
    state->density = game->tuning->density;
    state->speed = FIRST_SPEED;
    state->cursor = (struct cursor){.x = MIDDLE_X, .y = MIDDLE_Y};
    shelf_settle(game);
    struct fab_error error;
    if (!game->store->has_opening) {
        world_set_rule(game, (struct fab_life_rule){.tree_birth = 3, .squirrel_need = 2});
        world_sow_size(game, &world_sizes[FOREST_SIZE]);
    } else if (!world_open_pattern(game, &game->store->opening, &error)) {
        fab_abandon(game->play, &error);
    }
}

void flow_settle(const struct game *game)
{
    world_settle(game);
    camera_pan(game->state, 0, 0);
    shelf_settle(game);
}

static int32_t generations_due(const struct game *game, int32_t rate)
{
    const int32_t owed = game->state->owed + rate;
    game->state->owed = owed % FAB_FRAMES_PER_SECOND;
    return fab_min(owed / FAB_FRAMES_PER_SECOND, world_frame_budget(game));
}

/* The forest stirs behind the title, and goes back to its beginning for the player. */
static void update_title(const struct game *game, const struct fab_input *input)
{
    if (fab_confirmed(input)) {
        world_restart(game);
        game->state->scene = SCENE_WORLD;
        game->state->running = true;
        game_sound(game, SOUND_SOW);
    } else if (!game->store->has_opening) {
        world_advance(game, generations_due(game, TITLE_RATE));
    }
}

static uint8_t switch_pair(const struct fab_input *input, int32_t low)
{
    return (uint8_t)((input->held >> (FAB_SW0 + low) & 3) + 1);
}

/* Switches that are up when the game starts have not been moved, though they arrive as pressed. */
static void update_switches(const struct game *game, const struct fab_input *input)
{
    struct state *state = game->state;
    const uint64_t moved = state->switches_seen ? (input->pressed | input->released) >> FAB_SW0 : 0;
    state->switches_seen = true;
    if ((moved & 1) != 0 && state->running != (bool)(input->held >> FAB_SW0 & 1)) {
        action_do(game, ACTION_RUN);
    }
    if ((moved & 0xF0) != 0) {
        const struct fab_life_rule rule = {.tree_birth = switch_pair(input, 4),
                                           .squirrel_need = switch_pair(input, 6)};
        state->rule_on_switches = true;
        world_set_rule(game, rule);
        game_notice(game, "Trees sprout by %d, and squirrels need %d", rule.tree_birth,
                    rule.squirrel_need);
        game_sound(game, SOUND_TICK);
    }
}

static void update_keys(const struct game *game, const struct fab_input *input)
{
    static const struct {
        enum fab_control control;
        enum action action;
    } keys[] = {
        {FAB_KEY0 + 1, ACTION_STEP}, {FAB_KEY0 + 2, ACTION_SOW}, {FAB_KEY3, ACTION_RESTART},
        {FAB_START, ACTION_RUN},     {FAB_Y, ACTION_STEP},       {FAB_SELECT, ACTION_LAB},
    };
    /* The shelf has its own use for all but the board's. */
    const bool on_shelf = game->state->scene == SCENE_SHELF;
    for (size_t i = 0; i < FAB_COUNT(keys); i++) {
        if (fab_pressed(input, keys[i].control) && (!on_shelf || keys[i].control >= FAB_KEY0)) {
            action_do(game, keys[i].action);
        }
    }
    for (int32_t i = 0; i < SPEEDS; i++) {
        if (fab_pressed(input, FAB_SLOT1 + i)) {
            action_set_speed(game, i + 1);
        }
    }
    if (fab_pressed(input, FAB_CLICK) && !on_shelf) {
        action_do(game, action_pointed_at(&game->state->cursor));
    }
}

static void update_play(const struct game *game, const struct fab_input *input)
{
    struct state *state = game->state;
    const enum scene scene = state->scene;
    update_keys(game, input);
    if (scene != state->scene) {
        state->cursor.stroking = false;
    } else if (scene == SCENE_LAB) {
        lab_update(game, input);
    } else if (scene == SCENE_SHELF) {
        shelf_update(game, input);
    } else {
        tools_update(game, input);
    }
    /* KEY0 also leaves the title, and that press is not a call to run flat out. */
    state->flat_out =
        fab_pressed(input, FAB_KEY0) || (state->flat_out && fab_held(input, FAB_KEY0));
    /* The world waits for a stroke, or else what is drawn would die as it is drawn. */
    const bool drawing =
        state->scene == SCENE_WORLD && state->cursor.stroking && state->tool <= TOOL_SQUIRREL;
    int32_t generations = 0;
    if (state->flat_out || (state->running && !drawing)) {
        generations = state->flat_out || state->speed == SPEEDS
                          ? world_frame_budget(game)
                          : generations_due(game, game->tuning->speeds[state->speed - 1]);
    }
    world_advance(game, generations);
}

void flow_update(const struct game *game, const struct fab_input *input)
{
    struct state *state = game->state;
    fab_count_down(&state->notice_frames);
    game_watch_repeats(game, input);
    tools_follow_pointer(game, input);
    update_switches(game, input);
    if (state->scene == SCENE_TITLE) {
        update_title(game, input);
    } else {
        update_play(game, input);
    }
    fab_play_music(game->play, game->assets->music);
    fab_show_score(game->play, (uint32_t)(state->generation % SCORE_DIGITS));
    fab_show_gauge(game->play, state->flat_out ? SPEEDS : state->running ? state->speed : 0);
}
