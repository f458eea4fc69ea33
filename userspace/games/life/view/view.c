/* The order of the layers, the title, and the small things that the parts share. */
#include "view.h"

#include "../camera.h"
#include "../world.h"

#include <stdio.h>

void view_icon(const struct game *game, struct fab_canvas *canvas, int32_t icon, int32_t x,
               int32_t y, uint8_t fade)
{
    fab_draw_sprite(canvas, &(struct fab_sprite){game->assets->icons, icon, x, y, .fade = fade});
}

void view_row(struct fab_canvas *canvas, struct fab_rect area, const char *label, bool chosen)
{
    if (chosen) {
        fab_draw_fill(canvas, area, FAB_SLATE);
    }
    fab_push_panel(canvas, area);
    fab_draw_text(canvas, 8, (area.height - 16) / 2,
                  &(struct fab_text_style){.colour = chosen ? FAB_GOLD : FAB_MIST}, "%s", label);
    fab_pop_panel(canvas);
}

struct fab_figure view_speed(const struct game *game)
{
    const struct state *state = game->state;
    struct fab_figure words = {"flat out"};
    if (!state->flat_out && state->speed < SPEEDS) {
        snprintf(words.text, sizeof words.text, "%d/s",
                 fab_min(game->tuning->speeds[state->speed - 1],
                         world_frame_budget(game) * FAB_FRAMES_PER_SECOND));
    }
    return words;
}

static void draw_title(const struct game *game, struct fab_canvas *canvas)
{
    static const struct fab_prompt controls[] = {
        {FAB_START, "Run or stop", NULL},    {FAB_Y, "One generation", NULL},
        {FAB_LEFT, "Look round", "← ↑ → ↓"}, {FAB_SLOT1, "Speed", "1-8"},
        {FAB_L, "Zoom out", NULL},           {FAB_R, "Zoom in, or wheel", NULL},
        {FAB_A, "Draw, or click", NULL},     {FAB_B, "Erase, or right click", NULL},
        {FAB_X, "Next tool", NULL},          {FAB_SELECT, "Rules and patterns", NULL},
    };
    static const struct fab_prompt begin = {FAB_START, "Begin", NULL};
    static const struct fab_text_style motto = {
        .colour = FAB_PAPER, .outline = FAB_INK, .align = FAB_ALIGN_CENTRE, .line_gap = 2};
    struct camera close_up = game->state->camera;
    close_up.zoom = game->store->has_opening ? close_up.zoom : MOST_ZOOM;
    view_world(game, canvas, &close_up);
    fab_draw_fill(canvas, (struct fab_rect){0, 0, FAB_SCREEN_WIDTH, FAB_SCREEN_HEIGHT},
                  FAB_RGBA(0x0A1420, 150));
    const struct fab_image *logo = game->assets->logo;
    fab_draw_sprite(canvas, &(struct fab_sprite){logo, 0, MIDDLE_X - logo->width, 14, .scale = 2});
    fab_draw_fill(canvas, (struct fab_rect){0, 196, FAB_SCREEN_WIDTH, 46}, FAB_RGBA(0x14122B, 215));
    fab_draw_text(canvas, MIDDLE_X, 202, &motto,
                  "Every cell lives or dies by its eight neighbours.\n"
                  "Plant a few, and see what grows.");
    fab_draw_controls(canvas, MIDDLE_X, 256, controls, FAB_COUNT(controls));
    fab_draw_fill(canvas, (struct fab_rect){0, 412, FAB_SCREEN_WIDTH, 68}, FAB_RGBA(0x14122B, 215));
    fab_draw_prompts(canvas, MIDDLE_X, 422, &begin, 1);
}

void view_draw(const struct game *game, struct fab_canvas *canvas)
{
    const struct state *state = game->state;
    if (state->scene == SCENE_TITLE) {
        draw_title(game, canvas);
    } else {
        view_world(game, canvas, &state->camera);
        if (state->scene == SCENE_WORLD) {
            view_tool(game, canvas);
        }
        view_bars(game, canvas);
    }
    if (state->scene == SCENE_LAB) {
        view_lab(game, canvas);
    } else if (state->scene == SCENE_SHELF) {
        view_shelf(game, canvas);
    }
}
