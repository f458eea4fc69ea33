#include "ui/key_names.h"

#include <fabricade/ui.h>
#include <stdio.h>

static const char *const defaults[FAB_CONTROL_COUNT] = {
    "↑",     "↓",         "←",     "→",    "Space", "X",           "C",       "V",
    "Shift", "Ctrl",      "Enter", "Tab",  "1",     "2",           "3",       "4",
    "5",     "6",         "7",     "8",    "Click", "Right click", "Wheel ↑", "Wheel ↓",
    "Esc",   "Backspace", "KEY0",  "KEY1", "KEY2",  "KEY3",        "SW0",     "SW1",
    "SW2",   "SW3",       "SW4",   "SW5",  "SW6",   "SW7",         "SW8",     "SW9",
};

static char bound[FAB_CONTROL_COUNT][24];

void fab_ui_set_key_name(enum fab_control control, const char *name)
{
    snprintf(bound[control], sizeof bound[control], "%s", name != NULL ? name : "");
}

const char *fab_key_name(enum fab_control control)
{
    return bound[control][0] != '\0' ? bound[control] : defaults[control];
}
