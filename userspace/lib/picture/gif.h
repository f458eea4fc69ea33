/* Animated GIFs that loop. Messages give the cause but no file name. */
#ifndef PICTURE_GIF_H
#define PICTURE_GIF_H

#include <fabricade/error.h>
#include <stdint.h>
#include <stdio.h>

enum { FAB_GIF_SIDE_LIMIT = 16384 };

struct fab_gif;

struct fab_gif *fab_gif_open(FILE *stream, int32_t width, int32_t height, struct fab_error *error);

/** Add a frame of XRGB pixels that shows for `delay` hundredths of a second; browsers slow down
 *  any delay below 2. Colours are exact if the frame has at most 256. */
bool fab_gif_add(struct fab_gif *gif, const uint32_t *pixels, int32_t delay,
                 struct fab_error *error);

/** End the file and release the writer, but not its stream; NULL is allowed. As with any buffered
 *  write, a failure here shows when the stream is flushed or committed. */
void fab_gif_close(struct fab_gif *gif);

#endif
