#ifndef BENCH_GAMES_LIVE_H
#define BENCH_GAMES_LIVE_H

#include "subject.h"

/* Each of these adds its figures, and needs $FABRICADE_SOCKET to be free. */

/** Time `ctl`, reloading, saving and idling in a game that plays its demo in real time. */
bool measure_live_game(const struct subject *subject, json_t *figures, struct fab_error *error);

bool measure_menu(const char *backend, json_t *figures, struct fab_error *error);

#endif
