#include "draw/art.h"

#include <check.h>
#include <fabricade/numbers.h>

bool one_in(uint32_t *generator, int32_t odds)
{
    return fab_random_between(generator, 1, odds) == 1;
}

fab_colour random_colour(uint32_t *generator)
{
    const fab_colour colour = fab_random(generator);
    return one_in(generator, 2) ? FAB_RGB(colour) : one_in(generator, 4) ? colour >> 8 : colour;
}

struct fab_palette random_palette(uint32_t *generator)
{
    struct fab_palette palette;
    const int32_t kind = fab_random_between(generator, 0, 4);
    for (int32_t index = 0; index < 256; index++) {
        const bool anything = kind == 4 || (kind == 3 && one_in(generator, 100));
        palette.colours[index] =
            anything ? random_colour(generator) : FAB_RGB(fab_random(generator));
    }
    if (kind > 0) {
        palette.colours[kind == 1 ? 0 : fab_random_between(generator, 0, 20)] &= 0xFFFFFF;
    }
    return palette;
}

int32_t random_scale(uint32_t *generator)
{
    return one_in(generator, 2) ? 1
                                : fab_random_between(generator, 2, one_in(generator, 4) ? 64 : 9);
}

struct fab_image *random_image(uint32_t *generator, int32_t width, int32_t height, int32_t frames)
{
    const bool indexed = !one_in(generator, 4);
    struct fab_image *image =
        fab_image_create(width, height, frames, indexed ? FAB_INDEXED : FAB_TRUECOLOUR);
    ck_assert_ptr_nonnull(image);
    image->palette = random_palette(generator);
    const int32_t highest = one_in(generator, 2) ? 255 : fab_random_between(generator, 0, 40);
    for (int32_t at = 0; at < width * height * frames; at++) {
        if (indexed) {
            ((uint8_t *)image->pixels)[at] = (uint8_t)fab_random_between(generator, 0, highest);
        } else {
            ((fab_colour *)image->pixels)[at] = random_colour(generator);
        }
    }
    return image;
}
