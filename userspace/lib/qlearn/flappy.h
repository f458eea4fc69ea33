/* Between Flappy as people describe it and the core's own units. */
#ifndef QLEARN_FLAPPY_H
#define QLEARN_FLAPPY_H

#include "model/qlearn/job.h"

#include <fabricade/qlearn.h>

/** Every member is optional, and speeds are decimals. */
extern const struct fab_type fab_flappy_rules_type;

/** Whether numbers that are each in range make a world. The message starts with the member. */
bool fab_flappy_rules_agree(const struct fab_flappy_rules *rules, struct fab_error *error);

/** Whether a bird is one that play by these rules could leave. */
bool fab_bird_is_sound(const struct fab_flappy_rules *rules, const struct fab_bird *bird);

/** The generator's first state. */
uint32_t fab_q_generator(uint32_t seed);

/* `turn` is the view's. */
struct fab_q_physics fab_flappy_physics(const struct fab_flappy_rules *rules, int32_t turn);
void fab_bird_to_record(const struct fab_flappy_rules *rules, int32_t turn,
                        const struct fab_bird *bird, struct fab_q_record *lane);
struct fab_bird fab_bird_from_record(const struct fab_flappy_rules *rules, int32_t turn,
                                     const struct fab_q_record *lane);

#endif
