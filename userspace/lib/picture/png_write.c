#include "picture/png.h"

#include <errno.h>
#include <png.h>
#include <stdlib.h>
#include <string.h>

struct fab_png_writer {
    png_structp png;
    png_infop info;
    int32_t width;
    int32_t rows_left;
    struct fab_error *error; /* of the call under way */
};

static void give_up(png_structp png, const char *cause)
{
    const struct fab_png_writer *writer = png_get_error_ptr(png);
    fab_fail(writer->error, "cannot write the PNG: %s", cause);
    png_longjmp(png, 1);
}

// NOLINTNEXTLINE(readability-non-const-parameter): libpng fixes the signature
static void put_bytes(png_structp png, uint8_t *bytes, size_t size)
{
    if (fwrite(bytes, 1, size, png_get_io_ptr(png)) != size) {
        png_error(png, strerror(errno));
    }
}

static bool write_header(struct fab_png_writer *writer, FILE *stream, enum fab_png_pixels kind)
{
    png_structp png = writer->png;
    if (setjmp(png_jmpbuf(png))) {
        return false;
    }
    png_set_write_fn(png, stream, put_bytes, NULL);
    png_set_IHDR(png, writer->info, (uint32_t)writer->width, (uint32_t)writer->rows_left, 8,
                 kind == FAB_PNG_ARGB ? PNG_COLOR_TYPE_RGBA : PNG_COLOR_TYPE_RGB,
                 PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
    /* Pixel art repeats exactly, so it packs best unfiltered, and a light search finds most. */
    png_set_filter(png, PNG_FILTER_TYPE_BASE, PNG_FILTER_NONE);
    png_set_compression_level(png, 2);
    png_write_info(png, writer->info);
    png_set_bgr(png);
    if (kind == FAB_PNG_XRGB) {
        png_set_filler(png, 0, PNG_FILLER_AFTER);
    }
    return true;
}

struct fab_png_writer *fab_png_writer_open(FILE *stream, int32_t width, int32_t height,
                                           enum fab_png_pixels kind, struct fab_error *error)
{
    struct fab_png_writer *writer = malloc(sizeof *writer);
    if (writer == NULL) {
        fab_fail(error, "out of memory");
        return NULL;
    }
    *writer = (struct fab_png_writer){.width = width, .rows_left = height, .error = error};
    writer->png = png_create_write_struct(PNG_LIBPNG_VER_STRING, writer, give_up, NULL);
    writer->info = png_create_info_struct(writer->png);
    if (writer->info != NULL ? write_header(writer, stream, kind)
                             : fab_fail(error, "out of memory")) {
        return writer;
    }
    fab_png_writer_close(writer);
    return NULL;
}

bool fab_png_writer_add(struct fab_png_writer *writer, const uint32_t *pixels, int32_t rows,
                        struct fab_error *error)
{
    writer->error = error;
    if (setjmp(png_jmpbuf(writer->png))) {
        return false;
    }
    for (int32_t y = 0; y < rows; y++) {
        png_write_row(writer->png, (const uint8_t *)(pixels + (size_t)y * writer->width));
    }
    writer->rows_left -= rows;
    if (writer->rows_left == 0) {
        png_write_end(writer->png, NULL);
    }
    return true;
}

void fab_png_writer_close(struct fab_png_writer *writer)
{
    if (writer != NULL) {
        png_destroy_write_struct(&writer->png, &writer->info);
    }
    free(writer);
}

bool fab_png_write(FILE *stream, const uint32_t *pixels, int32_t width, int32_t height,
                   enum fab_png_pixels kind, struct fab_error *error)
{
    struct fab_png_writer *writer = fab_png_writer_open(stream, width, height, kind, error);
    const bool written = writer != NULL && fab_png_writer_add(writer, pixels, height, error);
    fab_png_writer_close(writer);
    return written;
}
