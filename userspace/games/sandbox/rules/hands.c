#include "hands.h"

#include "aim.h"
#include "creatures.h"
#include "drops.h"
#include "inventory.h"
#include "nature.h"

enum { BLOW_WIDTH = 20, BLOW_MARGIN = 6, BLOW_FRAMES = 8, REPEAT_FRAMES = 10, MEAL_FRAMES = 30 };

void hands_choose(struct game *game, const struct fab_input *input)
{
    struct state *state = game->state;
    const int32_t step = fab_pressed(input, FAB_WHEELDOWN) + fab_pressed(input, FAB_Y) -
                         fab_pressed(input, FAB_WHEELUP);
    int32_t slot = fab_floor_mod(state->slot + step, HOTBAR_SLOTS);
    for (int32_t key = 0; key < HOTBAR_SLOTS; key++) {
        slot = fab_pressed(input, FAB_SLOT1 + key) ? key : slot;
    }
    if (slot != state->slot) {
        state->slot = slot;
        game_tell(game, "%s", inventory_held(game)->title);
        game_sound(game, SOUND_CHOOSE);
    }
}

static void face_the_pointer(struct game *game)
{
    struct state *state = game->state;
    const struct spot hover = state->aim.hover;
    const int32_t middle = block_at(fab_body_centre_x(&state->player.body));
    const bool on_target = hover.x == state->aim.dig.x && hover.y == state->aim.dig.y;
    const bool armed = inventory_held(game)->damage > 1 && inventory_held(game)->speed == FAB_ONE;
    if (hover.x >= 0 && hover.x != middle && (on_target || armed)) {
        state->player.facing = facing_of(hover.x - middle);
    }
}

/* A blow reaches as far ahead as the first wall. */
static void strike(struct game *game)
{
    const struct player *player = &game->state->player;
    const struct passage passage = {.world = game->world, .opens_doors = true};
    const struct fab_terrain terrain = world_terrain(&passage);
    struct fab_body tip = {.x = fab_body_centre_x(&player->body),
                           .y = player->body.y + 3 * FAB_ONE,
                           .width = 1,
                           .height = 1};
    fab_body_shift(&tip, &terrain, facing_sign(player->facing) * BLOW_WIDTH * FAB_ONE, 0);
    const fab_fixed left = fab_min(tip.x, player->body.x);
    const fab_fixed right = fab_max(tip.x, player->body.x + PLAYER_WIDTH * FAB_ONE);
    const struct fab_body blow = {.x = left,
                                  .y = player->body.y - BLOW_MARGIN * FAB_ONE,
                                  .width = fab_whole(right - left),
                                  .height = PLAYER_HEIGHT + 2 * BLOW_MARGIN};
    if (creatures_strike(game, &blow, inventory_held(game)->damage)) {
        game_sound(game, SOUND_HIT);
    }
}

static void remove_block(struct game *game, const struct item *block, struct spot spot)
{
    if (world_block(game->world, spot.x, spot.y) == block) {
        nature_break(game, spot.x, spot.y);
    } else {
        const struct fab_body cell = cell_body(spot.x, spot.y);
        game->world->image.cells[spot.x][spot.y].wall = 0;
        if (!game_is_creative(game)) {
            drops_scatter(game, &block->drops, &cell);
        }
    }
    world_touch(game->world, spot.x);
    tally(&game->state->dug);
    game_sound(game, block->material == MATERIAL_PLANT ? SOUND_DIG + MATERIAL_PLANT : SOUND_BREAK);
}

static void dig(struct game *game, bool new_swing)
{
    struct aim *aim = &game->state->aim;
    const struct item *tool = inventory_held(game);
    const struct item *block = aim_diggable(game, aim->dig);
    const bool creative = game_is_creative(game);
    if (block == NULL || (block->tier > (tool->is_block ? 0 : tool->tier) && !creative)) {
        if (new_swing) {
            game_sound(game, block == NULL ? SOUND_SWING : SOUND_REFUSE);
        }
        if (new_swing && block != NULL) {
            game_tell(game, "%s needs a better pick", block->title);
        }
        return;
    }
    if (new_swing) {
        const struct fab_body cell = cell_body(aim->dig.x, aim->dig.y);
        game_sound(game, SOUND_DIG + block->material);
        game_burst(game, &cell, block->colour, 3);
    }
    aim->progress += creative ? 0 : tool->speed;
    if (creative ? aim->pause == 0 : aim->progress >= block->hardness * FAB_ONE) {
        remove_block(game, block, aim->dig);
        aim->progress = 0;
        aim->pause = REPEAT_FRAMES;
    }
}

static void use(struct game *game)
{
    struct state *state = game->state;
    const struct item *item = inventory_held(game);
    const struct spot spot = state->aim.place;
    if (item->heals > 0 && state->player.health < MAX_HEALTH) {
        state->player.health = fab_min(state->player.health + item->heals, MAX_HEALTH);
        state->aim.pause = MEAL_FRAMES;
        game_sound(game, SOUND_EAT);
        inventory_spend_held(game);
    } else if (spot.x >= 0) {
        if (item->shape != SHAPE_WALL && world_block(game->world, spot.x, spot.y)->fragile) {
            nature_break(game, spot.x, spot.y);
        }
        world_put(game->world, spot.x, spot.y, item);
        world_touch(game->world, spot.x);
        drops_make_room(game, spot.x, spot.y);
        tally(&state->placed);
        /* A pillar has to keep up with the jump. */
        const bool pillar =
            state->player.body.vy < 0 && spot.y > cover_of(&state->player.body).bottom;
        state->aim.pause = pillar ? 0 : REPEAT_FRAMES;
        state->player.swing = SWING_FRAMES - BLOW_FRAMES;
        game_sound(game, SOUND_PLACE);
        inventory_spend_held(game);
    }
}

void hands_update(struct game *game, const struct fab_input *input)
{
    struct player *player = &game->state->player;
    struct aim *aim = &game->state->aim;
    const bool digging = fab_held(input, FAB_CLICK) || fab_held(input, FAB_B);
    const bool using = fab_held(input, FAB_ALTCLICK) || fab_held(input, FAB_X);
    aim_update(game, input);
    fab_count_down(&player->swing);
    fab_count_down(&aim->pause);
    if (digging) {
        const bool new_swing = player->swing == 0;
        player->swing = new_swing ? SWING_FRAMES : player->swing;
        face_the_pointer(game);
        dig(game, new_swing);
    } else if (!using) {
        aim->pause = 0;
    } else if (aim->pause == 0) {
        use(game);
    }
    if (player->swing > SWING_FRAMES - BLOW_FRAMES) {
        strike(game);
    }
}
