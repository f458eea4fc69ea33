/* A picture of any size, drawn by the draw engine a screen at a time and written as a PNG. */
#ifndef PICTURE_EXPORT_H
#define PICTURE_EXPORT_H

#include "draw/canvas.h"

#include <stdio.h>

enum { FAB_EXPORT_SIDE_LIMIT = 131072, FAB_EXPORT_PIXEL_LIMIT = 1 << 30 };

struct fab_export {
    int32_t width, height;
    bool transparent; /* an RGBA picture, clear where nothing is drawn; else RGB, over black */
    /** Draw the picture with its pixel (x, y) at the screen's corner. It may be asked twice. */
    void (*draw)(struct fab_canvas *canvas, int32_t x, int32_t y, const void *context);
    const void *context;
};

/** Shows progress, and fails if fab_interrupted. Messages give the cause but no file name. */
bool fab_export_png(struct fab_canvas *canvas, const struct fab_export *picture, FILE *stream,
                    struct fab_error *error);

#endif
