/* The model for whatever the compiler's target always has: SSE2 or NEON. */
#include "model/draw/job.h"

uint32_t fab_draw_run_baseline(uint32_t registers[FAB_PAGE_WORDS], uint8_t *window, void *strip)
{
    return run_job(registers, window, strip);
}
