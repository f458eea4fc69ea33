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

START_TEST(widths_round_whole_vectors_follow_the_rules)
{
    uint32_t generator = 2;
    for (int32_t width = 128; width <= 1024; width += 128) {
        for (int32_t extra = -2; extra <= 2; extra++) {
            check_job(&generator, width + extra, fab_random_between(&generator, 3, 50), 5);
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

void add_tests(TCase *tests)
{
    tcase_add_test(tests, small_worlds_follow_the_rules);
    tcase_add_test(tests, widths_round_whole_vectors_follow_the_rules);
    tcase_add_test(tests, tall_worlds_with_deep_halos_follow_the_rules);
}
