/* Operations on a chunk of 16 pixels. What GNU vectors cannot say well is here once for each
 * instruction set; the painter is written on these. */
#ifndef MODEL_DRAW_LANES_H
#define MODEL_DRAW_LANES_H

#include "model/draw/strip.h"

#include <string.h>

#if defined(__SSE2__)
#include <immintrin.h>
#elif defined(__ARM_NEON)
#include <arm_neon.h>
#endif

#define INLINE static inline __attribute__((always_inline))

#ifdef __AVX2__
#define VECTOR_BYTES 32
#else
#define VECTOR_BYTES 16
#endif

/* A byte for each pixel of a chunk. As a mask, each is 0 or 255. */
typedef uint8_t bytes __attribute__((vector_size(FAB_DRAW_LANES), aligned(1), may_alias));
/* The widest registers. A chunk's colours fill PARTS of them. */
typedef uint16_t halves __attribute__((vector_size(VECTOR_BYTES), aligned(1), may_alias));
typedef int16_t signed_halves __attribute__((vector_size(VECTOR_BYTES), aligned(1), may_alias));
typedef uint32_t words __attribute__((vector_size(VECTOR_BYTES), aligned(1), may_alias));

enum { WORD_LANES = VECTOR_BYTES / 4, PARTS = FAB_DRAW_LANES / WORD_LANES, MARK_PARTS = PARTS / 2 };

static const bytes LANE_NUMBERS = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};

INLINE bytes every_byte(uint32_t value)
{
    return (bytes){0} + (uint8_t)value;
}

INLINE bool any(bytes mask)
{
#ifdef __SSE2__
    return _mm_movemask_epi8((__m128i)mask) != 0;
#else
    typedef uint64_t pair __attribute__((vector_size(FAB_DRAW_LANES)));
    return (((pair)mask)[0] | ((pair)mask)[1]) != 0;
#endif
}

INLINE bool any_half(halves mask)
{
#ifdef __AVX2__
    return _mm256_movemask_epi8((__m256i)mask) != 0;
#else
    return any((bytes)mask);
#endif
}

/** Lane n takes lane order[n], which is below 16. */
INLINE bytes permute(bytes values, bytes order)
{
#if defined(__SSSE3__)
    return (bytes)_mm_shuffle_epi8((__m128i)values, (__m128i)order);
#elif defined(__ARM_NEON)
    const uint8x8x2_t table = {{vget_low_u8(values), vget_high_u8(values)}};
    return vcombine_u8(vtbl2_u8(table, vget_low_u8(order)), vtbl2_u8(table, vget_high_u8(order)));
#else
    if (!any((bytes)(order != LANE_NUMBERS))) {
        return values;
    }
    bytes result;
    for (int lane = 0; lane < FAB_DRAW_LANES; lane++) {
        result[lane] = values[order[lane]];
    }
    return result;
#endif
}

/** One part of a chunk's bytes, each paired with the same lane of `high`. */
INLINE halves pair_up(bytes low, bytes high, int part)
{
#ifdef __AVX2__
    (void)part;
    return (halves)_mm256_cvtepu8_epi16((__m128i)low) | (halves)_mm256_cvtepu8_epi16((__m128i)high)
                                                            << 8;
#else
    if (part == 0) {
        return (halves)__builtin_shufflevector(low, high, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21,
                                               6, 22, 7, 23);
    }
    return (halves)__builtin_shufflevector(low, high, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29,
                                           14, 30, 15, 31);
#endif
}

INLINE halves widen_mask(bytes mask, int part)
{
#ifdef __AVX2__
    (void)part;
    return (halves)_mm256_cvtepi8_epi16((__m128i)mask);
#else
    return pair_up(mask, mask, part);
#endif
}

/** One part of 16 bytes in memory, permuted and widened. */
INLINE halves load_indices(const uint8_t *source, bytes order, int part)
{
#ifdef __AVX2__
    /* One shuffle does both, as it makes a zero where its order has the top bit set. */
    return (halves)_mm256_shuffle_epi8(
        _mm256_broadcastsi128_si256(_mm_loadu_si128((const __m128i *)source)),
        (__m256i)(pair_up(order, (bytes){0}, part) | 0x8000));
#else
    return pair_up(permute(*(const bytes *)source, order), (bytes){0}, part);
#endif
}

INLINE halves choose(halves mask, halves if_set, halves if_clear)
{
#ifdef __AVX2__
    return (halves)_mm256_blendv_epi8((__m256i)if_clear, (__m256i)if_set, (__m256i)mask);
#else
    return if_clear ^ ((if_clear ^ if_set) & mask);
#endif
}

/** Store base + index as the mark of each shown pixel. */
INLINE void put_marks(uint16_t *marks, bytes indices, halves base, bytes shown)
{
#pragma GCC unroll 2
    for (int part = 0; part < MARK_PARTS; part++) {
        halves *to = (halves *)marks + part;
        *to = choose(widen_mask(shown, part), pair_up(indices, (bytes){0}, part) + base, *to);
    }
}

/** Give every pixel of a chunk one mark. */
INLINE void fill_marks(uint16_t *marks, uint16_t mark)
{
    for (int part = 0; part < MARK_PARTS; part++) {
        ((halves *)marks)[part] = (halves){0} + mark;
    }
}

/** One part of a chunk's bytes, each in a word. */
INLINE words widen(bytes values, int part)
{
#ifdef __AVX2__
    const __m128i all = (__m128i)values;
    return (words)_mm256_cvtepu8_epi32(part == 0 ? all : _mm_unpackhi_epi64(all, all));
#else
    const int lane = part * WORD_LANES;
    return (words){values[lane], values[lane + 1], values[lane + 2], values[lane + 3]};
#endif
}

INLINE words look_up(const uint32_t *table, words at)
{
#ifdef __AVX2__
    return (words)_mm256_i32gather_epi32((const int *)table, (__m256i)at, 4);
#else
    return (words){table[at[0]], table[at[1]], table[at[2]], table[at[3]]};
#endif
}

#ifdef __AVX2__
/* LOAD(0) to LOAD(7), as one vector. That measures faster than a gather. */
#define PAIR(lane)                                                                                 \
    _mm256_blend_epi32(_mm256_set1_epi32((int)LOAD(lane)),                                         \
                       _mm256_set1_epi32((int)LOAD((lane) + 1)), 0xAA)
#define FOUR(lane) _mm256_blend_epi32(PAIR(lane), PAIR((lane) + 2), 0xCC)
#define EIGHT_LOADS _mm256_blend_epi32(FOUR(0), FOUR(4), 0xF0)
#endif

/** The colours of a chunk whose pixels are those of `group`, in `order`. */
INLINE void look_up_chunk(const uint32_t *table, uint32_t base, const uint8_t *group, bytes order,
                          words colours[PARTS])
{
#ifdef __AVX2__
    /* A scaled chunk shows at most eight source pixels, which lie together. */
    const uint32_t lowest = order[0] < order[15] ? order[0] : order[15];
    const uint32_t first = lowest < 8 ? lowest : 8;
    if (order[0] + order[15] - lowest < first + 8) {
#define LOAD(lane) table[(base + group[first + (lane)]) % FAB_DRAW_PALETTE_ENTRIES]
        const __m256i eight = EIGHT_LOADS;
#undef LOAD
        for (int part = 0; part < PARTS; part++) {
            colours[part] =
                (words)_mm256_permutevar8x32_epi32(eight, (__m256i)(widen(order, part) - first));
        }
        return;
    }
#endif
    const bytes indices = permute(*(const bytes *)group, order);
#pragma GCC unroll 4
    for (int part = 0; part < PARTS; part++) {
        colours[part] = look_up(table, (widen(indices, part) + base) % FAB_DRAW_PALETTE_ENTRIES);
    }
}

/** The colours of one part of a chunk, settled or not. */
INLINE words colours_at(const struct fab_draw_strip *strip, ptrdiff_t at)
{
    const uint16_t *marks = &strip->marks[at];
    const uint32_t *colours = &strip->colours[at];
#ifdef __AVX2__
    const __m256i wide = _mm256_cvtepi16_epi32(_mm_loadu_si128((const __m128i *)marks));
    const int settled = _mm256_movemask_ps((__m256)wide);
    if (settled == 0) {
#define LOAD(lane) strip->table[marks[lane]]
        return (words)EIGHT_LOADS;
#undef LOAD
    }
    if (settled == 0xFF) {
        return *(const words *)colours;
    }
    return (words)_mm256_mask_i32gather_epi32((__m256i) * (const words *)colours,
                                              (const int *)strip->table, wide, ~wide, 4);
#else
    uint64_t all;
    memcpy(&all, marks, sizeof all);
    if (all == UINT64_MAX) {
        return *(const words *)colours;
    }
#define COLOUR(lane) (marks[lane] == FAB_DRAW_SETTLED ? colours[lane] : strip->table[marks[lane]])
    return (words){COLOUR(0), COLOUR(1), COLOUR(2), COLOUR(3)};
#undef COLOUR
#endif
}

#endif
