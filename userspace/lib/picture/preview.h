/* A game's moving preview for the menu: frames at half size, each ready for fab_draw_grid. The file
 * is such frames end to end. It is a cache on one machine, so it has no header. */
#ifndef PICTURE_PREVIEW_H
#define PICTURE_PREVIEW_H

#include <fabricade/draw.h>
#include <fabricade/error.h>
#include <stdio.h>

enum { FAB_PREVIEW_WIDTH = FAB_SCREEN_WIDTH / 2, FAB_PREVIEW_HEIGHT = FAB_SCREEN_HEIGHT / 2 };

struct fab_preview_frame {
    struct fab_palette palette;
    uint8_t indices[FAB_PREVIEW_WIDTH * FAB_PREVIEW_HEIGHT];
};

/** Add a screen of XRGB pixels. A failure to write shows when the stream is committed. */
bool fab_preview_add(FILE *stream, const uint32_t *pixels, struct fab_error *error);

#endif
