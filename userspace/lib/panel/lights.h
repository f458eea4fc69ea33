/* What the board's LEDs and digits show. */
#ifndef PANEL_LIGHTS_H
#define PANEL_LIGHTS_H

#include <stdint.h>

enum { FAB_LED_COUNT = 8, FAB_DIGIT_COUNT = 6, FAB_BLANK_DIGIT = 15 };

struct fab_lights {
    uint8_t leds;                    /* bit n is LEDRn */
    uint8_t digits[FAB_DIGIT_COUNT]; /* from the right */
};

/** A score has no leading zeros, and stops at 999999. */
struct fab_lights fab_lights_showing(uint32_t score, uint8_t leds);

#endif
