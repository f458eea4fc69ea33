#include "display/scale.h"

#include <fabricade/numbers.h>
#include <string.h>

enum { LARGEST_SCALE = 9, VECTOR = 4 };

typedef uint32_t pixel_vector __attribute__((vector_size(VECTOR * 4), aligned(4), may_alias));

struct fab_rect fab_picture_area(int32_t width, int32_t height)
{
    const int32_t scale =
        fab_clamp(fab_min(width / FAB_SCREEN_WIDTH, height / FAB_SCREEN_HEIGHT), 1, LARGEST_SCALE);
    const int32_t wide = FAB_SCREEN_WIDTH * scale;
    const int32_t tall = FAB_SCREEN_HEIGHT * scale;
    return (struct fab_rect){(width - wide) / 2, (height - tall) / 2, wide, tall};
}

/* Each store runs past its pixel's end, and the next one writes over the excess. */
static void widen(const uint32_t *row, int32_t scale, uint32_t *wide)
{
    for (int32_t x = 0; x < FAB_SCREEN_WIDTH; x++) {
        const pixel_vector pixel = {row[x], row[x], row[x], row[x]};
        for (int32_t i = 0; i < scale; i += VECTOR) {
            *(pixel_vector *)&wide[x * scale + i] = pixel;
        }
    }
}

void fab_scale_picture(const uint32_t *picture, const struct fab_surface *surface)
{
    const struct fab_rect area = fab_picture_area(surface->width, surface->height);
    const int32_t scale = area.width / FAB_SCREEN_WIDTH;
    const int32_t left = fab_max(area.x, 0);
    const size_t bytes = fab_min(area.width, surface->width) * sizeof *picture;
    uint32_t wide[FAB_SCREEN_WIDTH * LARGEST_SCALE + VECTOR];
    for (int32_t line = 0; line < FAB_SCREEN_HEIGHT; line++) {
        const uint32_t *row = &picture[line * FAB_SCREEN_WIDTH];
        if (scale > 1) {
            widen(row, scale, wide);
            row = wide;
        }
        const int32_t top = area.y + line * scale;
        for (int32_t y = fab_max(top, 0); y < fab_min(top + scale, surface->height); y++) {
            memcpy(&surface->pixels[y * surface->stride + left], &row[left - area.x], bytes);
        }
    }
}
