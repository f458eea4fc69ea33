/* What one evdev device's events mean. It touches no device, only libevdev's account of one. */
#ifndef INPUT_DECODER_H
#define INPUT_DECODER_H

#include "input/mapper.h"

#include <libevdev/libevdev.h>

enum fab_device_kind {
    FAB_OTHER_DEVICE, /* a power button, a lid, a motion sensor: left alone */
    FAB_KEYBOARD,
    FAB_MOUSE,
    FAB_TOUCHPAD,
    FAB_TABLET, /* or a touch screen */
    FAB_GAMEPAD,
};

/** Set the first three and zero the rest. Its address is its source in the mapper. */
struct fab_decoder {
    struct fab_mapper *mapper;
    struct libevdev *device;
    enum fab_device_kind kind;

    int32_t position[2], last_position[2]; /* of a finger or pen, in screen pixels */
    bool moved, touching, was_touching;
    fab_key terminal_key; /* the F key of a Ctrl-Alt-F1 to F12 that was typed, or FAB_NO_KEY */
};

enum fab_device_kind fab_device_kind_of(const struct libevdev *device);

void fab_decode(struct fab_decoder *decoder, const struct input_event *event);

#endif
