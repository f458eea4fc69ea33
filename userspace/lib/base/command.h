/* What the commands share: common options, strict numbers, JSON results and progress. */
#ifndef BASE_COMMAND_H
#define BASE_COMMAND_H

#include "base/clock.h"
#include "base/interrupts.h"
#include "base/spelling.h"

#include <argp.h>
#include <fabricade/backend.h>
#include <fabricade/error.h>
#include <jansson.h>
#include <stdint.h>

enum { FAB_EXIT_DONE = 0, FAB_EXIT_FAILED = 1, FAB_EXIT_USAGE = 2 };

struct fab_common_options {
    enum fab_backend backend;
    bool json;
};

/** Parse a command's arguments with argp, adding --backend and --json. `name` is as in
 *  "fabricade life run", and `input` goes to the parser. Wrong usage exits with status 2. */
void fab_parse_arguments(const char *name, const struct argp *argp, int argc, char **argv,
                         void *input, struct fab_common_options *common);

/** An option's whole number or decimal, within limits; anything else is wrong usage. */
int64_t fab_integer_argument(const struct argp_state *state, const char *option, const char *text,
                             int64_t low, int64_t high);
double fab_decimal_argument(const struct argp_state *state, const char *option, const char *text,
                            double low, double high);

/** The whole of `text` as a decimal integer within limits. */
bool fab_parse_integer(const char *text, int64_t low, int64_t high, int64_t *value);

/** Whether a word is --help or -h. */
bool fab_asks_for_help(const char *word);

/** One verb of a command, such as the `run` of `fabricade life run`. */
struct fab_verb {
    const char *name;
    const char *summary;
    int (*run)(int argc, char **argv); /* argv[0] is the verb */
};

/** Run the verb that argv[1] names, or print help, which ends in `example`. */
int fab_run_verb(const char *name, const struct fab_verb *verbs, size_t count, const char *example,
                 int argc, char **argv);

/** Flush standard output. If any of it was lost, say so and exit. */
void fab_flush_output(void);

/** Print a result as one line of standard output, and release it. */
void fab_print_json(json_t *result);

/** Print the error and return FAB_EXIT_FAILED. */
int fab_report(const struct fab_error *error);

/** Show how far the work is, from 0 to 1, once it has taken two seconds and only on a terminal.
 *  1 clears the bar. */
void fab_progress(const char *what, double fraction);

#endif
