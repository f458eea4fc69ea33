#include "camera.h"

static struct point corner_of_world(const struct camera *camera)
{
    return (struct point){MIDDLE_X - fab_whole(zoomed(camera->x, camera->zoom)),
                          MIDDLE_Y - fab_whole(zoomed(camera->y, camera->zoom))};
}

struct fab_rect camera_to_screen(const struct camera *camera, struct fab_rect cells)
{
    const struct point corner = corner_of_world(camera);
    return (struct fab_rect){
        corner.x + zoomed(cells.x, camera->zoom), corner.y + zoomed(cells.y, camera->zoom),
        -zoomed(-cells.width, camera->zoom), -zoomed(-cells.height, camera->zoom)};
}

struct point camera_to_cell(const struct camera *camera, int32_t x, int32_t y)
{
    const struct point corner = corner_of_world(camera);
    return (struct point){zoomed(x - corner.x, -camera->zoom), zoomed(y - corner.y, -camera->zoom)};
}

int32_t camera_zoom_to_fit(int32_t width, int32_t height, struct fab_rect area)
{
    int32_t zoom = MOST_ZOOM;
    while (zoom > LEAST_ZOOM &&
           (zoomed(width, zoom) > area.width || zoomed(height, zoom) > area.height)) {
        zoom--;
    }
    return zoom;
}

void camera_show(struct state *state, struct fab_rect cells, int32_t zoom)
{
    state->camera = (struct camera){(2 * cells.x + cells.width) * (FAB_ONE / 2),
                                    (2 * cells.y + cells.height) * (FAB_ONE / 2), zoom};
    camera_pan(state, 0, 0);
}

void camera_pan(struct state *state, int32_t x, int32_t y)
{
    struct camera *camera = &state->camera;
    camera->x =
        fab_clamp(camera->x + zoomed(x * FAB_ONE, -camera->zoom), 0, state->width * FAB_ONE - 1);
    camera->y =
        fab_clamp(camera->y + zoomed(y * FAB_ONE, -camera->zoom), 0, state->height * FAB_ONE - 1);
}

bool camera_zoom(struct state *state, int32_t steps, int32_t x, int32_t y)
{
    /* Far enough out to see all of the world between the bars, and no further. */
    const struct fab_rect view = {0, 0, FAB_SCREEN_WIDTH, 400};
    struct camera *camera = &state->camera;
    const int32_t least = fab_min(0, camera_zoom_to_fit(state->width, state->height, view));
    const int32_t zoom = fab_clamp(camera->zoom + steps, fab_min(least, camera->zoom), MOST_ZOOM);
    if (zoom == camera->zoom) {
        return false;
    }
    camera->x += zoomed((x - MIDDLE_X) * FAB_ONE, -camera->zoom);
    camera->y += zoomed((y - MIDDLE_Y) * FAB_ONE, -camera->zoom);
    camera->zoom = zoom;
    camera_pan(state, MIDDLE_X - x, MIDDLE_Y - y);
    return true;
}
