/* The verbs of `fabricade qlearn`. */
#ifndef QLEARN_VERBS_H
#define QLEARN_VERBS_H

#include "base/command.h"
#include "qlearn/sweep.h"

/** Scores and steps stay exact as doubles, and their products within 64 bits. */
#define LARGEST_SCORE 1e12
#define MOST_STEPS INT64_C(1000000000000000)

int train(int argc, char **argv);
int eval(int argc, char **argv);
int prove(int argc, char **argv);

/** A whole number as a JSON integer, any other as a real, and NaN as null. */
json_t *json_number(double value);

/** Take a verb's one argument that is no option, or say what is wrong. For an argp parser. */
error_t parse_table_argument(int key, const char *text, const struct argp_state *state,
                             const char **table);

/** Report a finite table's greedy path, which is all that `eval` and `prove` can say of it. */
void report_path(const struct fab_q_path *path, bool json, FILE *stream);

#endif
