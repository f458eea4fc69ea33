/* Worlds as pattern files. Errors stay on the stream, for fab_output_commit to find. */
#ifndef LIFE_PATTERN_WRITE_H
#define LIFE_PATTERN_WRITE_H

#include <fabricade/life.h>
#include <stdio.h>

struct fab_life_record {
    const struct fab_life_grid *cells;
    int64_t x, y; /* the grid's corner, in Golly's coordinates */
    struct fab_life_rule rule;
    struct fab_life_bounds bounds;
    int64_t generation;
};

/** The box round the live cells, with the rule, the bounds and the position as Golly reads them. */
void fab_life_write_rle(FILE *stream, const struct fab_life_record *record);

/** The same as plaintext, for one species. Golly passes over its remarks, but we read them. */
void fab_life_write_plaintext(FILE *stream, const struct fab_life_record *record);

#endif
