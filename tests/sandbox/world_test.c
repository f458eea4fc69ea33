/* The generator, against libm, and what blocks do by themselves. */
#include "rig.h"

#include "sandbox/world/landscape.h"

#include <math.h>
#include <stdlib.h>
#include <xxhash.h>

static double height(double x)
{
    const double hills =
        3 * (pow(sin(x / 10), 2) * sin(x / 15 + 2) / 1.5 + cos(x / 35) * sin(x / 20));
    const double mountains =
        4 * (pow(sin(2 * x / 25), 3) * cos(x / 15) + pow(sin(6 * x / 35), 2) * sin(7 * x / 15) / 2);
    const double w = pow(sin(x / 30), 4);
    return w * hills + (1 - w) * mountains;
}

static const uint32_t seeds[] = {0, 1, 77, 123456789, UINT32_MAX};

START_TEST(the_surface_matches_the_formula)
{
    rig_world(seeds[_i]);
    const int32_t offset = landscape_offset(seeds[_i]);
    ck_assert_int_eq(world_columns(game.world), 16 * 64);
    for (int32_t x = 0; x < world_columns(game.world); x++) {
        const int32_t row = world_roof(game.world, x);
        ck_assert_double_eq_tol(landscape_height(x + offset) / (double)UNIT, height(x + offset),
                                0.002);
        ck_assert_double_eq_tol(game.content->generator.ground_row - row, height(x + offset),
                                0.502);
        ck_assert(IS(x, row, "grass") || IS(x, row, "sand"));
        ck_assert_str_eq(block(x, ROWS - 1), "bedrock");
    }
}
END_TEST

START_TEST(trees_stand_where_the_formula_says_and_nowhere_else)
{
    rig_world(seeds[_i]);
    const struct generator *generator = &game.content->generator;
    bool expected[16 * 64] = {false};
    for (int32_t i = 0; i < 200; i++) {
        const double x =
            64.0 * i / generator->tree_density + 12 * sin(i / 4.0) * pow(cos(2.0 * i / 7), 2);
        const int32_t column = landscape_tree(i, generator->tree_density);
        ck_assert_double_eq_tol(column, x, 0.502);
        if (column < 16 * 64) {
            expected[column] = world_roof(game.world, column) <= generator->lake_row;
        }
    }
    for (int32_t x = 0; x < 16 * 64; x++) {
        ck_assert_int_eq(IS(x, world_roof(game.world, x) - 1, "trunk"), expected[x]);
    }
}
END_TEST

START_TEST(a_world_has_all_that_the_goals_need_and_stands_still_at_the_start)
{
    static const char *const wanted[] = {"coal_ore",  "copper_ore", "iron_ore", "gold_ore",
                                         "starstone", "crystal",    "water",    "magma",
                                         "sand",      "air"};
    rig_world(seeds[_i]);
    for (size_t i = 0; i < FAB_COUNT(wanted); i++) {
        int32_t count = 0;
        for (int32_t x = 0; x < world_columns(game.world); x++) {
            for (int32_t y = 50; y < ROWS; y++) {
                count += IS(x, y, wanted[i]);
            }
        }
        ck_assert_msg(count >= 40, "%d of %s", count, wanted[i]);
    }
    const struct fab_body start = state->player.body;
    play(0, 300);
    ck_assert(state->player.body.x == start.x && state->player.body.y == start.y);
    ck_assert_int_eq(state->player.health, MAX_HEALTH);
}
END_TEST

static uint64_t hash_of_world(uint32_t seed)
{
    rig_world(seed);
    return XXH3_64bits(game.world->image.cells,
                       world_columns(game.world) * ROWS * sizeof(struct cell));
}

START_TEST(one_seed_gives_one_world)
{
    const uint64_t first = hash_of_world(5);
    ck_assert_uint_ne(hash_of_world(6), first);
    ck_assert_uint_eq(hash_of_world(5), first);
}
END_TEST

static int32_t water_in(int32_t left, int32_t right)
{
    int32_t sum = 0;
    for (int32_t x = left; x <= right; x++) {
        for (int32_t y = 0; y < ROWS; y++) {
            sum += IS(x, y, "water") ? world_cell(game.world, x, y).fill : 0;
        }
    }
    return sum;
}

START_TEST(water_falls_and_levels_across_a_chunks_border_and_none_is_lost)
{
    rig_arena();
    stand(HOME - 20, FLOOR);
    fill(HOME - 4, FLOOR, HOME + 3, FLOOR + 5, "air");
    fill(HOME - 4, FLOOR - 2, HOME - 3, FLOOR + 3, "water");
    fill(HOME - 5, FLOOR - 2, HOME - 5, FLOOR, "stone");
    play(0, 1500);
    ck_assert_int_eq(water_in(HOME - 4, HOME + 3), 12 * FULL_CELL);
    for (int32_t x = HOME - 4; x <= HOME + 3; x++) {
        ck_assert_int_lt(abs(water_in(x, x) - 12 * FULL_CELL / 8), FULL_CELL / 16);
        ck_assert_str_eq(block(x, FLOOR + 3), "air");
    }
}
END_TEST

START_TEST(sand_sinks_through_water_and_waits_on_a_head)
{
    rig_arena();
    fill(HOME + 5, FLOOR, HOME + 5, FLOOR + 1, "water");
    fill(HOME + 5, FLOOR - 9, HOME + 5, FLOOR - 9, "sand");
    fill(HOME, FLOOR - 9, HOME, FLOOR - 9, "sand");
    play(0, 100);
    ck_assert_str_eq(block(HOME + 5, FLOOR + 1), "sand");
    ck_assert_int_eq(water_in(HOME - 40, HOME + 40), 2 * FULL_CELL);
    ck_assert_str_eq(block(HOME, FLOOR - 3), "sand");
    play(BIT(LEFT), 40);
    ck_assert_str_eq(block(HOME, FLOOR - 1), "sand");
}
END_TEST

START_TEST(a_sapling_grows_and_the_tree_topples_and_withers_when_felled)
{
    rig_arena();
    fill(HOME + 1, FLOOR - 1, HOME + 1, FLOOR - 1, "sapling");
    for (int32_t frame = 0; frame < 40000 && IS(HOME + 1, FLOOR - 1, "sapling"); frame++) {
        play(0, 1);
    }
    ck_assert(IS(HOME + 1, FLOOR - 4, "trunk"));
    PLAY_UNTIL(BIT(B), state->dug == 1);
    play(0, 600);
    ck_assert_int_ge(have("wood"), 4);
    for (int32_t x = HOME - 4; x < HOME + 6; x++) {
        for (int32_t y = 0; y < FLOOR; y++) {
            ck_assert_str_eq(block(x, y), "air");
        }
    }
}
END_TEST

START_TEST(the_sky_passes_smoothly_through_25_colours)
{
    rig_arena();
    ck_assert_int_eq(game.content->sky_count, 25);
    set("tuning.day_frames 3000");
    struct sky_colour last = game_sky(&game);
    int32_t night_frames = 0;
    for (int32_t frame = 0; frame < 3000; frame++) {
        play(0, 1);
        const struct sky_colour sky = game_sky(&game);
        for (int32_t shift = 0; shift < 24; shift += 8) {
            ck_assert_int_le(
                abs((uint8_t)(sky.horizon >> shift) - (uint8_t)(last.horizon >> shift)), 3);
        }
        night_frames += game_is_night(&game);
        last = sky;
    }
    ck_assert_int_eq(state->day, 2);
    ck_assert(night_frames > 1000 && night_frames < 1500);
}
END_TEST

static bool write_world(const uint8_t *bytes, size_t size, struct fab_error *error)
{
    return sandbox_game.buffers[0].write(&session.play, bytes, size, error);
}

START_TEST(damaged_worlds_are_refused_and_any_cells_are_playable)
{
    rig_world(3);
    struct fab_error error;
    const size_t size = world_size(game.world);
    struct world_image *image = calloc(1, sizeof *image);
    const uint8_t *bytes = memcpy(image, &game.world->image, size);
    ck_assert(!write_world(bytes, 100, &error) && !write_world(bytes, size - 1, &error));
    image->version = 2;
    ck_assert(!write_world(bytes, size, &error));
    assert_contains(error.message, "newer");
    image->version = 1;
    memset(image->names[200], 'x', NAME_SIZE);
    ck_assert(!write_world(bytes, size, &error));

    /* Every code is taken by a stranger, so the data's own blocks must displace some. */
    uint32_t random = 1;
    memset(image->names[200], 0, NAME_SIZE);
    for (int32_t code = 20; code < CODES; code++) {
        snprintf(image->names[code], NAME_SIZE, "stranger_%d", code);
    }
    for (int32_t x = 0; x < 16 * 64; x++) {
        for (int32_t y = 10; y < ROWS; y++) {
            const uint32_t bits = fab_random(&random);
            image->cells[x][y] = (struct cell){(uint8_t)(bits % 200), (uint8_t)(bits >> 8) % 200,
                                               (uint8_t)(bits >> 16)};
        }
    }
    ck_assert(write_world(bytes, size, &error));
    fab_session_settle(&session);
    ck_assert_str_eq(game.world->image.names[199], "stranger_199");
    set("block.0.0 daystar");
    ck_assert_str_eq(block(0, 0), "daystar");
    play(BIT(RIGHT) | BIT(B), 300);
    assert_all_fit();
    free(image);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, the_surface_matches_the_formula, 0, FAB_COUNT(seeds));
    tcase_add_loop_test(tests, trees_stand_where_the_formula_says_and_nowhere_else, 0, 2);
    tcase_add_loop_test(tests, a_world_has_all_that_the_goals_need_and_stands_still_at_the_start, 0,
                        FAB_COUNT(seeds));
    tcase_add_test(tests, one_seed_gives_one_world);
    tcase_add_test(tests, water_falls_and_levels_across_a_chunks_border_and_none_is_lost);
    tcase_add_test(tests, sand_sinks_through_water_and_waits_on_a_head);
    tcase_add_test(tests, a_sapling_grows_and_the_tree_topples_and_withers_when_felled);
    tcase_add_test(tests, the_sky_passes_smoothly_through_25_colours);
    tcase_add_test(tests, damaged_worlds_are_refused_and_any_cells_are_playable);
}
