#include "input/devices.h"
#include "input/devices/machine.h"
#include "support/suite.h"

static struct fab_bindings bindings;
static struct fab_mapper mapper = {.bindings = &bindings};

static struct fab_devices *open_devices(void)
{
    bindings = fab_default_bindings;
    struct fab_error error;
    struct fab_devices *devices = fab_devices_open(&mapper, &error);
    ck_assert_msg(devices != NULL, "%s", error.message);
    return devices;
}

static uint64_t held_after_poll(struct fab_devices *devices)
{
    ck_assert(fab_devices_poll(devices));
    return mapper.held;
}

START_TEST(a_keyboard_is_plugged_in_pulled_with_a_key_down_and_swapped)
{
    struct fab_devices *devices = open_devices();
    for (int32_t round = 0; round < 2; round++) {
        machine_plug();
        ck_assert_uint_eq(held_after_poll(devices), 0);
        ck_assert_str_eq(machine_log(), "grab");
        machine_key(KEY_LEFT, true, false);
        ck_assert_uint_eq(held_after_poll(devices), 1U << FAB_LEFT);
        machine_pull();
        ck_assert_uint_eq(held_after_poll(devices), 0);
    }
    fab_devices_close(devices);
}
END_TEST

START_TEST(a_keyboard_is_found_when_the_news_of_it_was_lost)
{
    struct fab_devices *devices = open_devices();
    machine_plug();
    machine_lose_news();
    ck_assert_uint_eq(held_after_poll(devices), 0);
    ck_assert_str_eq(machine_log(), "grab");
    fab_devices_close(devices);
}
END_TEST

START_TEST(after_dropped_events_the_true_keys_are_held)
{
    machine_plug();
    struct fab_devices *devices = open_devices();
    machine_key(KEY_LEFT, true, false);
    ck_assert_uint_eq(held_after_poll(devices), 1U << FAB_LEFT);
    machine_key(KEY_LEFT, false, true);
    machine_key(KEY_SPACE, true, true);
    ck_assert_uint_eq(held_after_poll(devices), 1U << FAB_A);
    machine_key(KEY_SPACE, false, false);
    ck_assert_uint_eq(held_after_poll(devices), 0);
    fab_devices_close(devices);
}
END_TEST

START_TEST(held_keys_are_lifted_as_a_grab_begins_and_ends)
{
    machine_plug();
    machine_key(KEY_ENTER, true, true);
    struct fab_devices *devices = open_devices();
    ck_assert_str_eq(machine_log(), "-28 grab");
    machine_key(KEY_ENTER, false, false);
    ck_assert_uint_eq(held_after_poll(devices), 0);
    machine_key(KEY_SPACE, true, false);
    ck_assert_uint_eq(held_after_poll(devices), 1U << FAB_A);
    fab_devices_close(devices);
    ck_assert_str_eq(machine_log(), "-57");
    ck_assert_uint_eq(mapper.held, 0);
}
END_TEST

START_TEST(a_switch_of_terminal_is_typed_again_for_the_kernel)
{
    machine_plug();
    struct fab_devices *devices = open_devices();
    machine_key(KEY_LEFTCTRL, true, false);
    machine_key(KEY_LEFTALT, true, false);
    machine_key(KEY_F2, true, false);
    ck_assert(!fab_devices_poll(devices));
    fab_devices_close(devices);
    ck_assert_str_eq(machine_log(), "grab -29 -56 -60 ungrab +29 +56 +60 -60 -56 -29");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_keyboard_is_plugged_in_pulled_with_a_key_down_and_swapped);
    tcase_add_test(tests, a_keyboard_is_found_when_the_news_of_it_was_lost);
    tcase_add_test(tests, after_dropped_events_the_true_keys_are_held);
    tcase_add_test(tests, held_keys_are_lifted_as_a_grab_begins_and_ends);
    tcase_add_test(tests, a_switch_of_terminal_is_typed_again_for_the_kernel);
}
