/* fabricade bench life: cell updates a second, and a clock, on bounded soups. */
#include "base/command.h"
#include "life/universe.h"

#include <inttypes.h>
#include <stdio.h>

#define EXAMPLE "fabricade bench life --side 1024 --rule B3/S23 --generations 1000 --backend rtl"

enum { OPTION_SIDE = 256, OPTION_RULE, OPTION_GENERATIONS, OPTION_WRAP };

struct trial {
    int32_t side;
    const char *rule;
    int64_t generations;
    bool wrap;
};

// NOLINTNEXTLINE(readability-non-const-parameter): argp fixes the signature
static error_t parse_option(int key, char *text, struct argp_state *state)
{
    struct trial *asked = state->input;
    struct fab_life_rule rule;
    struct fab_error error;
    if (key == OPTION_SIDE) {
        asked->side = (int32_t)fab_integer_argument(state, "--side", text, FAB_LIFE_MIN_SIDE,
                                                    FAB_LIFE_MAX_SIDE);
    } else if (key == OPTION_GENERATIONS) {
        asked->generations = fab_integer_argument(state, "--generations", text, 1, INT32_MAX);
    } else if (key == OPTION_WRAP) {
        asked->wrap = true;
    } else if (key != OPTION_RULE) {
        return ARGP_ERR_UNKNOWN;
    } else if (fab_life_rule_parse(text, &rule, &error)) {
        asked->rule = text;
    } else {
        argp_error(state, "%s", error.message);
    }
    return 0;
}

/* About a second's work, in whole passes. */
static int64_t usual_generations(struct fab_life *life, int32_t side)
{
    const bool simulated = fab_life_backend(life) == FAB_BACKEND_RTL;
    const int64_t updates = INT64_C(1) << (simulated ? 30 : 35);
    const int64_t pass = fab_life_pass_generations(life);
    return (updates / ((int64_t)side * (side + 1024)) * 2 / pass | 1) * pass;
}

static void print_result(const struct fab_universe *universe, bool json)
{
    const int32_t side = universe->bounds.width;
    const double updates = (double)side * side * (double)universe->generation;
    const enum fab_backend backend = fab_life_backend(universe->life);
    const struct fab_life_rule_name rule = fab_life_rule_name(universe->rule);
    const char *edges = universe->bounds.edges == FAB_LIFE_WRAP ? "wrap" : "dead";
    if (json) {
        json_t *result =
            json_pack("{ss ss si ss ss sI sf sf}", "bench", "life", "backend",
                      fab_backend_name(backend), "side", side, "edges", edges, "rule", rule.text,
                      "generations", (json_int_t)universe->generation, "seconds", universe->seconds,
                      "updates_per_second", updates / universe->seconds);
        if (backend != FAB_BACKEND_MODEL) {
            json_object_set_new(result, "clocks", json_integer((json_int_t)universe->clocks));
            json_object_set_new(result, "updates_per_clock",
                                json_real(updates / (double)universe->clocks));
        }
        fab_print_json(result);
        return;
    }
    printf("life on %s: %5dx%-5d %s %-13s %8" PRIu64 " generations in %6.3f s: ",
           fab_backend_name(backend), side, side, edges, rule.text, universe->generation,
           universe->seconds);
    if (backend != FAB_BACKEND_RTL) {
        printf("%.1f G updates a second%s", updates / universe->seconds / 1e9,
               backend == FAB_BACKEND_UIO ? ", " : "");
    }
    if (backend != FAB_BACKEND_MODEL) {
        printf("%.0f updates a clock", updates / (double)universe->clocks);
    }
    putchar('\n');
    fflush(stdout);
}

static bool run_trial(struct fab_life *life, struct trial trial, bool json, struct fab_error *error)
{
    struct fab_universe universe = {
        .life = life,
        .bounds = {trial.side, trial.side, trial.wrap ? FAB_LIFE_WRAP : FAB_LIFE_DEAD},
    };
    const uint64_t generations =
        (uint64_t)(trial.generations != 0 ? trial.generations
                                          : usual_generations(life, trial.side));
    bool going = fab_life_rule_parse(trial.rule, &universe.rule, error) &&
                 fab_universe_seed(&universe, FAB_LIFE_FULL_DENSITY / 2, 1, error);
    while (going && universe.generation < generations) {
        fab_progress("Life", (double)universe.generation / (double)generations);
        going = fab_universe_advance(&universe, generations - universe.generation, error);
    }
    fab_progress("Life", 1);
    if (going) {
        print_result(&universe, json);
    }
    return going;
}

int main(int argc, char **argv)
{
    static const struct argp_option options[] = {
        {"side", OPTION_SIDE, "N", 0, "Of the square world (default: 100, 1024 and 4096)", 0},
        {"rule", OPTION_RULE, "RULE", 0, "Default: B3/S23, B3678/S34678 and TS-3-2", 0},
        {"generations", OPTION_GENERATIONS, "N", 0, "Default: about a second's work", 0},
        {"wrap", OPTION_WRAP, NULL, 0, "Join opposite edges", 0},
        {0},
    };
    static const struct argp argp = {
        .options = options,
        .parser = parse_option,
        .doc = "Measure Life on random soups. Every cell of every generation is computed."
               "\vExample:\n  " EXAMPLE,
    };
    static const int32_t sides[] = {100, 1024, 4096};
    static const char *const rules[] = {"B3/S23", "B3678/S34678", "TS-3-2"};
    struct trial asked = {0};
    struct fab_common_options common = {0};
    fab_parse_arguments("fabricade bench life", &argp, argc, argv, &asked, &common);
    struct fab_error error;
    struct fab_life *life = fab_life_open(common.backend, &error);
    bool going = life != NULL;
    for (size_t side = 0; side < (asked.side != 0 ? 1 : FAB_COUNT(sides)); side++) {
        for (size_t rule = 0; going && rule < (asked.rule != NULL ? 1 : FAB_COUNT(rules)); rule++) {
            struct trial trial = asked;
            trial.side = asked.side != 0 ? asked.side : sides[side];
            trial.rule = asked.rule != NULL ? asked.rule : rules[rule];
            going = run_trial(life, trial, common.json, &error);
        }
    }
    fab_life_close(life);
    return going ? FAB_EXIT_DONE : fab_report(&error);
}
