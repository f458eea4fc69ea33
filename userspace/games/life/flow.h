/* A frame of play, from the title on. */
#ifndef LIFE_FLOW_H
#define LIFE_FLOW_H

#include "game.h"

void flow_start(const struct game *game, uint32_t seed);
void flow_settle(const struct game *game);
void flow_update(const struct game *game, const struct fab_input *input);

#endif
