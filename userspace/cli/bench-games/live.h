#ifndef BENCH_GAMES_LIVE_H
#define BENCH_GAMES_LIVE_H

#include <fabricade/error.h>
#include <jansson.h>

/** Time `ctl`, reloading, saving and idling in a game that plays its demo in real time, and add
 *  the figures. `data` is a copy that may be edited, and $FABRICADE_SOCKET is free. */
bool measure_live_game(const char *game, const char *backend, const char *data, json_t *figures,
                       struct fab_error *error);

#endif
