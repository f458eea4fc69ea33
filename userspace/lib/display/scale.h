/* Fits the picture to a screen or window of any size: centred, at a whole scale. */
#ifndef DISPLAY_SCALE_H
#define DISPLAY_SCALE_H

#include <fabricade/draw.h>

/** XRGB8888 pixels. */
struct fab_surface {
    uint32_t *pixels;
    int32_t width, height;
    int32_t stride; /* pixels from row to row */
};

/** Where the picture goes. On a surface that is too small, it hangs over the edges. */
struct fab_rect fab_picture_area(int32_t width, int32_t height);

/** Copy the picture to its area. The surface is never read, and its border is left alone. */
void fab_scale_picture(const uint32_t *picture, const struct fab_surface *surface);

#endif
