#include "landscape.h"

enum { QUARTER_TURN = UNIT / 4, HEADROOM = 4 };

/* numerator / denominator radians, in fab_sine's units. */
static int32_t angle(int64_t numerator, int32_t denominator)
{
    static const int64_t turns_in_a_radian = 174992710548; /* in 2^-40ths */
    return (int32_t)((numerator * turns_in_a_radian / denominator + (1 << 23)) >> 24 & (UNIT - 1));
}

static int32_t sine(int64_t numerator, int32_t denominator)
{
    return fab_sine(angle(numerator, denominator));
}

static int32_t cosine(int64_t numerator, int32_t denominator)
{
    return fab_sine(angle(numerator, denominator) + QUARTER_TURN);
}

static int32_t times(int32_t a, int32_t b)
{
    return (int32_t)(((int64_t)a * b + UNIT / 2) >> 16);
}

static int32_t squared(int32_t a)
{
    return times(a, a);
}

static int32_t nearest(int32_t value)
{
    return (value + UNIT / 2) >> 16;
}

int32_t landscape_offset(uint32_t seed)
{
    return (int32_t)(fab_scramble(seed) % 1000000);
}

int32_t landscape_height(int32_t x)
{
    const int32_t hills =
        2 * times(squared(sine(x, 10)), sine(x + 30, 15)) + 3 * times(cosine(x, 35), sine(x, 20));
    const int32_t peak = sine(2 * x, 25);
    const int32_t mountains = 4 * times(times(squared(peak), peak), cosine(x, 15)) +
                              2 * times(squared(sine(6 * x, 35)), sine(7 * x, 15));
    const int32_t weight = squared(squared(sine(x, 30)));
    return times(weight, hills) + times(UNIT - weight, mountains);
}

int32_t landscape_surface(const struct generator *generator, uint32_t seed, int32_t column)
{
    const int32_t height =
        times(landscape_height(column + landscape_offset(seed)), generator->relief * FAB_ONE);
    return fab_clamp(generator->ground_row - nearest(height), HEADROOM, ROWS - HEADROOM);
}

int32_t landscape_tree(int32_t tree, int32_t density)
{
    const int32_t stray = TREE_STRAY * times(sine(tree, 4), squared(cosine(2 * tree, 7)));
    return nearest((int32_t)((int64_t)tree * CHUNK_COLUMNS * UNIT / density) + stray);
}

uint32_t landscape_hash(uint32_t seed, int32_t x, int32_t y)
{
    return fab_scramble(seed + (uint32_t)x * 0x9E3779B1U + (uint32_t)y * 0x7FEB352DU);
}
