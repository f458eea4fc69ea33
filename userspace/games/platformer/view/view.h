/* Drawing. Nothing here changes the state. */
#ifndef PLATFORMER_VIEW_H
#define PLATFORMER_VIEW_H

#include "../rules/world.h"

void view_draw(const struct world *world, struct fab_canvas *canvas);

#endif
