/* What lies over the level in play: the score, the clock, signs and the level's name. */
#include "painter.h"

#include "../rules/boss.h"
#include "../rules/records.h"

#include <fabricade/game.h>

enum { BANNER_FRAMES = 150 };

struct fab_figure as_clock(int32_t frames)
{
    return fab_figure_clock(fab_milliseconds(frames));
}

struct fab_figure best_clock(const struct painter *painter)
{
    const int32_t best = records_best_time(painter->world);
    return best > 0 ? as_clock(best) : (struct fab_figure){"-:--.--"};
}

static void paint_icon(const struct painter *painter, int32_t frame, int32_t x, int32_t y)
{
    fab_draw_sprite(painter->canvas,
                    &(struct fab_sprite){
                        .image = painter->world->assets->things, .frame = frame, .x = x, .y = y});
}

static void paint_boss_health(const struct painter *painter)
{
    enum { BAR = 200, TOP = 452 };
    const int32_t health = painter->world->tuning->boss_health;
    const int32_t left = fab_max(health - painter->state->boss.hits, 0);
    fab_draw_text(painter->canvas, MIDDLE, TOP - 20, FAB_CAPTION(.colour = FAB_PAPER),
                  "Old Drizzle");
    fab_draw_fill(painter->canvas, (struct fab_rect){MIDDLE - BAR / 2 - 2, TOP - 2, BAR + 2, 14},
                  FAB_INK);
    for (int32_t piece = 0; piece < health; piece++) {
        fab_draw_fill(
            painter->canvas,
            (struct fab_rect){MIDDLE - BAR / 2 + piece * BAR / health, TOP, BAR / health - 2, 10},
            piece < left ? FAB_SKY : FAB_SLATE);
    }
}

void paint_status(const struct painter *painter)
{
    const struct state *state = painter->state;
    struct fab_canvas *canvas = painter->canvas;
    const struct fab_text_style *figures =
        FAB_STYLE(.colour = FAB_PAPER, .outline = FAB_INK, .scale = 2);
    paint_icon(painter, ART_COIN, 8, 6);
    fab_draw_text(canvas, 42, 6, figures, "%d", state->coins);
    if (state->mode == MODE_ADVENTURE) {
        paint_icon(painter, ART_LIFE, 108, 6);
        fab_draw_text(canvas, 144, 6, figures, "%d", state->lives);
    }
    fab_draw_text(canvas, MIDDLE, 6, FAB_CAPTION(.colour = FAB_GOLD, .scale = 2), "%06d",
                  state->score);
    paint_icon(painter, ART_CLOCK, 492, 6);
    fab_draw_text(canvas, 526, 6, figures, "%s", as_clock(state->time).text);
    if (records_best_time(painter->world) > 0) {
        fab_draw_text(canvas, 526, 38, FAB_STYLE(.colour = FAB_PAPER, .outline = FAB_INK),
                      "best %s", best_clock(painter).text);
    }
    if (boss_is_fighting(painter->world)) {
        paint_boss_health(painter);
    }
}

/* A sign is read out at the foot of the screen, where it hides nothing but earth. */
static void paint_signs(const struct painter *painter)
{
    const struct fab_text_style style = {
        .colour = FAB_PAPER, .align = FAB_ALIGN_CENTRE, .wrap_width = 590};
    FOR_EACH_THING (thing, painter->world->level) {
        if (thing->kind != THING_SIGN || thing->text[0] == '\0') {
            continue;
        }
        const struct fab_body sign = thing_body(thing, 0);
        if (fab_bodies_overlap(&sign, &painter->state->player.body)) {
            const struct fab_rect text = fab_measure_text(&style, thing->text);
            const int32_t half = text.width / 2 + 14;
            const int32_t y = FAB_SCREEN_HEIGHT - text.height - 40;
            fab_draw_box(painter->canvas,
                         (struct fab_rect){MIDDLE - half, y, 2 * half, text.height + 24});
            fab_draw_text(painter->canvas, MIDDLE, y + 12, &style, "%s", thing->text);
            return;
        }
    }
}

void paint_level_name(const struct painter *painter, int32_t y)
{
    const struct world *world = painter->world;
    const int32_t index = assets_level_index(world->assets, world->level);
    if (index >= 0) {
        fab_draw_text(painter->canvas, MIDDLE, y, FAB_CAPTION(.colour = FAB_GOLD),
                      "Beacon %d of %d", index + 1, world->assets->level_count);
    }
    fab_draw_text(painter->canvas, MIDDLE, y + 18, FAB_CAPTION(.colour = FAB_PAPER, .scale = 3),
                  "%s", world->level->title);
}

/* The level's name, which slides away once play is under way. */
static void paint_banner(const struct painter *painter)
{
    static const struct fab_prompt leave = {FAB_SELECT, "Back to the title", NULL};
    const int32_t y = fab_min(64, (BANNER_FRAMES - painter->state->time) * 10 - 100);
    paint_level_name(painter, y);
    if (painter->state->mode != MODE_ADVENTURE) {
        fab_draw_prompts(painter->canvas, MIDDLE, y + 72, &leave, 1);
    }
}

void paint_hud(const struct painter *painter)
{
    paint_signs(painter);
    if (painter->state->time < BANNER_FRAMES) {
        paint_banner(painter);
    }
    paint_status(painter);
}
