/* Keys: whatever can be bound to a control, on a keyboard, a mouse or a gamepad.
 * A key is its Linux event code, or one of the codes below where Linux has none. */
#ifndef INPUT_KEYS_H
#define INPUT_KEYS_H

#include <linux/input-event-codes.h>
#include <stdbool.h>
#include <stdint.h>

typedef uint16_t fab_key;

enum {
    FAB_NO_KEY = KEY_RESERVED,
    FAB_PANEL_KEY = KEY_F2,
    FAB_OVERLAY_KEY = KEY_F3,
    FAB_FULL_SCREEN_KEY = KEY_F11,

    FAB_WHEEL_UP = KEY_CNT,
    FAB_WHEEL_DOWN,
    FAB_STICK_LEFT,
    FAB_STICK_RIGHT,
    FAB_STICK_UP,
    FAB_STICK_DOWN,
    FAB_SELECT_AND_START, /* a gamepad has too few buttons, so Select shifts three of them */
    FAB_SELECT_AND_L,
    FAB_SELECT_AND_R,
};

/** Its name in the settings, such as "Space" or "Up"; NULL if it has none. */
const char *fab_key_label(fab_key key);

/** The same as the screen shows it, with arrows for words. */
const char *fab_key_cap(fab_key key);

/** These give FAB_NO_KEY for what they do not know. Names are in any case. */
fab_key fab_key_from_name(const char *name);
fab_key fab_key_from_usb_usage(uint32_t usage);
fab_key fab_key_from_keysym(uint32_t keysym);

bool fab_key_is_on_gamepad(fab_key key);

#endif
