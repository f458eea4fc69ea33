/* Tallyspire: a knight climbs a tower in which nothing is left to chance.
 *
 * content/ loads the data, rules/ turns input into state, and view/ draws it. game.c joins them to
 * the console. */
#ifndef TOWER_GAME_H
#define TOWER_GAME_H

#include "rules/world.h"

#include <fabricade/game.h>

extern const struct fab_game tower_game;

struct world tower_world(const struct fab_play *play);

#endif
