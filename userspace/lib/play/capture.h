/* What a run keeps of its frames: their hash, a GIF and a preview. Zeroed, it keeps nothing. */
#ifndef PLAY_CAPTURE_H
#define PLAY_CAPTURE_H

#include "base/file.h"

#include <stdint.h>

struct fab_capture {
    struct XXH3_state_s *hash;
    struct fab_output video;
    struct fab_gif *gif;
    struct fab_output preview;
    int64_t frames;
};

/** `video` and `preview` may be NULL. */
bool fab_capture_open(struct fab_capture *capture, bool hash, const char *video,
                      const char *preview, struct fab_error *error);

/** Whether the next frame's pixels are needed; if not, pass NULL for them. */
bool fab_capture_wants_pixels(const struct fab_capture *capture);
bool fab_capture_add(struct fab_capture *capture, const uint32_t *pixels, struct fab_error *error);

/** XXH3, 64 bits, over the red, green and blue bytes of every frame so far. */
uint64_t fab_capture_hash(const struct fab_capture *capture);

/** Finish the files. A GIF with no frame is given up, and so is a preview that was cut short. */
bool fab_capture_close(struct fab_capture *capture, struct fab_error *error);

#endif
