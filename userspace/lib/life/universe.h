/* A world on the core as an experiment sees it: with fixed bounds, or as the infinite plane, for
 * which the world is made anew round the cells before any of them reaches an edge. */
#ifndef LIFE_UNIVERSE_H
#define LIFE_UNIVERSE_H

#include <fabricade/life.h>

struct fab_universe {
    struct fab_life *life;
    struct fab_life_rule rule;
    struct fab_life_bounds bounds;
    int64_t x, y; /* the world's corner in Golly's coordinates. */
    uint64_t generation;
    bool touched_edge; /* a cell has lived in an outermost row or column */
    bool broken;       /* a job failed, and the cells are lost */
    double seconds;    /* spent advancing */
    uint64_t clocks;   /* likewise */
    uint32_t margin;   /* generations in which no cell can get past the outermost ones */
    uint32_t job_generations;
};

/** Both take `life`, `rule` and `bounds` as the caller has set them. Edges that wrap but have no
 *  size get that of the first world, which is 1024x1024 unless the pattern needs more. */
bool fab_universe_load(struct fab_universe *universe, const struct fab_life_pattern *pattern,
                       struct fab_error *error);
bool fab_universe_seed(struct fab_universe *universe, uint32_t density, uint32_t seed,
                       struct fab_error *error);

/** Advance by at least one of these generations, but for no longer than a person would wait for
 *  Ctrl-C. It also fails, losing nothing, once the plane outgrows the largest world. */
bool fab_universe_advance(struct fab_universe *universe, uint64_t generations,
                          struct fab_error *error);

#endif
