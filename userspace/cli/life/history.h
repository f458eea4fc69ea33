/* Finds the first generation that repeats an earlier one, cell for cell and in the same place. */
#ifndef CLI_LIFE_HISTORY_H
#define CLI_LIFE_HISTORY_H

#include "life/universe.h"

enum { HISTORY_LIMIT = 1 << 24 };

/** Start with all zeros. */
struct history {
    struct sighting *table;
    uint32_t capacity;
    uint64_t period; /* 0 until there is a repeat */
    uint64_t period_start;
};

/** Call it for every generation from 0. It fails past HISTORY_LIMIT of them. */
bool history_add(struct history *history, const struct fab_universe *universe,
                 struct fab_error *error);

void history_release(struct history *history);

#endif
