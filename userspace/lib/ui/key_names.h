/* The names that key caps show. */
#ifndef UI_KEY_NAMES_H
#define UI_KEY_NAMES_H

#include <fabricade/input.h>

/** Name the key that is bound to a control. The name is copied; NULL or "" restores the default. */
void fab_ui_set_key_name(enum fab_control control, const char *name);

#endif
