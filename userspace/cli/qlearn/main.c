/* `fabricade qlearn`: train tables, try them, and prove them. */
#include "verbs.h"

#include <math.h>

json_t *json_number(double value)
{
    return isnan(value)            ? json_null()
           : value == floor(value) ? json_integer((json_int_t)value)
                                   : json_real(value);
}

error_t parse_table_argument(int key, const char *text, const struct argp_state *state,
                             const char **table)
{
    if (key == ARGP_KEY_NO_ARGS || (key == ARGP_KEY_ARG && *table != NULL)) {
        argp_error(state, "name one table, as `fabricade qlearn train -o TABLE` writes it");
    }
    if (key != ARGP_KEY_ARG) {
        return ARGP_ERR_UNKNOWN;
    }
    *table = text;
    return 0;
}

int main(int argc, char **argv)
{
    static const struct fab_verb verbs[] = {
        {"train", "Learn Flappy or another world, once or as a sweep", train},
        {"eval", "Play by a table, without learning", eval},
        {"prove", "Show that a table never dies, or find the pipes that kill it", prove},
    };
    return fab_run_verb("fabricade qlearn", verbs, FAB_COUNT(verbs),
                        "fabricade qlearn train --seed 1 -o bird.json", argc, argv);
}
