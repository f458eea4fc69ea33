/* A change of input, from a device, a script or `ctl`. */
#ifndef INPUT_EVENT_H
#define INPUT_EVENT_H

#include <fabricade/input.h>

enum fab_event_kind {
    FAB_EVENT_PRESS,
    FAB_EVENT_RELEASE,
    FAB_EVENT_POINTER,
    FAB_EVENT_OVERLAY, /* the key of the performance overlay */
    FAB_EVENT_REDRAW,  /* a display has lost its picture or gained a viewer */
    FAB_EVENT_QUIT,    /* the window was closed, or Ctrl-C was typed at the game's keyboard */
};

struct fab_event {
    enum fab_event_kind kind;
    enum fab_control control;
    int32_t x, y;
};

#endif
