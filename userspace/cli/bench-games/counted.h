#ifndef BENCH_GAMES_COUNTED_H
#define BENCH_GAMES_COUNTED_H

#include "subject.h"

/** Time the commands that run to their end, and add the figures: the start, the demo, `check` and,
 *  if the game has maps, `map render` of the largest. */
bool measure_counted_runs(const struct subject *subject, json_t *figures, struct fab_error *error);

#endif
