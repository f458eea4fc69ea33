/* The painter for PCs with AVX2, which module.mk turns on for this file alone. */
#ifdef __x86_64__
#include "model/draw/painter.h"

const struct fab_draw_painter fab_draw_avx2_painter = {blit, tiles, settle, flush, clear};
#endif
