/* Runs on the board: plugs in an input device, sends each "CODE VALUE" line of standard input,
 * such as "BTN_SOUTH 1" or "ABS_X 32767", and pulls the device out at the end of the input. */
#include <libevdev/libevdev-uinput.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void describe_gamepad(struct libevdev *device)
{
    const struct input_absinfo stick = {.minimum = -32768, .maximum = 32767};
    libevdev_enable_event_code(device, EV_ABS, ABS_X, &stick);
    libevdev_enable_event_code(device, EV_ABS, ABS_Y, &stick);
    for (unsigned int code = BTN_SOUTH; code <= BTN_THUMBR; code++) {
        libevdev_enable_event_code(device, EV_KEY, code, NULL);
    }
}

static void describe_keyboard(struct libevdev *device)
{
    for (unsigned int code = KEY_ESC; code <= KEY_DELETE; code++) {
        libevdev_enable_event_code(device, EV_KEY, code, NULL);
    }
}

int main(int argc, char **argv)
{
    if (argc != 2) {
        fputs("Usage: plug-in gamepad|keyboard\n", stderr);
        return 2;
    }
    struct libevdev *device = libevdev_new();
    libevdev_set_name(device, argv[1]);
    libevdev_set_id_bustype(device, BUS_USB);
    (strcmp(argv[1], "gamepad") == 0 ? describe_gamepad : describe_keyboard)(device);

    struct libevdev_uinput *plugged;
    const int result =
        libevdev_uinput_create_from_device(device, LIBEVDEV_UINPUT_OPEN_MANAGED, &plugged);
    if (result < 0) {
        fprintf(stderr, "/dev/uinput: %s\n", strerror(-result));
        return 1;
    }
    puts(libevdev_uinput_get_devnode(plugged));
    fflush(stdout);

    for (char name[64], value[16]; scanf("%63s %15s", name, value) == 2;) {
        libevdev_uinput_write_event(plugged, libevdev_event_type_from_code_name(name),
                                    libevdev_event_code_from_code_name(name),
                                    (int)strtol(value, NULL, 10));
        libevdev_uinput_write_event(plugged, EV_SYN, SYN_REPORT, 0);
    }
    libevdev_uinput_destroy(plugged);
    libevdev_free(device);
    return 0;
}
