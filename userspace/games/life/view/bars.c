/* The figures and the graph above the world, and the toolbar below it. */
#include "view.h"

#include "../actions.h"
#include "../camera.h"
#include "../lab.h"

#define GRAPH ((struct fab_rect){FAB_SCREEN_WIDTH - 8 - GRAPH_POINTS, 4, GRAPH_POINTS, 28})

static void draw_figure(struct fab_canvas *canvas, int32_t x, const char *label, const char *value,
                        fab_colour colour)
{
    static const struct fab_text_style small = {.font = FAB_FONT_SMALL, .colour = FAB_MIST};
    fab_draw_text(canvas, x, 5, &small, "%s", label);
    fab_draw_text(canvas, x, 16, &(struct fab_text_style){.colour = colour}, "%s", value);
}

static int32_t count_of(const struct sample *sample, int32_t species)
{
    return species == 0 ? sample->trees : sample->squirrels;
}

static void draw_curve(const struct state *state, struct fab_canvas *canvas, int32_t species,
                       int32_t most, fab_colour colour)
{
    const int32_t unit = most / (GRAPH.height - 1) + 1;
    const int32_t floor = GRAPH.y + GRAPH.height - 1;
    int32_t before = count_of(&state->graph[0], species) / unit;
    for (int32_t i = 0; i < state->graph_length; i++) {
        const int32_t level = count_of(&state->graph[i], species) / unit;
        const int32_t top = fab_max(level, before);
        if (species == 0) {
            fab_draw_fill(canvas, (struct fab_rect){GRAPH.x + i, floor - level, 1, level + 1},
                          FAB_RGBA(colour & 0xFFFFFF, 70));
        }
        fab_draw_fill(
            canvas,
            (struct fab_rect){GRAPH.x + i, floor - top, 1, top - fab_min(level, before) + 1},
            colour);
        before = level;
    }
}

static void draw_top_bar(const struct game *game, struct fab_canvas *canvas)
{
    const struct state *state = game->state;
    const struct named_rule *named = lab_named_rule(game);
    const bool forest = game_has_squirrels(game);
    fab_draw_fill(canvas, (struct fab_rect){0, 0, FAB_SCREEN_WIDTH, TOP_BAR}, FAB_INK);
    fab_draw_fill(canvas, (struct fab_rect){0, TOP_BAR - 1, FAB_SCREEN_WIDTH, 1}, FAB_STEEL);
    draw_figure(canvas, 10, "GENERATION", fab_figure_grouped((uint64_t)state->generation).text,
                FAB_PAPER);
    draw_figure(canvas, 118,
                state->rule_on_switches ? "SWITCHES"
                : named != NULL         ? named->name
                                        : "RULE",
                state->rule, FAB_GOLD);
    view_icon(game, canvas, forest ? TOOL_TREE : ICON_CELL, 272, 10, 0);
    draw_figure(canvas, 294, forest ? "TREES" : "ALIVE",
                fab_figure_grouped((uint64_t)state->trees).text,
                forest ? FAB_LEAF : game->tuning->cell);
    if (forest) {
        view_icon(game, canvas, TOOL_SQUIRREL, 390, 10, 0);
        draw_figure(canvas, 412, "SQUIRRELS", fab_figure_grouped((uint64_t)state->squirrels).text,
                    FAB_SKY);
    }
    int32_t most = 0;
    for (int32_t i = 0; i < state->graph_length; i++) {
        most = fab_max(most, fab_max(state->graph[i].trees, state->graph[i].squirrels));
    }
    fab_draw_fill(canvas, GRAPH, game->tuning->outside);
    fab_draw_outline(canvas, fab_rect_grown(GRAPH, 1), 1, FAB_SLATE);
    draw_curve(state, canvas, 0, most, forest ? FAB_LEAF : game->tuning->cell);
    if (forest) {
        draw_curve(state, canvas, 1, most, FAB_SKY);
    }
}

static const struct {
    int32_t icon;
    struct fab_prompt hint;
} buttons[ACTIONS] = {
    {ICON_RUN, {FAB_START, "Run or stop", NULL}},
    {ICON_STEP, {FAB_Y, "One generation", NULL}},
    {ICON_SLOWER, {FAB_SLOT1, "Slower", "1-8"}},
    {ICON_FASTER, {FAB_SLOT1, "Faster", "1-8"}},
    {TOOL_TREE, {FAB_X, "Draw", NULL}},
    {TOOL_SQUIRREL, {FAB_X, "Let squirrels loose", NULL}},
    {TOOL_ERASER, {FAB_X, "Erase", NULL}},
    {TOOL_STAMP, {FAB_X, "Stamp gliders, guns and more", NULL}},
    {TOOL_HAND, {FAB_LEFT, "Drag the world about", "← ↑ → ↓"}},
    {ICON_ZOOM_OUT, {FAB_L, "Zoom out", NULL}},
    {ICON_ZOOM_IN, {FAB_R, "Zoom in", NULL}},
    {ICON_RESTART, {FAB_KEY3, "Back to generation 0", NULL}},
    {ICON_SOW, {FAB_KEY0 + 2, "A new random world", NULL}},
    {ICON_LAB, {FAB_SELECT, "Rules, worlds and patterns", NULL}},
};

static void draw_toolbar(const struct game *game, struct fab_canvas *canvas, enum action pointed)
{
    static const struct fab_text_style centred = {.colour = FAB_PAPER, .align = FAB_ALIGN_CENTRE};
    const struct state *state = game->state;
    fab_draw_fill(canvas, (struct fab_rect){0, TOOLBAR_TOP, FAB_SCREEN_WIDTH, TOP_BAR}, FAB_INK);
    fab_draw_fill(canvas, (struct fab_rect){0, TOOLBAR_TOP, FAB_SCREEN_WIDTH, 1}, FAB_STEEL);
    for (enum action action = ACTION_RUN; action < ACTIONS; action++) {
        const struct fab_rect area = action_button(action);
        int32_t icon = action == ACTION_RUN && state->running ? ICON_STOP : buttons[action].icon;
        icon = icon == TOOL_TREE && !game_has_squirrels(game) ? ICON_CELL : icon;
        fab_draw_button(canvas, area,
                        action == ACTION_TOOL + state->tool ||
                            (action == ACTION_RUN && !state->running) ||
                            (action == ACTION_LAB && state->scene == SCENE_LAB),
                        action == pointed);
        view_icon(game, canvas, icon, area.x + 7, area.y + 5,
                  action_is_possible(game, action) ? 0 : 190);
    }
    const struct fab_rect lab = action_button(ACTION_LAB);
    fab_draw_text(canvas, lab.x + 48, lab.y + 5, &centred, "Lab");
    const int32_t middle =
        (action_button(ACTION_SLOWER).x + 30 + action_button(ACTION_FASTER).x) / 2;
    fab_draw_text(canvas, middle, TOOLBAR_TOP + 6, &centred, "%s", view_speed(game).text);
    for (int32_t i = 0; i < SPEEDS; i++) {
        fab_draw_fill(canvas, (struct fab_rect){middle - 27 + 7 * i, TOOLBAR_TOP + 26, 5, 4},
                      i < state->speed || state->flat_out ? FAB_GOLD : FAB_SLATE);
    }
}

static void draw_hints(struct fab_canvas *canvas, const struct fab_prompt *hints, size_t count)
{
    fab_draw_fill(canvas, (struct fab_rect){0, TOOLBAR_TOP - 28, FAB_SCREEN_WIDTH, 28},
                  FAB_RGBA(0x14122B, 200));
    fab_draw_prompts(canvas, MIDDLE_X, TOOLBAR_TOP - 24, hints, count);
}

/* What the buttons do now. It makes way for the world once that has run a while. */
static void draw_tool_hints(const struct game *game, struct fab_canvas *canvas)
{
    enum { NEW_WORLD_GENERATIONS = 60 };
    const struct state *state = game->state;
    const bool mouse = state->cursor.is_mouse;
    const bool stamping = state->tool == TOOL_STAMP;
    const struct fab_prompt hints[] = {
        {mouse ? FAB_CLICK : FAB_A, stamping ? "Stamp" : "Draw", NULL},
        {mouse ? FAB_ALTCLICK : FAB_B, stamping ? "Turn" : "Erase", NULL},
        {FAB_R, "Zoom in", mouse ? "Wheel" : NULL},
        {FAB_START, state->running ? "Stop" : "Run", NULL},
        {FAB_SELECT, "Lab", NULL},
    };
    const size_t skipped = state->tool == TOOL_HAND || state->tool == TOOL_ERASER;
    if (stamping || !state->running || state->generation < NEW_WORLD_GENERATIONS) {
        draw_hints(canvas, hints + skipped, FAB_COUNT(hints) - skipped);
    }
}

void view_bars(const struct game *game, struct fab_canvas *canvas)
{
    static const struct fab_text_style news = {.colour = FAB_GOLD, .align = FAB_ALIGN_CENTRE};
    const struct state *state = game->state;
    const enum action pointed =
        state->scene == SCENE_SHELF ? ACTIONS : action_pointed_at(&state->cursor);
    draw_top_bar(game, canvas);
    draw_toolbar(game, canvas, pointed);
    if (state->scene == SCENE_WORLD && pointed < ACTIONS) {
        draw_hints(canvas, &buttons[pointed].hint, 1);
    } else if (state->scene == SCENE_WORLD) {
        draw_tool_hints(game, canvas);
    }
    if (state->notice_frames > 0) {
        const int32_t width = fab_measure_text(&news, state->notice).width + 32;
        const int32_t middle = state->scene == SCENE_LAB ? LAB_BOX.x / 2 : MIDDLE_X;
        fab_draw_box(canvas, (struct fab_rect){middle - width / 2, TOP_BAR + 8, width, 34});
        fab_draw_text(canvas, middle, TOP_BAR + 17, &news, "%s", state->notice);
    }
}
