/* The core on both back ends: against plain Q-learning written out here, and against each other. */
#include "device/device.h"
#include "qlearn/driver.h"
#include "qlearn/learner.h"
#include "support/suite.h"

#include <math.h>
#include <stdlib.h>

static const enum fab_backend backends[] = {FAB_BACKEND_MODEL, FAB_BACKEND_RTL};

static struct fab_qlearn *open_core(enum fab_backend backend)
{
    struct fab_error error;
    struct fab_qlearn *core = fab_qlearn_open(backend, &error);
    ck_assert_msg(core != NULL, "%s", error.message);
    return core;
}

static void run(struct fab_qlearn *core)
{
    struct fab_error error;
    ck_assert_msg(fab_qlearn_run(core, &error), "%s", error.message);
}

static struct fab_q_lane fresh_lane(const struct fab_flappy_rules *rules,
                                    const struct fab_q_settings *settings, uint32_t seed)
{
    struct fab_q_lane lane = {.bird = fab_bird_start(rules, seed)};
    fab_q_table_clear(&lane.table, rules, settings);
    return lane;
}

static double fraction(uint32_t *generator)
{
    const int32_t drawn = fab_random_between(generator, -100, 1100);
    return fab_clamp(drawn, 0, 1000) / 1000.0;
}

static struct fab_q_settings random_settings(enum fab_learner learner, uint32_t *generator)
{
    struct fab_q_settings settings = {.learner = learner};
    settings.alpha = fraction(generator);
    settings.gamma = fraction(generator);
    settings.epsilon = fab_random(generator) % 2 == 0 ? 0 : pow(fraction(generator), 4);
    settings.reward_alive = fab_random_between(generator, -300, 1000);
    settings.reward_dead = fab_random_between(generator, -100000, 1000);
    settings.bin = fab_random_between(generator, 1, FAB_Q_LARGEST_BIN);
    return settings;
}

static struct fab_flappy_rules random_rules(uint32_t *generator)
{
    struct fab_error error;
    struct fab_flappy_rules rules;
    do {
        for (size_t i = 0; i < fab_flappy_rules_type.field_count; i++) {
            const struct fab_field *field = &fab_flappy_rules_type.fields[i];
            const int32_t parts = field->kind == FAB_KIND_FIXED ? 4 : 1;
            const int32_t value = fab_random_between(generator, (int32_t)field->low * parts,
                                                     (int32_t)field->high * parts) *
                                  (parts == 4 ? FAB_ONE / 4 : 1);
            memcpy((uint8_t *)&rules + field->offset, &value, sizeof value);
        }
    } while (!fab_flappy_rules_agree(&rules, &error));
    return rules;
}

/* Random lanes, some with random tables, run in jobs of random lengths. The first generator decides
 * what is run, and the second only how the steps are shared among jobs. */
static int32_t run_random_lanes(enum fab_backend backend, uint32_t generator, uint32_t slicer,
                                struct fab_q_lane lanes[FAB_Q_LEAST_LANES])
{
    const enum fab_learner learner = generator % 2;
    const struct fab_flappy_rules rules =
        generator % 8 < 4 ? fab_standard_rules : random_rules(&generator);
    const int32_t count = fab_min(fab_random_between(&generator, 1, 40), FAB_Q_LEAST_LANES);
    struct fab_qlearn *core = open_core(backend);
    int32_t left[FAB_Q_LEAST_LANES];
    for (int32_t i = 0; i < count; i++) {
        const struct fab_q_settings settings = random_settings(learner, &generator);
        lanes[i] = fresh_lane(&rules, &settings, fab_random(&generator));
        for (int32_t cell = 0; i % 3 == 2 && cell < lanes[i].table.view.columns * FAB_Q_ROWS;
             cell++) {
            const uint32_t values = fab_random(&generator);
            memcpy(lanes[i].table.values[cell / FAB_Q_ROWS][cell % FAB_Q_ROWS], &values,
                   sizeof values);
        }
        fab_qlearn_put(core, i, &lanes[i], &settings);
        left[i] = fab_random_between(&generator, 0, 2500);
    }
    for (int job = 3; job >= 0; job--) {
        for (int32_t i = 0; i < count; i++) {
            const int32_t steps = job == 0 ? left[i] : fab_random_between(&slicer, 0, left[i]);
            fab_qlearn_allow(core, i, steps, job > 0 && fab_random(&slicer) % 2 == 0);
            left[i] += (int32_t)fab_qlearn_progress(core, i).steps;
        }
        run(core);
        for (int32_t i = 0; i < count; i++) {
            left[i] -= (int32_t)fab_qlearn_progress(core, i).steps;
        }
    }
    for (int32_t i = 0; i < count; i++) {
        ck_assert_int_eq(left[i], 0);
        fab_qlearn_get(core, i, &lanes[i]);
    }
    fab_qlearn_close(core);
    return count;
}

START_TEST(rtl_and_model_agree_however_the_steps_are_shared)
{
    static struct fab_q_lane on_model[FAB_Q_LEAST_LANES];
    static struct fab_q_lane on_rtl[FAB_Q_LEAST_LANES];
    const int32_t count = run_random_lanes(FAB_BACKEND_MODEL, _i, 1, on_model);
    run_random_lanes(FAB_BACKEND_RTL, _i, 2, on_rtl);
    for (int32_t i = 0; i < count; i++) {
        struct fab_error error;
        ck_assert_mem_eq(&on_model[i].progress, &on_rtl[i].progress, sizeof on_rtl[i].progress);
        ck_assert_mem_eq(&on_model[i].bird, &on_rtl[i].bird, sizeof on_rtl[i].bird);
        ck_assert_msg(memcmp(&on_model[i], &on_rtl[i], sizeof on_rtl[i]) == 0, "lane %d differs",
                      i);
        ck_assert_msg(fab_q_lane_check(&on_rtl[i], &error), "%s", error.message);
    }
}
END_TEST

/* With bins of 20 pixels a falling bird uses one entry several steps running. Each update is
 * checked against the formula in doubles, applied to the table that the step before left. */
START_TEST(back_to_back_updates_follow_the_formula)
{
    const struct fab_q_settings settings = fab_q_default_settings(FAB_LEARNER_CLASSIC);
    const struct fab_q_lane start = fresh_lane(&fab_standard_rules, &settings, 5);
    enum { STEPS = 600 };
    struct fab_qlearn *core = open_core(FAB_BACKEND_MODEL);
    fab_qlearn_put(core, 0, &start, &settings);
    struct fab_q_lane before = start;
    struct fab_q_lane after;
    int32_t repeats = 0;
    for (int32_t step = 0; step < STEPS; step++, before = after) {
        fab_qlearn_allow(core, 0, 1, false);
        run(core);
        fab_qlearn_get(core, 0, &after);
        struct fab_q_table wanted = before.table;
        const struct fab_q_cell cell = fab_q_table_cell(&before.table, &before.bird);
        const int16_t *now = before.table.values[cell.column][cell.row];
        const double unit = ldexp(1, wanted.fraction_bits);
        int16_t *entries = (int16_t *)wanted.values;
        if (before.memory_length > 0) {
            int16_t *value = &entries[before.memory[0]];
            const double target = 1000 * unit + 0.8 * fmax(now[0], now[1]);
            *value = (int16_t)lround(*value + 0.6 * (target - *value));
            repeats += after.memory_length > 0 && after.memory[0] == before.memory[0];
        }
        if (after.progress.episodes > before.progress.episodes) {
            int16_t *value = &wanted.values[cell.column][cell.row][now[1] > now[0]];
            *value = (int16_t)lround(*value + 0.6 * (-100000 * unit - *value));
        }
        for (size_t i = 0; i < sizeof wanted.values / sizeof *entries; i++) {
            if (abs(entries[i] - ((const int16_t *)after.table.values)[i]) > 2) {
                ck_abort_msg("entry %zu is wrong after step %d", i, step);
            }
        }
    }
    fab_qlearn_close(core);
    ck_assert_int_gt(repeats, STEPS / 10);

    core = open_core(backends[_i]);
    fab_qlearn_put(core, 0, &start, &settings);
    fab_qlearn_allow(core, 0, STEPS, false);
    run(core);
    fab_qlearn_get(core, 0, &before);
    ck_assert(memcmp(&before, &after, sizeof after) == 0);
    fab_qlearn_close(core);
}
END_TEST

START_TEST(values_saturate)
{
    struct fab_qlearn *core = open_core(backends[_i]);
    for (int32_t sign = -1; sign <= 1; sign += 2) {
        const struct fab_q_settings settings = {FAB_LEARNER_CLASSIC, 1,          1, 0.1,
                                                sign * 1e6,          sign * 1e6, 64};
        struct fab_q_lane lane = fresh_lane(&fab_standard_rules, &settings, 1);
        lane.table.fraction_bits = -5; /* one reward nearly fills an entry */
        fab_qlearn_put(core, 0, &lane, &settings);
        fab_qlearn_allow(core, 0, 2000, false);
        run(core);
        fab_qlearn_get(core, 0, &lane);
        int32_t at_limit = 0;
        for (size_t i = 0; i < sizeof lane.table.values / sizeof(int16_t); i++) {
            const int16_t value = ((const int16_t *)lane.table.values)[i];
            ck_assert_int_ge(value * sign, 0);
            at_limit += value == (sign < 0 ? INT16_MIN : INT16_MAX);
        }
        ck_assert_int_gt(at_limit, 0);
    }
    fab_qlearn_close(core);
}
END_TEST

START_TEST(a_lane_goes_on_the_same_after_being_taken_out)
{
    const struct fab_q_settings settings = fab_q_default_settings(_i);
    struct fab_q_lane lanes[2] = {fresh_lane(&fab_standard_rules, &settings, 9)};
    struct fab_qlearn *core = open_core(FAB_BACKEND_MODEL);
    fab_qlearn_put(core, 0, &lanes[0], &settings);
    for (int32_t round = 0; round < 200; round++) {
        fab_qlearn_get(core, 0, &lanes[0]);
        fab_qlearn_put(core, 1, &lanes[0], &settings);
        fab_qlearn_allow(core, 0, 37, false);
        fab_qlearn_allow(core, 1, 37, false);
        run(core);
        fab_qlearn_get(core, 0, &lanes[0]);
        fab_qlearn_get(core, 1, &lanes[1]);
        ck_assert(memcmp(&lanes[0], &lanes[1], sizeof lanes[0]) == 0);
    }
    fab_qlearn_close(core);
}
END_TEST

/* This machine picks one width of vector; the board and older PCs pick another. */
START_TEST(every_width_of_vector_gives_the_same_bytes)
{
    enum { LANES = 19, BYTES = FAB_QLEARN_TABLES_AT + (LANES + 1) / 2 * FAB_QLEARN_PAIR_BYTES };
    fab_q_kernel *kernels[] = {fab_q_run_by_one, fab_q_run_by_four, fab_q_run_by_eight};
#ifdef __x86_64__
    kernels[2] = __builtin_cpu_supports("avx2") ? kernels[2] : kernels[1];
#endif
    static _Alignas(8) uint8_t regions[FAB_COUNT(kernels)][BYTES];
    for (size_t width = 0; width < FAB_COUNT(kernels); width++) {
        uint32_t generator = 3;
        int32_t numbers[LANES];
        for (int32_t i = 0; i < LANES; i++) {
            const struct fab_q_settings settings = random_settings(_i, &generator);
            const struct fab_q_lane lane = fresh_lane(&fab_standard_rules, &settings, (uint32_t)i);
            struct fab_q_record *record = fab_q_record_at(regions[width], i);
            fab_bird_to_record(&fab_standard_rules, 16, &lane.bird, record);
            fab_q_view_to_record(&lane.table.view, record);
            fab_q_settings_to_record(&settings, lane.table.fraction_bits, record);
            record->word[FAB_QLEARN_LANE_STEPS_LEFT] = fab_random_between(&generator, 1, 9000);
            numbers[i] = i;
        }
        const struct fab_q_job job = {fab_flappy_physics(&fab_standard_rules, 16),
                                      _i == FAB_LEARNER_REPLAY, 23, regions[width]};
        kernels[width](&job, numbers, LANES);
        ck_assert_int_gt(fab_q_record_at(regions[width], 0)->word[FAB_QLEARN_LANE_UPDATES], 0);
        ck_assert(memcmp(regions[0], regions[width], BYTES) == 0);
    }
}
END_TEST

START_TEST(rtl_and_model_agree_in_a_random_finite_world)
{
    static struct fab_q_finite worlds[2];
    struct fab_q_progress progress[2];
    for (size_t backend = 0; backend < 2; backend++) {
        struct fab_error error;
        uint32_t generator = _i;
        const int32_t states = _i == 0 ? FAB_Q_STATES : _i * _i;
        const int32_t actions = FAB_Q_ACTIONS - _i;
        for (int32_t i = 0; i < states * actions; i++) {
            const int32_t state = i / actions;
            double move[] = {state, i % actions, 0, 0, 0};
            move[FAB_Q_NEXT] = fab_random_between(&generator, 0, states - 1);
            move[FAB_Q_REWARD] = fab_random_between(&generator, -50, 50) / 4.0;
            move[FAB_Q_DONE] = fab_random(&generator) % 8 == 0;
            ck_assert(fab_q_finite_add(&worlds[backend], move, i + 1, &error));
        }
        const struct fab_q_settings settings = random_settings(FAB_LEARNER_CLASSIC, &generator);
        worlds[backend].start = states - 1;
        fab_q_finite_clear(&worlds[backend], settings.gamma);
        struct fab_qlearn *core = open_core(backends[backend]);
        fab_qlearn_put_finite(core, &worlds[backend], &settings, fab_random(&generator));
        for (int job = 0; job < 3; job++) {
            fab_qlearn_allow(core, 0, 150, job == 1);
            run(core);
        }
        fab_qlearn_get_finite(core, &worlds[backend]);
        progress[backend] = fab_qlearn_progress(core, 0);
        fab_qlearn_close(core);
    }
    ck_assert_uint_gt(progress[0].updates, 300);
    ck_assert_mem_eq(&progress[0], &progress[1], sizeof progress[0]);
    for (int32_t i = 0; i < FAB_Q_STATES * FAB_Q_ACTIONS; i++) {
        ck_assert_int_eq(worlds[0].moves[i / FAB_Q_ACTIONS][i % FAB_Q_ACTIONS].value,
                         worlds[1].moves[i / FAB_Q_ACTIONS][i % FAB_Q_ACTIONS].value);
    }
}
END_TEST

START_TEST(a_job_out_of_range_is_refused)
{
    static const uint32_t jobs[][3] = {{0, 0, 1}, {1, 257, 1}, {3, 1, 1},
                                       {2, 2, 1}, {2, 1, 0},   {2, 1, 9}};
    struct fab_error error;
    struct fab_device *device = fab_device_open(&fab_qlearn_core, backends[_i], &error);
    ck_assert_msg(device != NULL, "%s", error.message);
    for (size_t i = 0; i < FAB_COUNT(jobs); i++) {
        fab_device_write(device, FAB_QLEARN_MODE, jobs[i][0]);
        fab_device_write(device, FAB_QLEARN_LANES, jobs[i][1]);
        fab_device_write(device, FAB_QLEARN_ACTIONS, jobs[i][2]);
        fab_device_start(device);
        ck_assert(!fab_device_wait(device, 100000, &error));
        assert_contains(error.message, "status 1");
    }
    fab_device_close(device);
}
END_TEST

/* A killed program leaves anything in the window. The core must still end its job. */
START_TEST(random_records_and_registers_cannot_hang_the_core)
{
    struct fab_error error;
    struct fab_device *device = fab_device_open(&fab_qlearn_core, backends[_i], &error);
    ck_assert_msg(device != NULL, "%s", error.message);
    uint8_t *region = fab_device_window(device) + FAB_QLEARN_REGION_OFFSET;
    for (uint32_t generator = 1, mode = 0; mode < 6; mode++) {
        for (uint32_t offset = FAB_QLEARN_HISTORY; offset <= FAB_QLEARN_START_STATE; offset += 4) {
            fab_device_write(device, offset, fab_random(&generator));
        }
        for (int32_t lane = 0; lane < 8; lane++) {
            for (int32_t i = 0; i < FAB_QLEARN_RECORD_WORDS; i++) {
                fab_q_record_at(region, lane)->word[i] = (int32_t)fab_random(&generator);
            }
            fab_q_record_at(region, lane)->word[FAB_QLEARN_LANE_STEPS_LEFT] = 100;
        }
        fab_device_write(device, FAB_QLEARN_MODE, mode % 3);
        fab_device_write(device, FAB_QLEARN_LANES, mode % 3 == FAB_QLEARN_MODE_FINITE ? 1 : 8);
        fab_device_write(device, FAB_QLEARN_ACTIONS, 8);
        fab_device_start(device);
        ck_assert_msg(fab_device_wait(device, 100000, &error), "%s", error.message);
    }
    fab_device_close(device);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, rtl_and_model_agree_however_the_steps_are_shared, 0, 24);
    tcase_add_loop_test(tests, back_to_back_updates_follow_the_formula, 0, 2);
    tcase_add_loop_test(tests, values_saturate, 0, 2);
    tcase_add_loop_test(tests, a_lane_goes_on_the_same_after_being_taken_out, 0, 2);
    tcase_add_loop_test(tests, every_width_of_vector_gives_the_same_bytes, 0, 2);
    tcase_add_loop_test(tests, rtl_and_model_agree_in_a_random_finite_world, 0, 8);
    tcase_add_loop_test(tests, a_job_out_of_range_is_refused, 0, 2);
    tcase_add_loop_test(tests, random_records_and_registers_cannot_hang_the_core, 0, 2);
}
