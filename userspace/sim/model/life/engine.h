/* The CPU's Life engine.
 *
 * It works on the world in a folded form in which no neighbour is a shift away. The rows are cut
 * into eight bands, and a byte holds one column of all eight. A folded row has eight runs of such
 * bytes, called phases: byte m of phase k is column 8m + k. So a cell's neighbours are the same bit
 * of the next phase and of the next row, and folding is an 8x8 transposition of bits.
 *
 * Each thread owns a tile of folded rows. It borrows a halo of rows from above and below, and then
 * advances the tile by as many generations in one sweep, while the rows are in the cache. */
#ifndef MODEL_LIFE_ENGINE_H
#define MODEL_LIFE_ENGINE_H

#include <fabricade/life.h>

enum {
    LIFE_BANDS = 8,
    LIFE_PHASES = 8,
    LIFE_MARGIN =
        64,         /* bytes before and after a plane's phases, for the columns beyond the edges */
    LIFE_SUMS = 10, /* a block of 3x3 holds 0 to 9 live cells */
};

struct life_job {
    struct fab_life_grid source;
    struct fab_life_grid target;
    struct fab_life_rule rule;
    bool wrap;
    uint32_t generations;
};

/** What the kernels need to know of a job. */
struct life_folding {
    const struct life_job *job;
    struct fab_life_rule rule;
    int32_t planes;
    int32_t band_rows;
    size_t phase_size; /* a whole number of vectors */
    size_t plane_size; /* of one folded row: its phases and margins */
    size_t row_size;
    int32_t stride_rows; /* how far a generation goes before the next takes its turn; even */
    /** The rule as a polynomial in the bits of the 3x3 sum. Each coefficient is a function of the
     *  cell itself: bit 0 is its value for a dead cell, and bit 1 for a live one. */
    uint8_t terms[LIFE_SUMS];
};

struct life_tile {
    int32_t first_row;
    int32_t rows;
    uint8_t *now;  /* row 0; the halo lies before and after the rows */
    uint8_t *next; /* the same for the next generation */
    /** For each row, the bands in which it lies just beyond a dead edge. */
    const uint8_t *dead_bands;
    struct fab_life_census census;
};

/** The engine's inner loops, compiled for one instruction set. */
struct life_kernel {
    const char *name;
    size_t vector_size;
    void (*fold)(const struct life_folding *folding, const struct life_tile *tile);
    /** Advance a tile that has a halo of `generations` rows. */
    void (*advance)(const struct life_folding *folding, struct life_tile *tile,
                    int32_t generations);
    /** Write the tile's rows to the target, and count them. */
    void (*unfold)(const struct life_folding *folding, struct life_tile *tile);
    /** Add the bands of `from` that are in `mask` to `to`, moved `shift` bands on, in a ring. */
    void (*borrow)(uint8_t *to, const uint8_t *from, size_t size, int32_t shift, uint8_t mask);
};

extern const struct life_kernel fab_life_kernel_baseline;
extern const struct life_kernel fab_life_kernel_avx2;
extern const struct life_kernel fab_life_kernel_avx512;

/** The kernels that this CPU can run, the fastest first, ending in NULL. */
const struct life_kernel *const *fab_life_kernels(void);

/** Threads worth using for a job: at most the cores that this process may run on. */
int32_t fab_life_threads(const struct life_job *job);

/** Advance the source into the target. False if there is no memory to work in. */
bool fab_life_advance(const struct life_job *job, const struct life_kernel *kernel, int32_t threads,
                      struct fab_life_census *census);

/** Fill a grid as the core's SEED and DENSITY registers describe. */
struct fab_life_census fab_life_fill_soup(const struct fab_life_grid *grid, uint32_t seed,
                                          uint32_t density);

#endif
