#include "menu.h"

#include <fabricade/numbers.h>
#include <fabricade/ui.h>
#include <stdlib.h>

enum { CENTRE = FAB_SCREEN_WIDTH / 2, RIM = 4, CARD_BOTTOM = CARD_TOP + FAB_PREVIEW_HEIGHT };

static struct fab_rect grown(struct fab_rect area, int32_t by)
{
    return (struct fab_rect){area.x - by, area.y - by, area.width + 2 * by, area.height + 2 * by};
}

/* `offset` is from the centre, where a card is at its brightest. */
static void draw_card(struct fab_canvas *canvas, const struct game *game, int32_t offset)
{
    const int32_t distance = fab_min(abs(offset), CARD_PITCH);
    const struct fab_rect card = {CENTRE + offset - FAB_PREVIEW_WIDTH / 2, CARD_TOP + distance / 24,
                                  FAB_PREVIEW_WIDTH, FAB_PREVIEW_HEIGHT};
    fab_draw_fill(canvas, grown(card, RIM + 2), FAB_INK);
    fab_draw_fill(canvas, grown(card, RIM), distance < CARD_PITCH / 2 ? FAB_GOLD : FAB_STEEL);
    fab_draw_fill(canvas, grown(card, RIM - 2), FAB_INK);
    if (game->frame != NULL) {
        fab_draw_grid(canvas, &(struct fab_grid){game->frame->indices, card.width, card.height,
                                                 card.x, card.y, 1, &game->frame->palette});
    } else {
        const struct fab_text_style style = {
            .scale = 3, .colour = FAB_STEEL, .align = FAB_ALIGN_CENTRE, .wrap_width = card.width};
        fab_draw_fill(canvas, card, FAB_SLATE);
        fab_draw_text(canvas, card.x + card.width / 2, card.y + 96, &style, "%s", game->title);
    }
    if (distance > 0) {
        fab_draw_fill(canvas, grown(card, RIM),
                      FAB_RGBA(FAB_INK & 0xFFFFFFU, distance * 150 / CARD_PITCH));
    }
}

static void draw_dots(struct fab_canvas *canvas, int32_t count, int32_t chosen)
{
    for (int32_t i = 0; i < count; i++) {
        const struct fab_rect dot = {CENTRE + (2 * i - count + 1) * 6 - 2, CARD_TOP - 20, 4, 4};
        fab_draw_fill(canvas, grown(dot, i == chosen), i == chosen ? FAB_GOLD : FAB_STEEL);
    }
}

void draw_menu(const struct fab_play *play, struct fab_canvas *canvas)
{
    static const struct fab_prompt prompts[] = {
        {FAB_LEFT, "Choose", "← →"}, {FAB_START, "Play", NULL}, {FAB_PAUSE, "Settings", NULL}};
    const struct menu_state *state = play->state;
    const struct menu_data *data = play->data;
    const struct menu_store *store = play->store;
    const struct shelf *shelf = store->shelf;
    const int32_t chosen = chosen_index(play);

    fab_draw_sprite(canvas, &(struct fab_sprite){.image = data->backdrop, .scale = 2});
    fab_draw_sprite(canvas,
                    &(struct fab_sprite){
                        .image = data->logo, .x = CENTRE - data->logo->width, .y = 16, .scale = 2});
    draw_dots(canvas, shelf->count, chosen);
    for (int32_t place = -3; place <= 3; place++) {
        const int32_t offset = place * CARD_PITCH + state->slide;
        if (abs(offset) < CENTRE + CARD_PITCH / 2) {
            draw_card(canvas, &shelf->games[fab_floor_mod(chosen + place, shelf->count)], offset);
        }
    }

    struct fab_text_style style = {
        .scale = 2, .colour = FAB_PAPER, .outline = FAB_INK, .align = FAB_ALIGN_CENTRE};
    fab_draw_text(canvas, CENTRE, CARD_BOTTOM + 14, &style, "%s", shelf->games[chosen].title);
    style = (struct fab_text_style){
        .colour = FAB_MIST, .outline = FAB_INK, .align = FAB_ALIGN_CENTRE, .wrap_width = 600};
    fab_draw_text(canvas, CENTRE, CARD_BOTTOM + 50, &style, "%s", shelf->games[chosen].summary);
    fab_draw_prompts(canvas, CENTRE, PROMPTS_TOP, prompts, FAB_COUNT(prompts));
    if (store->address[0] != '\0') {
        style =
            (struct fab_text_style){.font = FAB_FONT_SMALL, .colour = FAB_MIST, .outline = FAB_INK};
        fab_draw_text(canvas, 8, FAB_SCREEN_HEIGHT - 14, &style,
                      "KEY3 ◀   KEY2 ▶   KEY1 settings   KEY0 play");
        style.align = FAB_ALIGN_RIGHT;
        style.colour = FAB_PAPER;
        fab_draw_text(canvas, FAB_SCREEN_WIDTH - 8, FAB_SCREEN_HEIGHT - 14, &style, "%s",
                      store->address);
    }
}
