#include "data/cache.h"
#include "map/building.h"
#include "picture/png.h"
#include "picture/sheet.h"

#include <stdio.h>

enum { PNG_FILE_LIMIT = 128 << 20 };

static void *decode(const char *path, const char *bytes, size_t size, void *context,
                    struct fab_error *error)
{
    const struct map_picture *picture = context;
    struct fab_image *image = fab_png_decode(path, bytes, size, error);
    if (image != NULL && picture->key != 0) {
        fab_image_clear_colour(image, picture->key);
    }
    if (image != NULL && picture->tint != MAP_NO_TINT) {
        fab_image_tint(image, picture->tint);
    }
    if (image == NULL || picture->frame_width == 0) {
        return image;
    }
    struct fab_image *tiles = fab_image_cut(image, picture->frame_width, picture->frame_height,
                                            picture->margin, picture->spacing);
    if (tiles == NULL) {
        fab_fail(error, "%s: no tile of %dx%d fits in its %dx%d pixels", path, picture->frame_width,
                 picture->frame_height, image->width, image->height);
    }
    fab_image_free(image);
    return tiles;
}

static void release(void *image)
{
    fab_image_free(image);
}

const char *fab_map_image_file(struct node node)
{
    const char *file = fab_node_file(node, "image");
    if (file == NULL && fab_node_has(node, "data")) {
        fab_node_fault(node, "embedded images are not supported; use a PNG file");
    }
    return file;
}

const struct fab_image *fab_map_load_picture(struct map_building *building,
                                             const struct map_picture *picture)
{
    static const struct fab_decoder decoder = {PNG_FILE_LIMIT, decode, release};
    struct node_reader *reader = picture->node.reader;
    struct map_picture context = *picture;
    char variant[96];
    snprintf(variant, sizeof variant, "%d %d %d %d %x %x", picture->frame_width,
             picture->frame_height, picture->margin, picture->spacing, picture->key, picture->tint);
    if (building->pixels > MAP_IMAGE_PIXEL_LIMIT) {
        return NULL;
    }
    const struct fab_image *image =
        fab_load_cached_image(reader->loader, picture->file, variant, &decoder, &context);
    if (image == NULL) {
        reader->faults++;
        return NULL;
    }
    building->pixels += image->width * image->height * image->frame_count;
    if (building->pixels > MAP_IMAGE_PIXEL_LIMIT) {
        fab_node_fault(picture->node, "the map's images have more than %d pixels in all",
                       MAP_IMAGE_PIXEL_LIMIT);
        return NULL;
    }
    return image;
}
