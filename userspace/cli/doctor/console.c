/* Display, input and sound. */
#include "console/console.h"
#include "base/paths.h"
#include "device/board.h"
#include "display/card.h"
#include "input/devices.h"
#include "report.h"
#include "sound/speaker.h"

#include <errno.h>
#include <unistd.h>

static void examine_plugin(struct report *report, const char *name, const char *entry,
                           bool is_default, const char *use)
{
    struct fab_error error;
    if (fab_plugin_symbol(name, entry, &error) == NULL) {
        report_add(report, "display", is_default ? BROKEN : ABSENT, NULL, "%s: %s", name,
                   error.message);
    } else {
        report_add(report, "display", FINE, NULL, "%s%s: %s", name,
                   is_default ? " (the default)" : "", use);
    }
}

static void examine_card(struct report *report, bool is_default)
{
    struct fab_error error;
    struct fab_card card;
    if (!fab_card_open(&card, &error)) {
        report_add(report, "display", is_default ? BROKEN : ABSENT, NULL, "drm: %s", error.message);
        return;
    }
    report_add(report, "display", FINE, NULL, "drm%s: %s (%s), %ux%u at %u Hz",
               is_default ? " (the default)" : "", card.path, card.driver, card.mode.hdisplay,
               card.mode.vdisplay, card.mode.vrefresh);
    close(card.fd);
}

static void describe_device(void *report, enum fab_device_kind kind, const char *name)
{
    static const char *const kinds[] = {[FAB_KEYBOARD] = "keyboard",
                                        [FAB_MOUSE] = "mouse",
                                        [FAB_TOUCHPAD] = "touchpad",
                                        [FAB_TABLET] = "tablet",
                                        [FAB_GAMEPAD] = "gamepad"};
    report_add(report, "input", FINE, NULL, "%s: %s", kinds[kind], name);
}

static void examine_input(struct report *report, enum fab_display_kind display)
{
    if (display != FAB_DISPLAY_DRM) {
        report_add(report, "input", FINE, NULL, "comes through %s",
                   display == FAB_DISPLAY_WINDOW ? "the window" : "the VNC viewer");
    }
    const size_t before = json_array_size(report->findings);
    const int32_t refused = fab_devices_survey(describe_device, report);
    if (display == FAB_DISPLAY_DRM && refused > 0) {
        report_add(report, "input", BROKEN, "Join the group 'input' and log in again.",
                   "%d devices cannot be read", refused);
    } else if (display == FAB_DISPLAY_DRM && json_array_size(report->findings) == before) {
        report_add(report, "input", ABSENT,
                   "Plug one in at any time, or play with `fabricade ctl keys`.",
                   "no keyboard, mouse or gamepad");
    }
}

static void examine_sound(struct report *report)
{
    struct fab_error error;
    char name[128];
    if (fab_speaker_probe(name, sizeof name, &error)) {
        report_add(report, "sound", FINE, NULL, "%s, 48 kHz stereo", name);
    } else if (errno == EBUSY) {
        report_add(report, "sound", FINE, NULL, "the card is there, and another program has it");
    } else {
        report_add(report, "sound", ABSENT,
                   "Games run silent. If there is a card, join the group 'audio' and log in again.",
                   "%s", error.message);
    }
}

void examine_console(struct report *report)
{
    const enum fab_display_kind display = fab_default_display();
    if (display == FAB_DISPLAY_WINDOW) {
        examine_plugin(report, "window", "fab_window_open", true, "on this desktop");
    } else if (!fab_on_board()) {
        report_add(report, "display", ABSENT, NULL,
                   "window: no desktop ($DISPLAY and $WAYLAND_DISPLAY are not set)");
    }
    examine_card(report, display == FAB_DISPLAY_DRM);
    examine_plugin(report, "vnc", "fab_vnc_open", display == FAB_DISPLAY_VNC,
                   "on loopback, from port 5900");
    examine_input(report, display);
    examine_sound(report);
}
