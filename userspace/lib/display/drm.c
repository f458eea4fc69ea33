/* The drm display: two dumb buffers and page flips.
 *
 * No terminal's mode is ever changed. Being the card's master keeps the text console off the
 * screen, and grabbing the keyboards keeps keys from it. The kernel undoes both when the process
 * ends, however it ends, so there is nothing to restore after a crash or SIGKILL. */
#include "base/command.h"
#include "display/card.h"
#include "display/display.h"
#include "display/scale.h"
#include "input/devices.h"

#include <errno.h>
#include <fabricade_drm.h>
#include <fcntl.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>
#include <xf86drm.h>

enum { FLIP_TIMEOUT_MILLISECONDS = 1000 };

/* How long a switch of virtual terminal may take before it is given up. */
static const double switch_seconds = 0.5;

struct buffer {
    uint32_t framebuffer;
    uint32_t window_offset; /* on the fabric's card */
    size_t size;
    struct fab_surface surface;
};

struct terminal_name {
    char text[16];
};

struct drm {
    struct fab_display display;
    struct fab_card card;
    struct buffer buffers[2];
    int32_t back;
    bool mode_is_set, flip_pending;
    bool frame_missed;
    drmModeCrtc *before; /* what the screen showed */

    struct fab_devices *devices; /* NULL while another terminal is in front */
    int terminal_fd;             /* names the terminal in front; -1 where there are none */
    struct terminal_name terminal;
    double switch_ends;
};

static bool create_buffer(const struct fab_card *card, struct buffer *buffer,
                          struct fab_error *error)
{
    struct drm_mode_create_dumb dumb = {
        .width = card->mode.hdisplay, .height = card->mode.vdisplay, .bpp = 32};
    if (drmIoctl(card->fd, DRM_IOCTL_MODE_CREATE_DUMB, &dumb) != 0 ||
        drmModeAddFB(card->fd, dumb.width, dumb.height, 24, 32, dumb.pitch, dumb.handle,
                     &buffer->framebuffer) != 0) {
        return fab_fail_errno(error, "%s: cannot make a frame buffer", card->path);
    }
    struct drm_fabricade_window_offset place = {.handle = dumb.handle};
    if (card->is_fabric && drmIoctl(card->fd, DRM_IOCTL_FABRICADE_WINDOW_OFFSET, &place) != 0) {
        return fab_fail_errno(error, "%s: cannot find a frame buffer in the window", card->path);
    }
    struct drm_mode_map_dumb map = {.handle = dumb.handle};
    void *pixels = drmIoctl(card->fd, DRM_IOCTL_MODE_MAP_DUMB, &map) != 0
                       ? MAP_FAILED
                       : mmap(NULL, (size_t)dumb.size, PROT_READ | PROT_WRITE, MAP_SHARED, card->fd,
                              (off_t)map.offset);
    if (pixels == MAP_FAILED) {
        return fab_fail_errno(error, "%s: cannot map a frame buffer", card->path);
    }
    buffer->window_offset = place.offset;
    buffer->size = (size_t)dumb.size;
    buffer->surface = (struct fab_surface){pixels, card->mode.hdisplay, card->mode.vdisplay,
                                           (int32_t)(dumb.pitch / sizeof(uint32_t))};
    if (!card->is_fabric) {
        memset(pixels, 0, buffer->size); /* the border */
    }
    return true;
}

static void on_flip(int fd, unsigned int sequence, unsigned int seconds, unsigned int microseconds,
                    void *user)
{
    (void)fd, (void)sequence, (void)seconds, (void)microseconds;
    ((struct drm *)user)->flip_pending = false;
}

/* Whether no flip is pending any more. */
static bool finish_flip(struct drm *drm, int milliseconds)
{
    drmEventContext handlers = {.version = 2, .page_flip_handler = on_flip};
    struct pollfd card = {.fd = drm->card.fd, .events = POLLIN};
    while (drm->flip_pending) {
        const int count = poll(&card, 1, milliseconds);
        if (count < 0 && errno == EINTR) {
            continue;
        }
        if (count <= 0 || drmHandleEvent(card.fd, &handlers) != 0) {
            return false;
        }
    }
    return true;
}

static bool runs_at_60_hz(const struct drm *drm)
{
    return abs((int)drm->card.mode.vrefresh - 60) <= 1;
}

static bool drm_await_flip(struct fab_display *display)
{
    struct drm *drm = (struct drm *)display;
    return drm->flip_pending && runs_at_60_hz(drm) && finish_flip(drm, FLIP_TIMEOUT_MILLISECONDS);
}

/* A slower monitor skips frames, so that the game keeps its speed. */
static bool drm_ready(struct fab_display *display)
{
    struct drm *drm = (struct drm *)display;
    drm->frame_missed = drm->devices == NULL ||
                        !finish_flip(drm, runs_at_60_hz(drm) ? FLIP_TIMEOUT_MILLISECONDS : 0);
    return !drm->frame_missed;
}

static bool drm_lend(struct fab_display *display, struct fab_lent_buffer *lent)
{
    const struct drm *drm = (struct drm *)display;
    const struct buffer *back = &drm->buffers[drm->back];
    *lent = (struct fab_lent_buffer){back->window_offset, back->surface.pixels};
    return drm->card.is_fabric;
}

static bool drm_show(struct fab_display *display, const uint32_t *pixels, struct fab_error *error)
{
    struct drm *drm = (struct drm *)display;
    struct fab_card *card = &drm->card;
    const struct buffer *back = &drm->buffers[drm->back];
    if (pixels != back->surface.pixels) {
        fab_scale_picture(pixels, &back->surface);
    }
    if (!drm->mode_is_set) {
        if (drmModeSetCrtc(card->fd, card->crtc, back->framebuffer, 0, 0, &card->connector, 1,
                           &card->mode) != 0) {
            return fab_fail_errno(error, "%s: cannot set the mode %s", card->path, card->mode.name);
        }
        drm->mode_is_set = true;
    } else if (drmModePageFlip(card->fd, card->crtc, back->framebuffer, DRM_MODE_PAGE_FLIP_EVENT,
                               drm) == 0) {
        drm->flip_pending = true;
    } else {
        /* As after a suspend, or when the monitor was pulled. */
        drm->mode_is_set = false;
        drm->frame_missed = true;
        return true;
    }
    drm->back = 1 - drm->back;
    return true;
}

static struct terminal_name terminal_in_front(const struct drm *drm)
{
    struct terminal_name name = {0};
    return pread(drm->terminal_fd, name.text, sizeof name.text - 1, 0) > 0 ? name : drm->terminal;
}

static bool take_screen(struct drm *drm, struct fab_error *error)
{
    if (!drmIsMaster(drm->card.fd) && drmSetMaster(drm->card.fd) != 0) {
        return fab_fail(error, "%s: another program holds the screen; try --display %s",
                        drm->card.path, drm->card.is_fabric ? "vnc" : "window");
    }
    drm->devices = fab_devices_open(drm->display.mapper, error);
    return drm->devices != NULL;
}

static void leave_screen(struct drm *drm)
{
    finish_flip(drm, FLIP_TIMEOUT_MILLISECONDS);
    drmModeCrtc *before = drm->before;
    if (drm->mode_is_set && before != NULL && before->mode_valid) {
        drmModeSetCrtc(drm->card.fd, before->crtc_id, before->buffer_id, before->x, before->y,
                       &drm->card.connector, 1, &before->mode);
    }
    drm->mode_is_set = false;
    drm->frame_missed = true;
    /* First, since closing the devices may switch to a desktop, which needs the card at once. */
    drmDropMaster(drm->card.fd);
    fab_devices_close(drm->devices);
    drm->devices = NULL;
}

static void drm_poll(struct fab_display *display)
{
    struct drm *drm = (struct drm *)display;
    const bool in_front = strcmp(terminal_in_front(drm).text, drm->terminal.text) == 0;
    struct fab_error not_yet;
    if (drm->devices == NULL) {
        if (in_front && fab_seconds() >= drm->switch_ends) {
            take_screen(drm, &not_yet);
        }
    } else if (!in_front) {
        leave_screen(drm);
    } else if (!fab_devices_poll(drm->devices)) {
        leave_screen(drm);
        drm->switch_ends = fab_seconds() + switch_seconds;
    }
    if (drm->frame_missed && drm->devices != NULL && finish_flip(drm, 0)) {
        drm->frame_missed = false;
        fab_mapper_signal(display->mapper, FAB_EVENT_REDRAW);
    }
}

/* Closing the card frees its buffers. */
static void drm_close(struct fab_display *display)
{
    struct drm *drm = (struct drm *)display;
    leave_screen(drm);
    for (size_t i = 0; i < FAB_COUNT(drm->buffers); i++) {
        if (drm->buffers[i].surface.pixels != NULL) {
            munmap(drm->buffers[i].surface.pixels, drm->buffers[i].size);
        }
    }
    drmModeFreeCrtc(drm->before);
    if (drm->terminal_fd >= 0) {
        close(drm->terminal_fd);
    }
    close(drm->card.fd);
    free(drm);
}

struct fab_display *fab_drm_open(struct fab_mapper *mapper, struct fab_error *error)
{
    struct drm *drm = calloc(1, sizeof *drm);
    if (drm == NULL) {
        fab_fail(error, "out of memory");
        return NULL;
    }
    if (!fab_card_open(&drm->card, error)) {
        free(drm);
        return NULL;
    }
    drm->display = (struct fab_display){.mapper = mapper,
                                        .poll = drm_poll,
                                        .ready = drm_ready,
                                        .lend = drm_lend,
                                        .show = drm_show,
                                        .await_flip = drm_await_flip,
                                        .close = drm_close};
    drm->terminal_fd = open("/sys/class/tty/tty0/active", O_RDONLY | O_CLOEXEC);
    drm->terminal = terminal_in_front(drm);
    drm->before = drmModeGetCrtc(drm->card.fd, drm->card.crtc);
    if (!take_screen(drm, error) || !create_buffer(&drm->card, &drm->buffers[0], error) ||
        !create_buffer(&drm->card, &drm->buffers[1], error)) {
        drm_close(&drm->display);
        return NULL;
    }
    return &drm->display;
}
