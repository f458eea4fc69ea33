/* All that a game touches outside itself: display, input devices, sound and the board's panel.
 * It can be closed and opened again. */
#ifndef CONSOLE_CONSOLE_H
#define CONSOLE_CONSOLE_H

#include "draw/canvas.h"
#include "input/event.h"

#include <fabricade/data.h>

enum fab_display_kind { FAB_DISPLAY_NONE, FAB_DISPLAY_DRM, FAB_DISPLAY_WINDOW, FAB_DISPLAY_VNC };

/** drm on a board or a bare console, window on a desktop, else vnc. */
enum fab_display_kind fab_default_display(void);

struct fab_console_options {
    enum fab_display_kind display; /* with none, no device or settings file is opened */
    const char *title;
    const char *sound_file; /* write the mix here as WAV, 800 samples a frame; or NULL */
    /* fab_canvas_pixels is called after each present, as for a hash. On the board's screen that
     * costs a copy; without it, those pixels may hold the pointer, and end with the console. */
    bool frames_are_read;
};

struct fab_console;

struct fab_console *fab_console_open(const struct fab_console_options *options,
                                     struct fab_error *error);

/** Give everything back; NULL is allowed. It fails if the sound file cannot be finished. */
bool fab_console_close(struct fab_console *console, struct fab_error *error);

/** Take the next event without blocking; false when there is none. Take them all, once a frame. */
bool fab_console_next_event(struct fab_console *console, struct fab_event *event);

/** Render the canvas, straight into the display's buffer where it lends one, and show it. */
bool fab_console_present(struct fab_console *console, struct fab_canvas *canvas,
                         struct fab_error *error);

/** Wait until the last presented frame is on the screen. False, at once, if it is already there
 *  or the display has no 60 Hz vertical blank, so that the caller keeps time by the clock. */
bool fab_console_await_flip(struct fab_console *console);

/** Start or stop mirroring over VNC, and return the port, or 0 once off; -1 on failure. */
int32_t fab_console_set_vnc(struct fab_console *console, bool on, struct fab_error *error);

/** The mixer holds its own references, so a sound may be unloaded while it plays. */
void fab_console_play_sound(struct fab_console *console, const struct fab_sound *sound);
void fab_console_play_music(struct fab_console *console, const struct fab_sound *music);

/** End one frame of the game: show its score and LEDs, and add its sound to the sound file. */
void fab_console_end_frame(struct fab_console *console, uint32_t score, uint8_t leds);

/** 0 to 10. Setting it stores it in the settings file. */
int32_t fab_console_volume(const struct fab_console *console);
bool fab_console_set_volume(struct fab_console *console, int32_t volume, struct fab_error *error);

/** Bind the next key or button that is pressed to a control, and store that in the settings. */
void fab_console_rebind(struct fab_console *console, enum fab_control control);
bool fab_console_is_rebinding(const struct fab_console *console);

/** The name of the first key that is bound to a control, such as "Space" or "↑". It is empty for
 *  the board's keys and switches, unless they have been given one. */
const char *fab_console_key_name(const struct fab_console *console, enum fab_control control);

#endif
