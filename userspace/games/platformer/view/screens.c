/* The title, and the cards between levels. */
#include "painter.h"

#include "../rules/flow.h"

enum { CURTAIN_FRAMES = 14 };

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
        paint_hud(painter);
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
