/* The lesson: the followed bird at full size, and beside it every lane and the charts. */
#include "../layout.h"
#include "view.h"

enum {
    FIELD_LEFT = 24,
    BOARD_WIDTH = FAB_SCREEN_WIDTH - FIELD_WIDTH,
    SHRINK = 5,
    WINDOW_LEFT = 60, /* field pixels that show before x = 0 */
    CHARTS_TOP = 292,
    CHART_HEIGHT = 122,
    CURVES_WIDTH = 178,
};

static const struct fab_text_style label = {.font = FAB_FONT_SMALL, .colour = FAB_MIST};

static void fill(const struct view *view, int32_t x, int32_t y, int32_t width, int32_t height,
                 fab_colour colour)
{
    fab_draw_fill(view->canvas, (struct fab_rect){x, y, width, height}, colour);
}

static void draw_field(const struct view *view)
{
    const struct state *state = view->state;
    const struct flight *flight = &state->pupils[state->followed].flight;
    const struct fab_text_style name = {.colour = scarf_colour(state->followed),
                                        .outline = FAB_INK};
    fab_push_panel(view->canvas, (struct fab_rect){0, 0, FIELD_WIDTH, FAB_SCREEN_HEIGHT});
    draw_backdrop(view);
    draw_pipes(view, flight, FIELD_LEFT);
    draw_policy(view, FIELD_LEFT);
    draw_flight(view, flight, FIELD_LEFT, state->followed);
    draw_sea(view);
    draw_bursts(view, flight, FIELD_LEFT);
    draw_score(view, FIELD_WIDTH / 2, flight->score);
    fab_draw_text(view->canvas, 12, 10, &name, "Learner %d", state->followed + 1);
    fab_draw_text(
        view->canvas, FIELD_WIDTH / 2, 428, FAB_CAPTION(.colour = FAB_PAPER), "%s\nEpisode %s",
        state->pace == PACE_NORMAL ? "Learning as you watch" : "Showing what it knows so far",
        fab_figure_grouped(view->school->lanes[state->followed].progress.episodes + 1).text);
    fab_pop_panel(view->canvas);
}

static void draw_small_pipe(const struct view *view, int32_t field_x, int32_t gap_top)
{
    const int32_t x = fab_floor_div(field_x + WINDOW_LEFT, SHRINK);
    const int32_t width = fab_max(view->rules->pipe_width / SHRINK, 3);
    const int32_t ends[] = {0, (gap_top + view->rules->gap) / SHRINK};
    const int32_t heights[] = {gap_top / SHRINK, WINDOW_HEIGHT};
    for (int32_t i = 0; i < 2 && gap_top != NO_GAP; i++) {
        fill(view, x, ends[i], width, heights[i], FAB_RGB(0x5AA6D8));
        fill(view, x + width / 2, ends[i], width - width / 2, heights[i], FAB_RGB(0xAEE8F4));
    }
}

static void draw_window(const struct view *view, int32_t lane)
{
    const struct fab_flappy_rules *rules = view->rules;
    const struct flight *flight = &view->state->pupils[lane].flight;
    const struct fab_image *chick = view->art[ART_CHICK];
    const struct fab_palette palette = scarf_palette(chick, lane);
    static const uint32_t sky[] = {0x3A4C96, 0x4A5CA6, 0x6568B0, 0x8674B8, 0xB07EB6, 0xDC92AA};
    const int32_t band = WINDOW_HEIGHT / FAB_COUNT(sky);
    for (int32_t i = 0; i < (int32_t)FAB_COUNT(sky); i++) {
        fill(view, 0, i * band, WINDOW_WIDTH, band, FAB_RGB(sky[i]));
    }
    const int32_t pipe_x = shown_pipe_x(view, flight);
    draw_small_pipe(view, pipe_x - rules->pipe_spacing, flight->behind[0]);
    draw_small_pipe(view, pipe_x, flight->bird.gap_top);
    draw_small_pipe(view, pipe_x + rules->pipe_spacing, flight->bird.next_gap_top);
    fill(view, 0, rules->ground / SHRINK, WINDOW_WIDTH, WINDOW_HEIGHT, FAB_RGB(0x2B6CAC));

    const int32_t x = (WINDOW_LEFT + flight->x + rules->bird_width / 2) / SHRINK;
    const int32_t y = (shown_y(view, flight) + rules->bird_height / 2) / SHRINK;
    fab_draw_sprite(view->canvas, &(struct fab_sprite){.image = chick,
                                                       .frame = flight->bird.speed < 0,
                                                       .x = x - chick->width / 2,
                                                       .y = y - chick->height / 2,
                                                       .palette = &palette});
    if (flight->since_crash < 12) {
        const int32_t reach = 2 + flight->since_crash / 2;
        for (int32_t i = 0; i < 4; i++) {
            fill(view, x + (i % 2 == 0 ? -reach : reach),
                 (flight->crash_y + rules->bird_height / 2) / SHRINK + (i < 2 ? -reach : reach), 2,
                 2, FAB_PAPER);
        }
    }
}

static void draw_windows(const struct view *view)
{
    for (int32_t lane = 0; lane < PUPILS; lane++) {
        const struct fab_rect card = lane_card(lane);
        const int32_t x = card.x + 2, y = card.y + 2;
        const bool followed = lane == view->state->followed;
        const struct fab_text_style style = {.font = FAB_FONT_SMALL,
                                             .colour = followed ? FAB_INK : scarf_colour(lane)};
        fab_draw_fill(view->canvas, card, followed ? scarf_colour(lane) : FAB_SLATE);
        fab_push_panel(view->canvas, (struct fab_rect){x, y, WINDOW_WIDTH, WINDOW_HEIGHT});
        draw_window(view, lane);
        fab_pop_panel(view->canvas);
        fab_draw_text(view->canvas, x + 1, y + WINDOW_HEIGHT + 3, &style, "★ %s",
                      fab_figure_grouped((uint64_t)view->state->pupils[lane].best).text);
    }
}

static void draw_heading(const struct view *view)
{
    static const char *const paces[] = {"▶ Normal", "▶▶ Fast", "▶▶▶ Flat out"};
    const struct state *state = view->state;
    const struct fab_text_style figures = {.colour = FAB_PAPER};
    for (int32_t pace = 0; pace < PACE_COUNT; pace++) {
        const bool chosen = pace == (int32_t)state->pace;
        const struct fab_rect area = pace_button(pace);
        fab_draw_button(view->canvas, area, chosen, false);
        fab_draw_text(view->canvas, area.x + area.width / 2, area.y + 3,
                      FAB_STYLE(.colour = chosen ? FAB_GOLD : FAB_MIST, .align = FAB_ALIGN_CENTRE),
                      "%s", paces[pace]);
    }
    fab_draw_text(view->canvas, MARGIN, 35, &label, "EPISODES");
    fab_draw_text(view->canvas, MARGIN, 43, &figures, "%s",
                  fab_figure_grouped(state->episodes).text);
    fab_draw_text(view->canvas, MARGIN + 104, 35, &label, "STEPS");
    fab_draw_text(view->canvas, MARGIN + 104, 43, &figures, "%s",
                  fab_figure_grouped(state->steps).text);
    fab_draw_text(view->canvas, MARGIN + 208, 35, &label, "LEARNER");
    fab_draw_text(view->canvas, MARGIN + 208, 43, &figures,
                  view->school->lanes[0].table.learner == FAB_LEARNER_REPLAY ? "replay"
                                                                             : "classic");
}

static void draw_charts(const struct view *view)
{
    const struct fab_rect curves = {MARGIN, CHARTS_TOP, CURVES_WIDTH, CHART_HEIGHT};
    const int32_t x = 2 * MARGIN + CURVES_WIDTH;
    const struct fab_rect heat = {x, CHARTS_TOP, BOARD_WIDTH - MARGIN - x, CHART_HEIGHT};
    fab_draw_text(view->canvas, curves.x, CHARTS_TOP - 12, &label, "SCORE BY STEPS TAKEN");
    fab_push_panel(view->canvas, curves);
    draw_curves(view, curves.width, curves.height);
    fab_pop_panel(view->canvas);
    fab_draw_text(view->canvas, heat.x, CHARTS_TOP - 12, &label, "ITS TABLE");
    fab_push_panel(view->canvas, heat);
    draw_heat_map(view, heat.width, heat.height);
    fab_pop_panel(view->canvas);
}

void draw_classroom(const struct view *view)
{
    static const struct fab_prompt prompts[] = {{FAB_LEFT, "Speed", "← →"},
                                                {FAB_UP, "Follow another", "↑ ↓"},
                                                {FAB_Y, "Forget it all", NULL},
                                                {FAB_X, "Fly it yourself", NULL}};
    draw_field(view);
    fab_push_panel(view->canvas, (struct fab_rect){FIELD_WIDTH, 0, BOARD_WIDTH, FAB_SCREEN_HEIGHT});
    fill(view, 0, 0, BOARD_WIDTH, FAB_SCREEN_HEIGHT, FAB_INK);
    fill(view, 0, 0, 2, FAB_SCREEN_HEIGHT, FAB_STEEL);
    draw_heading(view);
    draw_windows(view);
    draw_charts(view);
    fab_draw_prompts(view->canvas, BOARD_WIDTH / 2, 425, prompts, 2);
    fab_draw_prompts(view->canvas, BOARD_WIDTH / 2, 451, prompts + 2, 2);
    fab_pop_panel(view->canvas);
}
