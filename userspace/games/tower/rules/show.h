/* What the rules put on show: scenes, sounds, effects and the notice. None of it is progress. */
#ifndef TOWER_SHOW_H
#define TOWER_SHOW_H

#include "world.h"

enum { EFFECT_FRAMES = 48, STRIKE_FRAMES = 20, OPEN_FRAMES = 10, ARRIVE_FRAMES = 14 };

void show_scene(struct world *world, enum scene scene);
void show_sound(struct world *world, enum sound sound);
void show_motion(struct world *world, enum motion_kind kind, int32_t frames);
void show_effect(struct world *world, struct effect effect);

/** `subject` is a kind that the words mention, or NULL. */
void show_notice(struct world *world, enum notice_kind kind, const struct kind *subject,
                 int64_t amount);

/** A notice of why something cannot be done. It also stops the knight. */
void show_refusal(struct world *world, enum notice_kind kind, const struct kind *subject,
                  int64_t amount);

/** Clear the floor's effects and reveal it anew. */
void show_arrival(struct world *world);

/** Move all of it on by a frame. */
void show_advance(struct world *world);

#endif
