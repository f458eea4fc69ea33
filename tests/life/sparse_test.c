/* Worlds that are mostly empty come out as they do when every cell is computed. */
#include "model/life/sparse.h"
#include "reference.h"
#include "support/suite.h"

#include <fabricade/numbers.h>
#include <string.h>

static void add_clump(uint32_t *generator, const struct fab_life_grid *world, int32_t side,
                      int32_t x, int32_t y)
{
    struct fab_life_grid clump = random_grid(generator, side, side, fab_life_grid_planes(world));
    fab_life_grid_add(world, &clump, x, y);
    fab_life_grid_release(&clump);
}

static struct life_job empty_job(struct fab_life_rule rule, int32_t width, int32_t height)
{
    struct life_job job = {.rule = rule};
    ck_assert(fab_life_grid_create(&job.source, width, height, fab_life_species(rule)));
    ck_assert(fab_life_grid_create(&job.target, width, height, fab_life_species(rule)));
    return job;
}

/* Uses the job up, and returns the generations that were done sparsely. */
static uint32_t check_job(struct life_job job)
{
    for (int32_t plane = 0; plane < fab_life_species(job.rule); plane++) {
        memset(job.target.planes[plane], 0xA5,
               sizeof(uint64_t) * job.target.stride * job.target.height);
    }
    struct fab_life_census census;
    const uint32_t done = fab_life_advance_sparse(&job, &census);
    ck_assert_uint_le(done, job.generations);
    if (done != 0) {
        const struct life_job dense = {job.source, job.source, job.rule, job.wrap, done};
        struct fab_life_census counted;
        ck_assert(fab_life_advance(&dense, fab_life_kernels()[0], 1, &counted));
        ck_assert_msg(grids_equal(&job.target, &dense.target), "%dx%d %s %s, %u steps",
                      job.source.width, job.source.height, fab_life_rule_name(job.rule).text,
                      job.wrap ? "wrap" : "dead", done);
        ck_assert_mem_eq(&census, &counted, sizeof census);
    }
    fab_life_grid_release(&job.source);
    fab_life_grid_release(&job.target);
    return done;
}

/* Some of the rules fill the world, and some of the clumps reach an edge. */
START_TEST(scattered_clumps_follow_the_rules)
{
    uint32_t generator = 1;
    int32_t finished = 0;
    int32_t handed_over = 0;
    for (int32_t i = 0; i < 150; i++) {
        const struct fab_life_rule rule = random_rule(&generator);
        const int32_t width = fab_random_between(&generator, 900, 1300);
        const int32_t height = fab_random_between(&generator, 900, 1300);
        struct life_job job = empty_job(rule, width, height);
        job.wrap = i % 2;
        job.generations = (uint32_t)fab_random_between(&generator, 1, 100);
        for (int32_t clump = 0; clump <= i % 3; clump++) {
            const int32_t x = fab_random_between(&generator, 0, width - 1);
            add_clump(&generator, &job.source, 20, x,
                      fab_random_between(&generator, 0, height - 1));
        }
        const uint32_t done = check_job(job);
        finished += done == job.generations;
        handed_over += done != 0 && done != job.generations;
    }
    ck_assert_int_ge(finished, 30);
    ck_assert_int_ge(handed_over, 10);
}
END_TEST

/* Under B1 a cell spreads as fast as anything can. */
START_TEST(it_goes_up_to_each_edge_and_no_further)
{
    enum { WIDTH = 1001, HEIGHT = 1003, GENERATIONS = 21 };
    for (int32_t i = 0; i < 16; i++) {
        const int32_t gap = GENERATIONS - i / 8;
        const int32_t places[][2] = {
            {gap, 500}, {500, gap}, {WIDTH - 1 - gap, 500}, {500, HEIGHT - 1 - gap}};
        const int32_t *place = places[i % 4];
        struct life_job job = empty_job((struct fab_life_rule){.birth = 1 << 1}, WIDTH, HEIGHT);
        job.wrap = i / 4 % 2;
        job.generations = GENERATIONS;
        fab_life_grid_row(&job.source, 0, place[1])[place[0] / 64] = 1ULL << place[0] % 64;
        ck_assert_uint_eq(check_job(job), gap == GENERATIONS ? GENERATIONS : 16);
    }
}
END_TEST

START_TEST(the_largest_world_takes_more_patches_than_a_narrow_packing_holds)
{
    uint32_t generator = 2;
    struct life_job job = empty_job(FAB_LIFE_CONWAY, FAB_LIFE_MAX_SIDE, FAB_LIFE_MAX_SIDE);
    job.generations = 3;
    for (int32_t i = 0; i < 34 * 34; i++) {
        add_clump(&generator, &job.source, 8, 4 + i % 34 * 496, 4 + i / 34 * 496);
    }
    ck_assert_uint_eq(check_job(job), 3);
}
END_TEST

START_TEST(a_soup_is_left_to_the_dense_engine)
{
    uint32_t generator = 3;
    struct life_job job = empty_job(FAB_LIFE_CONWAY, 1024, 1024);
    job.generations = 10;
    add_clump(&generator, &job.source, 600, 200, 200);
    ck_assert_uint_eq(check_job(job), 0);
}
END_TEST

void add_tests(TCase *tests)
{
    /* The count of threads decides what is sparse. */
    tcase_add_checked_fixture(tests, keep_to_one_core, NULL);
    tcase_add_test(tests, scattered_clumps_follow_the_rules);
    tcase_add_test(tests, it_goes_up_to_each_edge_and_no_further);
    tcase_add_test(tests, the_largest_world_takes_more_patches_than_a_narrow_packing_holds);
    tcase_add_test(tests, a_soup_is_left_to_the_dense_engine);
}
