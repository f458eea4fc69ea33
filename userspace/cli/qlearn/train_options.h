/* The command line of `fabricade qlearn train`. */
#ifndef QLEARN_TRAIN_OPTIONS_H
#define QLEARN_TRAIN_OPTIONS_H

#include "plan.h"

struct train_options {
    struct fab_common_options common;
    struct plan plan;
    const char *world, *table, *curve; /* or NULL */
    double until_score;                /* NaN if it was not given */
    int64_t max_steps;
    int64_t start; /* -1 if it was not given */
};

/** Wrong usage exits. */
void parse_train_options(int argc, char **argv, struct train_options *options);

/** Apply the options that depend on the kind of world. A failure is wrong usage. */
bool fit_options_to_world(struct train_options *options, struct fab_q_subject *subject,
                          struct fab_error *error);

/** Whether standard output is taken by a file. */
bool writes_to_standard_output(const struct train_options *options);

#endif
