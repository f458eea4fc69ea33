/* The kernel that every CPU of the target has. */
#if defined(__SSE2__)
#define KERNEL_NAME "sse2"
#elif defined(__ARM_NEON)
#define KERNEL_NAME "neon"
#else
#define KERNEL_NAME "portable"
#endif
#define KERNEL_SYMBOL fab_life_kernel_baseline
#define KERNEL_TARGET
#define VECTOR_SIZE 16
#include "model/life/kernel.h"
