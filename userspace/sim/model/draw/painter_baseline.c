/* The painter for whatever the compiler's target always has: SSE2 or NEON. */
#include "model/draw/painter.h"

const struct fab_draw_painter fab_draw_baseline_painter = {blit, tiles, settle, flush, clear};
