#include "input/events.h"

#include <fabricade/numbers.h>
#include <fabricade/ui.h>

static const char sources[3];
static const fab_source one = &sources[0];
static const fab_source two = &sources[1];

START_TEST(a_control_is_held_until_its_last_key_is_up)
{
    fab_mapper_key(&mapper, one, KEY_SPACE, true);
    fab_mapper_key(&mapper, one, KEY_Z, true);
    fab_mapper_key(&mapper, two, KEY_SPACE, true);
    fab_mapper_key(&mapper, one, KEY_SPACE, false);
    fab_mapper_forget(&mapper, one);
    ck_assert_str_eq(events(), "+a");
    fab_mapper_key(&mapper, two, KEY_SPACE, false);
    ck_assert_str_eq(events(), "-a");
}
END_TEST

START_TEST(select_shifts_or_else_taps)
{
    fab_mapper_tap(&mapper, one, BTN_SELECT);
    ck_assert_str_eq(events(), "+select -select");
    fab_mapper_key(&mapper, one, BTN_SELECT, true);
    fab_mapper_tap(&mapper, one, BTN_START);
    fab_mapper_tap(&mapper, two, BTN_START);
    fab_mapper_key(&mapper, one, BTN_TL, true);
    fab_mapper_key(&mapper, one, BTN_SELECT, false);
    fab_mapper_key(&mapper, one, BTN_TL, false);
    ck_assert_str_eq(events(), "+pause -pause +start -start +rewind -rewind");
}
END_TEST

START_TEST(a_stick_at_its_threshold_does_not_chatter)
{
    const int32_t leans[] = {16000, 17000, 16000, 17000, 13000, -32768, 0};
    for (size_t i = 0; i < FAB_COUNT(leans); i++) {
        fab_mapper_axis(&mapper, one, FAB_AXIS_LEFT_Y, leans[i]);
    }
    ck_assert_str_eq(events(), "+down +up -down -up");
}
END_TEST

START_TEST(the_right_stick_moves_a_pointer_that_hides_when_still)
{
    fab_mapper_axis(&mapper, one, FAB_AXIS_RIGHT_X, 4000);
    fab_mapper_tick(&mapper);
    ck_assert_str_eq(events(), "");
    fab_mapper_axis(&mapper, one, FAB_AXIS_RIGHT_Y, -FAB_AXIS_FULL);
    fab_mapper_axis(&mapper, two, FAB_AXIS_RIGHT_Y, 100);
    fab_mapper_tick(&mapper);
    ck_assert_str_eq(events(), "320,231");
    ck_assert(mapper.pointer_drawn);
    fab_mapper_forget(&mapper, one);
    for (int32_t tick = 0; tick < 5 * 60; tick++) {
        fab_mapper_tick(&mapper);
    }
    ck_assert_str_eq(events(), "");
    ck_assert(!mapper.pointer_drawn);
}
END_TEST

static void rebind(enum fab_control control, fab_key key)
{
    mapper.rebinding = true;
    mapper.rebound = control;
    fab_mapper_tap(&mapper, one, key);
    ck_assert(!mapper.rebinding);
}

START_TEST(rebinding_swaps_keys_and_releases_what_was_pressed)
{
    fab_mapper_key(&mapper, one, KEY_SPACE, true);
    rebind(FAB_A, KEY_X);
    fab_mapper_key(&mapper, one, KEY_SPACE, false);
    ck_assert_str_eq(events(), "+a redraw -a");
    rebind(FAB_A, BTN_NORTH);
    rebind(FAB_A, KEY_ESC);
    const fab_key keys[] = {KEY_X, KEY_SPACE, KEY_Z, BTN_NORTH, BTN_SOUTH, KEY_ESC};
    for (size_t i = 0; i < FAB_COUNT(keys); i++) {
        fab_mapper_tap(&mapper, one, keys[i]);
    }
    ck_assert_str_eq(events(), "redraw redraw +a -a +b -b +a -a +a -a +y -y +pause -pause");
}
END_TEST

/* Otherwise a run on the screen would not have the hash of the same run with no display. */
START_TEST(default_caps_are_those_of_the_prompts)
{
    for (enum fab_control control = 0; control < FAB_KEY0; control++) {
        ck_assert_str_eq(fab_key_cap(fab_default_bindings.keys[control][0]), fab_key_name(control));
    }
}
END_TEST

static void follow(uint64_t *held)
{
    for (struct fab_event event; fab_mapper_next(&mapper, &event);) {
        if (event.kind == FAB_EVENT_PRESS || event.kind == FAB_EVENT_RELEASE) {
            ck_assert(((*held >> event.control) & 1) == (event.kind == FAB_EVENT_RELEASE));
            *held ^= UINT64_C(1) << event.control;
        }
    }
}

START_TEST(under_floods_and_rebinding_presses_and_releases_alternate_and_none_sticks)
{
    uint32_t seed = _i;
    uint64_t held = 0;
    for (int32_t step = 0; step < 20000; step++) {
        const fab_source source = &sources[fab_random_between(&seed, 0, 2)];
        const enum fab_control control = fab_random_between(&seed, 0, FAB_CONTROL_COUNT - 1);
        const fab_key key = fab_default_bindings.keys[control][fab_random_between(&seed, 0, 3)];
        const int32_t roll = fab_random_between(&seed, 0, 4999);
        if (roll == 0) {
            follow(&held);
        } else if (roll < 20) {
            mapper.rebinding = true;
            mapper.rebound = control;
        } else if (roll < 60) {
            fab_mapper_forget(&mapper, source);
        } else if (roll < 300) {
            fab_mapper_move(&mapper, roll % 7 - 3, 1);
        } else {
            fab_mapper_key(&mapper, source, key, roll % 3 == 0);
        }
    }
    for (size_t i = 0; i < FAB_COUNT(sources); i++) {
        fab_mapper_forget(&mapper, &sources[i]);
    }
    follow(&held);
    ck_assert_uint_eq(held, 0);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, reset_mapper, NULL);
    tcase_add_test(tests, a_control_is_held_until_its_last_key_is_up);
    tcase_add_test(tests, select_shifts_or_else_taps);
    tcase_add_test(tests, a_stick_at_its_threshold_does_not_chatter);
    tcase_add_test(tests, the_right_stick_moves_a_pointer_that_hides_when_still);
    tcase_add_test(tests, rebinding_swaps_keys_and_releases_what_was_pressed);
    tcase_add_test(tests, default_caps_are_those_of_the_prompts);
    tcase_add_loop_test(
        tests, under_floods_and_rebinding_presses_and_releases_alternate_and_none_sticks, 0, 8);
}
