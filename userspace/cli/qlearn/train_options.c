#include "train_options.h"

#include "curve.h"

#include <math.h>
#include <string.h>

/* A setting's key is FIRST_SETTING plus its number. */
enum { FIRST_SETTING = 256, UNTIL_SCORE = 512, MAX_STEPS, WORLD, START, CURVE };

static const struct argp_option option_list[] = {
    {"seed", FIRST_SETTING + SEED, "N", 0, "The pipes' seed (0)", 1},
    {"seeds", FIRST_SETTING + SEED, "A..B", 0, "A run for each of these seeds", 1},
    {"world", WORLD, "FILE", 0,
     "Flappy's numbers as JSON, or a finite world as CSV; `gentle` and `cliff` are included", 1},
    {"start", START, "STATE", 0, "Where a finite world's episodes begin (its lowest state)", 1},
    {NULL, 0, NULL, 0, "Settings, with the defaults of replay and classic. A list is a sweep.", 2},
    {"learner", FIRST_SETTING + LEARNER, "NAME", 0, "replay (the default) or classic", 2},
    {"alpha", FIRST_SETTING + ALPHA, "X", 0, "The learning rate (0.08, 0.6)", 2},
    {"gamma", FIRST_SETTING + GAMMA, "X", 0, "The discount (1, 0.8)", 2},
    {"epsilon", FIRST_SETTING + EPSILON, "X", 0, "The chance of a random action (0, 0)", 2},
    {"reward-alive", FIRST_SETTING + REWARD_ALIVE, "N", 0, "For each step survived (0, 1000)", 2},
    {"reward-dead", FIRST_SETTING + REWARD_DEAD, "N", 0, "For a death (-1000, -100000)", 2},
    {"bin", FIRST_SETTING + BIN, "N", 0, "The height of a bin in pixels (12, 20)", 2},
    {NULL, 0, NULL, 0, "When to stop, and what to keep:", 3},
    {"until-score", UNTIL_SCORE, "N", 0, "Stop when an episode scores this (1000000)", 3},
    {"max-steps", MAX_STEPS, "N", 0, "Or at the first death past this many steps (10000000)", 3},
    {"output", 'o', "TABLE", 0, "Write the table; in a sweep, TABLE-seed1.json and so on", 3},
    {"curve", CURVE, "FILE", 0, "Write each episode's score, as .csv or .svg", 3},
    {0},
};

static bool same(const char *a, const char *b)
{
    return a != NULL && b != NULL && strcmp(a, b) == 0;
}

bool writes_to_standard_output(const struct train_options *options)
{
    return same(options->table, "-") || same(options->curve, "-");
}

static void check_outputs(const struct train_options *options, const struct argp_state *state)
{
    const char *curve = options->curve;
    const size_t runs = plan_runs(&options->plan);
    if (curve != NULL && !fab_has_suffix(curve, ".csv") && !fab_has_suffix(curve, ".svg") &&
        !same(curve, "-")) {
        argp_error(state, "--curve writes a .csv or .svg file, not '%s'", curve);
    }
    if (curve != NULL && fab_has_suffix(curve, ".svg") && runs > MOST_CHARTED_RUNS) {
        argp_error(state, "a chart holds at most %d runs; use a .csv", MOST_CHARTED_RUNS);
    }
    if (same(options->table, "-") && runs > 1) {
        argp_error(state, "a sweep writes a table a run, so -o cannot be -");
    }
    const char *world = same(options->world, "-") ? NULL : options->world;
    if (same(options->table, curve) || same(options->table, world) || same(curve, world)) {
        argp_error(state, "-o, --curve and --world need a file each");
    }
    if (writes_to_standard_output(options) && options->common.json) {
        argp_error(state, "--json needs standard output to itself");
    }
}

// NOLINTNEXTLINE(readability-non-const-parameter): argp fixes the signature
static error_t parse(int key, char *text, struct argp_state *state)
{
    struct train_options *options = state->input;
    if (key >= FIRST_SETTING && key < FIRST_SETTING + SETTING_COUNT) {
        plan_parse(&options->plan, key - FIRST_SETTING, text, state);
        return 0;
    }
    switch (key) {
    case UNTIL_SCORE:
        options->until_score =
            fab_decimal_argument(state, "--until-score", text, -LARGEST_SCORE, LARGEST_SCORE);
        return 0;
    case MAX_STEPS:
        options->max_steps = fab_integer_argument(state, "--max-steps", text, 1, MOST_STEPS);
        return 0;
    case START:
        options->start = fab_integer_argument(state, "--start", text, 0, FAB_Q_STATES - 1);
        return 0;
    case WORLD:
        options->world = text;
        return 0;
    case CURVE:
        options->curve = text;
        return 0;
    case 'o':
        options->table = text;
        return 0;
    case ARGP_KEY_END:
        check_outputs(options, state);
        return 0;
    default:
        return ARGP_ERR_UNKNOWN;
    }
}

void parse_train_options(int argc, char **argv, struct train_options *options)
{
    static const struct argp argp = {
        .options = option_list,
        .parser = parse,
        .doc = "Learn from an empty table, and print a line for each run. Ctrl-C stops, and keeps "
               "what has been learned.\v"
               "Examples:\n"
               "  fabricade qlearn train --seed 1 -o bird.json --curve bird.svg\n"
               "  fabricade qlearn train --seeds 1..32 --alpha 0.05,0.1 --json\n"
               "  fabricade qlearn train --world cliff --max-steps 20000",
    };
    *options = (struct train_options){.until_score = NAN, .max_steps = 10000000, .start = -1};
    fab_parse_arguments("fabricade qlearn train", &argp, argc, argv, options, &options->common);
}

bool fit_options_to_world(struct train_options *options, struct fab_q_subject *subject,
                          struct fab_error *error)
{
    options->plan.finite = subject->is_finite;
    if (!subject->is_finite) {
        const double score = isnan(options->until_score) ? 1000000 : options->until_score;
        options->until_score = score;
        if (score < 1 || score != floor(score)) {
            return fab_fail(error, "--until-score takes a whole number from 1, not %.15g", score);
        }
        return options->start < 0 || fab_fail(error, "--start is only for a finite world");
    }
    const char *misplaced = plan_flappy_option(&options->plan);
    if (misplaced != NULL) {
        return fab_fail(error, "%s is only for Flappy, and %s is a finite world", misplaced,
                        options->world);
    }
    if (options->start >= 0) {
        subject->finite.start = (int32_t)options->start;
    }
    return fab_q_finite_has_state(&subject->finite, subject->finite.start) ||
           fab_fail(error, "--start: %s has no state %d", options->world, subject->finite.start);
}
