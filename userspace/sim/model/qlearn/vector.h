/* A vector of WIDTH lanes' words. A file sets WIDTH to 1, 4 or 8 before it includes this, so the
 * same source serves one lane, SSE2 or NEON, and AVX2. A mask has all bits set, or none. */
#ifndef MODEL_QLEARN_VECTOR_H
#define MODEL_QLEARN_VECTOR_H

#include <stdbool.h>
#include <stdint.h>

#if WIDTH > 1 && defined(__SSE2__)
#include <immintrin.h>
#elif WIDTH > 1 && defined(__ARM_NEON)
#include <arm_neon.h>
#endif

#define INLINE static inline __attribute__((always_inline))

typedef int32_t words __attribute__((vector_size(4 * WIDTH)));
typedef uint32_t unsigned_words __attribute__((vector_size(4 * WIDTH)));

INLINE words spread(int32_t value)
{
    return (words){0} + value;
}

INLINE words pick(words mask, words yes, words no)
{
#if WIDTH == 8
    return (words)_mm256_blendv_epi8((__m256i)no, (__m256i)yes, (__m256i)mask);
#else
    return no ^ (mask & (yes ^ no));
#endif
}

INLINE words least(words a, words b)
{
#if WIDTH == 8
    return (words)_mm256_min_epi32((__m256i)a, (__m256i)b);
#elif WIDTH == 4 && defined(__ARM_NEON)
    return vminq_s32(a, b);
#elif WIDTH == 1
    return spread(a[0] < b[0] ? a[0] : b[0]);
#else
    return pick(a < b, a, b);
#endif
}

INLINE words most(words a, words b)
{
#if WIDTH == 8
    return (words)_mm256_max_epi32((__m256i)a, (__m256i)b);
#elif WIDTH == 4 && defined(__ARM_NEON)
    return vmaxq_s32(a, b);
#elif WIDTH == 1
    return spread(a[0] > b[0] ? a[0] : b[0]);
#else
    return pick(a > b, a, b);
#endif
}

/** Products wrap round, so that no record can make one undefined. */
INLINE words times(words a, words b)
{
    return (words)((unsigned_words)a * (unsigned_words)b);
}

INLINE words shift_left(words a, int bits)
{
    return (words)((unsigned_words)a << bits);
}

INLINE words shift_right(words a, int bits)
{
    return (words)((unsigned_words)a >> bits);
}

INLINE bool any(words mask)
{
#if WIDTH == 8
    return _mm256_movemask_epi8((__m256i)mask) != 0;
#elif WIDTH == 4 && defined(__SSE2__)
    return _mm_movemask_epi8((__m128i)mask) != 0;
#else
    int32_t all = 0;
    for (int i = 0; i < WIDTH; i++) {
        all |= mask[i];
    }
    return all != 0;
#endif
}

#endif
