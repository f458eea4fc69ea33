#ifndef TOWER_VIEW_H
#define TOWER_VIEW_H

#include "../rules/world.h"

void view_draw(const struct world *world, struct fab_canvas *canvas);

#endif
