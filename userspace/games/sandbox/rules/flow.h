/* A frame from top to bottom: the title, play and the pack, the clock, the camera and goals. */
#ifndef SANDBOX_RULES_FLOW_H
#define SANDBOX_RULES_FLOW_H

#include "game.h"

#include <fabricade/draw.h>

void flow_start(struct game *game, uint32_t seed);
void flow_settle(struct game *game);
void flow_update(struct game *game, const struct fab_input *input);

/** The place in goals.json of the goal to work on; goal_count when all are reached. */
int32_t flow_goal(const struct game *game);

/** The title's button for a mode. */
struct fab_rect flow_mode_area(enum mode mode);

#endif
