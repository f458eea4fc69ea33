/* Random worlds, word for word as the core makes them. */
#include "life_registers.h"
#include "model/life/engine.h"

enum { DENSITY_BITS = 16 };

static uint64_t rotate_left(uint64_t value, int32_t count)
{
    return value << count | value >> (64 - count);
}

/* Blackman and Vigna's xoroshiro128+. */
static uint64_t next_output(uint64_t state[2])
{
    const uint64_t output = state[0] + state[1];
    const uint64_t mixed = state[0] ^ state[1];
    state[0] = rotate_left(state[0], 24) ^ mixed ^ mixed << 16;
    state[1] = rotate_left(mixed, 37);
    return output;
}

static uint64_t next_word(uint64_t state[2], uint32_t density)
{
    uint64_t word = 0;
    for (int32_t bit = __builtin_ctz(density | 1U << DENSITY_BITS); bit < DENSITY_BITS; bit++) {
        const uint64_t output = next_output(state);
        word = density >> bit & 1 ? word | output : word & output;
    }
    return density >> DENSITY_BITS & 1 ? UINT64_MAX : word;
}

struct fab_life_census fab_life_fill_soup(const struct fab_life_grid *grid, uint32_t seed,
                                          uint32_t density)
{
    uint64_t state[2] = {seed, 1};
    for (int32_t i = 0; i < FAB_LIFE_SOUP_WARM_UP; i++) {
        next_output(state);
    }
    const int32_t words = (grid->width + 63) / 64;
    const int32_t planes = grid->planes[1] != NULL ? 2 : 1;
    struct fab_life_census census = {0};
    for (int32_t y = 0; y < grid->height; y++) {
        for (int32_t word = 0; word < words; word++) {
            const uint64_t inside = UINT64_MAX >> (word == words - 1 ? -grid->width & 63 : 0);
            uint64_t cells[2] = {0, 0};
            for (int32_t plane = 0; plane < planes; plane++) {
                cells[plane] = next_word(state, density) & inside;
                life_grid_row(grid, plane, y)[word] = cells[plane];
            }
            census.population += (uint32_t)__builtin_popcountll(cells[0] | cells[1]);
            census.trees += (uint32_t)__builtin_popcountll(cells[0]);
            census.squirrels += (uint32_t)__builtin_popcountll(cells[1]);
        }
    }
    return census;
}
