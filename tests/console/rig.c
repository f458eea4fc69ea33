#include "console/rig.h"

#include <stdlib.h>
#include <unistd.h>

struct rig rig_open(enum fab_display_kind display)
{
    setenv("ALSA_CONFIG_PATH", "/dev/null", 1);
    setenv("XDG_CONFIG_HOME", fab_path("%s-%d", scratch_path("config").text, getpid()).text, 1);
    struct fab_error error;
    struct rig rig = {.background = FAB_RGB(0x204060)};
    rig.canvas = fab_canvas_open(FAB_BACKEND_MODEL, &error);
    ck_assert_msg(rig.canvas != NULL, "%s", error.message);
    rig.console =
        fab_console_open(&(struct fab_console_options){.display = display, .title = "Rig"}, &error);
    ck_assert_msg(rig.console != NULL, "%s", error.message);
    return rig;
}

void rig_close(struct rig *rig)
{
    struct fab_error error;
    ck_assert(fab_console_close(rig->console, &error));
    fab_canvas_close(rig->canvas);
}

void rig_present(struct rig *rig)
{
    struct fab_error error;
    fab_canvas_begin(rig->canvas, rig->background);
    fab_draw_fill(rig->canvas, (struct fab_rect){100, 50, 7, 5}, FAB_RGB(0xFF8010));
    ck_assert_msg(fab_console_present(rig->console, rig->canvas, &error), "%s", error.message);
}

void rig_turn(struct rig *rig)
{
    bool stale = false;
    for (struct fab_event event; fab_console_next_event(rig->console, &event);) {
        if (event.kind == FAB_EVENT_PRESS) {
            rig->held |= BIT(event.control);
            rig->ever_pressed |= BIT(event.control);
        } else if (event.kind == FAB_EVENT_RELEASE) {
            rig->held &= ~BIT(event.control);
        } else if (event.kind == FAB_EVENT_POINTER) {
            rig->pointer_x = event.x;
            rig->pointer_y = event.y;
        }
        stale = stale || event.kind == FAB_EVENT_REDRAW;
    }
    if (stale) {
        rig_present(rig);
    }
    usleep(1000);
}
