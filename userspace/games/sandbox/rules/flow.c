#include "flow.h"

#include "../tables.h"
#include "../world/generate.h"
#include "creatures.h"
#include "drops.h"
#include "hands.h"
#include "inventory.h"
#include "nature.h"
#include "pack.h"
#include "player.h"
#include "spawning.h"

#include <fabricade/ui.h>
#include <stdlib.h>
#include <string.h>

enum { FIRST_HOUR = 8, CAMERA_LAG = 8, EYE_LEVEL = 136 };

static void move_camera(struct game *game, bool glide)
{
    struct state *state = game->state;
    const struct fab_body *body = &state->player.body;
    const fab_fixed x = fab_clamp(fab_body_centre_x(body) - VIEW_WIDTH / 2 * FAB_ONE, 0,
                                  (world_columns(game->world) * BLOCK - VIEW_WIDTH) * FAB_ONE);
    const fab_fixed y = fab_clamp(fab_body_centre_y(body) - EYE_LEVEL * FAB_ONE, 0,
                                  (ROWS * BLOCK - VIEW_HEIGHT) * FAB_ONE);
    if (abs(y - state->camera_y) > VIEW_HEIGHT / 3 * FAB_ONE ||
        abs(x - state->camera_x) > VIEW_WIDTH / 3 * FAB_ONE) {
        state->camera_y = y;
    } else if (glide) {
        state->camera_y += (y - state->camera_y) / CAMERA_LAG;
    }
    state->camera_x = x;
    state->camera_y = fab_clamp(state->camera_y, 0, (ROWS * BLOCK - VIEW_HEIGHT) * FAB_ONE);
}

static void make_world(struct game *game)
{
    generate_world(game->world, game->content, game->state->seed);
    if (game->state->scene == SCENE_TITLE) {
        game->state->creature_count = 0;
        game->state->camera_y = -VIEW_HEIGHT * FAB_ONE;
        player_come_home(game);
        spawning_begin(game);
    }
}

void flow_start(struct game *game, uint32_t seed)
{
    struct state *state = game->state;
    const struct content *content = game->content;
    state->seed = state->random = seed;
    state->day = 1;
    state->hour = FIRST_HOUR * FAB_ONE;
    state->lifted = -1;
    state->aim.dig = state->aim.place = state->aim.hover = (struct spot){-1, -1};
    for (int32_t slot = 0; slot < HOTBAR_SLOTS; slot++) {
        state->creative[slot] =
            stack_of(&content->items[content_item(content, content->creative[slot])], 1);
    }
    memset(&game->world->image, 0, offsetof(struct world_image, cells));
    world_bind(game->world, content);
    make_world(game);
    move_camera(game, false);
}

/* Ids are left out of it: they change when a block is added, and the land does not. */
static bool generator_has_changed(const struct game *game)
{
    /* This is asked in each frame of a rewind, so equal bytes spare the slow comparison. */
    if (memcmp((const uint8_t *)&game->world->made_by, (const uint8_t *)&game->content->generator,
               sizeof(struct generator)) == 0) {
        return false;
    }
    json_t *before = fab_fields_to_json(&world_file, &game->world->made_by);
    json_t *now = fab_fields_to_json(&world_file, &game->content->generator);
    const bool changed = !json_equal(before, now);
    json_decref(before);
    json_decref(now);
    return changed;
}

void flow_settle(struct game *game)
{
    struct state *state = game->state;
    world_bind(game->world, game->content);
    if (state->seed != game->world->made_from || generator_has_changed(game)) {
        make_world(game);
    }
    memcpy(&game->world->made_by, &game->content->generator, sizeof(struct generator));
    player_settle(game);
    inventory_settle(game);
    creatures_settle(game);
    drops_settle(game);
    state->cursor = fab_min(state->cursor, pack_cell_count(game) - 1);
    move_camera(game, false);
}

int32_t flow_goal(const struct game *game)
{
    int32_t goal = game->content->goal_count;
    while (goal > 0 && strcmp(game->content->goals[goal - 1].item, game->state->reached) != 0) {
        goal--;
    }
    return goal;
}

/* A goal may be skipped by reaching the one after it. */
static void check_goals(struct game *game)
{
    const int32_t first = flow_goal(game);
    for (int32_t i = first; i < fab_min(first + 2, game->content->goal_count); i++) {
        const struct goal *goal = &game->content->goals[i];
        if (inventory_count(game, goal->id) > 0) {
            memcpy(game->state->reached, goal->item, NAME_SIZE);
            game->state->cheer = CHEER_FRAMES;
            game->worth_saving = true;
            game_sound(game, SOUND_GOAL);
        }
    }
}

static void pass_time(struct game *game)
{
    struct state *state = game->state;
    const int32_t passed = state->hour_remainder + DAY_LENGTH;
    state->hour += passed / game->tuning->day_frames;
    state->hour_remainder = passed % game->tuning->day_frames;
    if (state->hour >= DAY_LENGTH) {
        state->hour %= DAY_LENGTH;
        tally(&state->day);
    }
}

struct fab_rect flow_mode_area(enum mode mode)
{
    return (struct fab_rect){mode == MODE_SURVIVAL ? 172 : 328, 156, 140, 36};
}

static void update_title(struct game *game, const struct fab_input *input)
{
    struct state *state = game->state;
    const uint8_t before = state->mode;
    bool chosen = fab_pressed(input, FAB_START) || fab_pressed(input, FAB_A);
    if (fab_pressed(input, FAB_LEFT) != fab_pressed(input, FAB_RIGHT)) {
        state->mode = fab_pressed(input, FAB_LEFT) ? MODE_SURVIVAL : MODE_CREATIVE;
    }
    for (int32_t mode = MODE_SURVIVAL; mode <= MODE_CREATIVE; mode++) {
        if ((input->pointer_moved || fab_pressed(input, FAB_CLICK)) &&
            fab_pointer_in(input, flow_mode_area(mode))) {
            state->mode = (uint8_t)mode;
            chosen |= fab_pressed(input, FAB_CLICK);
        }
    }
    if (chosen || state->mode != before) {
        game_sound(game, chosen ? SOUND_CRAFT : SOUND_CHOOSE);
    }
    state->scene = chosen ? SCENE_PLAYING : SCENE_TITLE;
    creatures_update(game);
}

static void update_play(struct game *game, const struct fab_input *input)
{
    struct state *state = game->state;
    hands_choose(game, input);
    if (state->player.health > 0) {
        hands_update(game, input);
    }
    player_update(game, input);
    creatures_update(game);
    spawning_update(game);
    drops_update(game);
    nature_update(game);
    game_move_chips(game);
    pass_time(game);
    move_camera(game, true);
    fab_count_down(&state->news.frames);
    fab_count_down(&state->cheer);
    if (fab_pressed(input, FAB_START) || fab_pressed(input, FAB_SELECT)) {
        pack_open(game);
    }
}

void flow_update(struct game *game, const struct fab_input *input)
{
    game->state->frame++;
    if (game->state->scene == SCENE_TITLE) {
        update_title(game, input);
        return;
    }
    if (game->state->scene == SCENE_PACK) {
        pack_update(game, input);
    } else {
        update_play(game, input);
    }
    check_goals(game);
}
