#include <fabricade/numbers.h>

int32_t fab_sine(int32_t angle)
{
    /* Taylor's series for sin(x pi / 2) in units of 2^-30, highest power first. */
    static const int64_t terms[] = {172272, -5026995, 85569306, -693598668, 1686629713};
    const int32_t in_half_turn = angle & 0x7FFF;
    const int64_t x = (int64_t)fab_min(in_half_turn, 0x8000 - in_half_turn) << 16;
    const int64_t square = x * x >> 30;
    int64_t sum = 0;
    for (uint32_t i = 0; i < sizeof terms / sizeof terms[0]; i++) {
        sum = terms[i] + (sum * square >> 30);
    }
    const int32_t size = (int32_t)((sum * x + (1LL << 43)) >> 44);
    return angle & 0x8000 ? -size : size;
}

int32_t fab_wave(int32_t clock, int32_t period, int32_t size)
{
    const int64_t sine = fab_sine(fab_floor_mod(clock, period) * 65536 / period);
    return (int32_t)((sine * size + 32768) >> 16);
}

/* The constants are those of MurmurHash3's finaliser. */
uint32_t fab_scramble(uint32_t value)
{
    value = (value ^ value >> 16) * 0x85EBCA6BU;
    value = (value ^ value >> 13) * 0xC2B2AE35U;
    return value ^ value >> 16;
}

uint32_t fab_random(uint32_t *generator)
{
    *generator += 0x9E3779B9U;
    return fab_scramble(*generator);
}

int32_t fab_random_between(uint32_t *generator, int32_t low, int32_t high)
{
    const uint64_t span = (uint64_t)((int64_t)high - low + 1);
    return (int32_t)(low + (int64_t)(fab_random(generator) * span >> 32));
}
