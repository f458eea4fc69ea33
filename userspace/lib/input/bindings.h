/* Which keys work which control. A key works at most one. */
#ifndef INPUT_BINDINGS_H
#define INPUT_BINDINGS_H

#include "input/keys.h"

#include <fabricade/input.h>

enum { FAB_KEYS_PER_CONTROL = 8 };

/** Each list ends at its first FAB_NO_KEY. */
struct fab_bindings {
    fab_key keys[FAB_CONTROL_COUNT][FAB_KEYS_PER_CONTROL + 1];
};

extern const struct fab_bindings fab_default_bindings;

/** Whether a key has a name and is not one that the console keeps for itself. */
bool fab_key_can_be_bound(fab_key key);

/** The control that a key works, or FAB_CONTROL_COUNT. */
enum fab_control fab_bound_control(const struct fab_bindings *bindings, fab_key key);

void fab_unbind(struct fab_bindings *bindings, fab_key key);

/** Add an unbound key after a control's others; false if there is no room. */
bool fab_bind(struct fab_bindings *bindings, enum fab_control control, fab_key key);

/** Put a key in the place of a control's first gamepad button, if it is one, or else of its first
 *  other key. A control that had the key gets the one it replaces, so none is left out of reach. */
void fab_rebind(struct fab_bindings *bindings, enum fab_control control, fab_key key);

#endif
