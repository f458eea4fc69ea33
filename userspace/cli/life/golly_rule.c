/* fabricade life rule: what Golly needs in order to open our files of two species. */
#include "base/command.h"
#include "verbs.h"

#include <fabricade/life.h>
#include <stdio.h>

#define EXAMPLE "fabricade life rule TS-3-2 > ~/.golly/Rules/TS-3-2.rule"

enum { STATES = 4, NEIGHBOURS = 8, COUNTS = NEIGHBOURS + 1 };

// NOLINTNEXTLINE(readability-non-const-parameter): argp fixes the signature
static error_t parse_option(int key, char *text, struct argp_state *state)
{
    struct fab_life_rule *rule = state->input;
    struct fab_error error;
    if (key == ARGP_KEY_ARG && state->arg_num == 0) {
        if (!fab_life_rule_parse(text, rule, &error)) {
            argp_error(state, "%s", error.message);
        }
    } else if (key != ARGP_KEY_END) {
        return ARGP_ERR_UNKNOWN;
    } else if (fab_life_species(*rule) != 2) {
        argp_error(state, "name a TS rule, for Golly knows the others, as in: " EXAMPLE);
    }
    return 0;
}

/* The core is asked what becomes of a cell, so that the file cannot disagree with it. */
static bool print_outcomes(struct fab_life *life, int32_t trees, int32_t squirrels,
                           struct fab_error *error)
{
    for (uint32_t state = 0; state < STATES; state++) {
        for (int32_t i = 0; i < NEIGHBOURS; i++) {
            const int32_t place = i + (i >= NEIGHBOURS / 2);
            fab_life_set(life, place % 3, place / 3,
                         (i < trees) * FAB_LIFE_TREE + (i < squirrels) * FAB_LIFE_SQUIRREL);
        }
        fab_life_set(life, 1, 1, state);
        if (!fab_life_step(life, 1, error)) {
            return false;
        }
        printf(" %u", fab_life_get(life, 1, 1));
    }
    return true;
}

/* A rule tree branches on each neighbour and then on the cell. A node is the counts so far, and
 * comes after its children. */
static bool print_tree(struct fab_life *life, struct fab_error *error)
{
    printf("@TREE\n\nnum_states=%d\nnum_neighbors=%d\nnum_nodes=%d\n", STATES, NEIGHBOURS,
           COUNTS * (COUNTS + 1) * (2 * COUNTS + 1) / 6);
    int32_t first_child = 0;
    for (int32_t counts = COUNTS; counts > 0; counts--) {
        for (int32_t node = 0; node < counts * counts; node++) {
            const int32_t trees = node % counts;
            const int32_t squirrels = node / counts;
            printf("%d", COUNTS + 1 - counts);
            if (counts == COUNTS && !print_outcomes(life, trees, squirrels, error)) {
                return false;
            }
            for (int32_t state = 0; state < STATES && counts < COUNTS; state++) {
                printf(" %d",
                       first_child + trees + state % 2 + (squirrels + state / 2) * (counts + 1));
            }
            putchar('\n');
        }
        first_child += counts < COUNTS ? (counts + 1) * (counts + 1) : 0;
    }
    return true;
}

int print_golly_rule(int argc, char **argv)
{
    static const struct argp argp = {
        .parser = parse_option,
        .args_doc = "RULE",
        .doc = "Print a trees-and-squirrels rule as a file for Golly.\vExample:\n  " EXAMPLE,
    };
    struct fab_life_rule rule = FAB_LIFE_CONWAY;
    struct fab_common_options common = {0};
    fab_parse_arguments("fabricade life rule", &argp, argc, argv, &rule, &common);
    struct fab_error error;
    if (common.json) {
        fab_notice("a rule file is not JSON; leave out --json");
        return FAB_EXIT_USAGE;
    }
    struct fab_life *life = fab_life_open(common.backend, &error);
    if (life == NULL) {
        return fab_report(&error);
    }
    fab_life_set_rule(life, rule);
    printf("@RULE %s\n\nStates: 0 empty, 1 tree, 2 squirrel, 3 both.\n\n",
           fab_life_rule_name(rule).text);
    bool done = print_tree(life, &error);
    printf("\n@COLORS\n\n1 98 210 111\n2 79 184 247\n3 200 250 245\n");
    done = done && (fflush(stdout) == 0 || fab_fail_errno(&error, "standard output"));
    fab_life_close(life);
    return done ? FAB_EXIT_DONE : fab_report(&error);
}
