/* The CPU's Life engine.
 *
 * It works on the world in a folded form in which no neighbour is a shift away. The world is cut
 * into 32 strips side by side, and into as many bands, one above another, as a vector has words of
 * 32 bits. A vector holds the same cell of all these pieces: word b, bit s is that of band b and
 * strip s. So a cell's neighbours are the same bit of the next vector and of the next folded row.
 *
 * Each thread owns a tile of folded rows. It borrows a halo of rows from above and below, and then
 * advances the tile by as many generations in one sweep, while the rows are in the cache. */
#ifndef MODEL_LIFE_ENGINE_H
#define MODEL_LIFE_ENGINE_H

#include <fabricade/life.h>

enum {
    LIFE_STRIPS = 32,
    LIFE_SUMS = 10, /* a block of 3x3 holds 0 to 9 live cells */
    LIFE_DRIFT = 3, /* see life_tile */
};

struct life_job {
    struct fab_life_grid source;
    struct fab_life_grid target;
    struct fab_life_rule rule;
    bool wrap;
    uint32_t generations;
};

static inline uint64_t *life_grid_row(const struct fab_life_grid *grid, int32_t plane, int32_t y)
{
    return grid->planes[plane] + (size_t)y * grid->stride;
}

/** What the kernels need to know of a job. */
struct life_folding {
    const struct life_job *job;
    int32_t planes;
    int32_t band_rows;
    int32_t strip_width; /* even */
    /** The world's last column is in this strip, and is this one of its columns. */
    int32_t last_strip, last_column;
    /** Of one folded row: a vector for each column, and one to each side for those beyond. */
    size_t plane_size;
    size_t row_size;
    int32_t stride_rows; /* how far a generation goes before the next takes its turn; even */
    /** The rule as a polynomial in the bits of the 3x3 sum. Each coefficient is a function of the
     *  cell itself: bit 0 is its value for a dead cell, and bit 1 for a live one. */
    uint8_t terms[LIFE_SUMS];
};

/** The rows lie in a ring. Each generation is written LIFE_DRIFT rows before the last one, over
 *  rows that have just been read for the last time and so are still in the cache. */
struct life_tile {
    int32_t first_row;
    int32_t rows;
    uint8_t *ring;
    int32_t ring_rows;
    int32_t origin; /* the place of row 0 in the ring */
    /** For each row, the bands in which it lies just beyond a dead edge. */
    const uint16_t *dead_bands;
    struct fab_life_census census;
};

/** The place in the ring of a row, which may be one of the halo. */
static inline int32_t life_place(const struct life_tile *tile, int32_t row)
{
    const int32_t place = tile->origin + row;
    return place < 0 ? place + tile->ring_rows
                     : place - (place < tile->ring_rows ? 0 : tile->ring_rows);
}

static inline uint8_t *life_row(const struct life_folding *folding, const struct life_tile *tile,
                                int32_t row)
{
    return tile->ring + life_place(tile, row) * folding->row_size;
}

/** Some bands of a row of the halo: each is the band that is `shift` further on in `from`. */
struct life_loan {
    const uint8_t *from;
    int32_t shift;
    uint32_t bands;
};

/** The engine's inner loops, compiled for one instruction set. */
struct life_kernel {
    const char *name;
    int32_t bands;
    void (*fold)(const struct life_folding *folding, const struct life_tile *tile);
    /** Make a row of the halo. Its other bands are dead. */
    void (*borrow)(const struct life_folding *folding, uint8_t *to, const struct life_loan *loans,
                   int32_t count);
    /** Advance a tile that has a halo of `generations` rows. */
    void (*advance)(const struct life_folding *folding, struct life_tile *tile,
                    int32_t generations);
    /** Write the tile's rows to the target, and count them. */
    void (*unfold)(const struct life_folding *folding, struct life_tile *tile);
};

extern const struct life_kernel fab_life_kernel_baseline;
extern const struct life_kernel fab_life_kernel_avx2;
extern const struct life_kernel fab_life_kernel_avx512;

/** The kernels that this CPU can run, the fastest first, ending in NULL. */
const struct life_kernel *const *fab_life_kernels(void);

/** Threads worth using for a job: at most the cores that this process may run on. */
int32_t fab_life_threads(const struct life_job *job);

/** Advance the source into the target. It goes on with fewer threads if they keep each other
 *  waiting. False if there is no memory to work in. */
bool fab_life_advance(const struct life_job *job, const struct life_kernel *kernel, int32_t threads,
                      struct fab_life_census *census);

/** Fill a grid as the core's SEED and DENSITY registers describe. */
struct fab_life_census fab_life_fill_soup(const struct fab_life_grid *grid, uint32_t seed,
                                          uint32_t density);

#endif
