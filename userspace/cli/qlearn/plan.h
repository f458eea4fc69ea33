/* The runs that `train` was asked for: every seed with every combination of the settings. */
#ifndef QLEARN_PLAN_H
#define QLEARN_PLAN_H

#include "base/paths.h"
#include "verbs.h"

enum { MOST_RUNS = 100000 };

/** From the one that changes slowest in a sweep to the one that changes fastest. */
enum setting {
    LEARNER,
    ALPHA,
    GAMMA,
    EPSILON,
    REWARD_ALIVE,
    REWARD_DEAD,
    BIN,
    SEED,
    SETTING_COUNT
};

/** All zeros is one run with the defaults. */
struct plan {
    bool finite;
    double *values[SETTING_COUNT];
    size_t counts[SETTING_COUNT];
};

/** Add an option's comma-separated values. Anything wrong with them is wrong usage. */
void plan_parse(struct plan *plan, enum setting setting, const char *text,
                const struct argp_state *state);

/** A setting that was given but means nothing in a finite world, as its option; or NULL. */
const char *plan_flappy_option(const struct plan *plan);

void plan_free(struct plan *plan);

size_t plan_runs(const struct plan *plan);
struct fab_q_run plan_run(const struct plan *plan, size_t index);

/** A run's seed and settings as a JSON object, for the caller to release. */
json_t *plan_describe(const struct plan *plan, size_t index);

/** What sets a run apart, as in "alpha 0.5, seed 3", with these in place of " " and ", ". */
struct fab_path plan_label(const struct plan *plan, size_t index, const char *within,
                           const char *between);

#endif
