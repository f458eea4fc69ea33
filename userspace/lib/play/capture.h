/* What a run keeps of its frames: their hash, and a GIF. Zeroed, it keeps nothing. */
#ifndef PLAY_CAPTURE_H
#define PLAY_CAPTURE_H

#include "base/file.h"

#include <stdint.h>

struct fab_capture {
    struct XXH3_state_s *hash;
    struct fab_output video;
    struct fab_gif *gif;
    int64_t frames;
};

/** `video` may be NULL. */
bool fab_capture_open(struct fab_capture *capture, bool hash, const char *video,
                      struct fab_error *error);

/** Whether the next frame's pixels are needed; if not, pass NULL for them. */
bool fab_capture_wants_pixels(const struct fab_capture *capture);
bool fab_capture_add(struct fab_capture *capture, const uint32_t *pixels, struct fab_error *error);

/** XXH3, 64 bits, over the red, green and blue bytes of every frame so far. */
uint64_t fab_capture_hash(const struct fab_capture *capture);

/** Finish the GIF or, if the run had no frame to film, give it up. */
bool fab_capture_close(struct fab_capture *capture, struct fab_error *error);

#endif
