/* Pictures and sounds among a game's data files. */
#include "data/cache.h"
#include "picture/png.h"
#include "picture/sheet.h"
#include "sound/sound.h"

enum { LARGEST_PNG = 64 << 20 };

struct frame_size {
    int32_t width, height;
};

static void *decode_image(const char *path, const char *bytes, size_t size, void *context,
                          struct fab_error *error)
{
    const struct frame_size *frame = context;
    struct fab_image *sheet = fab_png_decode(path, bytes, size, error);
    if (sheet == NULL || (frame->width == 0 && frame->height == 0)) {
        return sheet;
    }
    struct fab_image *frames = fab_image_cut(sheet, frame->width, frame->height, 0, 0);
    if (frames == NULL) {
        fab_fail(error, "%s: is %dx%d, too small for frames of %dx%d", path, sheet->width,
                 sheet->height, frame->width, frame->height);
    }
    fab_image_free(sheet);
    return frames;
}

static void release_image(void *image)
{
    fab_image_free(image);
}

const struct fab_image *fab_load_image(struct fab_loader *loader, const char *name,
                                       int32_t frame_width, int32_t frame_height)
{
    static const struct fab_decoder decoder = {LARGEST_PNG, decode_image, release_image};
    char variant[32];
    snprintf(variant, sizeof variant, "%dx%d", frame_width, frame_height);
    return fab_load_cached_image(loader, name, variant, &decoder,
                                 &(struct frame_size){frame_width, frame_height});
}

const struct fab_image *fab_load_sheet(struct fab_loader *loader, const char *name,
                                       int32_t frame_width, int32_t frame_height, int32_t frames)
{
    const struct fab_image *image = fab_load_image(loader, name, frame_width, frame_height);
    if (image != NULL && image->frame_count < frames) {
        fab_load_fault(loader, name, NULL, "needs %d frames of %dx%d, but has %d", frames,
                       image->width, image->height, image->frame_count);
        return NULL;
    }
    return image;
}

static void *decode_sound(const char *path, const char *bytes, size_t size, void *context,
                          struct fab_error *error)
{
    (void)context;
    return fab_sound_decode(path, bytes, size, error);
}

static void release_sound(void *sound)
{
    fab_sound_release(sound);
}

const struct fab_sound *fab_load_sound(struct fab_loader *loader, const char *name)
{
    static const struct fab_decoder decoder = {FAB_SOUND_FILE_LIMIT, decode_sound, release_sound};
    return fab_load_cached(loader, name, NULL, &decoder, NULL);
}
