#ifndef PLATFORMER_CAMERA_H
#define PLATFORMER_CAMERA_H

#include "world.h"

/** Ease towards a point ahead of the hero or, in Classic mode, pan when he reaches a margin. */
void camera_follow(struct world *world);

/** Cut straight to the hero. */
void camera_cut(struct world *world);

/** Move no more than it takes to show the hero and nothing beyond the map. */
void camera_confine(struct world *world);

#endif
