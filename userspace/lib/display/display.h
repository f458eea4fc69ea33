/* A place where frames are shown, with the input that belongs to it. */
#ifndef DISPLAY_DISPLAY_H
#define DISPLAY_DISPLAY_H

#include "input/mapper.h"

#include <fabricade/error.h>

/** A 640x480 XRGB8888 buffer in the board's window that the display can show with no copy. */
struct fab_lent_buffer {
    uint32_t offset;
    uint32_t *pixels;
};

/** A display puts this first in its own struct. Members marked optional may be NULL. */
struct fab_display {
    struct fab_mapper *mapper;

    /** Report what has happened to the mapper, without blocking. */
    void (*poll)(struct fab_display *display);
    /** Optional: whether to give it a frame now. If not, it asks for a redraw once it wants one. */
    bool (*ready)(struct fab_display *display);
    /** Optional: lend the buffer for the next frame, if it can. */
    bool (*lend)(struct fab_display *display, struct fab_lent_buffer *buffer);
    /** Show 640x480 XRGB8888 pixels, which may be the lent ones. */
    bool (*show)(struct fab_display *display, const uint32_t *pixels, struct fab_error *error);
    /** Optional: wait until the last frame is on the screen; false if that cannot pace a game. */
    bool (*await_flip)(struct fab_display *display);
    void (*close)(struct fab_display *display);
};

/** The screen of a board or a bare console, with the keyboards, mice and gamepads. */
struct fab_display *fab_drm_open(struct fab_mapper *mapper, struct fab_error *error);

/** The entry point of the window plug-in. */
struct fab_display *fab_window_open(struct fab_mapper *mapper, const char *title,
                                    struct fab_error *error);

/** The entry point of the vnc plug-in. It takes the first free port from 5900, on loopback. */
struct fab_display *fab_vnc_open(struct fab_mapper *mapper, const char *title, int32_t *port,
                                 struct fab_error *error);

#endif
