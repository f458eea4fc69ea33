#include "panel/lights.h"

enum { HIGHEST_SCORE = 999999 };

struct fab_lights fab_lights_showing(uint32_t score, uint8_t leds)
{
    struct fab_lights lights = {.leds = leds};
    uint32_t rest = score < HIGHEST_SCORE ? score : HIGHEST_SCORE;
    for (int32_t place = 0; place < FAB_DIGIT_COUNT; place++) {
        lights.digits[place] = place == 0 || rest > 0 ? (uint8_t)(rest % 10) : FAB_BLANK_DIGIT;
        rest /= 10;
    }
    return lights;
}
