#include "play/capture.h"

#include "base/command.h"
#include "picture/gif.h"
#include "picture/preview.h"

#include <fabricade/draw.h>
#include <string.h>
#include <xxhash.h>

#if defined(__x86_64__)
/* Routes the calls to AVX2 or AVX-512 code where the processor has it. */
#include <xxh_x86dispatch.h>
#define WITH_BYTE_SHUFFLES __attribute__((target_clones("avx2", "ssse3", "default")))
#else
#define WITH_BYTE_SHUFFLES
#endif

enum { PIXELS = FAB_SCREEN_WIDTH * FAB_SCREEN_HEIGHT, BAND_PIXELS = FAB_SCREEN_WIDTH * 8 };

typedef uint8_t four_pixels __attribute__((vector_size(16)));

bool fab_capture_open(struct fab_capture *capture, bool hash, const char *video,
                      const char *preview, struct fab_error *error)
{
    *capture = (struct fab_capture){.hash = hash ? XXH3_createState() : NULL};
    if (hash && XXH3_64bits_reset(capture->hash) != XXH_OK) {
        return fab_fail(error, "no memory for the frame hash");
    }
    if (preview != NULL && !fab_output_open(&capture->preview, preview, error)) {
        return false;
    }
    if (video == NULL) {
        return true;
    }
    if (!fab_output_open(&capture->video, video, error)) {
        return false;
    }
    capture->gif = fab_gif_open(capture->video.stream, FAB_SCREEN_WIDTH, FAB_SCREEN_HEIGHT, error);
    return capture->gif != NULL || fab_fail(error, "%s: %s", video, error->message);
}

static bool films_next(const struct fab_capture *capture)
{
    return capture->gif != NULL && capture->frames % 2 == 0;
}

bool fab_capture_wants_pixels(const struct fab_capture *capture)
{
    return capture->hash != NULL || capture->preview.stream != NULL || films_next(capture);
}

/* Each store runs four bytes past its pixels, and the next one writes over them. */
WITH_BYTE_SHUFFLES static void pack_band(const uint32_t *pixels, uint8_t *rgb)
{
#pragma GCC unroll 8
    for (size_t i = 0; i < BAND_PIXELS; i += 4) {
        four_pixels bytes;
        memcpy(&bytes, pixels + i, sizeof bytes);
        bytes = __builtin_shufflevector(bytes, bytes, 2, 1, 0, 6, 5, 4, 10, 9, 8, 14, 13, 12, 3, 7,
                                        11, 15);
        memcpy(rgb + 3 * i, &bytes, sizeof bytes);
    }
}

bool fab_capture_add(struct fab_capture *capture, const uint32_t *pixels, struct fab_error *error)
{
    /* A band at a time, so that the packed bytes never leave the first cache. */
    _Alignas(64) uint8_t rgb[3 * BAND_PIXELS + 4];
    for (size_t first = 0; capture->hash != NULL && first < PIXELS; first += BAND_PIXELS) {
        pack_band(pixels + first, rgb);
        XXH3_64bits_update(capture->hash, rgb, 3 * (size_t)BAND_PIXELS);
    }
    /* A GIF counts in hundredths, and 3, 3, 4 make a tenth of a second. */
    const int32_t delay = capture->frames % 6 == 4 ? 4 : 3;
    const bool added = !films_next(capture) || fab_gif_add(capture->gif, pixels, delay, error) ||
                       fab_fail(error, "%s: %s", capture->video.path, error->message);
    capture->frames++;
    return added && (capture->preview.stream == NULL ||
                     fab_preview_add(capture->preview.stream, pixels, error));
}

uint64_t fab_capture_hash(const struct fab_capture *capture)
{
    return XXH3_64bits_digest(capture->hash);
}

bool fab_capture_close(struct fab_capture *capture, struct fab_error *error)
{
    const bool filmed = capture->gif != NULL && capture->frames > 0;
    fab_gif_close(capture->gif);
    const bool previewed =
        capture->preview.stream != NULL && capture->frames > 0 && !fab_interrupted();
    const bool closed = (!filmed || fab_output_commit(&capture->video, error)) &&
                        (!previewed || fab_output_commit(&capture->preview, error));
    fab_output_discard(&capture->preview);
    fab_output_discard(&capture->video);
    XXH3_freeState(capture->hash);
    *capture = (struct fab_capture){0};
    return closed;
}
