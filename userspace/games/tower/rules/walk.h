/* The knight's moves, and what comes of meeting each thing. A move takes effect at once. */
#ifndef TOWER_WALK_H
#define TOWER_WALK_H

#include "fight.h"
#include "world.h"

/** The battle skill that the next fight will use; NULL if none is chosen or he cannot pay. */
const struct kind *ready_skill(const struct world *world);

/** How a fight would go now, with that skill. */
struct forecast forecast_against(const struct world *world, const struct kind *monster);

/** What stepping on a cell costs through hazards, auras and pincers. Poison is not counted. */
int32_t cell_harm(const struct world *world, int32_t cell);

/** Step, or else fight, open or talk to what is in the way. */
void walk(struct world *world, enum direction direction, int32_t step_frames);

void take_stairs(struct world *world, const struct thing *stairs);

/** Go to a floor that has been visited. */
void travel(struct world *world, const struct floor *floor);

#endif
