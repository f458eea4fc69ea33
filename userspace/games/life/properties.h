/* The paths of `fabricade ctl` that do more than a field: rule, preset and cell.X.Y. */
#ifndef LIFE_PROPERTIES_H
#define LIFE_PROPERTIES_H

#include <fabricade/game.h>

extern const struct fab_property properties[];

#endif
