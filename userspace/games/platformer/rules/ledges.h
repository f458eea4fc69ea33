/* Things that hold the hero from above only: platforms, crumbling ledges and blinkers. */
#ifndef PLATFORMER_LEDGES_H
#define PLATFORMER_LEDGES_H

#include "world.h"

/** Frames until a blinker goes out; 0 or less while it is out. */
int32_t blinker_frames_left(const struct thing *blinker, int32_t time);

/** Before the hero moves: take him along with what he stands on. */
void ledges_carry_hero(struct world *world);

/** After he moves: stand him on a ledge that his feet have passed. */
void ledges_catch_hero(struct world *world);

#endif
