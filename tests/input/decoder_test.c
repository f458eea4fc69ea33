/* evdev's events, from devices described as their Linux drivers describe them. */
#include "input/decoder.h"
#include "input/events.h"

#include <fabricade/error.h>

static struct fab_decoder decoder;

static void create_device(void)
{
    reset_mapper();
    decoder = (struct fab_decoder){.mapper = &mapper, .device = libevdev_new()};
}

static void add_key(uint16_t code)
{
    libevdev_enable_event_code(decoder.device, EV_KEY, code, NULL);
    decoder.kind = fab_device_kind_of(decoder.device);
}

static void add_axis(uint16_t code, int32_t least, int32_t most)
{
    libevdev_enable_event_code(decoder.device, EV_ABS, code,
                               &(struct input_absinfo){.minimum = least, .maximum = most});
    decoder.kind = fab_device_kind_of(decoder.device);
}

static void feed(uint16_t type, uint16_t code, int32_t value)
{
    fab_decode(&decoder, &(struct input_event){.type = type, .code = code, .value = value});
}

START_TEST(a_power_button_and_a_motion_sensor_are_left_alone)
{
    add_key(KEY_POWER);
    add_axis(ABS_X, -512, 511);
    ck_assert_int_eq(decoder.kind, FAB_OTHER_DEVICE);
}
END_TEST

START_TEST(a_keyboard_ignores_repeats_and_knows_the_consoles_chords)
{
    add_key(KEY_SPACE);
    ck_assert_int_eq(decoder.kind, FAB_KEYBOARD);
    feed(EV_KEY, KEY_ENTER, 2);
    feed(EV_KEY, KEY_F3, 1);
    feed(EV_KEY, KEY_RIGHTCTRL, 1);
    feed(EV_KEY, KEY_C, 1);
    feed(EV_KEY, KEY_F4, 1);
    ck_assert_str_eq(events(), "overlay +r quit");
    ck_assert_uint_eq(decoder.terminal_key, FAB_NO_KEY);
    feed(EV_KEY, KEY_LEFTALT, 1);
    feed(EV_KEY, KEY_F2, 1);
    ck_assert(decoder.terminal_key == KEY_F2 && !mapper.panel_toggled);
}
END_TEST

START_TEST(ctrl_and_c_are_only_controls_while_the_player_runs)
{
    add_key(KEY_SPACE);
    feed(EV_KEY, KEY_D, 1);
    feed(EV_KEY, KEY_LEFTCTRL, 1);
    feed(EV_KEY, KEY_C, 1);
    ck_assert_str_eq(events(), "+right +r +x");
}
END_TEST

START_TEST(a_mouse_moves_from_the_middle_and_stops_at_the_edge)
{
    add_key(BTN_LEFT);
    ck_assert_int_eq(decoder.kind, FAB_MOUSE);
    feed(EV_REL, REL_X, 10);
    feed(EV_REL, REL_Y, -5);
    feed(EV_KEY, BTN_LEFT, 1);
    feed(EV_REL, REL_X, INT32_MAX);
    feed(EV_REL, REL_WHEEL, -1);
    ck_assert_str_eq(events(), "330,235 +click 639,235 +wheeldown -wheeldown");
}
END_TEST

START_TEST(an_xbox_pad_has_a_hat_two_sticks_and_triggers)
{
    add_key(BTN_SOUTH);
    add_axis(ABS_X, -32768, 32767);
    add_axis(ABS_RX, -32768, 32767);
    add_axis(ABS_RZ, 0, 1023);
    add_axis(ABS_HAT0Y, -1, 1);
    feed(EV_ABS, ABS_RZ, 0);
    feed(EV_ABS, ABS_HAT0Y, -1);
    feed(EV_ABS, ABS_HAT0Y, 0);
    feed(EV_ABS, ABS_X, 32767);
    feed(EV_ABS, ABS_RZ, 900);
    feed(EV_ABS, ABS_RX, -32768);
    fab_mapper_tick(&mapper);
    ck_assert_str_eq(events(), "+up -up +right +click 311,240");
}
END_TEST

START_TEST(x_is_the_left_button_whichever_code_its_driver_gives_it)
{
    static const struct {
        int vendor;
        uint16_t left, top;
    } pads[] = {{0x045E, BTN_X, BTN_Y}, /* xpad, and its many makers */
                {0x046D, BTN_X, BTN_Y},
                {0x054C, BTN_WEST, BTN_NORTH},  /* hid-sony, hid-playstation */
                {0x057E, BTN_WEST, BTN_NORTH}}; /* hid-nintendo */
    libevdev_set_id_vendor(decoder.device, pads[_i].vendor);
    add_key(BTN_SOUTH);
    feed(EV_KEY, pads[_i].left, 1);
    feed(EV_KEY, pads[_i].top, 1);
    ck_assert_str_eq(events(), "+x +y");
}
END_TEST

START_TEST(a_plain_usb_pad_has_its_cross_on_the_axes)
{
    add_key(BTN_TRIGGER);
    add_axis(ABS_X, 0, 255);
    ck_assert_int_eq(decoder.kind, FAB_GAMEPAD);
    feed(EV_ABS, ABS_X, 0);
    feed(EV_ABS, ABS_X, 127);
    feed(EV_KEY, BTN_THUMB2, 1);
    feed(EV_KEY, BTN_BASE4, 1);
    feed(EV_KEY, BTN_TOP, 1);
    ck_assert_str_eq(events(), "+left -left +a +start +x");
}
END_TEST

static void touch(bool down, int32_t x, int32_t y)
{
    feed(EV_KEY, BTN_TOUCH, down);
    feed(EV_ABS, ABS_X, x);
    feed(EV_ABS, ABS_Y, y);
    feed(EV_SYN, SYN_REPORT, 0);
}

START_TEST(a_touch_screen_points_and_a_touchpad_nudges)
{
    add_key(BTN_TOUCH);
    add_axis(ABS_X, 0, 6390);
    add_axis(ABS_Y, 0, 4790);
    touch(true, 1000, 2000);
    touch(false, 1000, 2000);
    ck_assert_str_eq(events(), "100,200 +click -click");
    add_key(BTN_TOOL_FINGER);
    touch(true, 5000, 3000);
    touch(true, 5100, 2900);
    ck_assert_str_eq(events(), "110,190");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, create_device, NULL);
    tcase_add_test(tests, a_power_button_and_a_motion_sensor_are_left_alone);
    tcase_add_test(tests, a_keyboard_ignores_repeats_and_knows_the_consoles_chords);
    tcase_add_test(tests, ctrl_and_c_are_only_controls_while_the_player_runs);
    tcase_add_test(tests, a_mouse_moves_from_the_middle_and_stops_at_the_edge);
    tcase_add_test(tests, an_xbox_pad_has_a_hat_two_sticks_and_triggers);
    tcase_add_loop_test(tests, x_is_the_left_button_whichever_code_its_driver_gives_it, 0, 4);
    tcase_add_test(tests, a_plain_usb_pad_has_its_cross_on_the_axes);
    tcase_add_test(tests, a_touch_screen_points_and_a_touchpad_nudges);
}
