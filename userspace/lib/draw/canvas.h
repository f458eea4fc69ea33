/* The draw engine's driver, as the library and the commands use it. Games see <fabricade/draw.h>.
 */
#ifndef DRAW_CANVAS_H
#define DRAW_CANVAS_H

#include <fabricade/backend.h>
#include <fabricade/draw.h>
#include <fabricade/error.h>

/** Take the draw core, which serves one canvas at a time. Images are copied to its memory when
 *  they are first drawn. */
struct fab_canvas *fab_canvas_open(enum fab_backend backend, struct fab_error *error);

/** Let go of the core; NULL is allowed. */
void fab_canvas_close(struct fab_canvas *canvas);

enum fab_backend fab_canvas_backend(const struct fab_canvas *canvas);

/** The core itself, for tests and benchmarks. The canvas keeps it. */
struct fab_device *fab_canvas_device(struct fab_canvas *canvas);

/** Begin a frame with an empty list, over a plain colour. */
void fab_canvas_begin(struct fab_canvas *canvas, fab_colour background);

/** A 640x480 XRGB8888 buffer that a display lends, inside the window that the canvas's own
 *  core uses. So a board's display can lend one only to a canvas on `uio`. */
struct fab_target {
    uint32_t offset;
    const uint32_t *pixels; /* the display's own mapping of it */
};

/** Run the list and wait for it, into `target` or, for NULL, the canvas's own buffer. The list
 *  stays, so that more can be drawn over it and rendered again. */
bool fab_canvas_render(struct fab_canvas *canvas, const struct fab_target *target,
                       struct fab_error *error);

/** The last rendered frame in cached memory, copied at most once. It holds until the next render.
 *  The top byte of each pixel is 0. */
const uint32_t *fab_canvas_pixels(struct fab_canvas *canvas);

/** What the last render cost. */
struct fab_canvas_load {
    uint32_t commands;
    uint64_t clocks; /* 0 on the model */
};

struct fab_canvas_load fab_canvas_load(struct fab_canvas *canvas);

#endif
