/* Smooth noise. Neighbouring cells mostly lie between the same four points of its lattice, so it
 * remembers the last four. */
#ifndef SANDBOX_WORLD_NOISE_H
#define SANDBOX_WORLD_NOISE_H

#include "landscape.h"

struct noise {
    uint32_t seed;
    int32_t left, top; /* of the corners, on the lattice */
    int32_t corners[2][2];
};

static inline struct noise noise_of(uint32_t seed)
{
    return (struct noise){.seed = seed, .left = INT32_MIN};
}

/* How far between two lattice points, eased, in 256ths. */
static inline int32_t noise_ease(int32_t position, int32_t bits)
{
    const int32_t part = (position & ((1 << bits) - 1)) << (8 - bits);
    return part * part * (3 * 256 - 2 * part) >> 16;
}

static inline int32_t noise_between(int32_t from, int32_t to, int32_t part)
{
    return from + ((to - from) * part >> 8);
}

/** From 0 to UNIT, with features 2^x_bits by 2^y_bits blocks in size (up to 2^8). */
static inline __attribute__((always_inline)) int32_t
noise_at(struct noise *noise, int32_t x, int32_t y, int32_t x_bits, int32_t y_bits)
{
    if (noise->left != x >> x_bits || noise->top != y >> y_bits) {
        noise->left = x >> x_bits;
        noise->top = y >> y_bits;
        for (int32_t corner = 0; corner < 4; corner++) {
            noise->corners[corner / 2][corner % 2] =
                (int32_t)(landscape_hash(noise->seed, noise->left + corner % 2,
                                         noise->top + corner / 2) >>
                          16);
        }
    }
    const int32_t across = noise_ease(x, x_bits);
    return noise_between(noise_between(noise->corners[0][0], noise->corners[0][1], across),
                         noise_between(noise->corners[1][0], noise->corners[1][1], across),
                         noise_ease(y, y_bits));
}

#endif
