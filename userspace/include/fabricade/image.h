/* Pictures that the draw engine can draw. An image never changes once it has been drawn. */
#ifndef FABRICADE_IMAGE_H
#define FABRICADE_IMAGE_H

#include <stdint.h>

/** 0xAARRGGBB, not premultiplied. Alpha 0 is clear and 255 is opaque. */
typedef uint32_t fab_colour;

#define FAB_RGB(rgb) ((fab_colour)(0xFF000000U | (rgb)))
#define FAB_RGBA(rgb, alpha) ((fab_colour)((uint32_t)(alpha) << 24 | (rgb)))

struct fab_palette {
    fab_colour colours[256];
};

enum fab_pixel_format {
    FAB_INDEXED,   /* a byte a pixel, into the palette */
    FAB_TRUECOLOUR /* a fab_colour a pixel */
};

/** One or more frames of equal size, such as the tiles of a tileset or the poses of a hero. */
struct fab_image {
    int32_t width; /* of one frame */
    int32_t height;
    int32_t frame_count;
    enum fab_pixel_format format;
    void *pixels; /* frame after frame, row after row, with no gaps */
    struct fab_palette palette;
    uint64_t id; /* never used twice, so the canvas can tell whether the fabric has a copy */
};

/** A clear image for the caller to fill and free; NULL when memory runs out. */
struct fab_image *fab_image_create(int32_t width, int32_t height, int32_t frame_count,
                                   enum fab_pixel_format format);

/** Release an image; NULL is allowed. */
void fab_image_free(struct fab_image *image);

#endif
