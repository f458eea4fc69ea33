/* Underglow: dig, build and fight in a generated world.
 *
 * world/ holds and makes the blocks, rules/ turns input into state, and view/ draws it. */
#ifndef SANDBOX_SANDBOX_H
#define SANDBOX_SANDBOX_H

#include "rules/game.h"

#include <fabricade/game.h>

extern const struct fab_game sandbox_game;

static inline struct game game_of(const struct fab_play *play)
{
    return (struct game){
        .state = play->state, .content = play->data, .tuning = play->tuning, .world = play->store};
}

#endif
