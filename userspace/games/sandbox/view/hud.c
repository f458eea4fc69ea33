/* What lies over the world in play: the aim, hearts, the hotbar, the clock and the next goal. */
#include "../rules/aim.h"
#include "../rules/flow.h"
#include "../rules/inventory.h"
#include "painter.h"

#include <fabricade/ui.h>

enum {
    SLOT_PITCH = 40,
    HOTBAR_LEFT = (FAB_SCREEN_WIDTH - HOTBAR_SLOTS * SLOT_PITCH + 2) / 2,
    HOTBAR_TOP = FAB_SCREEN_HEIGHT - 46,
    HEART_PITCH = 18,
    GOAL_WIDTH = 270,
};

static struct fab_rect area_of(const struct painter *painter, struct spot spot, int32_t rim)
{
    const int32_t size = BLOCK * painter->scale;
    return (struct fab_rect){spot.x * size - painter->left - rim,
                             spot.y * size - painter->top - rim, size + 2 * rim, size + 2 * rim};
}

static void paint_mark(const struct painter *painter, int32_t mark, int32_t x, int32_t y)
{
    fab_draw_sprite(
        painter->canvas,
        &(struct fab_sprite){
            .image = painter->game->content->marks, .frame = mark, .x = x, .y = y, .scale = 2});
}

void paint_aim(const struct painter *painter)
{
    const struct aim *aim = &painter->game->state->aim;
    const struct item *block = aim_diggable(painter->game, aim->dig);
    if (aim->hover.x >= 0) {
        fab_draw_outline(painter->canvas, area_of(painter, aim->hover, 0), 1,
                         FAB_RGBA(0xFFFFFF, 110));
    }
    if (aim->place.x >= 0) {
        const struct fab_rect area = area_of(painter, aim->place, 0);
        paint_item(painter, inventory_held(painter->game), area.x + BLOCK, area.y + BLOCK, 2, 170);
    }
    if (block != NULL && aim->progress > 0) {
        const struct fab_rect area = area_of(painter, aim->dig, 0);
        const int32_t stage = fab_whole(aim->progress * CRACK_STAGES) / block->hardness;
        paint_mark(painter, MARK_CRACKS + fab_min(stage, CRACK_STAGES - 1), area.x, area.y);
    }
    if (aim->dig.x >= 0) {
        fab_draw_outline(painter->canvas, area_of(painter, aim->dig, 1), 1,
                         FAB_RGBA(0xFFF6D8, 220));
    }
}

static void paint_hotbar(const struct painter *painter)
{
    const struct game *game = painter->game;
    for (int32_t slot = 0; slot < HOTBAR_SLOTS; slot++) {
        const struct stack *stack = &inventory_hotbar(game)[slot];
        const bool chosen = slot == game->state->slot;
        const struct fab_rect area = {HOTBAR_LEFT + slot * SLOT_PITCH, HOTBAR_TOP, SLOT_PITCH - 2,
                                      SLOT_PITCH - 2};
        paint_slot(painter, area, &game->content->items[stack->count > 0 ? stack->id : ITEM_AIR],
                   game_is_creative(game) ? 1 : stack->count, 0);
        if (chosen) {
            fab_draw_outline(painter->canvas,
                             (struct fab_rect){area.x - 1, area.y - 1, SLOT_PITCH, SLOT_PITCH}, 2,
                             FAB_GOLD);
        }
        fab_draw_text(painter->canvas, area.x + 3, area.y + 3,
                      &(struct fab_text_style){.font = FAB_FONT_SMALL,
                                               .colour = chosen ? FAB_GOLD : FAB_MIST},
                      "%d", slot + 1);
    }
}

static void paint_hearts(const struct painter *painter)
{
    const struct state *state = painter->game->state;
    const bool shaken = state->player.mercy > 0 || state->player.health <= 3;
    for (int32_t heart = 0; heart < MAX_HEALTH; heart++) {
        const int32_t tremble = shaken ? (int32_t)((state->frame / 4 + (uint32_t)heart) % 2) : 0;
        paint_mark(painter, heart < state->player.health ? MARK_RED_HEART : MARK_BLACK_HEART,
                   HOTBAR_LEFT + heart * HEART_PITCH, HOTBAR_TOP - 20 - tremble);
    }
}

static void paint_goal(const struct painter *painter)
{
    const struct game *game = painter->game;
    const int32_t next = flow_goal(game);
    const bool cheering = game->state->cheer > 0 && next > 0;
    if (game_is_creative(game) || (next == game->content->goal_count && !cheering)) {
        return;
    }
    const struct goal *goal = &game->content->goals[next - cheering];
    const struct item *item = &game->content->items[goal->id];
    const struct fab_text_style style = {.colour = cheering ? FAB_LEAF : FAB_PAPER,
                                         .wrap_width = GOAL_WIDTH - 48};
    const int32_t height = fab_max(32, cheering ? 0 : fab_measure_text(&style, goal->text).height);
    fab_draw_fill(painter->canvas, (struct fab_rect){8, 8, GOAL_WIDTH, height + 10},
                  FAB_RGBA(0x14122B, 170));
    paint_item(painter, item, 28, 13 + height / 2, 2, 0);
    if (cheering) {
        fab_draw_text(painter->canvas, 48, 13, &style, "✓ %s\n%d of %d goals", item->title, next,
                      game->content->goal_count);
    } else {
        fab_draw_text(painter->canvas, 48, 13, &style, "%s", goal->text);
    }
}

static void paint_bearings(const struct painter *painter)
{
    const struct state *state = painter->game->state;
    const struct fab_text_style style = {
        .colour = FAB_PAPER, .outline = FAB_INK, .align = FAB_ALIGN_RIGHT};
    const int32_t depth =
        cover_of(&state->player.body).bottom - painter->game->content->generator.ground_row;
    fab_draw_text(painter->canvas, FAB_SCREEN_WIDTH - 10, 8, &style, "Day %d · %02d:%d0",
                  state->day, fab_whole(state->hour), state->hour % FAB_ONE * 6 / FAB_ONE);
    if (depth > 5) {
        fab_draw_text(painter->canvas, FAB_SCREEN_WIDTH - 10, 26, &style, "Depth %d", depth);
    }
}

void paint_hud(const struct painter *painter)
{
    const struct state *state = painter->game->state;
    fab_draw_fill(painter->canvas, (struct fab_rect){0, 0, FAB_SCREEN_WIDTH, FAB_SCREEN_HEIGHT},
                  FAB_RGBA(0x14040A, state->player.fainted * 255 / FAINT_FRAMES));
    paint_hotbar(painter);
    paint_hearts(painter);
    paint_goal(painter);
    paint_bearings(painter);
    fab_draw_text(
        painter->canvas, FAB_SCREEN_WIDTH - HOTBAR_LEFT, HOTBAR_TOP - 20,
        &(struct fab_text_style){.colour = FAB_MIST, .outline = FAB_INK, .align = FAB_ALIGN_RIGHT},
        "%s: pack", fab_key_name(FAB_START));
    if (state->news.frames > 0) {
        fab_draw_text(painter->canvas, FAB_SCREEN_WIDTH / 2, HOTBAR_TOP - 44,
                      &(struct fab_text_style){
                          .colour = FAB_GOLD, .outline = FAB_INK, .align = FAB_ALIGN_CENTRE},
                      "%s", state->news.text);
    }
}
