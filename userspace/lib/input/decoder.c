#include "input/decoder.h"

#include <fabricade/draw.h>
#include <fabricade/error.h>
#include <fabricade/numbers.h>

enum { KEY_REPEATED = 2, SONY = 0x054C, NINTENDO = 0x057E };

static bool has_key(const struct libevdev *device, unsigned int code)
{
    return libevdev_has_event_code(device, EV_KEY, code) != 0;
}

static bool has_axis(const struct libevdev *device, unsigned int code)
{
    return libevdev_has_event_code(device, EV_ABS, code) != 0;
}

enum fab_device_kind fab_device_kind_of(const struct libevdev *device)
{
    if (has_key(device, BTN_GAMEPAD) || has_key(device, BTN_JOYSTICK)) {
        return FAB_GAMEPAD;
    }
    if (has_axis(device, ABS_X) && (has_key(device, BTN_LEFT) || has_key(device, BTN_TOUCH))) {
        const bool direct = libevdev_has_property(device, INPUT_PROP_DIRECT) != 0;
        return has_key(device, BTN_TOOL_FINGER) && !direct ? FAB_TOUCHPAD : FAB_TABLET;
    }
    /* Any of the keys that the console behind would take, from Esc to Delete. */
    for (unsigned int code = KEY_ESC; code <= KEY_DELETE; code++) {
        if (has_key(device, code)) {
            return FAB_KEYBOARD;
        }
    }
    return has_key(device, BTN_LEFT) ? FAB_MOUSE : FAB_OTHER_DEVICE;
}

static bool either_is_down(const struct fab_decoder *decoder, fab_key left, fab_key right)
{
    return fab_mapper_is_down(decoder->mapper, decoder, left) ||
           fab_mapper_is_down(decoder->mapper, decoder, right);
}

/* The keyboard is grabbed, so what the kernel would have done with these falls to us. */
static bool take_chord(struct fab_decoder *decoder, fab_key key)
{
    if (!either_is_down(decoder, KEY_LEFTCTRL, KEY_RIGHTCTRL)) {
        return false;
    }
    /* Ctrl and C are controls too, and someone who is running does not mean to leave. */
    if (key == KEY_C && !either_is_down(decoder, KEY_LEFT, KEY_RIGHT) &&
        !either_is_down(decoder, KEY_A, KEY_D)) {
        fab_mapper_signal(decoder->mapper, FAB_EVENT_QUIT);
        return true;
    }
    if (either_is_down(decoder, KEY_LEFTALT, KEY_RIGHTALT) &&
        ((key >= KEY_F1 && key <= KEY_F10) || key == KEY_F11 || key == KEY_F12)) {
        decoder->terminal_key = key;
        return true;
    }
    return false;
}

/* Linux's rule is to name a pad's buttons by their place, and its Sony and Nintendo drivers keep
 * it. xpad and generic HID go by an Xbox pad's letters, where BTN_X, alias BTN_NORTH, is left. */
static bool goes_by_letters(const struct libevdev *device)
{
    const int vendor = libevdev_get_id_vendor(device);
    return vendor != SONY && vendor != NINTENDO;
}

static void decode_key(struct fab_decoder *decoder, fab_key key, bool down)
{
    /* Plain USB pads call themselves joysticks, and most number their buttons like this. */
    static const fab_key joystick_buttons[] = {
        BTN_NORTH, BTN_EAST, BTN_SOUTH,  BTN_WEST,  BTN_TL,     BTN_TR,
        BTN_TL2,   BTN_TR2,  BTN_SELECT, BTN_START, BTN_THUMBL, BTN_THUMBR,
    };
    /* Wireless Xbox pads give their cross as these. */
    static const fab_key extra_buttons[] = {BTN_DPAD_LEFT, BTN_DPAD_RIGHT, BTN_DPAD_UP,
                                            BTN_DPAD_DOWN};
    if (key >= BTN_JOYSTICK && key < BTN_JOYSTICK + FAB_COUNT(joystick_buttons)) {
        key = joystick_buttons[key - BTN_JOYSTICK];
    } else if (key >= BTN_TRIGGER_HAPPY1 && key <= BTN_TRIGGER_HAPPY4) {
        key = extra_buttons[key - BTN_TRIGGER_HAPPY1];
    } else if ((key == BTN_X || key == BTN_Y) && goes_by_letters(decoder->device)) {
        key = key == BTN_X ? BTN_WEST : BTN_NORTH;
    } else if (key == BTN_TOUCH) {
        decoder->touching = down;
        return;
    }
    if (!down || !take_chord(decoder, key)) {
        fab_mapper_key(decoder->mapper, decoder, key, down);
    }
}

static void decode_relative(struct fab_decoder *decoder, uint16_t code, int32_t value)
{
    if (code == REL_X || code == REL_Y) {
        fab_mapper_move(decoder->mapper, code == REL_X ? value : 0, code == REL_Y ? value : 0);
    } else if (code == REL_WHEEL && value != 0) {
        fab_mapper_tap(decoder->mapper, decoder, value > 0 ? FAB_WHEEL_UP : FAB_WHEEL_DOWN);
    }
}

/* An axis's value, carried from the device's own range to another. */
static int32_t rescale(const struct fab_decoder *decoder, const struct input_event *event,
                       int32_t low, int32_t high)
{
    const int32_t least = libevdev_get_abs_minimum(decoder->device, event->code);
    const int32_t most = libevdev_get_abs_maximum(decoder->device, event->code);
    if (most <= least) {
        return 0;
    }
    const int64_t along = (int64_t)fab_clamp(event->value, least, most) - least;
    return low + (int32_t)(along * (high - low) / ((int64_t)most - least));
}

static void decode_hat(struct fab_decoder *decoder, fab_key less, fab_key more, int32_t value)
{
    fab_mapper_key(decoder->mapper, decoder, less, value < -FAB_AXIS_FULL / 2);
    fab_mapper_key(decoder->mapper, decoder, more, value > FAB_AXIS_FULL / 2);
}

static void decode_gamepad_axis(struct fab_decoder *decoder, const struct input_event *event)
{
    struct fab_mapper *mapper = decoder->mapper;
    const int32_t lean = rescale(decoder, event, -FAB_AXIS_FULL, FAB_AXIS_FULL);
    const int32_t pull = (lean + FAB_AXIS_FULL) / 2;
    /* Z and RZ are the triggers of a pad that has RX, and else its right stick. A pad that also
     * gives its triggers as buttons is taken at its word. */
    const bool z_is_stick = !has_axis(decoder->device, ABS_RX);
    const bool has_trigger_buttons = has_key(decoder->device, BTN_TL2) && !z_is_stick;
    switch (event->code) {
    case ABS_X:
    case ABS_Y:
        fab_mapper_axis(mapper, decoder, event->code == ABS_X ? FAB_AXIS_LEFT_X : FAB_AXIS_LEFT_Y,
                        lean);
        break;
    case ABS_RX:
    case ABS_RY:
        fab_mapper_axis(mapper, decoder,
                        event->code == ABS_RX ? FAB_AXIS_RIGHT_X : FAB_AXIS_RIGHT_Y, lean);
        break;
    case ABS_Z:
    case ABS_RZ:
        if (z_is_stick) {
            fab_mapper_axis(mapper, decoder,
                            event->code == ABS_Z ? FAB_AXIS_RIGHT_X : FAB_AXIS_RIGHT_Y, lean);
        } else if (!has_trigger_buttons) {
            fab_mapper_axis(mapper, decoder,
                            event->code == ABS_Z ? FAB_AXIS_LEFT_TRIGGER : FAB_AXIS_RIGHT_TRIGGER,
                            pull);
        }
        break;
    case ABS_BRAKE:
    case ABS_GAS:
        fab_mapper_axis(mapper, decoder,
                        event->code == ABS_BRAKE ? FAB_AXIS_LEFT_TRIGGER : FAB_AXIS_RIGHT_TRIGGER,
                        pull);
        break;
    case ABS_HAT0X:
        decode_hat(decoder, BTN_DPAD_LEFT, BTN_DPAD_RIGHT, lean);
        break;
    case ABS_HAT0Y:
        decode_hat(decoder, BTN_DPAD_UP, BTN_DPAD_DOWN, lean);
        break;
    default:
        break;
    }
}

static void decode_absolute(struct fab_decoder *decoder, const struct input_event *event)
{
    if (decoder->kind == FAB_GAMEPAD) {
        decode_gamepad_axis(decoder, event);
    } else if (event->code == ABS_X || event->code == ABS_Y) {
        const int32_t size = event->code == ABS_X ? FAB_SCREEN_WIDTH : FAB_SCREEN_HEIGHT;
        decoder->position[event->code] = rescale(decoder, event, 0, size - 1);
        decoder->moved = true;
    }
}

/* A touch is reported before its place, so both are acted on at the report's end. */
static void end_report(struct fab_decoder *decoder)
{
    const int32_t *now = decoder->position;
    if (decoder->kind == FAB_TABLET) {
        if (decoder->moved) {
            fab_mapper_point(decoder->mapper, now[0], now[1], true);
        }
        if (decoder->touching != decoder->was_touching) {
            fab_mapper_key(decoder->mapper, decoder, BTN_LEFT, decoder->touching);
        }
    } else if (decoder->moved && decoder->touching && decoder->was_touching) {
        fab_mapper_move(decoder->mapper, now[0] - decoder->last_position[0],
                        now[1] - decoder->last_position[1]);
    }
    decoder->last_position[0] = now[0];
    decoder->last_position[1] = now[1];
    decoder->was_touching = decoder->touching;
    decoder->moved = false;
}

void fab_decode(struct fab_decoder *decoder, const struct input_event *event)
{
    if (event->type == EV_KEY && event->value != KEY_REPEATED) {
        decode_key(decoder, event->code, event->value != 0);
    } else if (event->type == EV_REL) {
        decode_relative(decoder, event->code, event->value);
    } else if (event->type == EV_ABS) {
        decode_absolute(decoder, event);
    } else if (event->type == EV_SYN && event->code == SYN_REPORT) {
        end_report(decoder);
    }
}
