/* A frame's palettes. Each is copied once, however many sprites share it, and only as far as the
 * image's highest index, so that all of a game's palettes usually fit the engine together.
 *
 * A caller may change a palette between calls, so a known one is told by its colours. A sprite
 * compares only the banks that its own pixels use. */
#ifndef DRAW_PALETTES_H
#define DRAW_PALETTES_H

#include "draw/frame.h"

enum { FAB_ALL_BANKS = 0xFFFF, FAB_ALL_FRAMES = -1 };

/** Copy a palette for this frame, at the head of its bucket. */
uint32_t fab_frame_add_palette(struct fab_canvas *canvas, const struct fab_palette *palette,
                               uint32_t count, uint16_t *bucket);

static inline bool fab_banks_agree(const fab_colour *known, const fab_colour *colours,
                                   uint32_t banks)
{
    typedef uint64_t four __attribute__((vector_size(16), aligned(4), may_alias));
    four differences = {0};
    for (; banks != 0; banks &= banks - 1) {
        const four *a = (const four *)&known[__builtin_ctz(banks) * FAB_DRAW_BANK_ENTRIES];
        const four *b = (const four *)&colours[__builtin_ctz(banks) * FAB_DRAW_BANK_ENTRIES];
        differences |= (a[0] ^ b[0]) | (a[1] ^ b[1]) | (a[2] ^ b[2]) | (a[3] ^ b[3]);
    }
    return (differences[0] | differences[1]) == 0;
}

/** The number by which this frame knows the first `count` colours of a palette, or at least those
 *  of them that are in `banks`. */
static inline uint32_t fab_frame_palette(struct fab_canvas *canvas,
                                         const struct fab_palette *palette, uint32_t count,
                                         uint32_t banks)
{
    /* A palette that is not found this soon is copied again, which is only slower. */
    enum { SEARCH_LIMIT = 8 };
    const fab_colour *colours = palette->colours;
    const uint32_t mixed =
        (uint32_t)(uintptr_t)palette + colours[1] * 3 + colours[2] * 5 + colours[count - 1] + count;
    uint16_t *bucket =
        &canvas->palette_buckets[(mixed * 0x9E3779B1U >> 16) % FAB_CANVAS_PALETTE_BUCKETS];
    banks &= (2U << (count - 1) / FAB_DRAW_BANK_ENTRIES) - 1;
    uint32_t link = *bucket;
    for (uint32_t tries = 0; link != 0 && tries < SEARCH_LIMIT; tries++) {
        const struct fab_frame_palette *known = &canvas->palettes[link - 1];
        if (known->count == count &&
            fab_banks_agree(&canvas->colours[known->colours], colours, banks)) {
            return link - 1;
        }
        link = known->next;
    }
    return fab_frame_add_palette(canvas, palette, count, bucket);
}

/** The same for drawing a frame of an image, or FAB_ALL_FRAMES, with `palette` or for NULL its own.
 */
static inline __attribute__((always_inline)) uint32_t
fab_frame_image_palette(struct fab_canvas *canvas, const struct fab_image *image, int32_t frame,
                        struct fab_image_copy *copy, const struct fab_palette *palette)
{
    if (image->format != FAB_INDEXED) {
        return 0;
    }
    if (copy != NULL && palette == NULL) {
        if (copy->palette_frame != canvas->frame) {
            copy->palette_frame = canvas->frame;
            copy->palette =
                fab_frame_palette(canvas, &image->palette, copy->colours, FAB_ALL_BANKS);
        }
        return copy->palette;
    }
    const bool has_choice =
        copy != NULL && frame != FAB_ALL_FRAMES && copy->colours > FAB_DRAW_BANK_ENTRIES;
    return fab_frame_palette(
        canvas, palette != NULL ? palette : &image->palette, copy != NULL ? copy->colours : 256,
        has_choice ? fab_store_banks(&canvas->store, copy, image, frame) : FAB_ALL_BANKS);
}

#endif
