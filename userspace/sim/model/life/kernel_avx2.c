#ifdef __x86_64__
#define KERNEL_NAME "avx2"
#define KERNEL_SYMBOL fab_life_kernel_avx2
#define KERNEL_TARGET __attribute__((target("avx2,popcnt")))
#define VECTOR_SIZE 32
#include "model/life/kernel.h"
#endif
