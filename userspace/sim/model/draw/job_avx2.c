/* The model for PCs with AVX2, which module.mk turns on for this file alone. */
#ifdef __x86_64__
#include "model/draw/job.h"

uint32_t fab_draw_run_avx2(uint32_t registers[FAB_PAGE_WORDS], uint8_t *window, void *strip)
{
    return run_job(registers, window, strip);
}
#endif
