/* A frame's palettes. Each is copied once, however many sprites share it, and only as far as the
 * image's highest index, so that all of a game's palettes usually fit the engine together. */
#include "draw/frame.h"

#include <string.h>

/* A palette that is not found this soon is copied again, which is only slower. */
enum { SEARCH_LIMIT = 8 };

static uint32_t bucket_of(const struct fab_palette *palette, uint32_t count)
{
    const fab_colour *colours = palette->colours;
    const uint32_t mixed =
        (uint32_t)(uintptr_t)palette + colours[1] * 3 + colours[2] * 5 + colours[count - 1] + count;
    return (mixed * 0x9E3779B1U >> 16) % FAB_CANVAS_PALETTE_BUCKETS;
}

uint32_t fab_frame_palette(struct fab_canvas *canvas, const struct fab_palette *palette,
                           uint32_t count)
{
    const uint32_t bytes = count * (uint32_t)sizeof(fab_colour);
    uint16_t *bucket = &canvas->palette_buckets[bucket_of(palette, count)];
    uint32_t link = *bucket;
    for (uint32_t tries = 0; link != 0 && tries < SEARCH_LIMIT; tries++) {
        const struct fab_frame_palette *known = &canvas->palettes[link - 1];
        if (known->count == count &&
            memcmp(&canvas->colours[known->colours], palette->colours, bytes) == 0) {
            return link - 1;
        }
        link = known->next;
    }
    if (canvas->palette_count == FAB_CANVAS_PALETTES) {
        fab_frame_fail(canvas, "a frame can hold %d palettes", FAB_CANVAS_PALETTES);
        return 0;
    }
    const uint32_t offset = fab_frame_reserve(canvas, bytes);
    if (offset == 0) {
        return 0;
    }
    memcpy(canvas->window + offset, palette->colours, bytes);
    memcpy(&canvas->colours[canvas->colour_count], palette->colours, bytes);
    canvas->palettes[canvas->palette_count] = (struct fab_frame_palette){
        .colours = canvas->colour_count, .count = count, .offset = offset, .next = *bucket};
    /* Each starts a cache line, for the comparison's sake. */
    canvas->colour_count += (count + 15) & ~15U;
    *bucket = (uint16_t)++canvas->palette_count;
    return canvas->palette_count - 1;
}

uint32_t fab_frame_image_palette(struct fab_canvas *canvas, const struct fab_image *image,
                                 struct fab_image_copy *copy, const struct fab_palette *palette)
{
    if (image->format != FAB_INDEXED) {
        return 0;
    }
    if (copy == NULL) {
        return fab_frame_palette(canvas, palette != NULL ? palette : &image->palette, 256);
    }
    if (palette != NULL) {
        return fab_frame_palette(canvas, palette, copy->colours);
    }
    if (copy->palette_frame != canvas->frame) {
        copy->palette_frame = canvas->frame;
        copy->palette = fab_frame_palette(canvas, &image->palette, copy->colours);
    }
    return copy->palette;
}
