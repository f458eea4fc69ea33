/* A run as a GIF. Messages give the cause but no file name. */
#ifndef CLI_LIFE_FILM_H
#define CLI_LIFE_FILM_H

#include "life/universe.h"

#include <stdio.h>

enum { FILM_FRAMES = 512 };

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
