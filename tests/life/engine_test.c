/* Every kernel that this CPU can run, with any number of threads, against the plain rules. */
#include "model/life/engine.h"
#include "reference.h"
#include "support/suite.h"

#include <fabricade/numbers.h>

static void check_job(uint32_t *generator, int32_t width, int32_t height, uint32_t generations)
{
    struct life_job job = {.rule = random_rule(generator), .generations = generations};
    const int32_t planes = fab_life_species(job.rule);
    job.wrap = fab_random(generator) & 1;
    uint32_t twin = *generator;
    job.source = random_grid(generator, width, height, planes);
    struct fab_life_grid expected = random_grid(&twin, width, height, planes);
    reference_advance(&expected, job.rule, job.wrap, generations);
    const struct fab_life_census counted = reference_census(&expected);

    for (const struct life_kernel *const *kernel = fab_life_kernels(); *kernel; kernel++) {
        const int32_t threads = fab_max(1, fab_random_between(generator, -2, 5));
        struct fab_life_census census;
        job.target = random_grid(generator, width, height, planes);
        ck_assert(fab_life_advance(&job, *kernel, threads, &census));
        ck_assert_msg(grids_equal(&job.target, &expected),
                      "%s on %d threads: %dx%d %s %s, %u steps", (*kernel)->name, threads, width,
                      height, fab_life_rule_name(job.rule).text, job.wrap ? "wrap" : "dead",
                      generations);
        ck_assert_mem_eq(&census, &counted, sizeof census);
        fab_life_grid_release(&job.target);
    }
    fab_life_grid_release(&job.source);
    fab_life_grid_release(&expected);
}

START_TEST(small_worlds_follow_the_rules)
{
    uint32_t generator = 1;
    for (int32_t i = 0; i < 500; i++) {
        check_job(&generator, fab_random_between(&generator, 3, 40),
                  fab_random_between(&generator, 3, 40), fab_random_between(&generator, 0, 12));
    }
}
END_TEST

START_TEST(widths_round_whole_strips_follow_the_rules)
{
    uint32_t generator = 2;
    static const int32_t widths[] = {64, 128, 192, 256, 320, 576, 960, 1024, 1088, 2048, 3008};
    for (size_t i = 0; i < FAB_COUNT(widths); i++) {
        for (int32_t extra = -2; extra <= 2; extra++) {
            check_job(&generator, widths[i] + extra, fab_random_between(&generator, 3, 30), 4);
        }
    }
    check_job(&generator, FAB_LIFE_MAX_SIDE, 43, 3);
}
END_TEST

START_TEST(tall_worlds_with_deep_halos_follow_the_rules)
{
    uint32_t generator = 3;
    for (int32_t i = 0; i < 12; i++) {
        check_job(&generator, fab_random_between(&generator, 5, 16),
                  fab_random_between(&generator, 700, 5000),
                  fab_random_between(&generator, 17, 40));
    }
}
END_TEST

/* Wide rows go through the cache in several turns. */
START_TEST(long_runs_equal_single_steps)
{
    uint32_t generator = 4;
    for (int32_t i = 0; i < 6; i++) {
        struct life_job job = {.rule = random_rule(&generator), .wrap = i % 2};
        const int32_t planes = fab_life_species(job.rule);
        const int32_t width = fab_random_between(&generator, 2000, 2100);
        const int32_t height = fab_random_between(&generator, 2100, 3200);
        struct fab_life_grid stepped;
        ck_assert(fab_life_grid_create(&job.source, width, height, planes));
        ck_assert(fab_life_grid_create(&job.target, width, height, planes));
        ck_assert(fab_life_grid_create(&stepped, width, height, planes));
        fab_life_fill_soup(&job.source, i, FAB_LIFE_FULL_DENSITY / 4);
        fab_life_grid_add(&stepped, &job.source, 0, 0);
        const struct life_job step = {stepped, stepped, job.rule, job.wrap, 1};
        struct fab_life_census census;
        for (job.generations = 0; job.generations < 61; job.generations++) {
            ck_assert(fab_life_advance(&step, &fab_life_kernel_baseline, 1, &census));
        }
        ck_assert(fab_life_advance(&job, fab_life_kernels()[0], 1 + i / 2, &census));
        ck_assert(grids_equal(&job.target, &stepped));
        fab_life_grid_release(&job.source);
        fab_life_grid_release(&job.target);
        fab_life_grid_release(&stepped);
    }
}
END_TEST

/* They keep each other waiting, so the job passes to smaller and smaller teams. */
START_TEST(threads_that_share_a_core_lose_no_generation)
{
    keep_to_one_core();
    uint32_t generator = 5;
    for (int32_t i = 0; i < 6; i++) {
        check_job(&generator, 30, 100, 401);
    }
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, small_worlds_follow_the_rules);
    tcase_add_test(tests, widths_round_whole_strips_follow_the_rules);
    tcase_add_test(tests, tall_worlds_with_deep_halos_follow_the_rules);
    tcase_add_test(tests, long_runs_equal_single_steps);
    tcase_add_test(tests, threads_that_share_a_core_lose_no_generation);
}
