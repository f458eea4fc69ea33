/* The controls while a window is open: a shop, the list of floors, the book or a small game. */
#ifndef TOWER_WINDOWS_H
#define TOWER_WINDOWS_H

#include "puzzle.h"
#include "world.h"

#include <fabricade/input.h>

void update_shop(struct world *world, const struct fab_input *input);
void update_travel(struct world *world, const struct fab_input *input);
void update_book(struct world *world, const struct fab_input *input);

/** False if the Life core fails. */
bool update_puzzle(struct world *world, const struct fab_input *input, struct garden *garden,
                   struct fab_error *error);

#endif
