/* From cells to pixels and back. */
#ifndef LIFE_CAMERA_H
#define LIFE_CAMERA_H

#include "state.h"

enum { MIDDLE_X = FAB_SCREEN_WIDTH / 2, MIDDLE_Y = FAB_SCREEN_HEIGHT / 2 };

struct point {
    int32_t x, y;
};

/** The pixels that so many cells take, rounded down. */
static inline int32_t zoomed(int32_t cells, int32_t zoom)
{
    return zoom >= 0 ? cells * (1 << zoom) : cells >> -zoom;
}

/** Where a rectangle of cells is on the screen. It takes at least a pixel. */
struct fab_rect camera_to_screen(const struct camera *camera, struct fab_rect cells);

struct point camera_to_cell(const struct camera *camera, int32_t x, int32_t y);

/** The closest zoom at which so many cells fit an area. */
int32_t camera_zoom_to_fit(int32_t width, int32_t height, struct fab_rect area);

void camera_show(struct state *state, struct fab_rect cells, int32_t zoom);

/** Move by pixels, keeping the middle of the screen over the world. */
void camera_pan(struct state *state, int32_t x, int32_t y);

/** Zoom about a pixel; false at either end of the range. */
bool camera_zoom(struct state *state, int32_t steps, int32_t x, int32_t y);

#endif
