#ifdef __x86_64__
#define KERNEL_NAME "avx512"
#define KERNEL_SYMBOL fab_life_kernel_avx512
#define KERNEL_TARGET __attribute__((target("avx512f,popcnt")))
#define VECTOR_SIZE 64
#include "model/life/kernel.h"
#endif
