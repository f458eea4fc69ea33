/* `fabricade map render` against Tiled's tmxrasterizer. */
#include "random_map.h"
#include "support/suite.h"

#include <fabricade/numbers.h>
#include <png.h>
#include <stdlib.h>

#define CASES "tests/map/cases/"
#define EXAMPLES "/usr/share/doc/tiled/examples/"

enum { EXACT = 0, BLENDED = 5 /* 2% of a channel */ };

static const struct {
    const char *path;
    int tolerance;
} maps[] = {
    {CASES "flips.tmx", EXACT},
    {CASES "encodings.tmx", EXACT},
    {CASES "zstd.tmx", EXACT},
    {CASES "infinite.tmx", EXACT},
    {CASES "levels/one/external.tmj", EXACT},
    {CASES "groups.tmx", EXACT},
    {CASES "opacity.tmj", BLENDED},
    {CASES "spacing-and-key.tmx", EXACT},
    {CASES "collection.tmx", EXACT},
    {CASES "png-kinds.tmj", EXACT},
    {CASES "animated.tmx", EXACT},
    {CASES "objects-class.tmx", EXACT},
    {CASES "objects-type.tmj", EXACT},
    {EXAMPLES "desert.tmx", EXACT},
    {EXAMPLES "sewers.tmx", BLENDED},
    {EXAMPLES "rpg/island.tmx", EXACT},
    {EXAMPLES "perspective_walls.tmx", EXACT},
};

static uint8_t *run_and_read(struct fab_path command, png_image *image)
{
    const struct fab_path path = scratch_path("picture.png");
    ck_assert_msg(system(fab_path("%s '%s'", command.text, path.text).text) == 0, "%s",
                  command.text);
    *image = (png_image){.version = PNG_IMAGE_VERSION};
    ck_assert(png_image_begin_read_from_file(image, path.text));
    image->format = PNG_FORMAT_RGBA;
    uint8_t *pixels = malloc((size_t)image->width * image->height * 4);
    ck_assert(png_image_finish_read(image, NULL, pixels, 0, NULL));
    return pixels;
}

/* Colours count by their alpha, so that nothing is asked of a clear pixel. */
static int difference(const uint8_t *a, const uint8_t *b)
{
    int most = abs(a[3] - b[3]);
    for (int i = 0; i < 3; i++) {
        most = fab_max(most, (abs(a[i] * a[3] - b[i] * b[3]) + 254) / 255);
    }
    return most;
}

static void compare_with(const char *tiled_map, const char *map, const char *backend,
                         int milliseconds, int tolerance)
{
    png_image ours, theirs;
    uint8_t *expected = run_and_read(
        fab_path("QT_QPA_PLATFORM=offscreen tmxrasterizer --no-smoothing --hide-layer Objects "
                 "--advance-animations %d '%s'",
                 milliseconds, tiled_map),
        &theirs);
    uint8_t *actual = run_and_read(
        fab_path("fabricade map render '%s' --backend %s --time %d -o", map, backend, milliseconds),
        &ours);
    ck_assert_uint_eq(ours.width, theirs.width);
    ck_assert_uint_eq(ours.height, theirs.height);
    for (uint32_t i = 0; i < ours.width * ours.height; i++) {
        const uint8_t *a = actual + 4 * i, *b = expected + 4 * i;
        if (difference(a, b) > tolerance) {
            ck_abort_msg("%s at (%u, %u): %d %d %d %d, but Tiled has %d %d %d %d", map,
                         i % ours.width, i / ours.width, a[0], a[1], a[2], a[3], b[0], b[1], b[2],
                         b[3]);
        }
    }
    free(actual);
    free(expected);
}

static void compare(const char *map, const char *backend, int milliseconds, int tolerance)
{
    compare_with(map, map, backend, milliseconds, tolerance);
}

START_TEST(cases_and_examples_match)
{
    compare(maps[_i].path, "model", 0, maps[_i].tolerance);
}
END_TEST

START_TEST(animation_matches)
{
    static const int times[] = {100, 101, 350, 400, 401, 100050};
    compare(CASES "animated.tmx", "model", times[_i], EXACT);
}
END_TEST

START_TEST(random_maps_match)
{
    const bool blends = _i % 3 == 2;
    compare(write_random_map((uint32_t)_i, blends).text, "model", _i * 17,
            blends ? BLENDED : EXACT);
}
END_TEST

START_TEST(the_rtl_matches)
{
    const bool is_case = _i < (int)FAB_COUNT(maps);
    const struct fab_path path =
        is_case ? fab_path("%s", maps[_i].path) : write_random_map((uint32_t)_i, false);
    compare(path.text, "rtl", 0, is_case ? maps[_i].tolerance : EXACT);
}
END_TEST

/* Tiled itself saves the random map as JSON. Its picture is of the original, since Tiled 1.8
 * writes that an image repeats but does not read it back. */
START_TEST(random_json_maps_match)
{
    const struct fab_path xml = write_random_map(100 + (uint32_t)_i, false);
    const struct fab_path json = scratch_path("random.tmj");
    const struct fab_path command = fab_path(
        "QT_QPA_PLATFORM=offscreen tiled --export-map json '%s' '%s'", xml.text, json.text);
    ck_assert_int_eq(system(command.text), 0);
    compare_with(xml.text, json.text, "model", 0, EXACT);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, cases_and_examples_match, 0, FAB_COUNT(maps));
    tcase_add_loop_test(tests, animation_matches, 0, 6);
    tcase_add_loop_test(tests, random_maps_match, 0, 36);
    tcase_add_loop_test(tests, random_json_maps_match, 0, 8);
    tcase_add_loop_test(tests, the_rtl_matches, 0, FAB_COUNT(maps) + 3);
}
