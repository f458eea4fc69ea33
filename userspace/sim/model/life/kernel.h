/* The engine's inner loops. Each kernel_*.c includes this once, having defined KERNEL_NAME,
 * KERNEL_SYMBOL, KERNEL_TARGET and VECTOR_SIZE. engine.h describes the folded form. */
#include "model/life/engine.h"

#include <fabricade/numbers.h>
#include <string.h>

#define INLINE static inline __attribute__((always_inline)) KERNEL_TARGET
#define UNROLLED _Pragma("GCC unroll 8")

typedef uint32_t vector __attribute__((vector_size(VECTOR_SIZE)));

enum { BANDS = VECTOR_SIZE / sizeof(uint32_t) };

/* Hides where a vector came from. Otherwise the compiler loads or makes it anew for each use. */
INLINE vector held(vector value)
{
#ifdef __x86_64__
    __asm__("" : "+v"(value));
#endif
    return value;
}

/* Each part builds on those before it. */
#include "model/life/kernel/edges.h"

#include "model/life/kernel/fold.h"

#include "model/life/kernel/rules.h"

#include "model/life/kernel/step.h"

const struct life_kernel KERNEL_SYMBOL = {KERNEL_NAME, BANDS, fold, borrow, advance, unfold};
