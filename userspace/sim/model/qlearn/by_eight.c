/* AVX2, for the PCs that have it. module.mk turns it on for this file alone. */
#ifdef __AVX2__
#define WIDTH 8
#else
#define WIDTH 4
#endif
#define KERNEL fab_q_run_by_eight
#include "model/qlearn/kernel.h"
