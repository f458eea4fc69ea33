#include "picture/preview.h"

#include "picture/quantise.h"

#include <stdlib.h>

enum { PIXELS = FAB_PREVIEW_WIDTH * FAB_PREVIEW_HEIGHT };

static uint32_t mean_of_four(const uint32_t *corner)
{
    const uint32_t square[] = {corner[0], corner[1], corner[FAB_SCREEN_WIDTH],
                               corner[FAB_SCREEN_WIDTH + 1]};
    uint32_t red_and_blue = 0;
    uint32_t green = 0;
    for (size_t i = 0; i < FAB_COUNT(square); i++) {
        red_and_blue += square[i] & 0xFF00FFU;
        green += square[i] & 0x00FF00U;
    }
    return (red_and_blue >> 2 & 0xFF00FFU) | (green >> 2 & 0x00FF00U);
}

bool fab_preview_add(FILE *stream, const uint32_t *pixels, struct fab_error *error)
{
    struct work {
        uint32_t half[PIXELS];
        struct fab_preview_frame frame;
    } *work = calloc(1, sizeof *work);
    for (int32_t i = 0; work != NULL && i < PIXELS; i++) {
        work->half[i] = mean_of_four(
            pixels + 2 * (i / FAB_PREVIEW_WIDTH * FAB_SCREEN_WIDTH + i % FAB_PREVIEW_WIDTH));
    }
    const bool made =
        work != NULL && fab_quantise(work->half, PIXELS, work->frame.indices, &work->frame.palette);
    if (made) {
        for (size_t i = 0; i < FAB_COUNT(work->frame.palette.colours); i++) {
            work->frame.palette.colours[i] |= FAB_RGB(0);
        }
        fwrite(&work->frame, sizeof work->frame, 1, stream);
    }
    free(work);
    return made || fab_fail(error, "no memory for the preview");
}
