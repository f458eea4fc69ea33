#ifndef SANDBOX_VIEW_VIEW_H
#define SANDBOX_VIEW_VIEW_H

#include "../rules/game.h"

#include <fabricade/draw.h>

void view_draw(const struct game *game, struct fab_canvas *canvas);

/** A screenful of the whole world, unshaded and at single size, from its pixel (x, y). */
void view_draw_map(const struct game *game, struct fab_canvas *canvas, int32_t x, int32_t y);

#endif
