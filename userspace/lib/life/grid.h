/* What the library does to grids of cells, wherever they lie. */
#ifndef LIFE_GRID_H
#define LIFE_GRID_H

#include <fabricade/life.h>

/** The words that a row of this width uses, and the stride that the core gives it. */
static inline int32_t fab_life_row_words(int32_t width)
{
    return (width + 63) / 64;
}

static inline int32_t fab_life_stride(int32_t width)
{
    return (width + 127) / 128 * 2;
}

static inline int32_t fab_life_grid_planes(const struct fab_life_grid *grid)
{
    return grid->planes[1] != NULL ? 2 : 1;
}

static inline uint64_t *fab_life_grid_row(const struct fab_life_grid *grid, int32_t plane,
                                          int32_t y)
{
    return grid->planes[plane] + (size_t)y * grid->stride;
}

/** An empty grid on the heap, for fab_life_grid_release. False if memory runs out. */
bool fab_life_grid_create(struct fab_life_grid *grid, int32_t width, int32_t height,
                          int32_t planes);
void fab_life_grid_release(struct fab_life_grid *grid);

void fab_life_grid_clear(const struct fab_life_grid *grid, int32_t plane);

/** Add the live cells of `from` with its corner at (x, y), dropping what `to` cannot hold. */
void fab_life_grid_add(const struct fab_life_grid *to, const struct fab_life_grid *from, int32_t x,
                       int32_t y);

/** The 64 cells of a row that start at column x, which may lie outside it. */
uint64_t fab_life_grid_bits(const struct fab_life_grid *grid, int32_t plane, int32_t x, int32_t y);

/** Copy the words that hold `width` cells from column x, which all lie in the row, and return how
 *  many they are. The last goes on with the cells that follow. */
size_t fab_life_grid_read(const struct fab_life_grid *grid, int32_t plane, int32_t x, int32_t y,
                          int32_t width, uint64_t *words);

#endif
