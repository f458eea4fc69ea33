/* The shape that boxes, key caps and highlights are made of. */
#ifndef UI_SHAPES_H
#define UI_SHAPES_H

#include <fabricade/draw.h>

/** Fill a rectangle whose corners are cut by `cut` pixels. No pixel is drawn twice. */
void fab_draw_rounded(struct fab_canvas *canvas, struct fab_rect area, int32_t cut,
                      fab_colour colour);

#endif
