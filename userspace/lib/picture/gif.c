#include "picture/gif.h"
#include "picture/colour_set.h"
#include "picture/quantise.h"

#include <errno.h>
#include <fabricade/draw.h>
#include <fabricade/numbers.h>
#include <gif_lib.h>
#include <stdlib.h>
#include <string.h>

enum { RGB_MASK = 0xFFFFFF };

/* Stands for a pixel that is left as it was, and is stored as the transparent index. */
static const uint32_t UNCHANGED = 0x1000000;

struct fab_gif {
    GifFileType *file;
    FILE *stream;
    int32_t width, height;
    bool exact;         /* whether what shows is `previous`, colour for colour */
    uint32_t *previous; /* before the first frame, values that match no pixel */
    uint32_t *patch;    /* the changed rectangle's pixels */
    uint8_t *indices;   /* and their indices in `colours` */
    struct colour_set colours;
};

static int put_bytes(GifFileType *file, const GifByteType *bytes, int size)
{
    return (int)fwrite(bytes, 1, (size_t)size, file->UserData);
}

static bool fail_writing(const struct fab_gif *gif, struct fab_error *error)
{
    return fab_fail(error, "cannot write the GIF: %s",
                    ferror(gif->stream) ? strerror(errno) : GifErrorString(gif->file->Error));
}

static bool write_header(const struct fab_gif *gif)
{
    static const uint8_t loop_for_ever[] = {1, 0, 0};
    GifFileType *file = gif->file;
    EGifSetGifVersion(file, true);
    return EGifPutScreenDesc(file, gif->width, gif->height, 8, 0, NULL) &&
           EGifPutExtensionLeader(file, APPLICATION_EXT_FUNC_CODE) &&
           EGifPutExtensionBlock(file, 11, "NETSCAPE2.0") &&
           EGifPutExtensionBlock(file, sizeof loop_for_ever, loop_for_ever) &&
           EGifPutExtensionTrailer(file);
}

struct fab_gif *fab_gif_open(FILE *stream, int32_t width, int32_t height, struct fab_error *error)
{
    if (width < 1 || height < 1 || width > FAB_GIF_SIDE_LIMIT || height > FAB_GIF_SIDE_LIMIT) {
        fab_fail(error, "a GIF is 1 to %d pixels a side, not %dx%d", FAB_GIF_SIDE_LIMIT, width,
                 height);
        return NULL;
    }
    const size_t count = (size_t)width * height;
    struct fab_gif *gif = malloc(sizeof *gif);
    if (gif != NULL) {
        *gif = (struct fab_gif){.file = EGifOpen(stream, put_bytes, NULL),
                                .stream = stream,
                                .width = width,
                                .height = height,
                                .exact = true,
                                .previous = calloc(count, sizeof *gif->previous),
                                .patch = calloc(count, sizeof *gif->patch),
                                .indices = malloc(count)};
    }
    if (gif == NULL || !gif->file || !gif->previous || !gif->patch || !gif->indices) {
        fab_fail(error, "out of memory");
    } else if (write_header(gif) || fail_writing(gif, error)) {
        memset(gif->previous, 0xFF, count * sizeof *gif->previous);
        return gif;
    }
    fab_gif_close(gif);
    return NULL;
}

/* The box round the pixels that differ from the last frame's, and at least one pixel. */
static struct fab_rect find_change(const struct fab_gif *gif, const uint32_t *pixels,
                                   int32_t *changed)
{
    int32_t left = gif->width, right = 0, top = gif->height, bottom = 0;
    const uint32_t *previous = gif->previous;
    *changed = 0;
    for (int32_t y = 0; y < gif->height; y++) {
        for (int32_t x = 0; x < gif->width; x++) {
            if ((*pixels++ & RGB_MASK) != *previous++) {
                left = fab_min(left, x);
                right = fab_max(right, x + 1);
                top = fab_min(top, y);
                bottom = y + 1;
                ++*changed;
            }
        }
    }
    return *changed == 0 ? (struct fab_rect){0, 0, 1, 1}
                         : (struct fab_rect){left, top, right - left, bottom - top};
}

/* Fill the patch and index it exactly; false if it has too many colours. */
static bool take_patch(struct fab_gif *gif, const uint32_t *pixels, struct fab_rect area,
                       bool mark_unchanged)
{
    int32_t count = 0;
    for (int32_t y = area.y; y < area.y + area.height; y++) {
        for (int32_t at = y * gif->width + area.x, end = at + area.width; at < end; at++) {
            const uint32_t colour = pixels[at] & RGB_MASK;
            gif->patch[count++] =
                mark_unchanged && colour == gif->previous[at] ? UNCHANGED : colour;
        }
    }
    gif->colours = (struct colour_set){0};
    for (int32_t i = 0; i < count; i++) {
        const int32_t index = colour_set_add(&gif->colours, gif->patch[i]);
        if (index < 0) {
            return false;
        }
        gif->indices[i] = (uint8_t)index;
    }
    return true;
}

static bool write_patch(const struct fab_gif *gif, struct fab_rect area, int32_t delay)
{
    GraphicsControlBlock control = {.DisposalMode = DISPOSE_DO_NOT,
                                    .DelayTime = fab_clamp(delay, 0, UINT16_MAX),
                                    .TransparentColor = NO_TRANSPARENT_COLOR};
    GifColorType colours[256];
    for (int i = 0; i < 256; i++) {
        const uint32_t colour = gif->colours.palette.colours[i];
        colours[i] =
            (GifColorType){(uint8_t)(colour >> 16), (uint8_t)(colour >> 8), (uint8_t)colour};
        control.TransparentColor = colour == UNCHANGED ? i : control.TransparentColor;
    }
    const int bits = GifBitSize(gif->colours.count);
    const ColorMapObject map = {.ColorCount = 1 << bits, .BitsPerPixel = bits, .Colors = colours};
    uint8_t extension[4];
    const int size = (int)EGifGCBToExtension(&control, extension);
    return EGifPutExtension(gif->file, GRAPHICS_EXT_FUNC_CODE, size, extension) &&
           EGifPutImageDesc(gif->file, area.x, area.y, area.width, area.height, false, &map) &&
           EGifPutLine(gif->file, gif->indices, area.width * area.height);
}

bool fab_gif_add(struct fab_gif *gif, const uint32_t *pixels, int32_t delay,
                 struct fab_error *error)
{
    struct fab_rect area = {0, 0, gif->width, gif->height};
    /* The first frame that fits after a quantised one replaces all of it. */
    if (!gif->exact && take_patch(gif, pixels, area, false)) {
        gif->exact = true;
    } else {
        int32_t changed;
        area = find_change(gif, pixels, &changed);
        /* Where most pixels change, as in a scroll, holes only break up the runs. */
        const bool sparse = changed < area.width * area.height / 4;
        if (!take_patch(gif, pixels, area, sparse) && !take_patch(gif, pixels, area, !sparse)) {
            gif->exact = false;
            take_patch(gif, pixels, area, false);
            gif->colours.count = 256;
            if (!fab_quantise(gif->patch, area.width * area.height, gif->indices,
                              &gif->colours.palette)) {
                return fab_fail(error, "out of memory");
            }
        }
    }
    for (int32_t i = 0; i < gif->width * gif->height; i++) {
        gif->previous[i] = pixels[i] & RGB_MASK;
    }
    return write_patch(gif, area, delay) || fail_writing(gif, error);
}

void fab_gif_close(struct fab_gif *gif)
{
    if (gif != NULL) {
        EGifCloseFile(gif->file, NULL);
        free(gif->previous);
        free(gif->patch);
        free(gif->indices);
    }
    free(gif);
}
