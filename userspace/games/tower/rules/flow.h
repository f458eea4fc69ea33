/* From the title to the ending: which scene gets a frame's input, and what it does with it. */
#ifndef TOWER_FLOW_H
#define TOWER_FLOW_H

#include "puzzle.h"
#include "world.h"

#include <fabricade/input.h>

/** Fill a zeroed state. */
void flow_start(struct world *world);

/** Make the state fit the data. */
void flow_settle(struct world *world);

/** False if the Life core fails. */
bool flow_update(struct world *world, const struct fab_input *input, struct garden *garden,
                 struct fab_error *error);

#endif
