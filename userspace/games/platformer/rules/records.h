/* Best times, and the ghosts of the runs that set them. */
#ifndef PLATFORMER_RECORDS_H
#define PLATFORMER_RECORDS_H

#include "world.h"

/** This level's best time in frames, or 0 if it was never finished. */
int32_t records_best_time(const struct world *world);

/** Where the best run was at this time; false if there is no such run or it was over. */
bool records_ghost_at(const struct world *world, int32_t time, int32_t *x, int32_t *y);

/** Note where the hero is. Call it at the start and then in each frame played. */
void records_trace(struct world *world);

/** The level is finished: keep this run if it is the best. */
void records_finish(struct world *world);

/** Take from another state each level's best time that beats this one's, with its ghost. */
void records_take_better(void *mine, const void *other);

#endif
