/* The device layer, on the model and on the simulated RTL. */
#include "support/suite.h"

#include "device/device.h"
#include "device/port.h"
#include "registers.h"

#include <stdlib.h>

enum { SIDE = 256, PLANE_BYTES = SIDE * SIDE / 8, AMPLE_CLOCKS = 10000000 };
enum { CONWAY = 1 << 3 << FAB_LIFE_RULE_BIRTH_SHIFT | 3 << 2 << FAB_LIFE_RULE_SURVIVE_SHIFT };

static const enum fab_backend backends[] = {FAB_BACKEND_MODEL, FAB_BACKEND_RTL};
static struct fab_error error;

static struct fab_device *open_life(enum fab_backend backend)
{
    struct fab_device *device = fab_device_open(&fab_life_core, backend, &error);
    ck_assert_msg(device != NULL, "%s", error.message);
    return device;
}

/* From buffer 1 into buffer 0, or a soup into buffer 1. */
static void start_life(struct fab_device *device, bool soup, uint32_t side, uint32_t generations)
{
    fab_device_write(device, FAB_LIFE_COMMAND,
                     soup ? FAB_LIFE_COMMAND_SOUP_MASK | FAB_LIFE_COMMAND_TARGET_MASK : 0);
    fab_device_write(device, FAB_LIFE_SIZE, side << FAB_LIFE_SIZE_HEIGHT_SHIFT | side);
    fab_device_write(device, FAB_LIFE_RULE, CONWAY);
    fab_device_write(device, FAB_LIFE_DENSITY, 32768);
    fab_device_write(device, FAB_LIFE_GENERATIONS, generations);
    fab_device_start(device);
}

static void grow_soup(struct fab_device *device, uint8_t result[PLANE_BYTES])
{
    start_life(device, true, SIDE, 0);
    ck_assert_msg(fab_device_wait(device, AMPLE_CLOCKS, &error), "%s", error.message);
    start_life(device, false, SIDE, 5);
    ck_assert_msg(fab_device_wait(device, AMPLE_CLOCKS, &error), "%s", error.message);
    memcpy(result, fab_device_window(device) + FAB_LIFE_PLANES, PLANE_BYTES);
    memset(fab_device_window(device) + FAB_LIFE_PLANES, 0xA5, PLANE_BYTES);
}

static void age_the_map(uint32_t registers[FAB_PAGE_WORDS])
{
    registers[FAB_JOB_MAP_HASH / 4] = 0x0BADF00D;
}

START_TEST(a_fabric_of_another_version_is_refused)
{
    const struct fab_core old = {.name = "life", .id = FAB_LIFE_CORE_ID, .reset = age_the_map};
    ck_assert_ptr_null(fab_device_open(&old, FAB_BACKEND_MODEL, &error));
    assert_contains(error.message, "the life core has register map 0badf00d");
    assert_contains(error.message, "build both from one version");
}
END_TEST

START_TEST(a_missing_core_or_build_is_named)
{
    const struct fab_core other = {.name = "life", .id = FAB_DRAW_CORE_ID};
    ck_assert_ptr_null(fab_device_open(&other, FAB_BACKEND_RTL, &error));
    assert_contains(error.message, "this fabric has no life core");

    const struct fab_core unknown = {.name = "sonar"};
    ck_assert_ptr_null(fab_device_open(&unknown, FAB_BACKEND_RTL, &error));
    assert_contains(error.message, "has no sonar core");

    setenv("FABRICADE_RTL", "sonar", 1);
    ck_assert_ptr_null(fab_device_open(&fab_life_core, FAB_BACKEND_RTL, &error));
    assert_contains(error.message, "'rtl-sonar' is not part of this build");
}
END_TEST

START_TEST(a_refused_job_gives_its_status_and_the_next_one_runs)
{
    struct fab_device *device = open_life(backends[_i]);
    start_life(device, false, 1, 1);
    ck_assert(!fab_device_wait(device, AMPLE_CLOCKS, &error));
    assert_contains(error.message, "refused its job, with status 1");
    uint8_t result[PLANE_BYTES];
    grow_soup(device, result);
    fab_device_close(device);
}
END_TEST

/* The limits fall among the job's reads, its writes and the turns between its passes. */
START_TEST(a_reset_in_mid_job_leaves_the_core_fit_for_the_next)
{
    uint8_t expected[PLANE_BYTES];
    uint8_t result[PLANE_BYTES];
    struct fab_device *device = open_life(FAB_BACKEND_MODEL);
    grow_soup(device, expected);
    fab_device_close(device);

    device = open_life(FAB_BACKEND_RTL);
    for (uint64_t limit = 0; limit < 20000; limit += limit / 2 + 7) {
        start_life(device, false, 2 * SIDE, 1000000);
        ck_assert(!fab_device_wait(device, limit, &error));
        assert_contains(error.message, "did not finish its job in time, and was reset");
        grow_soup(device, result);
        ck_assert_mem_eq(result, expected, PLANE_BYTES);
    }
    fab_device_close(device);
}
END_TEST

START_TEST(clock_counts_repeat)
{
    uint64_t clocks[2];
    for (size_t run = 0; run < FAB_COUNT(clocks); run++) {
        uint8_t result[PLANE_BYTES];
        struct fab_device *device = open_life(FAB_BACKEND_RTL);
        grow_soup(device, result);
        clocks[run] = fab_device_clocks(device);
        fab_device_close(device);
    }
    ck_assert_uint_gt(clocks[0], 2 * PLANE_BYTES / 12);
    ck_assert_uint_eq(clocks[0], clocks[1]);
}
END_TEST

START_TEST(a_busy_core_runs_while_the_process_waits_for_another)
{
    struct fab_device *life = open_life(FAB_BACKEND_RTL);
    struct fab_port *draw = fab_port_open(&fab_draw_core, FAB_BACKEND_RTL, &error);
    ck_assert_msg(draw != NULL, "%s", error.message);
    start_life(life, true, SIDE, 0);
    ck_assert(!draw->await(draw, FAB_JOB_DONE, 1, 100000));
    ck_assert_msg(fab_device_wait(life, 0, &error), "%s", error.message);
    draw->close(draw);
    fab_device_close(life);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_fabric_of_another_version_is_refused);
    tcase_add_test(tests, a_missing_core_or_build_is_named);
    tcase_add_loop_test(tests, a_refused_job_gives_its_status_and_the_next_one_runs, 0,
                        FAB_COUNT(backends));
    tcase_add_test(tests, a_reset_in_mid_job_leaves_the_core_fit_for_the_next);
    tcase_add_test(tests, clock_counts_repeat);
    tcase_add_test(tests, a_busy_core_runs_while_the_process_waits_for_another);
}
