/* The paths by which `ctl` reaches what is not in the state: block.X.Y, wall.X.Y, have.ITEM,
 * surface.X and world. */
#ifndef SANDBOX_PROPERTIES_H
#define SANDBOX_PROPERTIES_H

#include <fabricade/game.h>

extern const struct fab_property sandbox_properties[];

#endif
