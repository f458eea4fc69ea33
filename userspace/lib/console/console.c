#include "console/console.h"

#include "device/board.h"
#include "display/display.h"
#include "display/pointer.h"
#include "panel/gpio.h"
#include "panel/panel.h"
#include "settings/settings.h"
#include "sound/recording.h"
#include "sound/speaker.h"

#include <fabricade/numbers.h>
#include <pwd.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { LOCAL, REMOTE, DISPLAY_COUNT };

struct fab_console {
    enum fab_display_kind kind;
    bool frames_are_read;
    char title[128];

    struct fab_display *displays[DISPLAY_COUNT]; /* the screen or window, and VNC; or NULL */
    int32_t vnc_port;
    struct fab_settings settings;
    struct fab_bindings stored_bindings;
    struct fab_mapper mapper;
    bool polled; /* since the events last ran out */

    struct fab_panel panel;
    struct fab_gpio *gpio;
    struct fab_speaker *speaker;
    struct fab_recording recording; /* in use if it has a stream */

    /* The frame with the panel or the pointer on it. Untouched, it takes no memory. */
    uint32_t decorated[FAB_SCREEN_WIDTH * FAB_SCREEN_HEIGHT];
};

static bool is_recording(const struct fab_console *console)
{
    return console->recording.output.stream != NULL;
}

/* Loudness is heard as roughly the root of the gain. */
static void apply_volume(struct fab_console *console)
{
    const int32_t volume = console->settings.volume;
    fab_speaker_set_gain(console->speaker,
                         FAB_UNITY_GAIN * volume * volume / (FAB_FULL_VOLUME * FAB_FULL_VOLUME));
}

static bool open_display(struct fab_console *console, struct fab_error *error)
{
    if (console->kind == FAB_DISPLAY_VNC) {
        return fab_console_set_vnc(console, true, error) > 0;
    }
    if (console->kind == FAB_DISPLAY_DRM) {
        console->displays[LOCAL] = fab_drm_open(&console->mapper, error);
    } else {
        typeof(fab_window_open) *open = fab_plugin_symbol("window", "fab_window_open", error);
        console->displays[LOCAL] =
            open != NULL ? open(&console->mapper, console->title, error) : NULL;
    }
    return console->displays[LOCAL] != NULL;
}

static bool open_devices(struct fab_console *console, struct fab_error *error)
{
    struct fab_error broken;
    if (!fab_settings_load(&console->settings, &broken)) {
        fab_notice("%s; using the default settings", broken.message);
    }
    console->stored_bindings = console->settings.bindings;
    if (!open_display(console, error)) {
        return false;
    }
    console->gpio = fab_gpio_open(&console->mapper);
    console->speaker = fab_speaker_open(error);
    if (console->speaker == NULL) {
        return false;
    }
    apply_volume(console);
    return true;
}

struct fab_console *fab_console_open(const struct fab_console_options *options,
                                     struct fab_error *error)
{
    struct fab_console *console = calloc(1, sizeof *console);
    if (console == NULL) {
        fab_fail(error, "out of memory");
        return NULL;
    }
    console->kind = options->display;
    console->frames_are_read = options->frames_are_read;
    snprintf(console->title, sizeof console->title, "%s",
             options->title != NULL ? options->title : "Fabricade");
    console->settings = fab_default_settings();
    console->mapper.bindings = &console->settings.bindings;
    console->panel.mapper = &console->mapper;
    console->panel.lights = fab_lights_showing(0, 0);
    if ((options->sound_file != NULL &&
         !fab_recording_open(&console->recording, options->sound_file, error)) ||
        (console->kind != FAB_DISPLAY_NONE && !open_devices(console, error))) {
        fab_output_discard(&console->recording.output);
        fab_console_close(console, error);
        return NULL;
    }
    return console;
}

static void close_display(struct fab_display **display)
{
    if (*display != NULL) {
        (*display)->close(*display);
        *display = NULL;
    }
}

/* The screen goes last, since whoever waits for it will want the rest as well. */
bool fab_console_close(struct fab_console *console, struct fab_error *error)
{
    if (console == NULL) {
        return true;
    }
    fab_speaker_close(console->speaker);
    fab_gpio_close(console->gpio);
    close_display(&console->displays[REMOTE]);
    close_display(&console->displays[LOCAL]);
    fab_panel_release(&console->panel);
    const bool finished =
        !is_recording(console) || fab_recording_finish(&console->recording, error);
    free(console);
    return finished;
}

static void poll_sources(struct fab_console *console)
{
    struct fab_mapper *mapper = &console->mapper;
    const bool was_drawn = mapper->pointer_drawn;
    const int32_t was_x = mapper->pointer_x;
    const int32_t was_y = mapper->pointer_y;
    for (size_t i = 0; i < DISPLAY_COUNT; i++) {
        if (console->displays[i] != NULL) {
            console->displays[i]->poll(console->displays[i]);
        }
    }
    fab_gpio_poll(console->gpio);
    fab_mapper_tick(mapper);

    if (mapper->pointer_drawn != was_drawn ||
        (was_drawn && (mapper->pointer_x != was_x || mapper->pointer_y != was_y))) {
        fab_mapper_signal(mapper, FAB_EVENT_REDRAW);
    }
    if (mapper->panel_toggled) {
        mapper->panel_toggled = false;
        fab_panel_toggle(&console->panel);
    }
    if (mapper->bindings_changed) {
        mapper->bindings_changed = false;
        struct fab_error error;
        if (console->kind != FAB_DISPLAY_NONE &&
            !fab_settings_store_bindings(&console->stored_bindings, mapper->bindings, &error)) {
            fab_notice("%s", error.message);
        }
    }
}

bool fab_console_next_event(struct fab_console *console, struct fab_event *event)
{
    if (!console->polled) {
        console->polled = true;
        poll_sources(console);
    }
    while (fab_mapper_next(&console->mapper, event)) {
        if (!fab_panel_take(&console->panel, event)) {
            return true;
        }
    }
    console->polled = false;
    return false;
}

static void paint_pointer(const struct fab_console *console, uint32_t *picture)
{
    if (console->mapper.pointer_drawn) {
        fab_paint_pointer(picture, console->mapper.pointer_x, console->mapper.pointer_y);
    }
}

static const uint32_t *decorate(struct fab_console *console, const uint32_t *frame)
{
    if (!console->panel.visible && !console->mapper.pointer_drawn) {
        return frame;
    }
    memcpy(console->decorated, frame, sizeof console->decorated);
    if (console->panel.visible) {
        fab_panel_paint(&console->panel, console->decorated);
    }
    paint_pointer(console, console->decorated);
    return console->decorated;
}

/* The display, if it is there and wants a frame. */
static struct fab_display *if_ready(struct fab_display *display)
{
    return display != NULL && (display->ready == NULL || display->ready(display)) ? display : NULL;
}

bool fab_console_present(struct fab_console *console, struct fab_canvas *canvas,
                         struct fab_error *error)
{
    struct fab_display *local = if_ready(console->displays[LOCAL]);
    struct fab_display *remote = if_ready(console->displays[REMOTE]);
    struct fab_lent_buffer lent = {0};
    const bool direct = local != NULL && local->lend != NULL && !console->panel.visible &&
                        fab_canvas_backend(canvas) == FAB_BACKEND_UIO && local->lend(local, &lent);
    const struct fab_target target = {lent.offset, lent.pixels};
    if (!fab_canvas_render(canvas, direct ? &target : NULL, error)) {
        return false;
    }
    /* Reading the board's window is slow, so it is done only for someone who needs the pixels. */
    const bool copied = remote != NULL || (local != NULL && (!direct || console->frames_are_read));
    const uint32_t *picture = copied ? decorate(console, fab_canvas_pixels(canvas)) : NULL;
    if (direct) {
        paint_pointer(console, lent.pixels);
    }
    return (local == NULL || local->show(local, direct ? lent.pixels : picture, error)) &&
           (remote == NULL || remote->show(remote, picture, error));
}

bool fab_console_await_flip(struct fab_console *console)
{
    struct fab_display *local = console->displays[LOCAL];
    return local != NULL && local->await_flip != NULL && local->await_flip(local);
}

static void announce_vnc(int32_t port)
{
    char host[HOST_NAME_MAX + 1] = "";
    gethostname(host, sizeof host - 1);
    const struct passwd *user = getpwuid(getuid());
    fab_notice("VNC is on localhost:%d; from another machine: ssh -L %d:localhost:%d %s@%s%s", port,
               port, port, user != NULL ? user->pw_name : "USER", host,
               fab_on_board() ? ".local" : "");
}

int32_t fab_console_set_vnc(struct fab_console *console, bool on, struct fab_error *error)
{
    struct fab_display **remote = &console->displays[REMOTE];
    if (!on) {
        close_display(remote);
        return 0;
    }
    if (*remote == NULL) {
        typeof(fab_vnc_open) *open = fab_plugin_symbol("vnc", "fab_vnc_open", error);
        *remote =
            open != NULL ? open(&console->mapper, console->title, &console->vnc_port, error) : NULL;
        if (*remote == NULL) {
            return -1;
        }
        announce_vnc(console->vnc_port);
    }
    return console->vnc_port;
}

void fab_console_play_sound(struct fab_console *console, const struct fab_sound *sound)
{
    if (console->speaker != NULL) {
        fab_speaker_play(console->speaker, sound);
    }
    if (is_recording(console)) {
        fab_mixer_play(&console->recording.mixer, sound);
    }
}

void fab_console_play_music(struct fab_console *console, const struct fab_sound *music)
{
    if (console->speaker != NULL) {
        fab_speaker_set_music(console->speaker, music);
    }
    if (is_recording(console)) {
        fab_mixer_set_music(&console->recording.mixer, music);
    }
}

void fab_console_end_frame(struct fab_console *console, uint32_t score, uint8_t leds)
{
    const struct fab_lights lights = fab_lights_showing(score, leds);
    fab_gpio_show(console->gpio, &lights);
    fab_panel_show(&console->panel, &lights);
    if (is_recording(console)) {
        fab_recording_add_frame(&console->recording);
    }
}

int32_t fab_console_volume(const struct fab_console *console)
{
    return console->settings.volume;
}

bool fab_console_set_volume(struct fab_console *console, int32_t volume, struct fab_error *error)
{
    console->settings.volume = fab_clamp(volume, 0, FAB_FULL_VOLUME);
    if (console->kind == FAB_DISPLAY_NONE) {
        return true;
    }
    apply_volume(console);
    return fab_settings_store_volume(console->settings.volume, error);
}

/* With no display, no key could ever end the wait. */
void fab_console_rebind(struct fab_console *console, enum fab_control control)
{
    console->mapper.rebinding =
        console->displays[LOCAL] != NULL || console->displays[REMOTE] != NULL;
    console->mapper.rebound = control;
}

bool fab_console_is_rebinding(const struct fab_console *console)
{
    return console->mapper.rebinding;
}

const char *fab_console_key_name(const struct fab_console *console, enum fab_control control)
{
    const fab_key key = console->settings.bindings.keys[control][0];
    if (key == FAB_NO_KEY) {
        return control < FAB_KEY0 ? "None" : "";
    }
    return fab_key_cap(key);
}
