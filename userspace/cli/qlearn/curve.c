#include "curve.h"

#include "plot/plot.h"

#include <inttypes.h>
#include <math.h>

static struct fab_plot *create_plot(const struct plan *plan)
{
    char texts[MOST_CHARTED_RUNS][160];
    const char *names[MOST_CHARTED_RUNS];
    for (size_t run = 0; run < plan_runs(plan); run++) {
        snprintf(texts[run], sizeof texts[run], "%s", plan_label(plan, run, " ", ", ").text);
        names[run] = texts[run];
    }
    return fab_plot_create(&(struct fab_plot_setup){
        .title = "Learning curve",
        .x_label = "episode",
        .y_label = plan->finite ? "return of the greedy path" : "score",
        .series_names = names,
        .series_count = plan_runs(plan),
        .logarithmic = !plan->finite,
    });
}

bool curve_open(struct curve *curve, const char *path, const struct plan *plan,
                struct fab_error *error)
{
    *curve = (struct curve){.plan = plan};
    if (!fab_output_open(&curve->output, path, error)) {
        return false;
    }
    if (fab_has_suffix(path, ".svg")) {
        curve->plot = create_plot(plan);
        return curve->plot != NULL || fab_fail_errno(error, "%s", path);
    }
    fputs("episode,score,total_steps,seed,run\n", curve->output.stream);
    return true;
}

void curve_add(struct curve *curve, size_t run, const struct fab_q_result *so_far)
{
    /* A greedy path that never ends has no return. */
    const bool scored = !isnan(so_far->score);
    if (curve->plot == NULL) {
        FILE *stream = curve->output.stream;
        fprintf(stream, "%" PRIu64 ",", so_far->episodes);
        if (scored) {
            fprintf(stream, "%.15g", so_far->score);
        }
        fprintf(stream, ",%" PRIu64 ",%" PRIu32 ",%zu\n", so_far->total_steps,
                plan_run(curve->plan, run).seed, run + 1);
    } else if (scored) {
        fab_plot_add(curve->plot, run, (double)so_far->episodes, so_far->score);
    }
}

bool curve_commit(struct curve *curve, struct fab_error *error)
{
    if (curve->plot != NULL) {
        fab_plot_write(curve->plot, curve->output.stream);
    }
    return fab_output_commit(&curve->output, error);
}

void curve_close(struct curve *curve)
{
    fab_output_discard(&curve->output);
    fab_plot_free(curve->plot);
}
