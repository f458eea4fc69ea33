/* All that lies over the level: the score, signs, cards and menus. */
#include "painter.h"

#include "../rules/flow.h"
#include "../rules/records.h"

#include <fabricade/game.h>
#include <fabricade/ui.h>

enum { MIDDLE = FAB_SCREEN_WIDTH / 2, BANNER_FRAMES = 150, CURTAIN_FRAMES = 14 };

static struct fab_figure as_clock(int32_t frames)
{
    return fab_figure_clock(fab_milliseconds(frames));
}

static struct fab_figure best_clock(const struct painter *painter)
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

static void paint_status(const struct painter *painter)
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

static void paint_level_name(const struct painter *painter, int32_t y)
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

/* Bars that close over the screen; `shut` runs from 0 to CURTAIN_FRAMES. */
static void paint_curtain(const struct painter *painter, int32_t shut)
{
    const int32_t height = fab_min(shut, CURTAIN_FRAMES) * TILE / CURTAIN_FRAMES;
    for (int32_t y = 0; y < FAB_SCREEN_HEIGHT && height > 0; y += TILE) {
        fab_draw_fill(painter->canvas, (struct fab_rect){0, y, FAB_SCREEN_WIDTH, height}, FAB_INK);
    }
}

static void paint_title(const struct painter *painter)
{
    static const char *const modes[MODE_COUNT] = {"Adventure", "Classic", "Time trial"};
    static const struct fab_prompt controls[] = {
        {FAB_RIGHT, "Walk", "← →"}, {FAB_A, "Jump", NULL},        {FAB_B, "Run", NULL},
        {FAB_START, "Start", NULL}, {FAB_REWIND, "Rewind", NULL}, {FAB_PAUSE, "Pause", NULL},
    };
    const struct fab_image *logo = painter->world->assets->logo;
    const struct fab_rect list = mode_list_area;
    fab_draw_sprite(painter->canvas,
                    &(struct fab_sprite){.image = logo,
                                         .x = MIDDLE - logo->width / 2,
                                         .y = 14 + fab_wave(painter->clock, 180, 3)});
    fab_draw_text(painter->canvas, MIDDLE, 158, FAB_CAPTION(.colour = FAB_PAPER),
                  "Old Drizzle has rained out the beacons. Light them again!");
    fab_draw_box(painter->canvas, fab_rect_grown(list, 12));
    fab_draw_list(painter->canvas, list, modes, MODE_COUNT, (int32_t)painter->state->mode);
    fab_draw_controls(painter->canvas, MIDDLE, 292, controls, FAB_COUNT(controls));
}

static void paint_choosing(const struct painter *painter)
{
    static const struct fab_prompt prompts[] = {
        {FAB_RIGHT, "Level", "← →"}, {FAB_A, "Race", NULL}, {FAB_B, "Back", NULL}};
    fab_draw_box(painter->canvas, (struct fab_rect){100, 60, 440, 172});
    paint_level_name(painter, 76);
    fab_draw_text(painter->canvas, MIDDLE, 150, FAB_CAPTION(.colour = FAB_SKY, .scale = 2),
                  "Best %s", best_clock(painter).text);
    fab_draw_prompts(painter->canvas, MIDDLE, 196, prompts, FAB_COUNT(prompts));
}

static void paint_cleared(const struct painter *painter)
{
    const struct state *state = painter->state;
    const int32_t top = fab_min(state->scene_time * 14 - 280, 70);
    fab_draw_box(painter->canvas, (struct fab_rect){170, top, 300, 132});
    fab_draw_text(painter->canvas, MIDDLE, top + 12, FAB_CAPTION(.colour = FAB_GOLD, .scale = 3),
                  "Beacon lit!");
    fab_draw_text(painter->canvas, MIDDLE, top + 64, FAB_CAPTION(.colour = FAB_PAPER, .scale = 2),
                  "%s", as_clock(state->time).text);
    if (state->new_best) {
        fab_draw_text(painter->canvas, MIDDLE, top + 102, FAB_CAPTION(.colour = FAB_LEAF),
                      "A new best time!");
    } else {
        fab_draw_text(painter->canvas, MIDDLE, top + 102, FAB_CAPTION(.colour = FAB_MIST),
                      "Best %s", best_clock(painter).text);
    }
}

static void paint_game_over(const struct painter *painter)
{
    static const struct fab_prompt prompts[] = {{FAB_A, "Try this level again", NULL},
                                                {FAB_B, "Title", NULL}};
    paint_curtain(painter, CURTAIN_FRAMES);
    fab_draw_sprite(
        painter->canvas,
        &(struct fab_sprite){.image = painter->world->assets->hero,
                             .frame = painter->clock / 12 % 3 * POSE_COUNT + POSE_SNUFFED,
                             .x = MIDDLE - HERO_FRAME_WIDTH,
                             .y = 80,
                             .scale = 2});
    fab_draw_text(painter->canvas, MIDDLE, 224, FAB_CAPTION(.colour = FAB_PAPER, .scale = 3),
                  "Out of matches");
    fab_draw_text(painter->canvas, MIDDLE, 280, FAB_CAPTION(.colour = FAB_GOLD), "Score %d",
                  painter->state->score);
    fab_draw_prompts(painter->canvas, MIDDLE, 330, prompts, FAB_COUNT(prompts));
}

static void paint_ending(const struct painter *painter)
{
    static const struct fab_prompt prompt = {FAB_A, "Title", NULL};
    const struct state *state = painter->state;
    fab_draw_text(painter->canvas, MIDDLE, 56, FAB_CAPTION(.colour = FAB_GOLD, .scale = 3),
                  "Every beacon burns!");
    fab_draw_box(painter->canvas, (struct fab_rect){160, 130, 320, 190});
    fab_draw_text(painter->canvas, MIDDLE, 146, FAB_CAPTION(.colour = FAB_PAPER),
                  "Old Drizzle has blown out to sea,\nand everyone can find the way home.\n"
                  "Well done, little candle.");
    fab_draw_text(painter->canvas, MIDDLE, 208, FAB_CAPTION(.colour = FAB_SKY, .scale = 2),
                  "Time %s\nScore %d", as_clock(state->total_time).text, state->score);
    if (state->scene_time >= CLEARED_FRAMES) {
        fab_draw_prompts(painter->canvas, MIDDLE, 286, &prompt, 1);
    }
}

void paint_screen(const struct painter *painter)
{
    const struct state *state = painter->state;
    switch (state->scene) {
    case SCENE_TITLE:
        paint_title(painter);
        break;
    case SCENE_CHOOSING:
        paint_choosing(painter);
        break;
    case SCENE_PLAYING:
        paint_signs(painter);
        if (state->time < BANNER_FRAMES) {
            paint_banner(painter);
        }
        paint_status(painter);
        break;
    case SCENE_SNUFFED:
        paint_curtain(painter, state->scene_time - SNUFFED_FRAMES + CURTAIN_FRAMES);
        paint_status(painter);
        break;
    case SCENE_CLEARED:
        paint_curtain(painter, state->scene_time - CLEARED_FRAMES + CURTAIN_FRAMES);
        paint_cleared(painter);
        paint_status(painter);
        break;
    case SCENE_GAME_OVER:
        paint_game_over(painter);
        break;
    case SCENE_ENDING:
        paint_ending(painter);
        break;
    }
}
