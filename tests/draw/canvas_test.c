/* The canvas at its edges: limits, images that come and go or do not fit, and far-off places. */
#include "device/device.h"
#include "draw/art.h"
#include "draw/canvas.h"
#include "draw/reference.h"
#include "draw_registers.h"
#include "support/suite.h"

#include <fabricade/numbers.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <unistd.h>

#define BLACK FAB_RGB(0)
#define WHITE FAB_RGB(0xFFFFFF)

static const struct fab_rect screen = {0, 0, FAB_SCREEN_WIDTH, FAB_SCREEN_HEIGHT};
static struct reference reference;

static struct fab_canvas *open_canvas(void)
{
    struct fab_error error;
    struct fab_canvas *canvas = fab_canvas_open(FAB_BACKEND_MODEL, &error);
    ck_assert_msg(canvas != NULL, "%s", error.message);
    reference_begin(&reference, BLACK);
    return canvas;
}

static const uint32_t *render(struct fab_canvas *canvas)
{
    struct fab_error error;
    ck_assert_msg(fab_canvas_render(canvas, NULL, &error), "%s", error.message);
    return fab_canvas_pixels(canvas);
}

/* The frame fails with this message, and the next is sound. */
static void expect_failure(struct fab_canvas *canvas, const char *message)
{
    struct fab_error error;
    ck_assert(!fab_canvas_render(canvas, NULL, &error));
    assert_contains(error.message, message);
    fab_canvas_begin(canvas, BLACK);
    fab_draw_fill(canvas, screen, WHITE);
    ck_assert_uint_eq(render(canvas)[0], 0xFFFFFF);
    fab_canvas_begin(canvas, BLACK);
}

static void draw_on_both(struct fab_canvas *canvas, const struct fab_sprite *sprite)
{
    fab_draw_sprite(canvas, sprite);
    reference_sprite(&reference, sprite);
}

START_TEST(blending_keeps_its_ends_and_rounds)
{
    struct fab_canvas *canvas = open_canvas();
    fab_canvas_begin(canvas, FAB_RGB(0xFF0064));
    for (int32_t alpha = 0; alpha < 256; alpha++) {
        fab_draw_fill(canvas, (struct fab_rect){alpha, 0, 1, 1}, FAB_RGBA(0x00FF64, alpha));
    }
    const uint32_t *pixels = render(canvas);
    for (int32_t alpha = 0; alpha < 256; alpha++) {
        ck_assert_uint_eq(pixels[alpha], (uint32_t)((255 - alpha) << 16 | alpha << 8 | 0x64));
    }
    fab_canvas_close(canvas);
}
END_TEST

START_TEST(more_can_be_drawn_over_a_rendered_frame)
{
    struct fab_canvas *canvas = open_canvas();
    uint32_t generator = 1;
    struct fab_image *image = random_image(&generator, 40, 30, 1);
    for (int32_t step = 0; step < 3; step++) {
        draw_on_both(canvas, &(struct fab_sprite){.image = image, .x = 9 * step, .fade = 99});
        assert_same_screen(render(canvas), reference.pixels, 0);
    }
    fab_image_free(image);
    fab_canvas_close(canvas);
}
END_TEST

START_TEST(a_frame_has_more_palettes_than_the_engine_holds)
{
    struct fab_canvas *canvas = open_canvas();
    uint32_t generator = 2;
    struct fab_image *images[8];
    struct fab_palette palettes[40];
    for (size_t index = 0; index < FAB_COUNT(palettes); index++) {
        palettes[index] = random_palette(&generator);
    }
    for (size_t index = 0; index < FAB_COUNT(images); index++) {
        images[index] = random_image(&generator, 16, 16, 1);
    }
    for (int32_t index = 0; index < 2000; index++) {
        draw_on_both(canvas, &(struct fab_sprite){.image = images[index % 7],
                                                  .x = index * 37 % 630,
                                                  .y = index * 11 % 60,
                                                  .palette = &palettes[index * index % 37]});
    }
    assert_same_screen(render(canvas), reference.pixels, 0);
    for (size_t index = 0; index < FAB_COUNT(images); index++) {
        fab_image_free(images[index]);
    }
    fab_canvas_close(canvas);
}
END_TEST

START_TEST(a_palette_that_changes_in_any_one_colour_is_seen_to)
{
    struct fab_canvas *canvas = open_canvas();
    uint32_t generator = 3;
    struct fab_palette palette = random_palette(&generator);
    /* A new image takes the last one's place in the engine, with other colours in each frame. */
    for (int32_t round = 0; round < 3; round++) {
        struct fab_image *dots = fab_image_create(2, 1, 256, FAB_INDEXED);
        uint8_t *pixels = dots->pixels;
        for (int32_t at = 0; at < 2 * 256; at++) {
            pixels[at] = (uint8_t)fab_random_between(&generator, 0, 255 - 7 * round);
        }
        for (int32_t step = 0; step < 2000; step++) {
            const int32_t frame = fab_random_between(&generator, 0, 255);
            palette.colours[pixels[2 * frame + step % 2]] = FAB_RGB(fab_random(&generator));
            draw_on_both(canvas, &(struct fab_sprite){.image = dots,
                                                      .frame = frame,
                                                      .x = step % 100 * 2,
                                                      .y = step / 100,
                                                      .palette = &palette});
        }
        assert_same_screen(render(canvas), reference.pixels, (uint32_t)round);
        fab_image_free(dots);
        fab_canvas_begin(canvas, BLACK);
        fab_canvas_begin(canvas, BLACK);
        reference_begin(&reference, BLACK);
    }
    fab_canvas_close(canvas);
}
END_TEST

/* Of the simulated window, only the pages that were ever touched take memory. */
static long resident_bytes(struct fab_canvas *canvas)
{
    static unsigned char touched[FAB_DRAW_REGION_SIZE / 4096];
    uint8_t *region = fab_device_window(fab_canvas_device(canvas)) + FAB_DRAW_REGION_OFFSET;
    ck_assert_int_eq(mincore(region, FAB_DRAW_REGION_SIZE, touched), 0);
    long pages = 0;
    for (size_t page = 0; page < sizeof touched; page++) {
        pages += touched[page] & 1;
    }
    return pages * sysconf(_SC_PAGESIZE);
}

START_TEST(a_thousand_reloads_leave_memory_level)
{
    struct fab_canvas *canvas = open_canvas();
    uint32_t generator = 3;
    struct fab_image *lasting = random_image(&generator, 8, 8, 1);
    const struct fab_sprite lasting_sprite = {.image = lasting, .x = 300};
    reference_sprite(&reference, &lasting_sprite);
    long early = 0;
    for (int32_t reload = 0; reload < 1000; reload++) {
        struct fab_image *image = fab_image_create(256, 200 + reload % 50, 1, FAB_INDEXED);
        image->palette.colours[0] = FAB_RGB(reload);
        fab_canvas_begin(canvas, BLACK);
        fab_draw_sprite(canvas, &(struct fab_sprite){.image = image});
        if (reload % 9 == 0) {
            fab_draw_sprite(canvas, &lasting_sprite);
            ck_assert_mem_eq(&render(canvas)[300], &reference.pixels[300], 8 * sizeof(uint32_t));
        }
        ck_assert_uint_eq(render(canvas)[0], (uint32_t)reload);
        fab_image_free(image);
        early = reload == 100 ? resident_bytes(canvas) : early;
    }
    /* Keeping every copy would take 50 MiB. */
    ck_assert_int_lt(resident_bytes(canvas) - early, 1 << 20);
    fab_image_free(lasting);
    fab_canvas_close(canvas);
}
END_TEST

/* Mostly clear, which costs no memory, with noise round (2000, 2000) of the first frame. */
static struct fab_image *large_image(int32_t side, int32_t frames, uint32_t generator)
{
    struct fab_image *image = fab_image_create(side, side, frames, FAB_TRUECOLOUR);
    ck_assert_ptr_nonnull(image);
    const int32_t corner = side > 2200 ? 2000 : 0;
    for (int32_t at = 0; at < 100 * 100; at++) {
        const int32_t x = corner + at % 100 % side;
        const int32_t y = corner + at / 100 % side;
        ((fab_colour *)image->pixels)[y * side + x] = random_colour(&generator);
    }
    return image;
}

START_TEST(images_that_do_not_fit_are_drawn_all_the_same)
{
    struct fab_canvas *canvas = open_canvas();
    /* The first is too large alone, and the others together. */
    struct fab_image *images[] = {large_image(4096, 1, 1), large_image(2500, 1, 2),
                                  large_image(2500, 1, 3)};
    for (uint32_t index = 0; index < 4; index++) {
        const struct fab_image *image = images[index % 3];
        const int32_t x = index == 3 ? 2200 - image->width + 300 : -1990 + 100 * (int32_t)index;
        draw_on_both(canvas,
                     &(struct fab_sprite){.image = image,
                                          .x = x,
                                          .y = -1950,
                                          .flip = index == 3 ? FAB_FLIP_DIAGONAL | FAB_FLIP_X : 0});
    }
    struct fab_image *tiles = large_image(32, 16384, 4);
    const fab_tile cells[] = {FAB_TILE(0, 0), 0, FAB_TILE(0, FAB_FLIP_DIAGONAL | FAB_FLIP_Y)};
    const struct fab_tile_layer layer = {
        .image = tiles, .cells = cells, .columns = 3, .rows = 1, .y = 300, .repeat_x = true};
    fab_draw_tiles(canvas, &layer);
    reference_tiles(&reference, &layer);
    assert_same_screen(render(canvas), reference.pixels, 0);
    fab_image_free(tiles);
    for (size_t index = 0; index < FAB_COUNT(images); index++) {
        fab_image_free(images[index]);
    }
    fab_canvas_close(canvas);
}
END_TEST

START_TEST(far_places_do_not_wrap_round)
{
    struct fab_canvas *canvas = open_canvas();
    uint32_t generator = 4;
    struct fab_image *image = random_image(&generator, 16, 16, 1);
    const struct fab_rect far = {INT32_MAX, INT32_MAX, INT32_MAX, INT32_MAX};
    fab_draw_fill(canvas, far, WHITE);
    fab_draw_fill(canvas, (struct fab_rect){INT32_MIN, INT32_MIN, INT32_MAX, INT32_MAX}, WHITE);
    fab_draw_fill(canvas, (struct fab_rect){10, 10, -5, INT32_MIN}, WHITE);
    fab_draw_sprite(canvas, &(struct fab_sprite){.image = image, .x = INT32_MAX, .scale = 64});
    fab_draw_sprite(canvas, &(struct fab_sprite){.image = image, .part = far});
    fab_push_panel(canvas, far);
    fab_push_panel(canvas, far);
    ck_assert_int_eq(fab_visible_area(canvas).width, 0);
    fab_draw_fill(canvas, screen, WHITE);
    fab_pop_panel(canvas);
    fab_pop_panel(canvas);
    struct fab_tile_layer layer = {.image = image,
                                   .cells = (fab_tile[]){FAB_TILE(0, 0)},
                                   .columns = 1,
                                   .rows = 1,
                                   .repeat_x = true};
    reference_tiles(&reference, &layer);
    layer.x = INT32_MIN;
    fab_draw_tiles(canvas, &layer);
    assert_same_screen(render(canvas), reference.pixels, 0);
    fab_image_free(image);
    fab_canvas_close(canvas);
}
END_TEST

START_TEST(a_vast_world_is_drawn_from_evenly_spaced_rows)
{
    /* 128 M cells show, so one row in four is read. */
    enum { COLUMNS = 16384, ROWS = 8192, STRIDE = COLUMNS / 8 };
    struct fab_canvas *canvas = open_canvas();
    uint8_t *bits = calloc(ROWS, STRIDE);
    ck_assert_ptr_nonnull(bits);
    for (size_t row = 0; row < 32; row++) {
        bits[row * STRIDE + row * 4 + 3] = 0x80;
    }
    struct fab_cells cells = {.bits = bits,
                              .stride = STRIDE,
                              .columns = COLUMNS,
                              .rows = ROWS,
                              .zoom = -5,
                              .colour = WHITE};
    fab_draw_cells(canvas, &cells);
    cells.y = 300;
    cells.colour = FAB_RGBA(0xFFFFFF, 100);
    fab_draw_cells(canvas, &cells);
    const uint32_t *pixels = render(canvas);
    for (size_t x = 0; x < 32; x++) {
        ck_assert_uint_eq(pixels[x], x % 4 == 0 ? 0xFFFFFF : 0);
        ck_assert_uint_eq(pixels[(size_t)300 * FAB_SCREEN_WIDTH + x], x == 0 ? 0x646464 : 0);
    }
    free(bits);
    fab_canvas_close(canvas);
}
END_TEST

START_TEST(misuse_fails_the_frame_by_name)
{
    struct fab_canvas *canvas = open_canvas();
    struct fab_image *image = fab_image_create(1, 1, 1, FAB_INDEXED);
    static _Alignas(16) const uint8_t bits[64];
    fab_draw_sprite(canvas, &(struct fab_sprite){.image = image, .scale = 65});
    expect_failure(canvas, "a scale of 65 is not within 1 to 64");
    fab_draw_cells(canvas, &(struct fab_cells){bits, 16, 8, 1, .zoom = 6});
    expect_failure(canvas, "a zoom of 6");
    fab_draw_cells(canvas, &(struct fab_cells){bits, 8, 8, 2, .zoom = 0});
    expect_failure(canvas, "multiple of 16 bytes");
    fab_pop_panel(canvas);
    expect_failure(canvas, "no fab_push_panel");
    for (int32_t depth = 0; depth < 17; depth++) {
        fab_push_panel(canvas, screen);
    }
    expect_failure(canvas, "16 deep");
    fab_image_free(image);
    fab_canvas_close(canvas);
}
END_TEST

START_TEST(an_overfull_frame_fails_by_name)
{
    struct fab_canvas *canvas = open_canvas();
    struct fab_image *dot = fab_image_create(1, 1, 1, FAB_INDEXED);
    for (int32_t count = 0; count < 131072; count++) {
        fab_draw_fill(canvas, (struct fab_rect){count % 640, count / 640, 1, 1}, WHITE);
    }
    ck_assert_uint_eq(render(canvas)[131071], 0xFFFFFF);
    fab_draw_fill(canvas, screen, WHITE);
    expect_failure(canvas, "131072 sprites, fills and rows of tiles");

    for (int32_t count = 0; count < 12000; count++) {
        fab_draw_fill(canvas, screen, WHITE);
    }
    expect_failure(canvas, "command list would pass 14 MiB");

    static struct fab_palette palette;
    for (palette.colours[0] = 0; palette.colours[0] <= 16384; palette.colours[0]++) {
        fab_draw_sprite(canvas, &(struct fab_sprite){.image = dot, .palette = &palette});
    }
    expect_failure(canvas, "16384 palettes");

    for (int32_t count = 0; count < 7; count++) {
        fab_draw_tiles(canvas, &(struct fab_tile_layer){dot, (fab_tile[]){FAB_TILE(0, 0)}, 1, 1,
                                                        .repeat_x = true, .repeat_y = true});
    }
    expect_failure(canvas, "2097152 tiles");

    static const uint8_t values[FAB_SCREEN_WIDTH * FAB_SCREEN_HEIGHT];
    for (int32_t count = 0; count < 55; count++) {
        fab_draw_grid(canvas, &(struct fab_grid){values, FAB_SCREEN_WIDTH, FAB_SCREEN_HEIGHT,
                                                 .palette = &palette});
    }
    expect_failure(canvas, "16 MiB of grids");
    fab_image_free(dot);
    fab_canvas_close(canvas);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, blending_keeps_its_ends_and_rounds);
    tcase_add_test(tests, more_can_be_drawn_over_a_rendered_frame);
    tcase_add_test(tests, a_frame_has_more_palettes_than_the_engine_holds);
    tcase_add_test(tests, a_palette_that_changes_in_any_one_colour_is_seen_to);
    tcase_add_test(tests, a_thousand_reloads_leave_memory_level);
    tcase_add_test(tests, images_that_do_not_fit_are_drawn_all_the_same);
    tcase_add_test(tests, far_places_do_not_wrap_round);
    tcase_add_test(tests, a_vast_world_is_drawn_from_evenly_spaced_rows);
    tcase_add_test(tests, misuse_fails_the_frame_by_name);
    tcase_add_test(tests, an_overfull_frame_fails_by_name);
}
