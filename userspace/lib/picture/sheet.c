#include "picture/sheet.h"

#include <stdbool.h>
#include <string.h>

/* As in Tiled, the margin need only be there before the first frame. */
static int32_t frames_along(int32_t length, int32_t frame, int32_t margin, int32_t spacing)
{
    const int64_t room = (int64_t)length - margin - frame;
    if (frame <= 0 || margin < 0 || spacing < 0 || room < 0) {
        return 0;
    }
    return (int32_t)(1 + room / ((int64_t)frame + spacing));
}

struct fab_image *fab_image_cut(const struct fab_image *sheet, int32_t frame_width,
                                int32_t frame_height, int32_t margin, int32_t spacing)
{
    const int32_t width = frame_width != 0 ? frame_width : sheet->width;
    const int32_t height = frame_height != 0 ? frame_height : sheet->height;
    const int32_t columns = frames_along(sheet->width, width, margin, spacing);
    const int32_t count = columns * frames_along(sheet->height, height, margin, spacing);
    struct fab_image *image =
        count > 0 ? fab_image_create(width, height, count, sheet->format) : NULL;
    if (image == NULL) {
        return NULL;
    }
    image->palette = sheet->palette;
    const size_t pixel_size = sheet->format == FAB_INDEXED ? 1 : sizeof(fab_colour);
    uint8_t *to = image->pixels;
    for (int32_t frame = 0; frame < count; frame++) {
        const size_t left = margin + frame % columns * ((size_t)width + spacing);
        const size_t top = margin + frame / columns * ((size_t)height + spacing);
        for (size_t y = top; y < top + height; y++, to += width * pixel_size) {
            memcpy(to, (const uint8_t *)sheet->pixels + (y * sheet->width + left) * pixel_size,
                   width * pixel_size);
        }
    }
    return image;
}

/* An image's colours are those of its palette, or else its pixels. */
static fab_colour *colours_of(struct fab_image *image, int32_t *count)
{
    const bool indexed = image->format == FAB_INDEXED;
    *count = indexed ? 256 : image->width * image->height * image->frame_count;
    return indexed ? image->palette.colours : image->pixels;
}

void fab_image_clear_colour(struct fab_image *image, fab_colour key)
{
    int32_t count;
    fab_colour *colours = colours_of(image, &count);
    for (int32_t i = 0; i < count; i++) {
        colours[i] = colours[i] == key ? 0 : colours[i];
    }
}

/* Tiled lays a colour over white before it multiplies, which shows where alpha is partial. */
static fab_colour tinted(fab_colour colour, uint32_t tint)
{
    const uint32_t alpha = colour >> 24;
    fab_colour result = alpha << 24;
    for (uint32_t shift = 0; shift < 24; shift += 8) {
        const uint32_t over_white = (colour >> shift & 255) * alpha + 255 * (255 - alpha);
        result |= (over_white * (tint >> shift & 255) + 255 * 255 / 2) / (255 * 255) << shift;
    }
    return result;
}

void fab_image_tint(struct fab_image *image, uint32_t tint)
{
    int32_t count;
    fab_colour *colours = colours_of(image, &count);
    for (int32_t i = 0; i < count; i++) {
        colours[i] = tinted(colours[i], tint);
    }
}
