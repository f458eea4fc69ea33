/* PNG files, in and out. */
#ifndef PICTURE_PNG_H
#define PICTURE_PNG_H

#include <fabricade/error.h>
#include <fabricade/image.h>
#include <stddef.h>
#include <stdio.h>

/** The largest picture that is read. */
enum { FAB_PNG_SIDE_LIMIT = 16384, FAB_PNG_PIXEL_LIMIT = 4096 * 4096 };

/** One frame, for the caller to free. An indexed PNG keeps its palette's order, and any other
 *  becomes indexed if it has at most 256 colours. Gamma and colour profiles are ignored, as in
 *  Tiled. A message starts with `name`, unless that is NULL. */
struct fab_image *fab_png_decode(const char *name, const void *bytes, size_t size,
                                 struct fab_error *error);

enum fab_png_pixels {
    FAB_PNG_XRGB, /* the top byte is ignored */
    FAB_PNG_ARGB, /* fab_colour */
};

/** Write rows that follow one another with no gaps. Messages give the cause but no file name. */
bool fab_png_write(FILE *stream, const uint32_t *pixels, int32_t width, int32_t height,
                   enum fab_png_pixels kind, struct fab_error *error);

/** The same, a band of rows at a time. The file is complete after the last row. */
struct fab_png_writer;

struct fab_png_writer *fab_png_writer_open(FILE *stream, int32_t width, int32_t height,
                                           enum fab_png_pixels kind, struct fab_error *error);
bool fab_png_writer_add(struct fab_png_writer *writer, const uint32_t *pixels, int32_t rows,
                        struct fab_error *error);

/** Release a writer, but not its stream; NULL is allowed. */
void fab_png_writer_close(struct fab_png_writer *writer);

#endif
