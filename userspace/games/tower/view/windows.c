/* What lies over the floor: dialogue, shops and the list of floors. */
#include "painter.h"

#include "../rules/story.h"

enum { MENU_HEIGHT = 336, PORTRAIT = 68, TYPED_PIXELS_A_FRAME = 24 };

/* It keeps to the half of the floor where the knight, and so whoever he has met, is not. */
void paint_dialogue(const struct painter *painter)
{
    const struct world *world = painter->world;
    const struct step *step = story_step(world);
    const struct kind *speaker = find_kind(world->content, step->who);
    const char *speech = say(world, &step->say);
    const struct point corner =
        speaker != NULL ? (struct point){PORTRAIT + 22, 30} : (struct point){16, 14};
    const struct fab_text_style style = {
        .colour = speaker != NULL ? FAB_PAPER : FAB_MIST,
        .wrap_width = DIALOGUE_SIDE - corner.x - 12,
        .line_gap = 2,
        .typed_width = (fab_min(painter->state->scene_time, 1000) + 1) * TYPED_PIXELS_A_FRAME,
    };
    const int32_t height =
        fab_max(corner.y + fab_measure_text(&style, speech).height, PORTRAIT + 2) + 22;
    struct point origin = painter->panels->dialogue;
    origin.y += world->player->y <= SIDE / 2 ? DIALOGUE_SIDE - height : 0;

    open_box(painter, origin, DIALOGUE_SIDE, height);
    if (speaker != NULL) {
        paint_portrait(painter, speaker, 12, 12, PORTRAIT);
        fab_draw_text(painter->canvas, corner.x, 10, FAB_STYLE(.colour = FAB_GOLD), "%s",
                      say(world, &speaker->name));
    }
    fab_draw_text(painter->canvas, corner.x, corner.y, &style, "%s", speech);
    fab_draw_text(painter->canvas, DIALOGUE_SIDE - 12, height - 18 + painter->state->time / 16 % 2,
                  FAB_STYLE(.font = FAB_FONT_SMALL, .colour = FAB_GOLD, .align = FAB_ALIGN_RIGHT),
                  "%s ▼", fab_key_name(FAB_A));
    fab_pop_panel(painter->canvas);
}

static void open_menu(const struct painter *painter, const struct kind *host, const char *greeting)
{
    const struct world *world = painter->world;
    open_window(painter, painter->panels->menu, MENU_WIDTH, MENU_HEIGHT,
                host != NULL ? say(world, &host->name) : "");
    paint_portrait(painter, host, 12, 39, PORTRAIT);
    fab_draw_text(painter->canvas, 90, 40,
                  FAB_STYLE(.colour = FAB_PAPER, .wrap_width = MENU_WIDTH - 102, .line_gap = 2),
                  "%s", greeting);
    const struct fab_prompt prompts[] = {{FAB_A, .action = word(world, WORD_CONFIRM)},
                                         {FAB_B, .action = word(world, WORD_LEAVE)}};
    fab_draw_prompts(painter->canvas, MENU_WIDTH / 2, MENU_HEIGHT - 32, prompts,
                     FAB_COUNT(prompts));
}

static void paint_price(const struct painter *painter, const struct goods *price, int32_t y)
{
    const fab_colour colour = can_pay(painter->world, price) ? FAB_GOLD : FAB_CORAL;
    const struct fab_text_style style = {.colour = colour, .align = FAB_ALIGN_RIGHT};
    const struct kind *item = find_kind(painter->world->content, price->item);
    int32_t right = MENU_WIDTH - 18;
    if (item != NULL) {
        right =
            fab_draw_text(painter->canvas, right, y, &style, "%s", say(painter->world, &item->name))
                .x -
            6;
    }
    for (enum stat_id stat = 0; stat < STAT_COUNT; stat++) {
        if (price->stats[stat] > 0) {
            paint_icon(painter, stat, right - 16, y);
            right =
                fab_draw_text(painter->canvas, right - 19, y, &style, "%d", price->stats[stat]).x -
                6;
        }
    }
}

void paint_shop(const struct painter *painter)
{
    const struct world *world = painter->world;
    const struct shop *shop = story_shop(world);
    const struct fab_rect list = menu_list_area();
    struct phrase goods[MAX_OFFERS];
    const char *rows[MAX_OFFERS + 1];
    for (int32_t index = 0; index < shop->offer_count; index++) {
        goods[index] = describe_goods(world, &shop->offers[index].gives, false);
        const char *name = say(world, &shop->offers[index].name);
        rows[index] = name[0] != '\0' ? name : goods[index].text;
    }
    rows[shop->offer_count] = word(world, WORD_LEAVE);

    open_menu(painter, find_kind(world->content, shop->who), say(world, &shop->greeting));
    fab_draw_list(painter->canvas, list, rows, shop->offer_count + 1, painter->state->choice);
    for (int32_t index = 0; index < shop->offer_count; index++) {
        const struct goods price = offer_price(world, shop, index);
        paint_price(painter, &price, list.y + index * FAB_LIST_ROW_HEIGHT + 4);
        if (index == painter->state->choice && rows[index] != goods[index].text) {
            fab_draw_text(
                painter->canvas, MENU_WIDTH / 2, list.y + list.height - 12,
                FAB_STYLE(.colour = FAB_LEAF, .align = FAB_ALIGN_CENTRE, .wrap_width = list.width),
                "%s", goods[index].text);
        }
    }
    fab_pop_panel(painter->canvas);
}

void paint_travel(const struct painter *painter)
{
    const struct world *world = painter->world;
    const struct floor *floors[MAX_FLOORS];
    const int32_t count = list_visited(world, floors);
    const int32_t chosen = fab_clamp(painter->state->choice, 0, fab_max(0, count - 1));
    struct phrase names[MENU_ROWS];
    const char *rows[MAX_FLOORS];
    /* Only the page that holds the choice is shown, so only its rows are put into words. */
    for (int32_t row = chosen / MENU_ROWS * MENU_ROWS;
         row < count && row / MENU_ROWS == chosen / MENU_ROWS; row++) {
        const struct floor *floor = floors[count - 1 - row];
        names[row % MENU_ROWS] = fill_in(word(world, WORD_FLOOR), floor_name(world, floor),
                                         floor - world->content->floors + 1, "");
        rows[row] = names[row % MENU_ROWS].text;
    }
    open_menu(painter, item_for(world, USE_TRAVEL), word(world, WORD_TRAVEL_ABOUT));
    fab_draw_list(painter->canvas, menu_list_area(), rows, count, chosen);
    fab_pop_panel(painter->canvas);
}
