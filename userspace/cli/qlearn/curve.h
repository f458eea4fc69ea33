/* Learning curves: each episode's score, as a CSV or an SVG chart. */
#ifndef QLEARN_CURVE_H
#define QLEARN_CURVE_H

#include "base/file.h"
#include "plan.h"

enum { MOST_CHARTED_RUNS = 256 };

struct curve {
    const struct plan *plan;
    struct fab_output output;
    struct fab_plot *plot; /* NULL for a CSV */
};

/** The path's ending picks the format. On failure the curve must still be closed. */
bool curve_open(struct curve *curve, const char *path, const struct plan *plan,
                struct fab_error *error);

void curve_add(struct curve *curve, size_t run, const struct fab_q_result *so_far);

/** Put the file in place. */
bool curve_commit(struct curve *curve, struct fab_error *error);

/** Harmless on a curve that is all zeros. */
void curve_close(struct curve *curve);

#endif
