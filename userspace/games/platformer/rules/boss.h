/* Old Drizzle, the cloud. He rains from above, fumes, dives, and lies dazed for a moment: only
 * then can he be stomped. The fight takes the one screen round the place where he sleeps. */
#ifndef PLATFORMER_BOSS_H
#define PLATFORMER_BOSS_H

#include "world.h"

enum { BOSS_FADE_FRAMES = 120 };

void boss_update(struct world *world);

bool boss_is_fighting(const struct world *world);

/** Also true in a level that has none. */
bool boss_is_beaten(const struct world *world);

/** Where he is, in a level that has him. */
struct fab_body boss_body(const struct world *world);

/** The left edge of the screen that he fights in, in pixels. */
int32_t boss_arena_left(const struct level *level);

#endif
