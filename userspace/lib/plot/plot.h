/* Line charts as SVG. A series takes any number of points in bounded memory: a long one is thinned
 * to the lowest and highest point of each stretch, so that no peak is lost. */
#ifndef PLOT_PLOT_H
#define PLOT_PLOT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdio.h>

/** A series is drawn with at most this many points, besides its first and last. */
enum { FAB_PLOT_POINTS = 1024 };

/** The texts are copied, and may hold anything. */
struct fab_plot_setup {
    const char *title;
    const char *x_label;
    const char *y_label;
    const char *const *series_names;
    size_t series_count;
    bool logarithmic; /* y runs 0, 1, 10, 100 and so on; values below 0 are drawn at 0 */
};

struct fab_plot;

/** An empty chart for the caller to free; NULL when memory runs out. */
struct fab_plot *fab_plot_create(const struct fab_plot_setup *setup);

/** Release a chart; NULL is allowed. */
void fab_plot_free(struct fab_plot *plot);

/** Add a finite point to a series, in order of x. */
void fab_plot_add(struct fab_plot *plot, size_t series, double x, double y);

/** Write the whole SVG file. Errors stay on the stream, for fab_output_commit to find. */
void fab_plot_write(const struct fab_plot *plot, FILE *stream);

#endif
