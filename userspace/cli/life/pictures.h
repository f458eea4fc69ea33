/* Worlds as a PNG, and runs as a GIF. Messages give the cause but no file name. */
#ifndef CLI_LIFE_PICTURES_H
#define CLI_LIFE_PICTURES_H

#include "life/universe.h"

#include <stdio.h>

enum {
    PICTURE_PIXEL_LIMIT = FAB_LIFE_MAX_SIDE * FAB_LIFE_MAX_SIDE,
    FILM_SIDE = 1024, /* a larger scene is shrunk by a power of two */
    FILM_FRAMES = 512,
};

/** A bounded world whole, or the plane round its cells. The scale is cut to fit the limit. */
bool write_png(FILE *stream, const struct fab_universe *universe, int32_t scale,
               struct fab_error *error);

/** A square of the picture is 2^shrink cells wide, and shows the species that any of them has. */
struct still {
    struct fab_life_grid squares;
    int64_t x, y;
    int32_t shrink;
};

/** Start with all zeros. The frames are kept, because the scene is known only at the end. */
struct film {
    struct still frames[FILM_FRAMES];
    int32_t count;
    int32_t thinning; /* one in 2^thinning of the frames offered is kept */
    uint64_t offered;
};

bool film_add(struct film *film, const struct fab_universe *universe, bool last,
              struct fab_error *error);

/** A scale of 0 makes a small scene large enough to see. */
bool film_write(const struct film *film, FILE *stream, int32_t scale, struct fab_error *error);

void film_release(struct film *film);

#endif
