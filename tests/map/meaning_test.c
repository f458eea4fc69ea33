/* What a game learns from a map, and where its camera puts the layers. */
#include "data/loader.h"
#include "draw/canvas.h"
#include "support/suite.h"

#include <fabricade/map.h>

static const char *const levels[] = {"meaning/level.tmx", "meaning/level.tmj"};
static struct fab_loader *loader;

static const struct fab_map *load(const char *name)
{
    loader = fab_loader_create("tests/map", NULL);
    const struct fab_map *map = fab_load_map(loader, name);
    ck_assert_msg(map != NULL, "%s", fab_loader_fault(loader, 0));
    return map;
}

static void expect_json(const json_t *actual, const char *text)
{
    json_t *expected = json_loads(text, 0, NULL);
    ck_assert_msg(json_equal(actual, expected), "not %s", text);
    json_decref(expected);
}

static void expect_object(const struct fab_map_object *object, const char *expected)
{
    const struct fab_rect area = object->area;
    const struct fab_path actual =
        fab_path("%s/%s %d,%d %dx%d %x", object->name, object->class_name, area.x, area.y,
                 area.width, area.height, object->gid);
    ck_assert_str_eq(actual.text, expected);
}

START_TEST(objects_are_found_under_class_or_type)
{
    const struct fab_map *map = load(_i ? "cases/objects-class.tmx" : "cases/objects-type.tmj");
    ck_assert_int_eq(map->object_count, 3);
    expect_object(&map->objects[0], "start/player 16,8 16x16 0");
    expect_object(&map->objects[1], "/coin 48,16 16x16 3");
    expect_object(&map->objects[2], "/exit 70,40 0x0 0");
    expect_json(map->objects[2].properties, "{}");
}
END_TEST

START_TEST(an_object_lies_over_its_template_and_its_tile)
{
    const struct fab_map *map = load(levels[_i]);
    ck_assert_int_eq(map->object_count, 1);
    expect_object(map->objects, "big coin/coin 104,24 32x32 80000067");
    expect_json(map->objects->properties, "{\"worth\": 50, \"shiny\": false}");
    expect_json(fab_map_tile(map, 103)->properties, "{\"worth\": 10, \"shiny\": true}");
    ck_assert_int_eq(map->objects->line, 21);
    ck_assert_uint_eq(map->background, FAB_RGB(0x102030));
}
END_TEST

START_TEST(classes_and_lists_are_plain_values_in_both_formats)
{
    expect_json(load(levels[_i])->properties,
                "{\"story\": \"one &\\ntwo\", \"wind\": {\"speed\": 1.5, \"gusts\": [3]},"
                " \"lives\": 0, \"none\": [], \"route\": [\"a\\nb\", [true]]}");
}
END_TEST

START_TEST(an_area_is_where_tiled_shows_a_turned_or_offset_object)
{
    const struct fab_map *map = load("meaning/placing.tmx");
    expect_object(&map->objects[0], "door/ 84,200 16x32 0");
    expect_object(&map->objects[1], "ramp/ 92,200 14x14 0");
    expect_object(&map->objects[2], "large/ 104,143 32x48 1");
    expect_object(&map->objects[3], "hanging/ 82,203 16x16 1");
}
END_TEST

START_TEST(cells_are_read_by_column_and_row)
{
    const struct fab_map *map = load(levels[_i]);
    const struct fab_map_layer *layer = fab_map_find_layer(map, "ground");
    ck_assert_uint_eq(fab_map_gid_at(layer, 1, 0), 103);
    ck_assert_uint_eq(fab_map_gid_at(layer, -1, 1), 0);
    ck_assert_uint_eq(fab_map_gid_at(layer, 1, INT32_MIN), 0);
    ck_assert_ptr_null(fab_map_find_layer(map, "sky"));
    ck_assert_ptr_null(fab_map_tile(map, 0));
    ck_assert_ptr_null(fab_map_tile(map, 109));
}
END_TEST

START_TEST(parallax_slows_a_layer)
{
    static uint32_t expected[FAB_SCREEN_WIDTH * FAB_SCREEN_HEIGHT];
    const struct fab_map *map = load(levels[_i]);
    struct fab_error error;
    struct fab_canvas *canvas = fab_canvas_open(FAB_BACKEND_MODEL, &error);
    fab_canvas_begin(canvas, FAB_RGB(0));
    fab_draw_map_tile(canvas, map, 103, 100 + 16 - 60 / 2, 9, 0);
    ck_assert(fab_canvas_render(canvas, NULL, &error));
    memcpy(expected, fab_canvas_pixels(canvas), sizeof expected);
    ck_assert_uint_ne(expected[12 * FAB_SCREEN_WIDTH + 90], 0);

    fab_canvas_begin(canvas, FAB_RGB(0));
    fab_draw_map(canvas, map, &(struct fab_map_view){.camera_x = 60, .camera_y = -9});
    ck_assert(fab_canvas_render(canvas, NULL, &error));
    ck_assert(memcmp(expected, fab_canvas_pixels(canvas), sizeof expected) == 0);
    fab_canvas_close(canvas);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, objects_are_found_under_class_or_type, 0, 2);
    tcase_add_loop_test(tests, an_object_lies_over_its_template_and_its_tile, 0, 2);
    tcase_add_loop_test(tests, classes_and_lists_are_plain_values_in_both_formats, 0, 2);
    tcase_add_test(tests, an_area_is_where_tiled_shows_a_turned_or_offset_object);
    tcase_add_loop_test(tests, cells_are_read_by_column_and_row, 0, 2);
    tcase_add_loop_test(tests, parallax_slows_a_layer, 0, 2);
}
