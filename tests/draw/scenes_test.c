/* Seeded scenes of every kind of call, drawn through the canvas and judged by the reference. */
#include "device/device.h"
#include "draw/art.h"
#include "draw/canvas.h"
#include "draw/reference.h"
#include "life_registers.h"
#include "support/suite.h"

#include <fabricade/numbers.h>

enum { IMAGES = 12, CALLS = 60, MAP_SIDE = 40, FRAMES = 6, WORLD_BYTES = 256 * 2048 };

struct scene {
    struct fab_canvas *canvas;
    struct reference *reference;
    uint32_t generator;
    struct fab_image *images[IMAGES];
    struct fab_palette palette; /* changed between calls, which must have copied it */
};

static int32_t between(struct scene *scene, int32_t low, int32_t high)
{
    return fab_random_between(&scene->generator, low, high);
}

static bool chance(struct scene *scene, int32_t odds)
{
    return one_in(&scene->generator, odds);
}

static struct fab_rect some_area(struct scene *scene)
{
    struct fab_rect area;
    area.x = between(scene, -100, 600);
    area.y = between(scene, -100, 450);
    area.width = between(scene, 0, 400);
    area.height = between(scene, 0, 300);
    return area;
}

static const struct fab_palette *some_palette(struct scene *scene)
{
    if (chance(scene, 2)) {
        scene->palette = random_palette(&scene->generator);
    }
    return &scene->palette;
}

static void add_fill(struct scene *scene)
{
    const struct fab_rect area = some_area(scene);
    const fab_colour colour = random_colour(&scene->generator);
    fab_draw_fill(scene->canvas, area, colour);
    reference_fill(scene->reference, area, colour);
}

static void add_sprite(struct scene *scene)
{
    struct fab_sprite sprite = {.image = scene->images[between(scene, 0, IMAGES - 1)]};
    sprite.frame = between(scene, -1, FRAMES);
    sprite.x = between(scene, -60, 640);
    sprite.y = between(scene, -60, 480);
    sprite.flip = (uint32_t)between(scene, 0, 7);
    sprite.scale = chance(scene, 4) ? 0 : random_scale(&scene->generator);
    sprite.fade = chance(scene, 4) ? (uint8_t)between(scene, 0, 255) : 0;
    sprite.palette = chance(scene, 3) ? some_palette(scene) : NULL;
    if (chance(scene, 3)) {
        sprite.part.x = between(scene, -3, sprite.image->width);
        sprite.part.y = between(scene, -3, sprite.image->height);
        sprite.part.width = between(scene, 1, sprite.image->width);
        sprite.part.height = between(scene, 0, sprite.image->height);
    }
    fab_draw_sprite(scene->canvas, &sprite);
    reference_sprite(scene->reference, &sprite);
}

static void add_tiles(struct scene *scene)
{
    fab_tile cells[MAP_SIDE * MAP_SIDE];
    for (size_t at = 0; at < FAB_COUNT(cells); at++) {
        const int32_t frame = between(scene, 0, FRAMES);
        cells[at] = chance(scene, 4) ? 0 : FAB_TILE(frame, between(scene, 0, 7));
    }
    int32_t animation[FRAMES];
    for (size_t at = 0; at < FRAMES; at++) {
        animation[at] = between(scene, -1, FRAMES);
    }
    struct fab_tile_layer layer = {.image = scene->images[between(scene, 0, IMAGES - 1)],
                                   .cells = cells};
    layer.columns = between(scene, 1, MAP_SIDE);
    layer.rows = between(scene, 1, MAP_SIDE);
    layer.x = between(scene, -300, 300);
    layer.y = between(scene, -300, 300);
    layer.repeat_x = chance(scene, 3);
    layer.repeat_y = chance(scene, 3);
    layer.animation = chance(scene, 3) ? animation : NULL;
    layer.scale = random_scale(&scene->generator);
    layer.fade = chance(scene, 3) ? (uint8_t)between(scene, 0, 255) : 0;
    layer.palette = chance(scene, 3) ? some_palette(scene) : NULL;
    fab_draw_tiles(scene->canvas, &layer);
    reference_tiles(scene->reference, &layer);
}

static void add_grid(struct scene *scene)
{
    uint8_t values[MAP_SIDE * MAP_SIDE];
    for (size_t at = 0; at < sizeof values; at++) {
        values[at] = (uint8_t)between(scene, 0, 255);
    }
    const struct fab_rect area = some_area(scene);
    struct fab_grid grid = {.values = values, .x = area.x, .y = area.y};
    grid.columns = between(scene, 1, MAP_SIDE);
    grid.rows = between(scene, 1, MAP_SIDE);
    grid.scale = random_scale(&scene->generator);
    grid.palette = some_palette(scene);
    fab_draw_grid(scene->canvas, &grid);
    reference_grid(scene->reference, &grid);
}

static void add_cells(struct scene *scene)
{
    static _Alignas(16) uint8_t elsewhere[WORLD_BYTES + 8];
    uint8_t *window = fab_device_window(fab_canvas_device(scene->canvas));
    struct fab_cells cells = {.stride = 256, .zoom = between(scene, -5, 5)};
    /* The engine reads the window at the render, so each world there needs its own place. */
    static uint32_t worlds;
    uint8_t *bits = chance(scene, 2)
                        ? elsewhere + 8 /* as malloc aligns on ARM */
                        : window + FAB_LIFE_REGION_OFFSET + worlds++ % 16 * WORLD_BYTES;
    memset(bits, 0, WORLD_BYTES);
    for (int32_t left = WORLD_BYTES * 2 >> 2 * fab_max(-cells.zoom, 0); left > 0; left--) {
        const uint32_t bit = fab_random(&scene->generator) % (8 * WORLD_BYTES);
        bits[bit / 8] |= (uint8_t)(1 << bit % 8);
    }
    cells.bits = bits;
    cells.columns = between(scene, 1, 2048);
    cells.rows = between(scene, 1, 2048);
    cells.x = between(scene, cells.zoom < -1 ? -30 : -500, 500);
    cells.y = between(scene, cells.zoom < -1 ? -30 : -500, 400);
    cells.colour = random_colour(&scene->generator) | (cells.zoom < 0 ? 0xFF000000U : 0);
    fab_draw_cells(scene->canvas, &cells);
    reference_cells(scene->reference, &cells);
}

static void add_calls(struct scene *scene)
{
    static void (*const kinds[])(struct scene *) = {add_tiles, add_grid, add_cells, add_fill};
    for (int32_t call = 0; call < CALLS; call++) {
        const int32_t panels = chance(scene, 3) ? between(scene, 1, 2) : 0;
        for (int32_t panel = 0; panel < panels; panel++) {
            const struct fab_rect area = some_area(scene);
            fab_push_panel(scene->canvas, area);
            reference_enter_panel(scene->reference, area);
        }
        (call % 6 == 0 ? kinds[between(scene, 0, 3)] : add_sprite)(scene);
        for (int32_t panel = 0; panel < panels; panel++) {
            fab_pop_panel(scene->canvas);
        }
        reference_leave_panels(scene->reference);
    }
}

static void check_scenes(enum fab_backend backend, uint32_t first_seed, uint32_t count)
{
    static struct reference reference;
    struct fab_error error;
    struct fab_canvas *canvas = fab_canvas_open(backend, &error);
    ck_assert_msg(canvas != NULL, "%s", error.message);
    for (uint32_t seed = first_seed; seed < first_seed + count; seed++) {
        struct scene scene = {.canvas = canvas, .reference = &reference, .generator = seed};
        for (int32_t index = 0; index < IMAGES; index++) {
            const int32_t width =
                index < 3 ? 8 << index : between(&scene, 1, index < 10 ? 40 : 200);
            const int32_t height = index < 6 ? width : between(&scene, 1, 50);
            scene.images[index] = random_image(&scene.generator, width, height, FRAMES);
        }
        const fab_colour background = fab_random(&scene.generator);
        fab_canvas_begin(canvas, background);
        reference_begin(&reference, background);
        add_calls(&scene);
        ck_assert_msg(fab_canvas_render(canvas, NULL, &error), "%s", error.message);
        assert_same_screen(fab_canvas_pixels(canvas), reference.pixels, seed);
        for (int32_t index = 0; index < IMAGES; index++) {
            fab_image_free(scene.images[index]);
        }
    }
    fab_canvas_close(canvas);
}

START_TEST(the_model_draws_what_the_header_describes)
{
    check_scenes(FAB_BACKEND_MODEL, 0, 60);
}
END_TEST

START_TEST(the_rtl_draws_what_the_header_describes)
{
    check_scenes(FAB_BACKEND_RTL, 1000, 12);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, the_model_draws_what_the_header_describes);
    tcase_add_test(tests, the_rtl_draws_what_the_header_describes);
}
