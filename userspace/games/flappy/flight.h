/* A bird on the screen: the core's physics, and what happens to it after a crash. */
#ifndef FLAPPY_FLIGHT_H
#define FLAPPY_FLIGHT_H

#include "state.h"

struct flight flight_of(const struct fab_flappy_rules *rules, struct fab_bird bird);

/** Take over the state of the same bird a step later. */
void flight_follow(struct flight *flight, struct fab_bird bird);

void flight_step(struct flight *flight, const struct fab_flappy_rules *rules, bool flap);

/** Go on as another bird, leaving a puff of feathers where this one was. */
void flight_replace(struct flight *flight, const struct fab_flappy_rules *rules,
                    struct fab_bird bird);

/** Once a frame: run the timers, and let a dead bird fall. True as it hits the water. */
bool flight_animate(struct flight *flight, const struct fab_flappy_rules *rules);

#endif
