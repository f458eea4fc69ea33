/* Arithmetic that gives one result on every machine: fixed point and a seeded generator. */
#ifndef FABRICADE_NUMBERS_H
#define FABRICADE_NUMBERS_H

#include <stdint.h>

/** A number in 256ths. Files and `ctl` show it as a decimal. */
typedef int32_t fab_fixed;

enum { FAB_ONE = 256 };

static inline int32_t fab_min(int32_t a, int32_t b)
{
    return a < b ? a : b;
}

static inline int32_t fab_max(int32_t a, int32_t b)
{
    return a > b ? a : b;
}

static inline int32_t fab_clamp(int32_t value, int32_t low, int32_t high)
{
    return fab_max(low, fab_min(value, high));
}

/** Division that rounds down, also below zero. The divisor is positive. */
static inline int32_t fab_floor_div(int32_t value, int32_t divisor)
{
    return value / divisor - (value % divisor < 0);
}

/** The remainder that goes with fab_floor_div: 0 to divisor - 1. */
static inline int32_t fab_floor_mod(int32_t value, int32_t divisor)
{
    const int32_t remainder = value % divisor;
    return remainder < 0 ? remainder + divisor : remainder;
}

/** The whole part of a fixed-point number, rounded down. */
static inline int32_t fab_whole(fab_fixed value)
{
    return value >> 8;
}

/** Move a value towards a goal by at most `step`. */
static inline int32_t fab_approach(int32_t value, int32_t goal, int32_t step)
{
    return value < goal ? fab_min(value + step, goal) : fab_max(value - step, goal);
}

/** The sine of an angle in 65,536ths of a turn, in 65,536ths, right to within 2 of them. */
int32_t fab_sine(int32_t angle);

/** A sine that turns once in `period` ticks of a clock and reaches `size`, to bob or sway by.
 *  The period is below 32,768. */
int32_t fab_wave(int32_t clock, int32_t period, int32_t size);

/** Run a timer down by one, as far as 0. */
static inline void fab_count_down(int32_t *timer)
{
    *timer -= *timer > 0;
}

/** Mix a number into one that looks random. The same number always gives the same result. */
uint32_t fab_scramble(uint32_t value);

/** The next number of a generator. Its whole state is one word, and any value seeds it. */
uint32_t fab_random(uint32_t *generator);

/** A number from `low` to `high`, both included. */
int32_t fab_random_between(uint32_t *generator, int32_t low, int32_t high);

#endif
