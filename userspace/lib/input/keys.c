#include "input/keys.h"

#include <fabricade/error.h>
#include <string.h>
#include <strings.h>

/* A window names keys by their USB usage and VNC by their X keysym. A key may go down as one
 * keysym and come up, with Shift, as the other. */
static const struct {
    const char *name;
    fab_key key;
    uint8_t usb_usage;
    uint16_t keysym, shifted_keysym;
} keys[] = {
    {"A", KEY_A, 4, 'a', 'A'},
    {"B", KEY_B, 5, 'b', 'B'},
    {"C", KEY_C, 6, 'c', 'C'},
    {"D", KEY_D, 7, 'd', 'D'},
    {"E", KEY_E, 8, 'e', 'E'},
    {"F", KEY_F, 9, 'f', 'F'},
    {"G", KEY_G, 10, 'g', 'G'},
    {"H", KEY_H, 11, 'h', 'H'},
    {"I", KEY_I, 12, 'i', 'I'},
    {"J", KEY_J, 13, 'j', 'J'},
    {"K", KEY_K, 14, 'k', 'K'},
    {"L", KEY_L, 15, 'l', 'L'},
    {"M", KEY_M, 16, 'm', 'M'},
    {"N", KEY_N, 17, 'n', 'N'},
    {"O", KEY_O, 18, 'o', 'O'},
    {"P", KEY_P, 19, 'p', 'P'},
    {"Q", KEY_Q, 20, 'q', 'Q'},
    {"R", KEY_R, 21, 'r', 'R'},
    {"S", KEY_S, 22, 's', 'S'},
    {"T", KEY_T, 23, 't', 'T'},
    {"U", KEY_U, 24, 'u', 'U'},
    {"V", KEY_V, 25, 'v', 'V'},
    {"W", KEY_W, 26, 'w', 'W'},
    {"X", KEY_X, 27, 'x', 'X'},
    {"Y", KEY_Y, 28, 'y', 'Y'},
    {"Z", KEY_Z, 29, 'z', 'Z'},
    {"1", KEY_1, 30, '1', '!'},
    {"2", KEY_2, 31, '2', '@'},
    {"3", KEY_3, 32, '3', '#'},
    {"4", KEY_4, 33, '4', '$'},
    {"5", KEY_5, 34, '5', '%'},
    {"6", KEY_6, 35, '6', '^'},
    {"7", KEY_7, 36, '7', '&'},
    {"8", KEY_8, 37, '8', '*'},
    {"9", KEY_9, 38, '9', '('},
    {"0", KEY_0, 39, '0', ')'},
    {"Enter", KEY_ENTER, 40, 0xFF0D, 0},
    {"Esc", KEY_ESC, 41, 0xFF1B, 0},
    {"Backspace", KEY_BACKSPACE, 42, 0xFF08, 0},
    {"Tab", KEY_TAB, 43, 0xFF09, 0xFE20},
    {"Space", KEY_SPACE, 44, ' ', 0},
    {"-", KEY_MINUS, 45, '-', '_'},
    {"=", KEY_EQUAL, 46, '=', '+'},
    {"[", KEY_LEFTBRACE, 47, '[', '{'},
    {"]", KEY_RIGHTBRACE, 48, ']', '}'},
    {";", KEY_SEMICOLON, 51, ';', ':'},
    {"`", KEY_GRAVE, 53, '`', '~'},
    {",", KEY_COMMA, 54, ',', '<'},
    {".", KEY_DOT, 55, '.', '>'},
    {"/", KEY_SLASH, 56, '/', '?'},
    {"Backslash", KEY_BACKSLASH, 49, '\\', '|'},
    {"'", KEY_APOSTROPHE, 52, '\'', '"'},
    {"Caps Lock", KEY_CAPSLOCK, 57, 0xFFE5, 0},
    {"F1", KEY_F1, 58, 0xFFBE, 0},
    {"F2", KEY_F2, 59, 0xFFBF, 0},
    {"F3", KEY_F3, 60, 0xFFC0, 0},
    {"F4", KEY_F4, 61, 0xFFC1, 0},
    {"F5", KEY_F5, 62, 0xFFC2, 0},
    {"F6", KEY_F6, 63, 0xFFC3, 0},
    {"F7", KEY_F7, 64, 0xFFC4, 0},
    {"F8", KEY_F8, 65, 0xFFC5, 0},
    {"F9", KEY_F9, 66, 0xFFC6, 0},
    {"F10", KEY_F10, 67, 0xFFC7, 0},
    {"F11", KEY_F11, 68, 0xFFC8, 0},
    {"F12", KEY_F12, 69, 0xFFC9, 0},
    {"Insert", KEY_INSERT, 73, 0xFF63, 0},
    {"Home", KEY_HOME, 74, 0xFF50, 0},
    {"Page Up", KEY_PAGEUP, 75, 0xFF55, 0},
    {"Delete", KEY_DELETE, 76, 0xFFFF, 0},
    {"End", KEY_END, 77, 0xFF57, 0},
    {"Page Down", KEY_PAGEDOWN, 78, 0xFF56, 0},
    {"Right", KEY_RIGHT, 79, 0xFF53, 0},
    {"Left", KEY_LEFT, 80, 0xFF51, 0},
    {"Down", KEY_DOWN, 81, 0xFF54, 0},
    {"Up", KEY_UP, 82, 0xFF52, 0},
    {"Keypad /", KEY_KPSLASH, 84, 0xFFAF, 0},
    {"Keypad *", KEY_KPASTERISK, 85, 0xFFAA, 0},
    {"Keypad -", KEY_KPMINUS, 86, 0xFFAD, 0},
    {"Keypad +", KEY_KPPLUS, 87, 0xFFAB, 0},
    {"Keypad Enter", KEY_KPENTER, 88, 0xFF8D, 0},
    {"Keypad 1", KEY_KP1, 89, 0xFFB1, 0xFF9C},
    {"Keypad 2", KEY_KP2, 90, 0xFFB2, 0xFF99},
    {"Keypad 3", KEY_KP3, 91, 0xFFB3, 0xFF9B},
    {"Keypad 4", KEY_KP4, 92, 0xFFB4, 0xFF96},
    {"Keypad 5", KEY_KP5, 93, 0xFFB5, 0xFF9D},
    {"Keypad 6", KEY_KP6, 94, 0xFFB6, 0xFF98},
    {"Keypad 7", KEY_KP7, 95, 0xFFB7, 0xFF95},
    {"Keypad 8", KEY_KP8, 96, 0xFFB8, 0xFF97},
    {"Keypad 9", KEY_KP9, 97, 0xFFB9, 0xFF9A},
    {"Keypad 0", KEY_KP0, 98, 0xFFB0, 0xFF9E},
    {"Keypad .", KEY_KPDOT, 99, 0xFFAE, 0xFF9F},
    {"Ctrl", KEY_LEFTCTRL, 224, 0xFFE3, 0},
    {"Shift", KEY_LEFTSHIFT, 225, 0xFFE1, 0},
    {"Alt", KEY_LEFTALT, 226, 0xFFE9, 0xFFE7},
    {"Right Ctrl", KEY_RIGHTCTRL, 228, 0xFFE4, 0},
    {"Right Shift", KEY_RIGHTSHIFT, 229, 0xFFE2, 0},
    {"Right Alt", KEY_RIGHTALT, 230, 0xFFEA, 0xFE03},
    {"Click", BTN_LEFT, 0, 0, 0},
    {"Right click", BTN_RIGHT, 0, 0, 0},
    {"Middle click", BTN_MIDDLE, 0, 0, 0},
    {"Mouse Back", BTN_SIDE, 0, 0, 0},
    {"Mouse Forward", BTN_EXTRA, 0, 0, 0},
    {"Wheel Up", FAB_WHEEL_UP, 0, 0, 0},
    {"Wheel Down", FAB_WHEEL_DOWN, 0, 0, 0},
    {"Pad A", BTN_SOUTH, 0, 0, 0},
    {"Pad B", BTN_EAST, 0, 0, 0},
    {"Pad X", BTN_WEST, 0, 0, 0},
    {"Pad Y", BTN_NORTH, 0, 0, 0},
    {"Pad L", BTN_TL, 0, 0, 0},
    {"Pad R", BTN_TR, 0, 0, 0},
    {"Pad L2", BTN_TL2, 0, 0, 0},
    {"Pad R2", BTN_TR2, 0, 0, 0},
    {"Pad L3", BTN_THUMBL, 0, 0, 0},
    {"Pad R3", BTN_THUMBR, 0, 0, 0},
    {"Pad Select", BTN_SELECT, 0, 0, 0},
    {"Pad Start", BTN_START, 0, 0, 0},
    {"Pad Home", BTN_MODE, 0, 0, 0},
    {"Pad Up", BTN_DPAD_UP, 0, 0, 0},
    {"Pad Down", BTN_DPAD_DOWN, 0, 0, 0},
    {"Pad Left", BTN_DPAD_LEFT, 0, 0, 0},
    {"Pad Right", BTN_DPAD_RIGHT, 0, 0, 0},
    {"Pad Stick Up", FAB_STICK_UP, 0, 0, 0},
    {"Pad Stick Down", FAB_STICK_DOWN, 0, 0, 0},
    {"Pad Stick Left", FAB_STICK_LEFT, 0, 0, 0},
    {"Pad Stick Right", FAB_STICK_RIGHT, 0, 0, 0},
    {"Pad Select+Start", FAB_SELECT_AND_START, 0, 0, 0},
    {"Pad Select+L", FAB_SELECT_AND_L, 0, 0, 0},
    {"Pad Select+R", FAB_SELECT_AND_R, 0, 0, 0},
};

const char *fab_key_label(fab_key key)
{
    for (size_t i = 0; i < FAB_COUNT(keys); i++) {
        if (keys[i].key == key) {
            return keys[i].name;
        }
    }
    return NULL;
}

const char *fab_key_cap(fab_key key)
{
    static const struct {
        fab_key key;
        const char *cap;
    } caps[] = {
        {KEY_UP, "↑"},    {KEY_DOWN, "↓"},           {KEY_LEFT, "←"},
        {KEY_RIGHT, "→"}, {FAB_WHEEL_UP, "Wheel ↑"}, {FAB_WHEEL_DOWN, "Wheel ↓"},
    };
    for (size_t i = 0; i < FAB_COUNT(caps); i++) {
        if (caps[i].key == key) {
            return caps[i].cap;
        }
    }
    return fab_key_label(key);
}

fab_key fab_key_from_name(const char *name)
{
    for (size_t i = 0; i < FAB_COUNT(keys); i++) {
        if (strcasecmp(keys[i].name, name) == 0) {
            return keys[i].key;
        }
    }
    return FAB_NO_KEY;
}

fab_key fab_key_from_usb_usage(uint32_t usage)
{
    for (size_t i = 0; usage != 0 && i < FAB_COUNT(keys); i++) {
        if (keys[i].usb_usage == usage) {
            return keys[i].key;
        }
    }
    return FAB_NO_KEY;
}

fab_key fab_key_from_keysym(uint32_t keysym)
{
    for (size_t i = 0; keysym != 0 && i < FAB_COUNT(keys); i++) {
        if (keys[i].keysym == keysym || keys[i].shifted_keysym == keysym) {
            return keys[i].key;
        }
    }
    return FAB_NO_KEY;
}

bool fab_key_is_on_gamepad(fab_key key)
{
    const char *name = fab_key_label(key);
    return name != NULL && strncmp(name, "Pad ", 4) == 0;
}
