#ifndef BENCH_GAMES_SUBJECT_H
#define BENCH_GAMES_SUBJECT_H

#include "base/paths.h"

#include <fabricade/error.h>
#include <jansson.h>

/** What is measured. */
struct subject {
    const char *game, *backend;
    struct fab_path data; /* a copy that may be edited */
    struct fab_path demo;
};

#endif
