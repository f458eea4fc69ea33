/* The player, creatures, drops and chips. */
#include "../rules/inventory.h"
#include "painter.h"

#include <fabricade/ui.h>
#include <stdlib.h>

/** Frames of art/hero.png. */
enum pose { POSE_STAND, POSE_BLINK, POSE_WALK, POSE_JUMP = POSE_WALK + 4, POSE_SNEAK, POSE_FAINT };

/** A creature's art stands, takes two steps, and is in the air. A flyer's four frames loop. */
enum { CREATURE_STAND, CREATURE_STEP, CREATURE_AIR = 3, CREATURE_FRAMES };

static bool is_in_view(const struct painter *painter, const struct fab_body *body)
{
    const int32_t margin = 2 * FIGURE_SIZE * painter->scale;
    const int32_t x = screen_x(painter, body->x);
    const int32_t y = screen_y(painter, body->y);
    return x > -margin && x < FAB_SCREEN_WIDTH + margin && y > -margin &&
           y < FAB_SCREEN_HEIGHT + margin;
}

/* A figure's frame is centred on its body and stands on its feet. */
static struct fab_sprite figure(const struct painter *painter, const struct fab_image *image,
                                const struct fab_body *body, uint8_t facing)
{
    return (struct fab_sprite){
        .image = image,
        .x = screen_x(painter, fab_body_centre_x(body)) - FIGURE_SIZE / 2 * painter->scale,
        .y = screen_y(painter, fab_body_bottom(body)) - FIGURE_SIZE * painter->scale,
        .flip = facing == FACING_LEFT ? FAB_FLIP_X : 0,
        .scale = painter->scale,
    };
}

static int32_t creature_frame(const struct creature *creature, const struct species *species)
{
    if (species->gait == GAIT_FLY) {
        return creature->age / 5 % CREATURE_FRAMES;
    }
    if (!creature->body.grounded) {
        return CREATURE_AIR;
    }
    const bool stirs = creature->body.vx != 0 || species->gait == GAIT_HOP;
    return stirs ? CREATURE_STEP + creature->age / 10 % 2 : CREATURE_STAND;
}

static void paint_creature(const struct painter *painter, const struct creature *creature)
{
    const struct species *species = &painter->game->content->species[creature->id];
    struct fab_sprite sprite = figure(painter, species->image, &creature->body, creature->facing);
    sprite.frame = creature_frame(creature, species) % species->image->frame_count;
    if (creature->flinch > FLINCH_FRAMES - 5) {
        fab_draw_flash(painter->canvas, &sprite);
    } else {
        fab_draw_sprite(painter->canvas, &sprite);
    }
    if (creature->health < species->health) {
        const int32_t x = screen_x(painter, fab_body_centre_x(&creature->body)) - 10;
        const int32_t y = screen_y(painter, creature->body.y) - 12;
        fab_draw_fill(painter->canvas, (struct fab_rect){x - 1, y - 1, 22, 4}, FAB_RGB(0x14122B));
        fab_draw_fill(painter->canvas,
                      (struct fab_rect){x, y, 1 + 19 * creature->health / species->health, 2},
                      FAB_RGB(0xEF4F5F));
    }
}

static enum pose pose_of(const struct state *state)
{
    const struct player *player = &state->player;
    if (player->health == 0) {
        return POSE_FAINT;
    }
    if (!player->body.grounded && !player->climbing && player->grace == 0 &&
        state->scene != SCENE_TITLE) {
        return POSE_JUMP;
    }
    if (player->sneaking) {
        return POSE_SNEAK;
    }
    if (abs(player->body.vx) > FAB_ONE / 8 || player->climbing) {
        return POSE_WALK + player->stride / (8 * FAB_ONE) % 4;
    }
    return state->frame % 200 >= 192 ? POSE_BLINK : POSE_STAND;
}

/* An icon has its handle at the bottom left, so flips turn it about the hand. */
static void paint_held(const struct painter *painter, const struct fab_sprite *hero)
{
    const struct player *player = &painter->game->state->player;
    const struct item *item = inventory_held(painter->game);
    const int32_t scale = painter->scale;
    const int32_t side = facing_sign(player->facing);
    const int32_t phase = player->swing == 0 ? 1 : (SWING_FRAMES - player->swing) / 3;
    const bool raised = phase == 0;
    const bool lowered = phase == 2 || phase == 3;
    const int32_t x = hero->x + (FIGURE_SIZE / 2 + side * (raised ? 2 : lowered ? 4 : 3)) * scale;
    const int32_t y = hero->y + (raised ? 7 : lowered ? 9 : 12) * scale;
    if (item->is_block) {
        paint_item(painter, item, x + side * 2 * scale, y - scale, item->fragile ? scale : 1, 0);
    } else {
        const bool leftwards = (side < 0) != raised;
        fab_draw_sprite(
            painter->canvas,
            &(struct fab_sprite){.image = painter->game->content->icons,
                                 .frame = item->tile,
                                 .x = x - (leftwards ? ICON_SIZE - 2 : 2) * scale,
                                 .y = y - (lowered ? 3 : ICON_SIZE - 2) * scale,
                                 .flip = (leftwards ? FAB_FLIP_X : 0) | (lowered ? FAB_FLIP_Y : 0),
                                 .scale = scale});
    }
    if (item->id != ITEM_AIR || player->swing > 0) {
        fab_draw_fill(painter->canvas,
                      (struct fab_rect){x - scale, y - scale, 2 * scale, 2 * scale},
                      FAB_RGB(0xF7C59A));
    }
}

static void paint_player(const struct painter *painter)
{
    const struct state *state = painter->game->state;
    const struct player *player = &state->player;
    struct fab_sprite sprite =
        figure(painter, painter->game->content->hero, &player->body, player->facing);
    sprite.frame = pose_of(state);
    sprite.y += player->lift * painter->scale;
    sprite.fade = player->health > 0 && player->mercy / 4 % 2 == 1 ? 150 : 0;
    fab_draw_sprite(painter->canvas, &sprite);
    if (player->health > 0) {
        paint_held(painter, &sprite);
    }
}

void paint_figures(const struct painter *painter)
{
    const struct state *state = painter->game->state;
    for (int32_t i = 0; i < state->creature_count; i++) {
        if (is_in_view(painter, &state->creatures[i].body)) {
            paint_creature(painter, &state->creatures[i]);
        }
    }
    paint_player(painter);
    for (const struct drop *drop = state->drops; drop < state->drops + state->drop_count; drop++) {
        if (is_in_view(painter, &drop->body)) {
            paint_item(painter, &painter->game->content->items[drop->id],
                       screen_x(painter, fab_body_centre_x(&drop->body)),
                       screen_y(painter, fab_body_centre_y(&drop->body)), 1, 0);
        }
    }
    for (const struct chip *chip = state->chips; chip < state->chips + state->chip_count; chip++) {
        const int32_t size = painter->scale + (chip->life > 16);
        fab_draw_fill(
            painter->canvas,
            (struct fab_rect){screen_x(painter, chip->x), screen_y(painter, chip->y), size, size},
            chip->colour);
    }
}
