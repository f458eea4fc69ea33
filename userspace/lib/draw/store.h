/* The engine's copies of images, in a part of the window. */
#ifndef DRAW_STORE_H
#define DRAW_STORE_H

#include <fabricade/draw.h>

enum { FAB_STORE_COPIES = 8192, FAB_STORE_SLOTS = 2 * FAB_STORE_COPIES };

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
    uint32_t start, end;
    uint32_t images_freed; /* when last looked at */
    uint32_t count;
    uint16_t slots[FAB_STORE_SLOTS];                /* a hash table of indices, plus one */
    struct fab_image_copy copies[FAB_STORE_COPIES]; /* in order of offset */
};

/** The image's copy, made now if need be and kept through `frame`; NULL if there is no room.
 *  The pointer holds until the next call. */
struct fab_image_copy *fab_store_fetch(struct fab_image_store *store, const struct fab_image *image,
                                       bool transposed, uint32_t frame);

/** The bytes from row to row in a copy `width` pixels wide. */
uint32_t fab_store_stride(const struct fab_image *image, int32_t width);

/** Write a part of one frame, in order, with that stride. The part is of the transposed frame. */
void fab_store_write_part(uint8_t *to, const struct fab_image *image, int32_t frame,
                          bool transposed, struct fab_rect part);

/** How many images this process has freed: while it stands still, no copy has become garbage. */
uint32_t fab_images_freed(void);

#endif
