/* Life patterns, in every format. */
#include "fuzz/fuzz.h"

#include <fabricade/life.h>

static void prepare(void)
{
    fuzz_seed_files("tests/life/cases/*.{rle,cells,lif,mc,gz}");
}

static void try_input(const uint8_t *bytes, size_t size)
{
    struct fab_error error;
    struct fab_life_pattern pattern;
    if (!fab_life_pattern_load(&pattern, fuzz_file("pattern", bytes, size), NULL, &error)) {
        fuzz_require_named(&error, "pattern");
        return;
    }
    const struct fab_life_bounds *bounds = &pattern.bounds;
    const int32_t width = bounds->width != 0 ? bounds->width : FAB_LIFE_MAX_SIDE;
    const int32_t height = bounds->height != 0 ? bounds->height : FAB_LIFE_MAX_SIDE;
    struct fab_rect place;
    if (fab_life_pattern_place(&pattern, width, height, &place, &error)) {
        fuzz_require(place.x >= 0 && place.y >= 0 && place.x + pattern.cells.width <= width &&
                         place.y + pattern.cells.height <= height,
                     "it is placed outside the world");
    }
    fab_life_pattern_release(&pattern);
}

const struct fuzz_target fuzz_pattern = {prepare, try_input, true};
