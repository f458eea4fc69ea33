/* Worlds as pixels. Messages give the cause but no file name. */
#ifndef CLI_LIFE_PICTURES_H
#define CLI_LIFE_PICTURES_H

#include "life/universe.h"

#include <stdio.h>

/** What a picture shows: a bounded world whole, or the plane round its cells. */
struct fab_rect scene_of(const struct fab_universe *universe);

/** One line of pixels. The cells may lie outside the grid. */
void paint_row(uint32_t *pixels, const struct fab_life_grid *grid, int32_t x, int32_t y,
               int32_t columns, int32_t scale);

/** The scale is cut so that the picture has no more pixels than the largest world has cells. */
bool write_png(FILE *stream, const struct fab_universe *universe, int32_t scale,
               struct fab_error *error);

#endif
