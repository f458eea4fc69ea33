/* The learning curves, and the followed lane's table. */
#include "view.h"

#include "../lesson.h"

#include <stdlib.h>

enum { AXIS_WIDTH = 24, AXIS_HEIGHT = 11, SHADES = 8 };

#define CHART_COLOUR FAB_RGB(0x1F1D40)

static const char *const powers_of_ten[] = {"1",    "10", "100", "1k",   "10k",
                                            "100k", "1M", "10M", "100M", "1G"};

/** Both axes are logarithmic, and grow to hold the curves. */
struct plot {
    struct fab_rect area;
    int32_t points, highest;
};

static int32_t plot_x(const struct plot *plot, int32_t point)
{
    return plot->area.x + point * (plot->area.width - 3) / plot->points;
}

static int32_t plot_y(const struct plot *plot, int32_t eighths)
{
    return plot->area.height - 2 - eighths * (plot->area.height - 6) / plot->highest;
}

static void draw_axes(const struct view *view, const struct plot *plot)
{
    struct fab_text_style style = {.font = FAB_FONT_SMALL, .colour = FAB_MIST};
    const struct fab_rect area = plot->area;
    fab_draw_fill(view->canvas, area, CHART_COLOUR);
    uint64_t value = 1;
    for (size_t power = 0; power < FAB_COUNT(powers_of_ten); power++, value *= 10) {
        const int32_t eighths = eighths_of(value);
        if (eighths <= plot->highest) {
            const int32_t y = plot_y(plot, eighths);
            style.align = FAB_ALIGN_RIGHT;
            fab_draw_fill(view->canvas, (struct fab_rect){area.x, y, area.width, 1}, FAB_SLATE);
            fab_draw_text(view->canvas, area.x - 2, y - 4, &style, "%s", powers_of_ten[power]);
        }
        if (eighths >= CURVE_START && eighths - CURVE_START <= plot->points - 6) {
            const int32_t x = plot_x(plot, eighths - CURVE_START);
            style.align = FAB_ALIGN_CENTRE;
            fab_draw_fill(view->canvas, (struct fab_rect){x, 0, 1, area.height}, FAB_SLATE);
            fab_draw_text(view->canvas, x, area.height + 3, &style, "%s", powers_of_ten[power]);
        }
    }
}

/* The followed lane shows each stretch's own score, over the others' best so far. */
static void draw_curve(const struct view *view, const struct plot *plot, int32_t lane)
{
    const struct pupil *pupil = &view->state->pupils[lane];
    const bool followed = lane == view->state->followed;
    const fab_colour colour = scarf_colour(lane);
    const int32_t thickness = followed ? 2 : 1;
    int32_t best = 0;
    int32_t from = 0;
    for (int32_t point = 0; point < pupil->curve_length; point++) {
        const int32_t x = plot_x(plot, point);
        const int32_t y = plot_y(plot, best);
        if (followed) {
            const int32_t top = plot_y(plot, pupil->curve[point]);
            fab_draw_fill(
                view->canvas,
                (struct fab_rect){x, top, plot_x(plot, point + 1) - x, plot->area.height - top},
                (colour & 0xFFFFFF) | 0x50000000U);
        }
        if (pupil->curve[point] > best || point == pupil->curve_length - 1) {
            best = fab_max(best, pupil->curve[point]);
            const int32_t top = plot_y(plot, best);
            const int32_t left = plot_x(plot, from);
            fab_draw_fill(view->canvas, (struct fab_rect){left, y, x - left, thickness}, colour);
            fab_draw_fill(view->canvas, (struct fab_rect){x, top, thickness, y - top + thickness},
                          colour);
            from = point;
        }
    }
}

void draw_curves(const struct view *view, int32_t width, int32_t height)
{
    struct plot plot = {{AXIS_WIDTH, 0, width - AXIS_WIDTH, height - AXIS_HEIGHT}, 48, 32};
    for (int32_t lane = 0; lane < PUPILS; lane++) {
        const struct pupil *pupil = &view->state->pupils[lane];
        plot.points = fab_max(plot.points, pupil->curve_length);
        plot.highest = fab_max(plot.highest, eighths_of((uint64_t)pupil->best));
    }
    draw_axes(view, &plot);
    for (int32_t i = 1; i <= PUPILS; i++) {
        draw_curve(view, &plot, (view->state->followed + i) % PUPILS);
    }
}

/* How much better a flap is than a glide, from -SHADES to SHADES, on a logarithmic scale. */
static int32_t leaning(const struct fab_q_table *table, int32_t column, int32_t row)
{
    const int32_t margin = table->values[column][row][1] - table->values[column][row][0];
    const int32_t shade =
        fab_clamp(eighths_of((uint64_t)abs(margin)) / 10 - 3, margin != 0, SHADES);
    return margin < 0 ? -shade : shade;
}

static fab_colour tint(int32_t lean, int32_t faintest, int32_t strongest)
{
    return FAB_RGBA(lean > 0 ? FLAP_RGB : GLIDE_RGB,
                    lean == 0 ? 0 : faintest + (strongest - faintest) * abs(lean) / SHADES);
}

/* The first column is the one nearest the pipe's end, so it goes on the right. */
static struct fab_rect cell_box(const struct fab_q_view *bins, struct fab_rect first,
                                struct fab_q_cell cell)
{
    first.x += (bins->columns - 1 - cell.column) * first.width;
    first.y += cell.row * first.height;
    return first;
}

static void draw_table(const struct view *view, const struct fab_q_table *table,
                       struct fab_rect first, int32_t faintest, int32_t strongest)
{
    for (struct fab_q_cell cell = {0, 0}; cell.column < table->view.columns; cell.column++) {
        for (cell.row = 0; cell.row < table->view.rows; cell.row++) {
            const int32_t lean = leaning(table, cell.column, cell.row);
            struct fab_rect box = cell_box(&table->view, first, cell);
            box.width -= box.width > 4;
            box.height -= box.height > 4;
            if (lean != 0) {
                fab_draw_fill(view->canvas, box, tint(lean, faintest, strongest));
            }
        }
    }
}

void draw_heat_map(const struct view *view, int32_t width, int32_t height)
{
    const struct fab_q_table *table = &view->school->lanes[view->state->followed].table;
    const struct fab_bird *bird = &view->state->pupils[view->state->followed].flight.bird;
    const struct fab_rect area = {0, 0, width, height - AXIS_HEIGHT};
    struct fab_rect first = {0, 0, area.width / table->view.columns,
                             area.height / table->view.rows};
    first.x = (area.width - first.width * table->view.columns) / 2;
    first.y = (area.height - first.height * table->view.rows) / 2;
    fab_draw_fill(view->canvas, area, CHART_COLOUR);
    draw_table(view, table, first, 50, 255);
    fab_draw_outline(view->canvas, cell_box(&table->view, first, fab_q_table_cell(table, bird)), 1,
                     FAB_PAPER);

    struct fab_text_style key = {.font = FAB_FONT_SMALL, .colour = FAB_RGB(FLAP_RGB)};
    fab_draw_text(view->canvas, 0, area.height + 3, &key, "▲ FLAP");
    key.colour = FAB_RGB(GLIDE_RGB);
    key.align = FAB_ALIGN_RIGHT;
    fab_draw_text(view->canvas, width, area.height + 3, &key, "▼ GLIDE");
}

/* Each bin lies where the middle of a bird in it would be. */
void draw_policy(const struct view *view, int32_t left)
{
    const struct fab_flappy_rules *rules = view->rules;
    const struct fab_q_table *table = &view->school->lanes[view->state->followed].table;
    const struct fab_q_view *bins = &table->view;
    const struct flight *flight = &view->state->pupils[view->state->followed].flight;
    const bool turned = flight->bird.pipe_x + rules->pipe_width - rules->bird_x <= bins->turn;
    const int32_t turning_x = left + shown_pipe_x(view, flight) +
                              (turned ? rules->pipe_spacing : 0) + rules->pipe_width - bins->turn +
                              rules->bird_width / 2;
    const int32_t gap_top = turned ? flight->bird.next_gap_top : flight->bird.gap_top;
    const struct fab_rect first = {turning_x - bins->columns * bins->width,
                                   gap_top + bins->top + rules->bird_height / 2, bins->width,
                                   bins->height};
    draw_table(view, table, first, 24, 130);
}
