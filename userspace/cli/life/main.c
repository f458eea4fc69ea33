/* fabricade life: experiments on the Life core. */
#include "base/command.h"
#include "verbs.h"

int main(int argc, char **argv)
{
    static const struct fab_verb verbs[] = {
        {"run", "Run a pattern or a random soup", run_experiment},
        {"rule", "Print a trees-and-squirrels rule as a file for Golly", print_golly_rule},
    };
    return fab_run_verb("fabricade life", verbs, FAB_COUNT(verbs), RUN_EXAMPLE, argc, argv);
}
