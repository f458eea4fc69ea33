/* From the title to hold, play and game over, and to the lesson and back. */
#ifndef FLAPPY_SCENES_H
#define FLAPPY_SCENES_H

#include <fabricade/game.h>

void scenes_start(struct fab_play *play, uint32_t seed);
void scenes_settle(struct fab_play *play);
void scenes_update(struct fab_play *play, const struct fab_input *input);

/** Which lane's table the rival flies by, or one of these. */
enum { RIVAL_CHAMPION = -1, RIVAL_GIVEN = -2 };

int32_t scenes_rival(const struct fab_play *play);

#endif
