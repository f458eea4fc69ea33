/* A console with a canvas, and no sound card. */
#ifndef CONSOLE_RIG_H
#define CONSOLE_RIG_H

#include "console/console.h"
#include "support/suite.h"

struct rig {
    struct fab_console *console;
    struct fab_canvas *canvas;
    fab_colour background;
    uint64_t held, ever_pressed;
    int32_t pointer_x, pointer_y;
};

struct rig rig_open(enum fab_display_kind display);
void rig_close(struct rig *rig);

/** One turn of a game's loop: take the events, and present if a display asks for it. */
void rig_turn(struct rig *rig);

void rig_present(struct rig *rig);

#define BIT(control) (UINT64_C(1) << (control))

/** A condition that never holds fails by the suite's time-out. */
#define turn_until(rig, condition)                                                                 \
    while (!(condition)) {                                                                         \
        rig_turn(rig);                                                                             \
    }

#endif
