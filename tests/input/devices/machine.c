#include "input/devices/machine.h"

#include "support/suite.h"

#include <errno.h>
#include <fcntl.h>
#include <libudev.h>
#include <linux/input.h>
#include <stdarg.h>
#include <stdio.h>
#include <sys/eventfd.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

static struct fab_path node;
static int wire = -1; /* our end of the node */
static int news = -1; /* readable when udev has something to say */
static int opened = -1;
static bool plugged, news_is_lost;
static uint8_t keys_down[KEY_CNT / 8];
static char deeds[256];

/* Every udev object is this one. */
static char token;
#define TOKEN ((void *)&token)

static void note(const char *deed)
{
    const size_t used = strlen(deeds);
    snprintf(deeds + used, sizeof deeds - used, "%s%s", used > 0 ? " " : "", deed);
}

const char *machine_log(void)
{
    static char taken[sizeof deeds];
    memcpy(taken, deeds, sizeof taken);
    deeds[0] = '\0';
    return taken;
}

static void send_event(uint16_t type, uint16_t code, int32_t value)
{
    const struct input_event event = {.type = type, .code = code, .value = value};
    ck_assert_int_eq(write(wire, &event, sizeof event), sizeof event);
}

void machine_plug(void)
{
    node = fab_path("%s%d", scratch_path("event").text, getpid());
    ck_assert_int_eq(mkfifo(node.text, 0600), 0);
    wire = open(node.text, O_RDWR);
    memset(keys_down, 0, sizeof keys_down);
    plugged = true;
    eventfd_write(news, 1);
}

void machine_pull(void)
{
    send_event(EV_SYN, SYN_REPORT, 0); /* to wake the reader */
    close(wire);
    unlink(node.text);
    plugged = false;
}

void machine_lose_news(void)
{
    news_is_lost = true;
}

static void *receive_news(void)
{
    if (eventfd_read(news, &(eventfd_t){0}) != 0) {
        return NULL;
    }
    errno = ENOBUFS;
    return news_is_lost ? NULL : TOKEN;
}

void machine_key(uint16_t key, bool down, bool lost)
{
    keys_down[key / 8] = (uint8_t)((keys_down[key / 8] & ~(1 << key % 8)) | down << key % 8);
    send_event(lost ? EV_SYN : EV_KEY, lost ? SYN_DROPPED : key, down);
    send_event(EV_SYN, SYN_REPORT, 0);
}

int ioctl(int fd, unsigned long request, ...)
{
    va_list arguments;
    va_start(arguments, request);
    uint8_t *answer = va_arg(arguments, uint8_t *);
    va_end(arguments);
    opened = fd;
    if (request == EVIOCGRAB) {
        note(answer != NULL ? "grab" : "ungrab");
        return 0;
    }
    const size_t size = _IOC_SIZE(request);
    memset(answer, 0, size);
    if (request == EVIOCGBIT(0, size)) {
        answer[0] = 1 << EV_SYN | 1 << EV_KEY;
    } else if (request == EVIOCGBIT(EV_KEY, size)) {
        memset(answer, 0xFF, 16);
    } else if (request == EVIOCGKEY(size)) {
        memcpy(answer, keys_down, sizeof keys_down);
    }
    return (int)size;
}

ssize_t read(int fd, void *bytes, size_t size)
{
    if (fd == opened && !plugged) {
        errno = ENODEV;
        return -1;
    }
    return syscall(SYS_read, fd, bytes, size);
}

ssize_t write(int fd, const void *bytes, size_t size)
{
    if (fd != opened) {
        return syscall(SYS_write, fd, bytes, size);
    }
    const struct input_event *event = bytes;
    if (plugged) {
        note(fab_path("%c%d", event->value != 0 ? '+' : '-', event->code).text);
    }
    return (ssize_t)size;
}

#pragma GCC diagnostic ignored "-Wunused-parameter"
#define STAND_IN(declaration, result)                                                              \
    declaration                                                                                    \
    {                                                                                              \
        return result;                                                                             \
    }

/* clang-format off */
STAND_IN(struct udev *udev_new(void), TOKEN)
STAND_IN(struct udev *udev_unref(struct udev *u), NULL)
STAND_IN(struct udev_monitor *udev_monitor_new_from_netlink(struct udev *u, const char *n), TOKEN)
STAND_IN(struct udev_monitor *udev_monitor_unref(struct udev_monitor *m), NULL)
STAND_IN(int udev_monitor_filter_add_match_subsystem_devtype(struct udev_monitor *m, const char *s,
                                                             const char *t), 0)
STAND_IN(int udev_monitor_enable_receiving(struct udev_monitor *m), news = eventfd(0, EFD_NONBLOCK))
STAND_IN(int udev_monitor_get_fd(struct udev_monitor *m), news)
STAND_IN(struct udev_device *udev_monitor_receive_device(struct udev_monitor *m),
         receive_news())
STAND_IN(struct udev_enumerate *udev_enumerate_new(struct udev *u), TOKEN)
STAND_IN(struct udev_enumerate *udev_enumerate_unref(struct udev_enumerate *e), NULL)
STAND_IN(int udev_enumerate_add_match_subsystem(struct udev_enumerate *e, const char *s), 0)
STAND_IN(int udev_enumerate_add_match_sysname(struct udev_enumerate *e, const char *s), 0)
STAND_IN(int udev_enumerate_scan_devices(struct udev_enumerate *e), 0)
STAND_IN(struct udev_list_entry *udev_enumerate_get_list_entry(struct udev_enumerate *e),
         plugged ? TOKEN : NULL)
STAND_IN(struct udev_list_entry *udev_list_entry_get_next(struct udev_list_entry *l), NULL)
STAND_IN(const char *udev_list_entry_get_name(struct udev_list_entry *l), "")
STAND_IN(struct udev_device *udev_device_new_from_syspath(struct udev *u, const char *p), TOKEN)
STAND_IN(struct udev_device *udev_device_unref(struct udev_device *d), NULL)
STAND_IN(const char *udev_device_get_devnode(struct udev_device *d), node.text)
STAND_IN(const char *udev_device_get_sysname(struct udev_device *d), "event0")
STAND_IN(const char *udev_device_get_action(struct udev_device *d), "add")
STAND_IN(dev_t udev_device_get_devnum(struct udev_device *d), 1)
/* clang-format on */
