/* The draw engine's model, but for what is built once for each instruction set. */
#include "model/draw/strip.h"

struct fab_draw_palette fab_draw_classify(const uint32_t *colours, uint16_t count)
{
    struct fab_draw_palette palette = {0};
    for (int32_t index = 0; index < count; index++) {
        const uint32_t alpha = colours[index] >> 24;
        if (alpha == 255) {
            palette.count = count;
            palette.last = (uint8_t)index;
        } else if (alpha == 0 && !palette.keyed) {
            palette.keyed = 255;
            palette.key = (uint8_t)index;
        }
    }
    if (palette.keyed && palette.key == palette.last + 1 && palette.count > 0) {
        palette.last++;
    }
    for (int32_t index = 0; index < palette.last; index++) {
        if (colours[index] >> 24 != 255 && !(palette.keyed && index == palette.key)) {
            palette.odd_first = palette.odd_count == 0 ? (uint8_t)index : palette.odd_first;
            palette.odd_count = (uint8_t)(index - palette.odd_first + 1);
        }
    }
    palette.simple = palette.count > 0 && palette.odd_count == 0;
    return palette;
}

void fab_draw_prepare(struct fab_draw_strip *strip, const uint8_t *window)
{
    if (strip->window == NULL) {
        for (size_t scale = 1; scale <= FAB_DRAW_SCALE_LIMIT; scale++) {
            for (size_t distance = 0; distance < sizeof strip->quotients[0]; distance++) {
                strip->quotients[scale][distance] = (uint8_t)(distance / scale);
            }
        }
    }
    strip->window = window;
}

static uint32_t run(uint32_t registers[FAB_PAGE_WORDS], uint8_t *window, void *chip)
{
#ifdef __x86_64__
    if (__builtin_cpu_supports("avx2")) {
        return fab_draw_run_avx2(registers, window, chip);
    }
#endif
    return fab_draw_run_baseline(registers, window, chip);
}

const struct fab_core fab_draw_core = {
    .name = "draw",
    .id = FAB_DRAW_CORE_ID,
    .region_offset = FAB_DRAW_REGION_OFFSET,
    .region_size = FAB_DRAW_REGION_SIZE,
    .chip_size = sizeof(struct fab_draw_strip),
    .run = run,
};
