#include "plot/plot.h"

#include <fabricade/error.h>
#include <math.h>
#include <stdint.h>
#include <stdlib.h>

enum { STRETCHES = FAB_PLOT_POINTS / 2 };
enum { WIDTH = 800, HEIGHT = 480, LEFT = 80, RIGHT = 620, TOP = 50, BOTTOM = 420 };
enum { LEGEND_ROWS = 18, LEGEND_ROW_HEIGHT = 20, TICKS = 8 };

struct point {
    double x, y;
};

struct stretch {
    struct point low, high;
};

/* Labels pass through fab_fail, which leaves only printable UTF-8. */
struct series {
    struct fab_error name;
    struct point first, last;
    uint64_t points;
    unsigned halvings; /* a stretch holds 2^halvings points */
    struct stretch stretches[STRETCHES];
};

struct fab_plot {
    struct fab_error title, x_label, y_label;
    bool logarithmic;
    size_t series_count;
    struct series series[];
};

struct axis {
    double low, high, step;
};

/* Okabe and Ito's colours, which colour-blind readers can tell apart. */
static const char *const colours[] = {"#0072b2", "#d55e00", "#009e73", "#cc79a7",
                                      "#e69f00", "#56b4e9", "#000000"};

struct fab_plot *fab_plot_create(const struct fab_plot_setup *setup)
{
    struct fab_plot *plot = calloc(1, sizeof *plot + setup->series_count * sizeof plot->series[0]);
    if (plot == NULL) {
        return NULL;
    }
    fab_fail(&plot->title, "%s", setup->title);
    fab_fail(&plot->x_label, "%s", setup->x_label);
    fab_fail(&plot->y_label, "%s", setup->y_label);
    plot->logarithmic = setup->logarithmic;
    plot->series_count = setup->series_count;
    for (size_t i = 0; i < setup->series_count; i++) {
        fab_fail(&plot->series[i].name, "%s", setup->series_names[i]);
    }
    return plot;
}

void fab_plot_free(struct fab_plot *plot)
{
    free(plot);
}

static struct stretch merge(struct stretch a, struct stretch b)
{
    return (struct stretch){b.low.y < a.low.y ? b.low : a.low,
                            b.high.y > a.high.y ? b.high : a.high};
}

void fab_plot_add(struct fab_plot *plot, size_t index, double x, double y)
{
    struct series *series = &plot->series[index];
    if (plot->logarithmic) {
        y = y < 1 ? fmax(y, 0) : 1 + log10(y);
    }
    if (series->points >> series->halvings == STRETCHES) {
        for (size_t i = 0; i < STRETCHES / 2; i++) {
            series->stretches[i] = merge(series->stretches[2 * i], series->stretches[2 * i + 1]);
        }
        series->halvings++;
    }
    const struct point point = {x, y};
    const struct stretch single = {point, point};
    const uint64_t place = series->points >> series->halvings;
    const bool begins = place << series->halvings == series->points;
    series->stretches[place] = begins ? single : merge(series->stretches[place], single);
    if (series->points++ == 0) {
        series->first = point;
    }
    series->last = point;
}

static size_t stretch_count(const struct series *series)
{
    return series->points == 0 ? 0 : (size_t)((series->points - 1) >> series->halvings) + 1;
}

/* Ticks are 1, 2 or 5 times a power of ten apart, and at least `least_step`. */
static struct axis make_axis(double low, double high, double least_step)
{
    if (low > high) {
        low = high = 0;
    }
    const double rough = fmax((high > low ? high - low : TICKS) / TICKS, least_step);
    const double power = pow(10, floor(log10(rough)));
    const double ratio = rough / power;
    const double step = power * (ratio <= 1 ? 1 : ratio <= 2 ? 2 : ratio <= 5 ? 5 : 10);
    low = floor(low / step) * step;
    return (struct axis){low, fmax(ceil(high / step) * step, low + step), step};
}

static double place(const struct axis *axis, double value, double from, double to)
{
    return from + (value - axis->low) / (axis->high - axis->low) * (to - from);
}

static void write_text(FILE *stream, double x, double y, const char *attributes, const char *text)
{
    fprintf(stream, "<text x=\"%.1f\" y=\"%.1f\" %s>", x, y, attributes);
    for (const unsigned char *at = (const unsigned char *)text; *at != '\0'; at++) {
        if (*at == '<' || *at == '>' || *at == '&') {
            fprintf(stream, "&#%d;", *at);
        } else if (at[0] == 0xEF && at[1] == 0xBF && at[2] >= 0xBE) {
            fputc('?', stream); /* XML forbids U+FFFE and U+FFFF */
            at += 2;
        } else {
            fputc(*at, stream);
        }
    }
    fputs("</text>\n", stream);
}

static void write_tick(FILE *stream, double x, double y, const char *attributes, double value)
{
    static const char *const prefixes[] = {"", "k", "M", "G", "T"};
    size_t prefix = 0;
    while (fabs(value) >= 1000 && (prefix > 0 || fabs(value) >= 10000) &&
           prefix + 1 < FAB_COUNT(prefixes)) {
        value /= 1000;
        prefix++;
    }
    char text[32];
    snprintf(text, sizeof text, "%.9g%s", value + 0.0, prefixes[prefix]);
    write_text(stream, x, y, attributes, text);
}

static void write_axes(const struct fab_plot *plot, const struct axis *x, const struct axis *y,
                       FILE *stream)
{
    const char *const middle = "text-anchor=\"middle\"";
    for (long i = 0; i <= lround((x->high - x->low) / x->step); i++) {
        const double value = x->low + (double)i * x->step;
        const double at = place(x, value, LEFT, RIGHT);
        fprintf(stream, "<path d=\"M%.1f %dV%d\" stroke=\"#e4e4e4\"/>\n", at, TOP, BOTTOM);
        write_tick(stream, at, BOTTOM + 18, middle, value);
    }
    for (long i = 0; i <= lround((y->high - y->low) / y->step); i++) {
        const double value = y->low + (double)i * y->step;
        const double at = place(y, value, BOTTOM, TOP);
        fprintf(stream, "<path d=\"M%d %.1fH%d\" stroke=\"#e4e4e4\"/>\n", LEFT, at, RIGHT);
        write_tick(stream, LEFT - 8, at + 4, "text-anchor=\"end\"",
                   plot->logarithmic && value > 0 ? pow(10, value - 1) : value);
    }
    fprintf(stream, "<path d=\"M%d %dV%dH%d\" fill=\"none\" stroke=\"#444\"/>\n", LEFT, TOP, BOTTOM,
            RIGHT);
    write_text(stream, LEFT, TOP - 20, "font-size=\"17\"", plot->title.message);
    write_text(stream, (LEFT + RIGHT) / 2.0, BOTTOM + 42, middle, plot->x_label.message);
    write_text(stream, -(TOP + BOTTOM) / 2.0, 22,
               "text-anchor=\"middle\" transform=\"rotate(-90)\"", plot->y_label.message);
}

static void write_point(FILE *stream, const struct axis *x, const struct axis *y, struct point at)
{
    fprintf(stream, " %.1f,%.1f", place(x, at.x, LEFT, RIGHT), place(y, at.y, BOTTOM, TOP));
}

static void write_series(const struct series *series, const char *colour, const struct axis *x,
                         const struct axis *y, FILE *stream)
{
    if (series->points == 0) {
        return;
    }
    /* A lone point has no length, and shows only as its round caps. */
    fprintf(stream,
            "<polyline fill=\"none\" stroke=\"%s\" stroke-width=\"%s\" stroke-linejoin=\"round\""
            " stroke-linecap=\"round\" points=\"",
            colour, series->points == 1 ? "6" : "1.5");
    write_point(stream, x, y, series->first);
    for (size_t i = 0; i < stretch_count(series); i++) {
        const struct stretch *stretch = &series->stretches[i];
        const bool rises = stretch->low.x < stretch->high.x;
        write_point(stream, x, y, rises ? stretch->low : stretch->high);
        if (stretch->low.y < stretch->high.y) {
            write_point(stream, x, y, rises ? stretch->high : stretch->low);
        }
    }
    write_point(stream, x, y, series->last);
    fputs("\"/>\n", stream);
}

static void write_legend(const struct fab_plot *plot, FILE *stream)
{
    for (size_t i = 0; i < plot->series_count; i++) {
        const int y = TOP + 8 + (int)i * LEGEND_ROW_HEIGHT;
        if (i == LEGEND_ROWS) {
            char more[48];
            snprintf(more, sizeof more, "and %zu more", plot->series_count - i);
            write_text(stream, RIGHT + 24, y + 4, "", more);
            return;
        }
        fprintf(stream, "<path d=\"M%d %dh18\" stroke=\"%s\" stroke-width=\"3\"/>\n", RIGHT + 24, y,
                colours[i % FAB_COUNT(colours)]);
        write_text(stream, RIGHT + 48, y + 4, "", plot->series[i].name.message);
    }
}

void fab_plot_write(const struct fab_plot *plot, FILE *stream)
{
    struct point low = {INFINITY, 0};
    struct point high = {-INFINITY, 0};
    for (size_t i = 0; i < plot->series_count; i++) {
        const struct series *series = &plot->series[i];
        for (size_t j = 0; j < stretch_count(series); j++) {
            low.x = fmin(low.x, series->first.x);
            high.x = fmax(high.x, series->last.x);
            low.y = fmin(low.y, series->stretches[j].low.y);
            high.y = fmax(high.y, series->stretches[j].high.y);
        }
    }
    const struct axis x = make_axis(low.x, high.x, 1);
    const struct axis y = make_axis(low.y, high.y, plot->logarithmic ? 1 : 0);

    fprintf(stream,
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%d\" height=\"%d\""
            " viewBox=\"0 0 %d %d\" font-family=\"sans-serif\" font-size=\"12\" fill=\"#222\">\n"
            "<rect width=\"100%%\" height=\"100%%\" fill=\"#fff\"/>\n",
            WIDTH, HEIGHT, WIDTH, HEIGHT);
    write_axes(plot, &x, &y, stream);
    for (size_t i = 0; i < plot->series_count; i++) {
        write_series(&plot->series[i], colours[i % FAB_COUNT(colours)], &x, &y, stream);
    }
    write_legend(plot, stream);
    fputs("</svg>\n", stream);
}
