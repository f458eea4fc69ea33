#include "picture/colour_set.h"
#include "picture/png.h"

#include <png.h>
#include <stdlib.h>
#include <string.h>

struct reading {
    const uint8_t *bytes;
    size_t left;
    struct fab_image *image;
    struct fab_error *error;
};

static void give_up(png_structp png, const char *cause)
{
    const struct reading *reading = png_get_error_ptr(png);
    fab_fail(reading->error, "the PNG is damaged (%s)", cause);
    png_longjmp(png, 1);
}

static void ignore_warning(png_structp png, const char *warning)
{
    (void)png;
    (void)warning;
}

static void take_bytes(png_structp png, uint8_t *to, size_t size)
{
    struct reading *reading = png_get_io_ptr(png);
    if (size > reading->left) {
        fab_fail(reading->error, "the PNG is cut short");
        png_longjmp(png, 1);
    }
    memcpy(to, reading->bytes, size);
    reading->bytes += size;
    reading->left -= size;
}

static void read_palette(png_structp png, png_infop info, struct fab_palette *palette)
{
    png_color *colours = NULL;
    uint8_t *alphas = NULL;
    int colour_count = 0;
    int alpha_count = 0;
    png_get_PLTE(png, info, &colours, &colour_count);
    png_get_tRNS(png, info, &alphas, &alpha_count, NULL);
    for (int i = 0; i < colour_count; i++) {
        const uint32_t rgb =
            (uint32_t)colours[i].red << 16 | colours[i].green << 8 | colours[i].blue;
        palette->colours[i] = FAB_RGBA(rgb, i < alpha_count ? alphas[i] : 255);
    }
}

static bool read_pixels(png_structp png, png_infop info, struct reading *reading)
{
    if (setjmp(png_jmpbuf(png))) {
        return false;
    }
    png_set_read_fn(png, reading, take_bytes);
    png_set_user_limits(png, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
    /* Text and profiles are of no use here, and may be compressed without bound. */
    png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_NEVER, NULL, -1);
    /* Two passes over the pixels that a game's start can do without: each chunk has its CRC, and
     * our palettes have all 256 entries. */
    png_set_option(png, PNG_IGNORE_ADLER32, PNG_OPTION_ON);
    png_set_check_for_invalid_index(png, 0);
    png_read_info(png, info);

    const uint32_t width = png_get_image_width(png, info);
    const uint32_t height = png_get_image_height(png, info);
    if (width > FAB_PNG_SIDE_LIMIT || height > FAB_PNG_SIDE_LIMIT ||
        width * height > FAB_PNG_PIXEL_LIMIT) {
        return fab_fail(reading->error,
                        "the picture is too large: %ux%u, and the limit is %d pixels a side and "
                        "%d in all",
                        width, height, FAB_PNG_SIDE_LIMIT, FAB_PNG_PIXEL_LIMIT);
    }
    const bool indexed = png_get_color_type(png, info) == PNG_COLOR_TYPE_PALETTE;
    struct fab_image *image = reading->image = fab_image_create(
        (int32_t)width, (int32_t)height, 1, indexed ? FAB_INDEXED : FAB_TRUECOLOUR);
    if (image == NULL) {
        return fab_fail(reading->error, "out of memory");
    }
    if (indexed) {
        read_palette(png, info, &image->palette);
        png_set_packing(png);
    } else {
        png_set_expand(png);
        png_set_scale_16(png);
        png_set_gray_to_rgb(png);
        png_set_add_alpha(png, 0xFFFF, PNG_FILLER_AFTER);
        png_set_bgr(png);
    }
    const int passes = png_set_interlace_handling(png);
    png_read_update_info(png, info);
    const size_t stride = png_get_rowbytes(png, info);
    for (int pass = 0; pass < passes; pass++) {
        for (uint32_t y = 0; y < height; y++) {
            png_read_row(png, (uint8_t *)image->pixels + y * stride, NULL);
        }
    }
    png_read_end(png, NULL);
    return true;
}

/* Takes the image, and returns it or an indexed one that looks the same. */
static struct fab_image *prefer_indexed(struct fab_image *image)
{
    struct fab_image *indexed = fab_image_create(image->width, image->height, 1, FAB_INDEXED);
    if (indexed == NULL) {
        return image;
    }
    const fab_colour *colours = image->pixels;
    uint8_t *indices = indexed->pixels;
    struct colour_set set = {0};
    for (int32_t i = 0; i < image->width * image->height; i++) {
        const int32_t index = colour_set_add(&set, colours[i] >> 24 == 0 ? 0 : colours[i]);
        if (index < 0) {
            fab_image_free(indexed);
            return image;
        }
        indices[i] = (uint8_t)index;
    }
    indexed->palette = set.palette;
    fab_image_free(image);
    return indexed;
}

static struct fab_image *decode(const void *bytes, size_t size, struct fab_error *error)
{
    if (size == 0 || png_sig_cmp(bytes, 0, size) != 0) {
        fab_fail(error, size == 0 ? "the file is empty" : "this is not a PNG file");
        return NULL;
    }
    struct reading reading = {.bytes = bytes, .left = size, .error = error};
    png_structp png =
        png_create_read_struct(PNG_LIBPNG_VER_STRING, &reading, give_up, ignore_warning);
    png_infop info = png_create_info_struct(png);
    const bool read =
        info != NULL ? read_pixels(png, info, &reading) : fab_fail(error, "out of memory");
    png_destroy_read_struct(&png, &info, NULL);
    if (!read || reading.image == NULL) {
        fab_image_free(reading.image);
        return NULL;
    }
    return reading.image->format == FAB_INDEXED ? reading.image : prefer_indexed(reading.image);
}

struct fab_image *fab_png_decode(const char *name, const void *bytes, size_t size,
                                 struct fab_error *error)
{
    struct fab_image *image = decode(bytes, size, error);
    if (image == NULL && name != NULL) {
        fab_fail(error, "%s: %s", name, error->message);
    }
    return image;
}
