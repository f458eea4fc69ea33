/* The checks that run on the whole top level. */
#include "checks.hpp"

void add_tests(TCase *tests)
{
    add_bus_checks(tests);
    add_video_checks(tests);
    add_audio_checks(tests);
}
