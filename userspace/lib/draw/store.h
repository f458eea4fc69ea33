/* The engine's copies of images, in a part of the window. */
#ifndef DRAW_STORE_H
#define DRAW_STORE_H

#include "model/draw/command.h"

#include <fabricade/draw.h>

enum {
    FAB_STORE_COPIES = 8192,
    FAB_STORE_SLOTS = 2 * FAB_STORE_COPIES,
    FAB_STORE_BYTES = 48 << 20
};

/** An image with its rows padded to whole beats; for diagonal flips, with x and y swapped. */
struct fab_image_copy {
    uint64_t key;
    uint32_t offset, bytes;
    uint32_t stride, frame_bytes;
    uint32_t colours;       /* its highest index, plus one */
    uint32_t drawn_in;      /* the last frame that used it */
    uint32_t palette_frame; /* the frame in which `palette` is the number of its own palette */
    uint32_t palette;
};

struct fab_image_store {
    uint8_t *window;
    uint32_t start;        /* of its FAB_STORE_BYTES */
    uint32_t images_freed; /* when last looked at */
    uint32_t count;
    uint16_t slots[FAB_STORE_SLOTS];                /* a hash table of indices, plus one */
    struct fab_image_copy copies[FAB_STORE_COPIES]; /* in order of offset */
    /* For fab_store_banks. A copy's frames count from its first beat, as each has one at least. */
    uint16_t banks[FAB_STORE_BYTES / FAB_DRAW_BEAT];
};

/** fab_store_fetch, where the first slot that it tries does not hold the key. */
struct fab_image_copy *fab_store_search(struct fab_image_store *store,
                                        const struct fab_image *image, uint64_t key,
                                        uint32_t frame);

/** The image's copy, made now if need be and kept through `frame`; NULL if there is no room.
 *  The pointer holds until the next call. */
static inline struct fab_image_copy *fab_store_fetch(struct fab_image_store *store,
                                                     const struct fab_image *image, bool transposed,
                                                     uint32_t frame)
{
    const uint64_t key = image->id * 2 + transposed;
    const uint32_t slot = store->slots[(uint32_t)key % FAB_STORE_SLOTS];
    struct fab_image_copy *copy = slot != 0 && store->copies[slot - 1].key == key
                                      ? &store->copies[slot - 1]
                                      : fab_store_search(store, image, key, frame);
    if (copy != NULL) {
        copy->drawn_in = frame;
    }
    return copy;
}

uint16_t fab_store_find_banks(const struct fab_image *image, int32_t frame);

/** A bit for each run of 16 colours that a frame of an indexed image uses. */
static inline uint32_t fab_store_banks(struct fab_image_store *store,
                                       const struct fab_image_copy *copy,
                                       const struct fab_image *image, int32_t frame)
{
    uint16_t *banks = &store->banks[(copy->offset - store->start) / FAB_DRAW_BEAT + frame];
    if (*banks == 0) {
        *banks = fab_store_find_banks(image, frame);
    }
    return *banks;
}

/** The bytes from row to row in a copy `width` pixels wide. */
uint32_t fab_store_stride(const struct fab_image *image, int32_t width);

/** Write a part of one frame, in order, with that stride. The part is of the transposed frame. */
void fab_store_write_part(uint8_t *to, const struct fab_image *image, int32_t frame,
                          bool transposed, struct fab_rect part);

/** How many images this process has freed: while it stands still, no copy has become garbage. */
uint32_t fab_images_freed(void);

#endif
