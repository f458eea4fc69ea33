/* Opens a window on a test card and prints each event, until Backspace closes and reopens the
 * console or Esc ends the program. The card's middle is white while `a` is held. */
#include "base/command.h"
#include "console/console.h"

#include <stdio.h>
#include <unistd.h>

static bool show_card(struct fab_console *console, struct fab_canvas *canvas, bool lit,
                      struct fab_error *error)
{
    fab_canvas_begin(canvas, FAB_RGB(0x204060));
    fab_draw_fill(canvas, (struct fab_rect){0, 0, 1, 1}, FAB_RGB(0xFF8010));
    fab_draw_fill(canvas, (struct fab_rect){639, 479, 1, 1}, FAB_RGB(0x10FF80));
    fab_draw_fill(canvas, (struct fab_rect){300, 220, 40, 40}, FAB_RGB(lit ? 0xFFFFFF : 0));
    return fab_console_present(console, canvas, error);
}

/* The control that ended it, or FAB_CONTROL_COUNT on failure. */
static enum fab_control watch(struct fab_console *console, struct fab_canvas *canvas,
                              struct fab_error *error)
{
    bool lit = false;
    for (bool stale = true;; usleep(1000000 / 60)) {
        for (struct fab_event event; fab_console_next_event(console, &event);) {
            const bool down = event.kind == FAB_EVENT_PRESS;
            if (down || event.kind == FAB_EVENT_RELEASE) {
                printf("%s %s\n", down ? "press" : "release", fab_control_name(event.control));
                lit = event.control == FAB_A ? down : lit;
                if (!down && (event.control == FAB_PAUSE || event.control == FAB_REWIND)) {
                    return event.control;
                }
            } else if (event.kind == FAB_EVENT_POINTER) {
                printf("pointer %d %d\n", event.x, event.y);
            } else if (event.kind == FAB_EVENT_OVERLAY) {
                puts("overlay");
            }
            stale = true;
        }
        fab_console_end_frame(console, 40213, 0x35);
        if (stale && !show_card(console, canvas, lit, error)) {
            return FAB_CONTROL_COUNT;
        }
        stale = false;
    }
}

int main(void)
{
    setlinebuf(stdout);
    struct fab_error error;
    struct fab_canvas *canvas = fab_canvas_open(FAB_BACKEND_MODEL, &error);
    enum fab_control ending = canvas != NULL ? FAB_REWIND : FAB_CONTROL_COUNT;
    while (ending == FAB_REWIND) {
        struct fab_console *console = fab_console_open(
            &(struct fab_console_options){.display = FAB_DISPLAY_WINDOW, .title = "Probe"}, &error);
        puts(console != NULL ? "opened" : "refused");
        ending = console != NULL ? watch(console, canvas, &error) : FAB_CONTROL_COUNT;
        fab_console_close(console, &error);
    }
    fab_canvas_close(canvas);
    return ending == FAB_PAUSE ? FAB_EXIT_DONE : fab_report(&error);
}
