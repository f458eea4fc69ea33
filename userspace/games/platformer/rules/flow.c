#include "flow.h"

#include "actors.h"
#include "camera.h"
#include "hero.h"
#include "records.h"
#include "things.h"

#include <fabricade/ui.h>
#include <string.h>

enum { ESCAPE_REACH = 64 };

const struct fab_rect mode_list_area = {236, 196, 168, MODE_COUNT *FAB_LIST_ROW_HEIGHT};

/* Put the hero at his checkpoint, and everything that moves back in its place. */
static void start_try(struct world *world)
{
    struct state *state = world->state;
    const struct thing *lamp = level_thing(world->level, state->checkpoint);
    state->actor_count = state->stirred_count = state->effect_count = 0;
    state->boss = (struct boss){0};
    things_restock(world);
    hero_place(world, lamp != NULL ? lamp : world->level->start);
    camera_cut(world);
    world_set_scene(world, SCENE_PLAYING);
}

static void enter_level(struct world *world, const struct level *level)
{
    struct state *state = world->state;
    world->level = level;
    memcpy(state->level, level->name, LEVEL_NAME_SIZE);
    memcpy(state->entered, level->name, LEVEL_NAME_SIZE);
    state->time = state->checkpoint = state->taken_count = 0;
    state->new_best = false;
    start_try(world);
    records_trace(world);
}

void flow_begin(struct world *world, enum mode mode, const struct level *level)
{
    struct state *state = world->state;
    state->mode = mode;
    state->lives = world->tuning->lives;
    state->coins = state->score = state->total_time = 0;
    state->won = state->player.ember = false;
    enter_level(world, level);
}

void flow_show_title(struct world *world)
{
    flow_begin(world, world->state->mode, &world->assets->backdrop);
    world_set_scene(world, SCENE_TITLE);
}

static void offer_trial(struct world *world, const struct level *level)
{
    flow_begin(world, MODE_TRIAL, level);
    world_set_scene(world, SCENE_CHOOSING);
}

static bool dismissed(const struct world *world, const struct fab_input *input)
{
    return world->state->scene_time >= PATIENCE_FRAMES && fab_confirmed(input);
}

static void update_title(struct world *world, const struct fab_input *input)
{
    const struct assets *assets = world->assets;
    int32_t chosen = (int32_t)world->state->mode;
    const bool taken = fab_update_list(input, mode_list_area, MODE_COUNT, &chosen);
    if (taken || chosen != (int32_t)world->state->mode) {
        world_sound(world, SOUND_CHOOSE);
    }
    const enum mode mode = world->state->mode = (enum mode)chosen;
    if (taken && mode == MODE_TRIAL) {
        offer_trial(world, assets_level_after(assets, ""));
    } else if (taken) {
        flow_begin(world, mode,
                   mode == MODE_CLASSIC ? &assets->classic : assets_level_after(assets, ""));
    }
}

static void update_choosing(struct world *world, const struct fab_input *input)
{
    const struct assets *assets = world->assets;
    const int32_t step = fab_pressed_axis(input, FAB_LEFT, FAB_RIGHT);
    if (fab_pressed(input, FAB_B)) {
        flow_show_title(world);
    } else if (fab_confirmed(input)) {
        flow_begin(world, MODE_TRIAL, world->level);
    } else if (step != 0) {
        const int32_t index = assets_level_index(assets, world->level) + step;
        offer_trial(world, &assets->levels[fab_floor_mod(index, assets->level_count)]);
        world_sound(world, SOUND_CHOOSE);
    }
}

static void update_playing(struct world *world, const struct fab_input *input)
{
    count_up(&world->state->time);
    hero_update(world, input);
    things_touch_hero(world);
    actors_update(world);
    boss_update(world);
    camera_follow(world);
    records_trace(world);
}

static void lose_life(struct world *world)
{
    struct state *state = world->state;
    if (state->mode == MODE_CLASSIC) {
        flow_begin(world, MODE_CLASSIC, world->level);
        return;
    }
    if (state->mode == MODE_ADVENTURE) {
        fab_count_down(&state->lives);
    }
    if (state->lives == 0) {
        world_set_scene(world, SCENE_GAME_OVER);
    } else {
        start_try(world);
    }
}

static void leave_cleared_level(struct world *world)
{
    struct state *state = world->state;
    const struct level *next = assets_level_after(world->assets, state->level);
    state->total_time = fab_min(state->total_time + state->time, MAX_TIME);
    if (state->mode == MODE_CLASSIC) {
        flow_show_title(world);
    } else if (state->mode == MODE_TRIAL) {
        offer_trial(world, world->level);
    } else if (next != NULL) {
        enter_level(world, next);
        world->worth_saving = true;
    } else {
        enter_level(world, &world->assets->backdrop);
        state->won = true;
        world_take(world, world->level->goal->id);
        world_set_scene(world, SCENE_ENDING);
    }
}

static void update_cleared(struct world *world, const struct fab_input *input)
{
    hero_update(world, &(struct fab_input){0});
    camera_follow(world);
    if (dismissed(world, input) || world->state->scene_time >= CLEARED_FRAMES) {
        leave_cleared_level(world);
    }
}

void flow_update(struct world *world, const struct fab_input *input)
{
    struct state *state = world->state;
    count_up(&state->scene_time);
    world_age(world);
    switch (state->scene) {
    case SCENE_TITLE:
        update_title(world, input);
        break;
    case SCENE_CHOOSING:
        update_choosing(world, input);
        break;
    case SCENE_PLAYING:
        if (state->mode != MODE_ADVENTURE && fab_pressed(input, FAB_SELECT)) {
            flow_show_title(world);
        } else {
            update_playing(world, input);
        }
        break;
    case SCENE_SNUFFED:
        if (state->scene_time >= SNUFFED_FRAMES) {
            lose_life(world);
        }
        break;
    case SCENE_CLEARED:
        update_cleared(world, input);
        break;
    case SCENE_GAME_OVER:
        if (dismissed(world, input)) {
            const int32_t total_time = fab_min(state->total_time + state->time, MAX_TIME);
            flow_begin(world, state->mode, world->level);
            state->total_time = total_time;
        } else if (state->scene_time >= PATIENCE_FRAMES && fab_pressed(input, FAB_B)) {
            flow_show_title(world);
        }
        break;
    case SCENE_ENDING:
        if (state->scene_time >= CLEARED_FRAMES && fab_confirmed(input)) {
            flow_show_title(world);
        }
        break;
    }
}

/* The level was set from outside, or its file is gone: begin it, or the one after. */
static void change_level(struct world *world)
{
    const struct assets *assets = world->assets;
    struct state *state = world->state;
    const struct level *level = assets_level(assets, state->level);
    if (level == NULL) {
        level = assets_level_after(assets, state->level);
    }
    if (level == NULL) {
        level = &assets->levels[assets->level_count - 1];
    }
    if (level == &assets->backdrop) {
        flow_show_title(world);
    } else if (level == &assets->classic) {
        flow_begin(world, MODE_CLASSIC, level);
    } else if (state->mode == MODE_CLASSIC) {
        flow_begin(world, MODE_ADVENTURE, level);
    } else {
        enter_level(world, level);
    }
}

static void settle_hero(struct world *world)
{
    const struct fab_terrain terrain = world_terrain(world);
    struct fab_body *body = &world->state->player.body;
    body->width = HERO_WIDTH;
    body->height = HERO_HEIGHT;
    body->x = fab_clamp(body->x, 0, (world->level->width - HERO_WIDTH) * FAB_ONE);
    if (!fab_body_escape(body, &terrain, ESCAPE_REACH)) {
        hero_place(world, world->level->start);
    }
}

void flow_settle(struct world *world)
{
    struct state *state = world->state;
    if (strcmp(state->level, state->entered) != 0 ||
        assets_level(world->assets, state->level) == NULL) {
        change_level(world);
    }
    for (int32_t index = state->taken_count - 1; index >= 0; index--) {
        if (level_thing(world->level, state->taken[index]) == NULL) {
            state->taken[index] = state->taken[--state->taken_count];
        }
    }
    settle_hero(world);
    actors_settle(world);
    camera_confine(world);
}
