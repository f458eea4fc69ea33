/* The arrow that stands in for a desktop's pointer. */
#ifndef DISPLAY_POINTER_H
#define DISPLAY_POINTER_H

#include <stdint.h>

enum { FAB_POINTER_WIDTH = 11, FAB_POINTER_HEIGHT = 16 };

/** Row after row: '#' is the rim, 'o' the fill and ' ' clear. The tip is the first. */
extern const char fab_pointer_shape[];

/** Paint it on a 640x480 picture, which is never read. */
void fab_paint_pointer(uint32_t *picture, int32_t x, int32_t y);

#endif
