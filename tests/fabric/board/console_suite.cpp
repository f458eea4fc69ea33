/* The checks that take many milliseconds and no memory. They run on the top level without its job
 * cores, which simulates ten times as fast. */
#include "checks.hpp"

void add_tests(TCase *tests)
{
    add_ps2_checks(tests);
    add_panel_checks(tests);
}
