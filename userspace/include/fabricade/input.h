/* One frame's input. Keyboards, mice, gamepads, the board, scripts and replays all become this. */
#ifndef FABRICADE_INPUT_H
#define FABRICADE_INPUT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/** The controls. The comments give the default keys. */
enum fab_control {
    FAB_UP, /* arrows, or W A S D */
    FAB_DOWN,
    FAB_LEFT,
    FAB_RIGHT,
    FAB_A,      /* Space or Z: jump, flap, confirm */
    FAB_B,      /* X: run, cancel */
    FAB_X,      /* C */
    FAB_Y,      /* V */
    FAB_L,      /* Shift */
    FAB_R,      /* Ctrl */
    FAB_START,  /* Enter or E */
    FAB_SELECT, /* Tab; on a title screen the library takes it to continue from the autosave */
    FAB_SLOT1,  /* 1 to 8 */
    FAB_SLOT8 = FAB_SLOT1 + 7,
    FAB_CLICK,
    FAB_ALTCLICK,
    FAB_WHEELUP,
    FAB_WHEELDOWN,
    FAB_PAUSE,  /* Esc or P; the library acts on it */
    FAB_REWIND, /* Backspace or R; the library acts on it */
    FAB_KEY0,   /* the board's keys */
    FAB_KEY3 = FAB_KEY0 + 3,
    FAB_SW0, /* the board's switches: held while up */
    FAB_SW9 = FAB_SW0 + 9,
    FAB_CONTROL_COUNT,
};

/** Masks have a bit for each control. A tap within one frame is both pressed and released. */
struct fab_input {
    uint64_t held;
    uint64_t pressed;
    uint64_t released;
    int32_t pointer_x; /* in screen pixels; -1 until a pointer has been seen */
    int32_t pointer_y;
    bool pointer_moved;
};

static inline bool fab_held(const struct fab_input *input, enum fab_control control)
{
    return ((input->held | input->pressed) >> control) & 1U;
}

static inline bool fab_pressed(const struct fab_input *input, enum fab_control control)
{
    return (input->pressed >> control) & 1U;
}

static inline bool fab_released(const struct fab_input *input, enum fab_control control)
{
    return (input->released >> control) & 1U;
}

/** -1, 0 or 1, from a pair of held controls such as left and right. */
static inline int32_t fab_axis(const struct fab_input *input, enum fab_control less,
                               enum fab_control more)
{
    return (int32_t)fab_held(input, more) - (int32_t)fab_held(input, less);
}

/** -1, 0 or 1, from a pair of controls that were pressed in this frame: a step through a menu. */
static inline int32_t fab_pressed_axis(const struct fab_input *input, enum fab_control less,
                                       enum fab_control more)
{
    return (int32_t)fab_pressed(input, more) - (int32_t)fab_pressed(input, less);
}

/** Rows to move down a list: -1, 0 or 1, from up, down and the wheel. */
static inline int32_t fab_pressed_rows(const struct fab_input *input)
{
    return (fab_pressed(input, FAB_DOWN) || fab_pressed(input, FAB_WHEELDOWN)) -
           (fab_pressed(input, FAB_UP) || fab_pressed(input, FAB_WHEELUP));
}

/** Whether the player asks to go on, with `a`, `start` or a click. */
static inline bool fab_confirmed(const struct fab_input *input)
{
    return fab_pressed(input, FAB_A) || fab_pressed(input, FAB_START) ||
           fab_pressed(input, FAB_CLICK);
}

/** A control that also works another, as KEY0 may jump. */
struct fab_alias {
    enum fab_control control, meaning;
};

/** The input with each alias's meaning added. */
struct fab_input fab_with_aliases(const struct fab_input *input, const struct fab_alias *aliases,
                                  size_t count);

/** The control's name in scripts and settings, such as "slot3". */
const char *fab_control_name(enum fab_control control);

/** Find a control by that name; false if there is none. */
bool fab_control_find(const char *name, enum fab_control *control);

#endif
