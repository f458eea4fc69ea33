#include "picture/png.h"
#include "picture/sheet.h"
#include "support/suite.h"

#include <fabricade/numbers.h>
#include <png.h>
#include <stdlib.h>
#include <zlib.h>

enum { WIDTH = 37, HEIGHT = 23, COUNT = WIDTH * HEIGHT };

static struct fab_error error;
static char *bytes;
static size_t size;

static fab_colour colour_at(const struct fab_image *image, int32_t index)
{
    return image->format == FAB_INDEXED
               ? image->palette.colours[((const uint8_t *)image->pixels)[index]]
               : ((const fab_colour *)image->pixels)[index];
}

static void encode(const uint32_t *pixels, enum fab_png_pixels kind)
{
    FILE *stream = open_memstream(&bytes, &size);
    ck_assert(fab_png_write(stream, pixels, WIDTH, HEIGHT, kind, &error));
    fclose(stream);
}

START_TEST(pixels_survive_and_up_to_256_colours_are_indexed)
{
    const uint32_t colours = 255 + (uint32_t)_i / 2;
    const enum fab_png_pixels kind = _i % 2 ? FAB_PNG_ARGB : FAB_PNG_XRGB;
    uint32_t pixels[COUNT];
    for (uint32_t i = 0; i < COUNT; i++) {
        pixels[i] = fab_scramble(i % colours) | 0x01000000;
    }
    encode(pixels, kind);
    struct fab_image *image = fab_png_decode("a.png", bytes, size, &error);
    ck_assert_int_eq(image->format, colours <= 256 ? FAB_INDEXED : FAB_TRUECOLOUR);
    for (int32_t i = 0; i < COUNT; i++) {
        ck_assert(colour_at(image, i) == (kind == FAB_PNG_ARGB ? pixels[i] : FAB_RGB(pixels[i])));
    }
    fab_image_free(image);
}
END_TEST

/* Written by libpng alone, interlaced and with a gamma. Every sample of column x is x's lowest bit,
 * repeated; an indexed file has white first. */
static void encode_stripes(int type, int depth)
{
    FILE *stream = open_memstream(&bytes, &size);
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
    png_infop info = png_create_info_struct(png);
    png_init_io(png, stream);
    png_set_IHDR(png, info, WIDTH, HEIGHT, depth, type, PNG_INTERLACE_ADAM7, 0, 0);
    png_set_gAMA(png, info, 1.0);
    if (type == PNG_COLOR_TYPE_PALETTE) {
        png_set_PLTE(png, info, (png_color[]){{255, 255, 255}, {128, 128, 128}}, 2);
    }
    const int step = png_get_channels(png, info) * (depth == 16 ? 2 : 1);
    const int value = type == PNG_COLOR_TYPE_PALETTE ? 1 : depth < 8 ? (1 << depth) - 1 : 128;
    uint8_t row[WIDTH * 8];
    for (int i = 0; i < WIDTH * step; i++) {
        row[i] = (uint8_t)(i / step % 2 * value);
    }
    png_write_info(png, info);
    png_set_packing(png);
    for (int left = png_set_interlace_handling(png) * HEIGHT; left > 0; left--) {
        png_write_row(png, row);
    }
    png_write_end(png, NULL);
    png_destroy_write_struct(&png, &info);
    fclose(stream);
}

static const struct {
    int type, depth;
    fab_colour even, odd;
} kinds[] = {
    {PNG_COLOR_TYPE_GRAY, 1, 0xFF000000, 0xFFFFFFFF},
    {PNG_COLOR_TYPE_GRAY, 4, 0xFF000000, 0xFFFFFFFF},
    {PNG_COLOR_TYPE_GRAY, 16, 0xFF000000, 0xFF808080},
    {PNG_COLOR_TYPE_GRAY_ALPHA, 8, 0, 0x80808080},
    {PNG_COLOR_TYPE_PALETTE, 1, 0xFFFFFFFF, 0xFF808080},
    {PNG_COLOR_TYPE_PALETTE, 8, 0xFFFFFFFF, 0xFF808080},
    {PNG_COLOR_TYPE_RGB, 8, 0xFF000000, 0xFF808080},
    {PNG_COLOR_TYPE_RGB, 16, 0xFF000000, 0xFF808080},
    {PNG_COLOR_TYPE_RGBA, 16, 0, 0x80808080},
};

START_TEST(every_kind_of_png_is_read)
{
    encode_stripes(kinds[_i].type, kinds[_i].depth);
    struct fab_image *image = fab_png_decode("a.png", bytes, size, &error);
    ck_assert_msg(image != NULL, "%s", error.message);
    for (int32_t i = 0; i < COUNT; i++) {
        ck_assert(colour_at(image, i) == (i % WIDTH % 2 ? kinds[_i].odd : kinds[_i].even));
    }
    fab_image_free(image);
}
END_TEST

START_TEST(a_file_cut_anywhere_is_refused)
{
    encode_stripes(PNG_COLOR_TYPE_RGB, 8);
    for (size_t length = 1; length < size; length++) {
        ck_assert_ptr_null(fab_png_decode("a.png", bytes, length, &error));
        ck_assert_str_eq(error.message, "a.png: the PNG is cut short");
    }
    ck_assert_ptr_null(fab_png_decode("a.png", "GIF89a", 6, &error));
    ck_assert_str_eq(error.message, "a.png: this is not a PNG file");
}
END_TEST

START_TEST(an_oversized_picture_is_refused_by_its_header)
{
    encode_stripes(PNG_COLOR_TYPE_RGB, 8);
    uint8_t *header = (uint8_t *)bytes + 12;
    png_save_uint_32(header + 4, 65536);
    png_save_uint_32(header + 8, 65536);
    png_save_uint_32(header + 17, (uint32_t)crc32(0, header, 17));
    ck_assert_ptr_null(fab_png_decode("a.png", bytes, size, &error));
    assert_contains(error.message, "a.png: the picture is too large: 65536x65536");
}
END_TEST

START_TEST(a_sheet_is_cut_by_margin_and_spacing)
{
    struct fab_image *sheet = fab_image_create(WIDTH, HEIGHT, 1, FAB_TRUECOLOUR);
    for (uint32_t i = 0; i < COUNT; i++) {
        ((fab_colour *)sheet->pixels)[i] = i;
    }
    struct fab_image *frames = fab_image_cut(sheet, 11, 10, 2, 1);
    ck_assert_int_eq(frames->frame_count, 6);
    ck_assert_uint_eq(colour_at(frames, 4 * 110), 13 * WIDTH + 14);
    ck_assert_uint_eq(colour_at(frames, 6 * 110 - 1), COUNT - 1);
    ck_assert_ptr_null(fab_image_cut(sheet, WIDTH + 1, 0, 0, 0));
    fab_image_free(frames);
    fab_image_free(sheet);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, pixels_survive_and_up_to_256_colours_are_indexed, 0, 6);
    tcase_add_loop_test(tests, every_kind_of_png_is_read, 0, FAB_COUNT(kinds));
    tcase_add_test(tests, a_file_cut_anywhere_is_refused);
    tcase_add_test(tests, an_oversized_picture_is_refused_by_its_header);
    tcase_add_test(tests, a_sheet_is_cut_by_margin_and_spacing);
}
