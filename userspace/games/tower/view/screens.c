/* The pictures that fill the screen: the title, game over and the ending. */
#include "painter.h"

enum { MIDDLE = FAB_SCREEN_WIDTH / 2, TITLE_MIDDLE = 232, FADE_FRAMES = 30 };

/* Each mote drifts at its own pace, and a new one takes its place. */
static void paint_motes(const struct painter *painter, int32_t fall, const fab_colour colours[2])
{
    for (uint32_t mote = 0; mote < 40; mote++) {
        const uint32_t random = fab_scramble(mote + 1);
        const int32_t time = painter->state->time % 1000000 + (int32_t)(random >> 20);
        const int32_t sway = fab_wave(time, 256, 11);
        const int32_t size = 2 + (int32_t)(mote % 2);
        fab_draw_fill(painter->canvas,
                      (struct fab_rect){(int32_t)(random % FAB_SCREEN_WIDTH) + sway,
                                        fab_floor_mod(time * fall * (2 + (int32_t)(mote % 3)) / 8,
                                                      FAB_SCREEN_HEIGHT),
                                        size, size},
                      colours[mote / 2 % 2]);
    }
}

static void paint_fade_in(const struct painter *painter)
{
    const int32_t left = FADE_FRAMES - painter->state->scene_time;
    if (left > 0) {
        fab_draw_fill(painter->canvas, (struct fab_rect){0, 0, FAB_SCREEN_WIDTH, FAB_SCREEN_HEIGHT},
                      FAB_RGBA(0, 255 * left / FADE_FRAMES));
    }
}

void paint_title(const struct painter *painter)
{
    const struct world *world = painter->world;
    struct fab_canvas *canvas = painter->canvas;
    const struct fab_prompt controls[] = {
        {FAB_UP, word(world, WORD_WALK), "← ↑ → ↓"},
        {FAB_CLICK, .action = word(world, WORD_WALK_THERE)},
        {FAB_A, .action = word(world, WORD_CONFIRM)},
        {FAB_L, .action = word(world, WORD_UNDO)},
        {FAB_X, .action = word(world, WORD_BOOK)},
        {FAB_Y, .action = word(world, WORD_TRAVEL)},
        {FAB_R, .action = word(world, WORD_SKILL)},
        {FAB_PAUSE, .action = word(world, WORD_MENU)},
    };
    fab_draw_sprite(canvas, &(struct fab_sprite){.image = painter->art->title});
    paint_motes(painter, -1, (fab_colour[]){FAB_RGBA(0xFFCB47, 200), FAB_RGBA(0xFFF0C0, 120)});
    fab_draw_sprite(canvas,
                    &(struct fab_sprite){painter->art->logos, painter->state->language,
                                         TITLE_MIDDLE - painter->art->logos->width / 2, .y = 44});
    fab_draw_text(canvas, TITLE_MIDDLE, 160,
                  FAB_CAPTION(.colour = FAB_PAPER, .wrap_width = 400, .line_gap = 2), "%s",
                  word(world, WORD_TAGLINE));
    fab_draw_prompts(canvas, TITLE_MIDDLE, 240 + painter->state->time / 24 % 2 * 2,
                     &(struct fab_prompt){FAB_START, .action = word(world, WORD_BEGIN)}, 1);
    fab_draw_controls(canvas, TITLE_MIDDLE - 24, 326, controls, FAB_COUNT(controls));

    const struct fab_rect language = TITLE_LANGUAGE_AREA;
    fab_draw_prompts(canvas, language.x + language.width / 2, language.y + 4,
                     &(struct fab_prompt){FAB_LEFT, word(world, WORD_OTHER_LANGUAGE), "← →"}, 1);
}

void paint_game_over(const struct painter *painter)
{
    const struct world *world = painter->world;
    fab_draw_sprite(painter->canvas, &(struct fab_sprite){.image = painter->art->game_over});
    paint_motes(painter, 1, (fab_colour[]){FAB_RGBA(0xA9B2D6, 90), FAB_RGBA(0xA9B2D6, 50)});
    fab_draw_text(painter->canvas, MIDDLE, 44, FAB_CAPTION(.colour = FAB_CORAL, .scale = 3), "%s",
                  word(world, WORD_GAME_OVER));
    fab_draw_text(painter->canvas, MIDDLE, 104,
                  FAB_CAPTION(.colour = FAB_PAPER, .wrap_width = 460, .line_gap = 2), "%s",
                  word(world, WORD_GAME_OVER_ABOUT));
    fab_draw_prompts(painter->canvas, MIDDLE, 440,
                     &(struct fab_prompt){FAB_A, .action = word(world, WORD_UNDO)}, 1);
    paint_fade_in(painter);
}

void paint_ending(const struct painter *painter)
{
    const struct world *world = painter->world;
    fab_draw_sprite(painter->canvas, &(struct fab_sprite){.image = painter->art->ending});
    paint_motes(painter, 2, (fab_colour[]){FAB_GOLD, FAB_RGB(0xFF9AB8)});
    fab_draw_text(painter->canvas, MIDDLE, 20, FAB_CAPTION(.colour = FAB_GOLD, .scale = 3), "%s",
                  word(world, WORD_THE_END));
    open_box(painter, (struct point){40, 372}, 560, 98);
    fab_draw_text(painter->canvas, 280, 12,
                  FAB_CAPTION(.colour = FAB_PAPER, .wrap_width = 530, .line_gap = 1), "%s",
                  word(world, WORD_EPILOGUE));
    fab_draw_text(painter->canvas, 280, 72, FAB_CAPTION(.colour = FAB_GOLD), "%s",
                  fill_in(word(world, WORD_SCORE), "", world->player->stats[STAT_HEALTH], "").text);
    fab_draw_prompts(painter->canvas, 496, 70,
                     &(struct fab_prompt){FAB_PAUSE, .action = word(world, WORD_MENU)}, 1);
    fab_pop_panel(painter->canvas);
    paint_fade_in(painter);
}
