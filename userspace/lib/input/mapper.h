/* Turns what devices do into events. Every source of input, from a USB gamepad to a VNC viewer,
 * reports here. A control is held while any key of any source holds it. */
#ifndef INPUT_MAPPER_H
#define INPUT_MAPPER_H

#include "input/bindings.h"
#include "input/event.h"

#include <stddef.h>

/** Names one device: the address of anything that is its own. */
typedef const void *fab_source;

/** A gamepad's axes run from -FAB_AXIS_FULL to FAB_AXIS_FULL, and its triggers from 0. */
enum fab_axis {
    FAB_AXIS_LEFT_X,
    FAB_AXIS_LEFT_Y,
    FAB_AXIS_RIGHT_X,
    FAB_AXIS_RIGHT_Y,
    FAB_AXIS_LEFT_TRIGGER,
    FAB_AXIS_RIGHT_TRIGGER,
};

enum { FAB_AXIS_FULL = 32767, FAB_HELD_KEY_LIMIT = 64, FAB_EVENT_LIMIT = 512 };

struct fab_held_key {
    fab_source source;
    fab_key key;
    enum fab_control control; /* FAB_CONTROL_COUNT if it works none */
    bool tap_on_release;      /* a gamepad's Select that has shifted nothing yet */
};

/** Zero it and set `bindings`. */
struct fab_mapper {
    struct fab_bindings *bindings;

    /* For its owner. */
    bool rebinding; /* set it to bind the next key to `rebound`; Esc gives that up */
    enum fab_control rebound;
    bool bindings_changed;
    bool panel_toggled;
    uint64_t held;
    int32_t pointer_x, pointer_y;
    bool pointer_seen;
    bool pointer_drawn; /* no desktop shows this pointer, and it was used a moment ago */

    /* Its own. */
    struct fab_held_key keys[FAB_HELD_KEY_LIMIT];
    size_t key_count;
    fab_source stick_source;
    int32_t stick[2], stick_remainder[2];
    int32_t pointer_rest;
    struct fab_event events[FAB_EVENT_LIMIT];
    size_t first_event, event_count;
};

/** Reporting a state that the key is already in does nothing. */
void fab_mapper_key(struct fab_mapper *mapper, fab_source source, fab_key key, bool down);
void fab_mapper_tap(struct fab_mapper *mapper, fab_source source, fab_key key);
bool fab_mapper_is_down(const struct fab_mapper *mapper, fab_source source, fab_key key);

/** Work a control directly, as the board's keys and switches do. */
void fab_mapper_control(struct fab_mapper *mapper, fab_source source, enum fab_control control,
                        bool down);

void fab_mapper_axis(struct fab_mapper *mapper, fab_source source, enum fab_axis axis,
                     int32_t value);

/** Put the pointer somewhere, or move it. `drawn` is false where a desktop shows it. */
void fab_mapper_point(struct fab_mapper *mapper, int32_t x, int32_t y, bool drawn);
void fab_mapper_move(struct fab_mapper *mapper, int32_t dx, int32_t dy);

/** The source is gone: release all that it holds. */
void fab_mapper_forget(struct fab_mapper *mapper, fab_source source);

/** Pass on an event that has no control, such as FAB_EVENT_QUIT. */
void fab_mapper_signal(struct fab_mapper *mapper, enum fab_event_kind kind);

/** Let a sixtieth of a second pass: the right stick moves the pointer, and a still one hides. */
void fab_mapper_tick(struct fab_mapper *mapper);

bool fab_mapper_next(struct fab_mapper *mapper, struct fab_event *event);

#endif
