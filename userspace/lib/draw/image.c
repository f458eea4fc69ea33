#include "draw/store.h"

#include <stdatomic.h>
#include <stdlib.h>

static atomic_uint images_freed;

uint32_t fab_images_freed(void)
{
    return images_freed;
}

struct fab_image *fab_image_create(int32_t width, int32_t height, int32_t frame_count,
                                   enum fab_pixel_format format)
{
    static atomic_uint_fast64_t last_id;
    const size_t pixel_size = format == FAB_INDEXED ? 1 : sizeof(fab_colour);
    struct fab_image *image = malloc(sizeof *image);
    void *pixels = calloc((size_t)height * (size_t)frame_count, (size_t)width * pixel_size);
    if (image == NULL || pixels == NULL) {
        free(image);
        free(pixels);
        return NULL;
    }
    *image = (struct fab_image){width, height, frame_count, format, pixels, {{0}}, ++last_id};
    return image;
}

void fab_image_free(struct fab_image *image)
{
    if (image != NULL) {
        free(image->pixels);
        images_freed++;
    }
    free(image);
}
