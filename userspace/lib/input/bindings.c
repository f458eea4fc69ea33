#include "input/bindings.h"

#include <string.h>

const struct fab_bindings fab_default_bindings = {{
    [FAB_UP] = {KEY_UP, KEY_W, BTN_DPAD_UP, FAB_STICK_UP},
    [FAB_DOWN] = {KEY_DOWN, KEY_S, BTN_DPAD_DOWN, FAB_STICK_DOWN},
    [FAB_LEFT] = {KEY_LEFT, KEY_A, BTN_DPAD_LEFT, FAB_STICK_LEFT},
    [FAB_RIGHT] = {KEY_RIGHT, KEY_D, BTN_DPAD_RIGHT, FAB_STICK_RIGHT},
    [FAB_A] = {KEY_SPACE, KEY_Z, BTN_SOUTH},
    [FAB_B] = {KEY_X, BTN_EAST},
    [FAB_X] = {KEY_C, BTN_WEST},
    [FAB_Y] = {KEY_V, BTN_NORTH},
    [FAB_L] = {KEY_LEFTSHIFT, KEY_RIGHTSHIFT, BTN_TL},
    [FAB_R] = {KEY_LEFTCTRL, KEY_RIGHTCTRL, BTN_TR},
    [FAB_START] = {KEY_ENTER, KEY_E, KEY_KPENTER, BTN_START},
    [FAB_SELECT] = {KEY_TAB, BTN_SELECT},
    [FAB_SLOT1] = {KEY_1},
    [FAB_SLOT1 + 1] = {KEY_2},
    [FAB_SLOT1 + 2] = {KEY_3},
    [FAB_SLOT1 + 3] = {KEY_4},
    [FAB_SLOT1 + 4] = {KEY_5},
    [FAB_SLOT1 + 5] = {KEY_6},
    [FAB_SLOT1 + 6] = {KEY_7},
    [FAB_SLOT8] = {KEY_8},
    [FAB_CLICK] = {BTN_LEFT, BTN_TR2},
    [FAB_ALTCLICK] = {BTN_RIGHT, BTN_TL2},
    [FAB_WHEELUP] = {FAB_WHEEL_UP, BTN_THUMBL},
    [FAB_WHEELDOWN] = {FAB_WHEEL_DOWN, BTN_THUMBR, FAB_SELECT_AND_R},
    [FAB_PAUSE] = {KEY_ESC, KEY_P, BTN_MODE, FAB_SELECT_AND_START},
    [FAB_REWIND] = {KEY_BACKSPACE, KEY_R, FAB_SELECT_AND_L},
}};

bool fab_key_can_be_bound(fab_key key)
{
    return fab_key_label(key) != NULL && key != FAB_PANEL_KEY && key != FAB_OVERLAY_KEY &&
           key != FAB_FULL_SCREEN_KEY;
}

/* The key's place in a list, or the list's end. */
static size_t place_of(const fab_key *list, fab_key key)
{
    size_t place = 0;
    while (list[place] != FAB_NO_KEY && list[place] != key) {
        place++;
    }
    return place;
}

enum fab_control fab_bound_control(const struct fab_bindings *bindings, fab_key key)
{
    enum fab_control control = 0;
    while (control < FAB_CONTROL_COUNT &&
           bindings->keys[control][place_of(bindings->keys[control], key)] == FAB_NO_KEY) {
        control++;
    }
    return control;
}

void fab_unbind(struct fab_bindings *bindings, fab_key key)
{
    const enum fab_control control = fab_bound_control(bindings, key);
    if (control != FAB_CONTROL_COUNT) {
        fab_key *list = bindings->keys[control];
        const size_t place = place_of(list, key);
        memmove(&list[place], &list[place + 1], (FAB_KEYS_PER_CONTROL - place) * sizeof *list);
    }
}

bool fab_bind(struct fab_bindings *bindings, enum fab_control control, fab_key key)
{
    const size_t end = place_of(bindings->keys[control], FAB_NO_KEY);
    if (end < FAB_KEYS_PER_CONTROL) {
        bindings->keys[control][end] = key;
    }
    return end < FAB_KEYS_PER_CONTROL;
}

void fab_rebind(struct fab_bindings *bindings, enum fab_control control, fab_key key)
{
    fab_key *list = bindings->keys[control];
    size_t place = 0;
    while (place < FAB_KEYS_PER_CONTROL - 1 && list[place] != FAB_NO_KEY &&
           fab_key_is_on_gamepad(list[place]) != fab_key_is_on_gamepad(key)) {
        place++;
    }
    const enum fab_control owner = fab_bound_control(bindings, key);
    if (owner != FAB_CONTROL_COUNT && list[place] != FAB_NO_KEY) {
        bindings->keys[owner][place_of(bindings->keys[owner], key)] = list[place];
    } else {
        fab_unbind(bindings, key);
    }
    list[place] = key;
}
