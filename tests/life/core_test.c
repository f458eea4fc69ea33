/* Both builds of the RTL against the model, through the driver. */
#include "device/device.h"
#include "life_registers.h"
#include "reference.h"
#include "registers.h"
#include "support/suite.h"

#include <fabricade/numbers.h>
#include <stdlib.h>

/* The tests that loop run once for each build. The second has B3/S23 alone. */
static const char *const builds[] = {"full", "life"};

struct trial {
    int32_t width, height;
    struct fab_life_rule rule;
    enum fab_life_edges edges;
    uint32_t density, seed, generations;
};

struct outcome {
    struct fab_life_census soup, census;
    struct fab_life_grid cells;
};

static struct outcome run_trial(enum fab_backend backend, const struct trial *trial)
{
    struct fab_error error;
    struct outcome outcome;
    struct fab_life *life = fab_life_open(backend, &error);
    ck_assert_msg(life != NULL, "%s", error.message);
    fab_life_set_rule(life, trial->rule);
    fab_life_set_edges(life, trial->edges);
    /* Both buffers are spoilt first, so that nothing of the other back end's result is left. */
    for (int32_t buffer = 0; buffer < 2; buffer++) {
        ck_assert(fab_life_reset(life, trial->width, trial->height, &error));
        const struct fab_life_grid *world = fab_life_world(life);
        for (int32_t plane = 0; plane < fab_life_grid_planes(world); plane++) {
            memset(world->planes[plane], 0xA7, (size_t)world->stride * world->height * 8);
        }
    }
    ck_assert_msg(fab_life_seed(life, trial->density, trial->seed, &error), "%s", error.message);
    outcome.soup = fab_life_census(life);
    ck_assert_msg(fab_life_step(life, trial->generations, &error), "%s", error.message);
    outcome.census = fab_life_census(life);
    ck_assert(fab_life_grid_create(&outcome.cells, trial->width, trial->height,
                                   fab_life_species(trial->rule)));
    fab_life_grid_add(&outcome.cells, fab_life_world(life), 0, 0);
    ck_assert_msg(grids_equal(&outcome.cells, fab_life_world(life)), "bits past the width are set");
    fab_life_close(life);
    return outcome;
}

static void compare(const struct trial *trial)
{
    struct outcome model = run_trial(FAB_BACKEND_MODEL, trial);
    struct outcome rtl = run_trial(FAB_BACKEND_RTL, trial);
    ck_assert_msg(grids_equal(&model.cells, &rtl.cells) &&
                      memcmp(&model, &rtl, offsetof(struct outcome, cells)) == 0,
                  "%dx%d %s %s, %u generations: the model counts %u then %u, the RTL %u then %u",
                  trial->width, trial->height, fab_life_rule_name(trial->rule).text,
                  trial->edges == FAB_LIFE_WRAP ? "wrap" : "dead", trial->generations,
                  model.soup.population, model.census.population, rtl.soup.population,
                  rtl.census.population);
    fab_life_grid_release(&model.cells);
    fab_life_grid_release(&rtl.cells);
}

static void compare_at_random(uint32_t *generator, int32_t build, int32_t width, int32_t height,
                              int32_t generations)
{
    struct trial trial = {width, height, FAB_LIFE_CONWAY, .generations = (uint32_t)generations};
    setenv("FABRICADE_RTL", builds[build], 1);
    trial.rule = build == 0 ? random_rule(generator) : trial.rule;
    trial.edges = fab_random(generator) & 1 ? FAB_LIFE_WRAP : FAB_LIFE_DEAD;
    trial.density = (uint32_t)fab_random_between(generator, 2, build == 0 ? 14 : 8) << 12;
    trial.seed = fab_random(generator);
    compare(&trial);
}

START_TEST(small_worlds_agree)
{
    uint32_t generator = 1;
    for (int32_t i = 0; i < (_i == 0 ? 250 : 40); i++) {
        const int32_t width = fab_random_between(&generator, 3, i % 2 ? 20 : 200);
        const int32_t height = fab_random_between(&generator, 3, i % 3 ? 12 : 60);
        compare_at_random(&generator, _i, width, height,
                          fab_random_between(&generator, 0, i % 5 ? 8 : 80));
    }
}
END_TEST

START_TEST(widths_round_whole_words_agree)
{
    uint32_t generator = 2;
    for (int32_t i = 0; i < (_i == 0 ? 90 : 18); i++) {
        compare_at_random(&generator, _i, 64 * (1 + i / 3 % 3) + i % 3 - 1, 40, 1 + i % 40);
    }
}
END_TEST

/* Heights round that from which one pass follows another through the pipeline without a pause. */
START_TEST(chained_passes_agree)
{
    uint32_t generator = 3;
    for (int32_t i = 0; i < (_i == 0 ? 40 : 6); i++) {
        const int32_t width = fab_random_between(&generator, 30, _i == 0 ? 150 : 64);
        compare_at_random(&generator, _i, width, (_i == 0 ? 35 : 303) + i,
                          _i == 0 ? 100 + i : 850 + i);
    }
}
END_TEST

START_TEST(worlds_in_strips_agree)
{
    static const int32_t widths[2][8] = {
        {16384, 16383, 16129, 16128, 16001, 15937, 8065, 7937},
        {4033, 4032, 3393, 6200},
    };
    uint32_t generator = 4;
    for (int32_t i = 0; i < (_i == 0 ? 24 : 4); i++) {
        compare_at_random(&generator, _i, widths[_i][i % (_i == 0 ? 8 : 4)], 3 + i % 7, 1 + i % 5);
    }
    /* A whole pass uses all of the halo. */
    if (_i == 0) {
        compare(&(struct trial){
            8200, 37, {.tree_birth = 3, .squirrel_need = 2}, FAB_LIFE_WRAP, 1 << 15, 5, 34});
    }
}
END_TEST

START_TEST(the_tallest_world_agrees)
{
    compare(&(struct trial){5, FAB_LIFE_MAX_SIDE, FAB_LIFE_CONWAY, FAB_LIFE_WRAP, 1 << 15, 1, 2});
}
END_TEST

START_TEST(soups_agree_and_have_their_density)
{
    static const uint32_t densities[] = {0, 1, 655, 24249, 32768, 49152, 65535, 65536};
    for (uint32_t i = 0; i < FAB_COUNT(densities); i++) {
        const struct trial trial = {200, 100, FAB_LIFE_CONWAY, FAB_LIFE_DEAD, densities[i], i, 0};
        compare(&trial);
        struct outcome outcome = run_trial(FAB_BACKEND_MODEL, &trial);
        const int32_t expected = (int32_t)(20000ULL * densities[i] / FAB_LIFE_FULL_DENSITY);
        const int32_t four_deviations = expected % 20000 == 0 ? 3 : 283;
        ck_assert_int_le(abs((int32_t)outcome.soup.population - expected), four_deviations);
        ck_assert_uint_eq(reference_census(&outcome.cells).population, outcome.soup.population);
        fab_life_grid_release(&outcome.cells);
    }
}
END_TEST

START_TEST(bad_jobs_are_refused)
{
    static const uint32_t jobs[][3] = {
        {3 << 16 | 2, 8, FAB_LIFE_ERROR_SIZE},
        {16385U << 16 | 3, 8, FAB_LIFE_ERROR_SIZE},
        {3 << 16 | 0x8003, 8, FAB_LIFE_ERROR_SIZE},
        {3 << 16 | 3, 9, FAB_LIFE_ERROR_RULE},
        {3 << 16 | 3, 8, 0},
    };
    struct fab_error error;
    struct fab_device *device =
        fab_device_open(&fab_life_core, _i == 0 ? FAB_BACKEND_MODEL : FAB_BACKEND_RTL, &error);
    ck_assert_msg(device != NULL, "%s", error.message);
    for (size_t i = 0; i < FAB_COUNT(jobs); i++) {
        fab_device_write(device, FAB_LIFE_SIZE, jobs[i][0]);
        fab_device_write(device, FAB_LIFE_RULE, jobs[i][1]);
        fab_device_start(device);
        ck_assert(fab_device_wait(device, 100000, &error) == (jobs[i][2] == 0));
        ck_assert_uint_eq(fab_device_read(device, FAB_JOB_STATUS), jobs[i][2]);
    }
    fab_device_close(device);
}
END_TEST

START_TEST(a_job_cut_short_leaves_the_core_usable)
{
    struct fab_error error;
    struct fab_device *device = fab_device_open(&fab_life_core, FAB_BACKEND_RTL, &error);
    ck_assert_msg(device != NULL, "%s", error.message);
    for (uint32_t clocks = 20; clocks < 900; clocks += 37) {
        fab_device_write(device, FAB_LIFE_COMMAND, FAB_LIFE_COMMAND_TARGET_MASK);
        fab_device_write(device, FAB_LIFE_SIZE, 1000 << 16 | 1000);
        fab_device_write(device, FAB_LIFE_GENERATIONS, 1);
        fab_device_start(device);
        ck_assert(!fab_device_wait(device, clocks, &error));
        memset(fab_device_window(device) + FAB_LIFE_PLANES, 0x11, 4096);
        fab_device_write(device, FAB_LIFE_SIZE, 10 << 16 | 100);
        fab_device_write(device, FAB_LIFE_GENERATIONS, 0);
        fab_device_start(device);
        ck_assert_msg(fab_device_wait(device, 100000, &error), "%s", error.message);
        ck_assert_uint_eq(fab_device_read(device, FAB_LIFE_POPULATION), 250);
    }
    fab_device_close(device);
}
END_TEST

START_TEST(a_fixed_rule_build_names_its_rule)
{
    struct fab_error error;
    setenv("FABRICADE_RTL", "life", 1);
    struct fab_life *life = fab_life_open(FAB_BACKEND_RTL, &error);
    ck_assert_msg(life != NULL, "%s", error.message);
    fab_life_set_rule(life, (struct fab_life_rule){.birth = 1 << 2});
    ck_assert(!fab_life_step(life, 1, &error));
    assert_contains(error.message, "built for B3/S23 alone");
    fab_life_close(life);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, small_worlds_agree, 0, 2);
    tcase_add_loop_test(tests, widths_round_whole_words_agree, 0, 2);
    tcase_add_loop_test(tests, chained_passes_agree, 0, 2);
    tcase_add_loop_test(tests, worlds_in_strips_agree, 0, 2);
    tcase_add_test(tests, the_tallest_world_agrees);
    tcase_add_test(tests, soups_agree_and_have_their_density);
    tcase_add_loop_test(tests, bad_jobs_are_refused, 0, 2);
    tcase_add_test(tests, a_job_cut_short_leaves_the_core_usable);
    tcase_add_test(tests, a_fixed_rule_build_names_its_rule);
}
