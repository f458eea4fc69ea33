#include "input/devices.h"

#include <errno.h>
#include <fcntl.h>
#include <libudev.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { DEVICE_LIMIT = 32 };

struct device {
    struct fab_decoder decoder; /* its libevdev is NULL while the slot is free */
    dev_t number;
};

struct fab_devices {
    struct fab_mapper *mapper;
    struct udev *udev;
    struct udev_monitor *monitor;
    struct device slots[DEVICE_LIMIT];
    int32_t refused;
};

/* Write an event as if the device had sent it. While the device is not grabbed, the kernel's
 * console gets it too. */
static void send_key(const struct libevdev *evdev, fab_key key, bool down)
{
    const struct input_event events[] = {{.type = EV_KEY, .code = key, .value = down},
                                         {.type = EV_SYN, .code = SYN_REPORT}};
    if (write(libevdev_get_fd(evdev), events, sizeof events) < 0 && errno != ENODEV) {
        fab_notice("%s: %s", libevdev_get_name(evdev), strerror(errno));
    }
}

/* A key that is held as a grab begins would stick in the console, and one that is held as it ends
 * would repeat there. */
static void lift_keys(const struct libevdev *evdev)
{
    for (fab_key key = KEY_ESC; key < BTN_MISC; key++) {
        if (libevdev_get_event_value(evdev, EV_KEY, key) != 0) {
            send_key(evdev, key, false);
        }
    }
}

/* Switching by ioctl needs a controlling terminal, which a game started over ssh lacks. So the
 * chord is typed again, now that the kernel can hear it. */
static void type_terminal_chord(const struct libevdev *evdev, fab_key function_key)
{
    const fab_key chord[] = {KEY_LEFTCTRL, KEY_LEFTALT, function_key};
    for (size_t i = 0; i < FAB_COUNT(chord); i++) {
        send_key(evdev, chord[i], true);
    }
    for (size_t i = FAB_COUNT(chord); i-- > 0;) {
        send_key(evdev, chord[i], false);
    }
}

static void free_evdev(struct libevdev *evdev)
{
    close(libevdev_get_fd(evdev));
    libevdev_free(evdev);
}

static void remove_device(struct device *device)
{
    struct fab_decoder *decoder = &device->decoder;
    if (decoder->mapper != NULL) {
        fab_mapper_forget(decoder->mapper, decoder);
        lift_keys(decoder->device);
    }
    if (decoder->terminal_key != FAB_NO_KEY) {
        libevdev_grab(decoder->device, LIBEVDEV_UNGRAB);
        type_terminal_chord(decoder->device, decoder->terminal_key);
    }
    free_evdev(decoder->device);
    *device = (struct device){0};
}

/* NULL if all are taken, or if the device already has one. */
static struct device *free_slot(struct fab_devices *devices, dev_t number)
{
    struct device *found = NULL;
    for (struct device *slot = &devices->slots[DEVICE_LIMIT]; slot-- > devices->slots;) {
        if (slot->decoder.device == NULL) {
            found = slot;
        } else if (slot->number == number) {
            return NULL;
        }
    }
    return found;
}

static void add_device(struct fab_devices *devices, struct udev_device *found)
{
    const char *path = udev_device_get_devnode(found);
    struct device *slot = free_slot(devices, udev_device_get_devnum(found));
    if (path == NULL || slot == NULL || strncmp(udev_device_get_sysname(found), "event", 5) != 0) {
        return;
    }
    const int fd = open(path, O_RDWR | O_NONBLOCK | O_CLOEXEC);
    if (fd < 0) {
        devices->refused += errno == EACCES;
        return;
    }
    struct libevdev *evdev;
    if (libevdev_new_from_fd(fd, &evdev) < 0) {
        close(fd);
        return;
    }
    const enum fab_device_kind kind = fab_device_kind_of(evdev);
    if (kind == FAB_OTHER_DEVICE) {
        free_evdev(evdev);
        return;
    }
    *slot = (struct device){.decoder = {.mapper = devices->mapper, .device = evdev, .kind = kind},
                            .number = udev_device_get_devnum(found)};
    /* It fails where a program such as a key remapper has the device, and then no events come. */
    if (devices->mapper != NULL) {
        lift_keys(evdev);
        libevdev_grab(evdev, LIBEVDEV_GRAB);
    }
}

static void add_present_devices(struct fab_devices *devices)
{
    struct udev_enumerate *search = udev_enumerate_new(devices->udev);
    udev_enumerate_add_match_subsystem(search, "input");
    udev_enumerate_add_match_sysname(search, "event*");
    udev_enumerate_scan_devices(search);
    struct udev_list_entry *entry;
    udev_list_entry_foreach (entry, udev_enumerate_get_list_entry(search)) {
        struct udev_device *found =
            udev_device_new_from_syspath(devices->udev, udev_list_entry_get_name(entry));
        if (found != NULL) {
            add_device(devices, found);
            udev_device_unref(found);
        }
    }
    udev_enumerate_unref(search);
}

static void release_all(struct fab_devices *devices)
{
    for (size_t i = 0; i < DEVICE_LIMIT; i++) {
        if (devices->slots[i].decoder.device != NULL) {
            remove_device(&devices->slots[i]);
        }
    }
    udev_monitor_unref(devices->monitor);
    udev_unref(devices->udev);
}

/* 0, or a negative errno, as libudev gives it. */
static int start_monitor(struct fab_devices *devices)
{
    devices->monitor = udev_monitor_new_from_netlink(devices->udev, "udev");
    if (devices->monitor == NULL) {
        return -errno;
    }
    const int result =
        udev_monitor_filter_add_match_subsystem_devtype(devices->monitor, "input", NULL);
    return result < 0 ? result : udev_monitor_enable_receiving(devices->monitor);
}

struct fab_devices *fab_devices_open(struct fab_mapper *mapper, struct fab_error *error)
{
    struct fab_devices *devices = calloc(1, sizeof *devices);
    if (devices == NULL) {
        fab_fail(error, "out of memory");
        return NULL;
    }
    devices->mapper = mapper;
    devices->udev = udev_new();
    /* Listen before looking, so that no device falls between the two. */
    const int result = start_monitor(devices);
    if (result < 0) {
        fab_fail(error, "cannot watch for input devices: %s", strerror(-result));
        fab_devices_close(devices);
        return NULL;
    }
    add_present_devices(devices);
    if (devices->refused > 0) {
        fab_notice("%d input devices cannot be read; join the group 'input' and log in again",
                   devices->refused);
    }
    return devices;
}

void fab_devices_close(struct fab_devices *devices)
{
    if (devices != NULL) {
        release_all(devices);
        free(devices);
    }
}

/* After SYN_DROPPED, libevdev makes up the events that lead to the device's true state. */
static void read_device(struct device *device)
{
    unsigned int mode = LIBEVDEV_READ_FLAG_NORMAL;
    for (;;) {
        struct input_event event;
        const int status = libevdev_next_event(device->decoder.device, mode, &event);
        if (status >= 0) {
            fab_decode(&device->decoder, &event);
        } else if (status != -EAGAIN) {
            remove_device(device);
            return;
        } else if (mode == LIBEVDEV_READ_FLAG_NORMAL) {
            return;
        }
        mode = status == LIBEVDEV_READ_STATUS_SYNC ? LIBEVDEV_READ_FLAG_SYNC
                                                   : LIBEVDEV_READ_FLAG_NORMAL;
    }
}

static void read_news(struct fab_devices *devices)
{
    struct udev_device *changed;
    while ((changed = udev_monitor_receive_device(devices->monitor)) != NULL) {
        if (strcmp(udev_device_get_action(changed), "remove") != 0) {
            add_device(devices, changed);
        }
        udev_device_unref(changed);
    }
    /* The socket overflowed, as it may while the game is stopped. */
    if (errno == ENOBUFS) {
        add_present_devices(devices);
    }
}

bool fab_devices_poll(struct fab_devices *devices)
{
    struct pollfd fds[DEVICE_LIMIT + 1];
    for (size_t i = 0; i < DEVICE_LIMIT; i++) {
        const struct libevdev *evdev = devices->slots[i].decoder.device;
        fds[i] = (struct pollfd){evdev != NULL ? libevdev_get_fd(evdev) : -1, POLLIN, 0};
    }
    fds[DEVICE_LIMIT] = (struct pollfd){udev_monitor_get_fd(devices->monitor), POLLIN, 0};
    if (poll(fds, FAB_COUNT(fds), 0) <= 0) {
        return true;
    }
    /* A device that was pulled shows by failing, which frees its number for the next. */
    bool staying = true;
    for (size_t i = 0; i < DEVICE_LIMIT; i++) {
        if (fds[i].revents != 0) {
            read_device(&devices->slots[i]);
            staying = staying && devices->slots[i].decoder.terminal_key == FAB_NO_KEY;
        }
    }
    if (fds[DEVICE_LIMIT].revents != 0) {
        read_news(devices);
    }
    return staying;
}

int32_t fab_devices_survey(void (*describe)(void *user, enum fab_device_kind kind,
                                            const char *name),
                           void *user)
{
    /* With no mapper, nothing is grabbed. */
    struct fab_devices devices = {.udev = udev_new()};
    add_present_devices(&devices);
    for (size_t i = 0; i < DEVICE_LIMIT; i++) {
        const struct fab_decoder *decoder = &devices.slots[i].decoder;
        if (decoder->device != NULL) {
            describe(user, decoder->kind, libevdev_get_name(decoder->device));
        }
    }
    release_all(&devices);
    return devices.refused;
}
