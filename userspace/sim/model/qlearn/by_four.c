/* SSE2 on a PC, and NEON on the board. */
#define WIDTH 4
#define KERNEL fab_q_run_by_four
#include "model/qlearn/kernel.h"
