/* The title and the pack. */
#include "../rules/flow.h"
#include "../rules/inventory.h"
#include "../rules/pack.h"
#include "painter.h"

#include <fabricade/ui.h>

enum { DETAIL_LEFT = 376, DETAIL_WIDTH = 228, DIMMED = 165 };

void paint_title(const struct painter *painter)
{
    static const struct fab_prompt controls[] = {
        {FAB_LEFT, "Walk", "A D"}, {FAB_CLICK, "Dig, fight", "Click / X"},
        {FAB_A, "Jump", NULL},     {FAB_ALTCLICK, "Place, eat", "Right click / C"},
        {FAB_R, "Sprint", NULL},   {FAB_SLOT1, "Pick from the hotbar", "1-8 / Wheel / V"},
        {FAB_L, "Sneak", NULL},    {FAB_START, "Start; pack and crafting", "E"},
    };
    static const char *const modes[] = {"Survival", "Creative"};
    struct fab_canvas *canvas = painter->canvas;
    const struct fab_image *logo = painter->game->content->logo;
    fab_draw_sprite(canvas, &(struct fab_sprite){.image = logo,
                                                 .x = FAB_SCREEN_WIDTH / 2 - logo->width * 2,
                                                 .y = 36,
                                                 .scale = 4});
    for (int32_t mode = MODE_SURVIVAL; mode <= MODE_CREATIVE; mode++) {
        const struct fab_rect area = flow_mode_area(mode);
        const bool chosen = mode == painter->game->state->mode;
        fab_draw_box(canvas, area);
        fab_draw_text(canvas, area.x + area.width / 2, area.y + 10,
                      &(struct fab_text_style){.colour = chosen ? FAB_GOLD : FAB_MIST,
                                               .align = FAB_ALIGN_CENTRE},
                      "%s%s%s", chosen ? "▶ " : "", modes[mode], chosen ? " ◀" : "");
    }
    fab_draw_controls(canvas, FAB_SCREEN_WIDTH / 2, 330, controls, FAB_COUNT(controls));
}

static void paint_cell(const struct painter *painter, int32_t cell)
{
    const struct game *game = painter->game;
    const struct state *state = game->state;
    const struct fab_rect area = pack_cell_area(game, cell);
    if (area.width == 0) {
        return;
    }
    const struct recipe *recipe = pack_recipe(game, cell);
    const bool makeable = recipe != NULL && inventory_can_craft(game, recipe);
    const int32_t count = game_is_creative(game) ? 1
                          : recipe != NULL       ? recipe->count
                                                 : state->inventory[cell].count;
    paint_slot(painter, area, pack_item(game, cell), count,
               (recipe != NULL && !makeable) || cell == state->lifted ? DIMMED : 0);
    if (cell == state->cursor) {
        fab_draw_outline(painter->canvas, area, 2, FAB_GOLD);
    } else if (makeable || cell == state->lifted || cell == state->slot) {
        fab_draw_outline(painter->canvas, area, 1, makeable ? FAB_LEAF : FAB_PAPER);
    }
}

static void paint_line(const struct painter *painter, int32_t *y, const struct item *item, bool met,
                       const char *before, int32_t have, int32_t need)
{
    const struct fab_text_style style = {.colour = met ? FAB_LEAF : FAB_CORAL};
    paint_item(painter, item, DETAIL_LEFT + 12, *y + 8, 2, 0);
    fab_draw_text(painter->canvas, DETAIL_LEFT + 32, *y, &style, "%s%s", before, item->title);
    if (need > 0) {
        fab_draw_text(painter->canvas, DETAIL_LEFT + DETAIL_WIDTH, *y,
                      &(struct fab_text_style){.colour = style.colour, .align = FAB_ALIGN_RIGHT},
                      "%d / %d", have, need);
    }
    *y += 28;
}

static void paint_needs(const struct painter *painter, const struct recipe *recipe, int32_t y)
{
    const struct game *game = painter->game;
    for (int32_t i = 0; i < recipe->needs.count; i++) {
        const struct amount *need = &recipe->needs.list[i];
        const int32_t have = inventory_count(game, need->id);
        paint_line(painter, &y, &game->content->items[need->id], have >= need->count, "", have,
                   need->count);
    }
    if (recipe->station_id != ITEM_AIR) {
        paint_line(painter, &y, &game->content->items[recipe->station_id],
                   inventory_near_station(game, recipe), "Stand by: ", 0, 0);
    }
}

static void paint_detail(const struct painter *painter)
{
    const struct game *game = painter->game;
    struct fab_canvas *canvas = painter->canvas;
    const struct item *item = pack_item(game, game->state->cursor);
    const struct fab_text_style note = {.colour = FAB_MIST, .wrap_width = DETAIL_WIDTH};
    paint_item(painter, item, DETAIL_LEFT + 18, 64, 3, 0);
    fab_draw_text(canvas, DETAIL_LEFT + 44, 56, &(struct fab_text_style){.colour = FAB_GOLD}, "%s",
                  item->title);
    if (item->speed > FAB_ONE) {
        fab_draw_text(canvas, DETAIL_LEFT, 92, &note, "Digs %d.%d times as fast as a hand.",
                      fab_whole(item->speed), item->speed % FAB_ONE * 10 / FAB_ONE);
    } else if (item->strips_walls) {
        fab_draw_text(canvas, DETAIL_LEFT, 92, &note, "Takes down walls that were built.");
    } else if (item->damage > 1) {
        fab_draw_text(canvas, DETAIL_LEFT, 92, &note, "Hits %d times as hard as a fist.",
                      item->damage);
    } else if (item->heals > 0) {
        fab_draw_text(canvas, DETAIL_LEFT, 92, &note, "Eat it to heal %d ♥.", item->heals);
    } else if (item->light > 0) {
        fab_draw_text(canvas, DETAIL_LEFT, 92, &note, "Gives light, placed or held.");
    }
    const struct recipe *recipe = pack_recipe(game, game->state->cursor);
    if (recipe != NULL) {
        paint_needs(painter, recipe, 132);
    }
    const int32_t goal = flow_goal(game);
    if (goal < game->content->goal_count && !game_is_creative(game)) {
        fab_draw_text(canvas, DETAIL_LEFT, 320, &(struct fab_text_style){.colour = FAB_GOLD},
                      "Next");
        fab_draw_text(canvas, DETAIL_LEFT, 340, &note, "%s", game->content->goals[goal].text);
    }
}

void paint_pack(const struct painter *painter)
{
    const struct game *game = painter->game;
    const bool creative = game_is_creative(game);
    const int32_t slots = pack_slot_count(game);
    const struct fab_text_style heading = {.colour = FAB_PAPER};
    fab_draw_box(painter->canvas, (struct fab_rect){20, 12, 600, 456});
    fab_draw_text(painter->canvas, PACK_LEFT, PACK_TOP - 20, &heading, "%s",
                  creative ? "Hotbar" : "Pack (the top row is the hotbar)");
    fab_draw_text(painter->canvas, PACK_LEFT,
                  PACK_TOP + slots / HOTBAR_SLOTS * PACK_PITCH + PACK_HEADING - 20, &heading,
                  "%s%s", creative ? "Everything" : "Crafting",
                  pack_cell_count(game) > PACK_ROWS * HOTBAR_SLOTS ? " (more by ↑ ↓)" : "");
    for (int32_t cell = 0; cell < pack_cell_count(game); cell++) {
        paint_cell(painter, cell);
    }
    paint_detail(painter);
    const bool on_slot = game->state->cursor < slots;
    const struct fab_prompt prompts[] = {
        {FAB_A,
         creative  ? "Choose"
         : on_slot ? "Move"
                   : "Craft",
         NULL},
        {FAB_START, "Close", NULL},
        {FAB_X, "Throw out", NULL},
    };
    fab_draw_prompts(painter->canvas, FAB_SCREEN_WIDTH / 2, 438, prompts,
                     on_slot && !creative ? 3 : 2);
}
