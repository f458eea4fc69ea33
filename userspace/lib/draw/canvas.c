/* A canvas's life: taking the core, panels, and running a frame. */
#include "device/device.h"
#include "draw/frame.h"

#include <string.h>
#include <sys/mman.h>

/* Several times what the slowest list of a length can take. */
enum { BASE_CLOCK_LIMIT = 20000000, CLOCK_LIMIT_PER_LIST_BYTE = 1024 };

struct fab_canvas *fab_canvas_open(enum fab_backend backend, struct fab_error *error)
{
    /* Only the pages that are touched take memory. */
    struct fab_canvas *canvas = mmap(NULL, sizeof *canvas, PROT_READ | PROT_WRITE,
                                     MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    if (canvas == MAP_FAILED) {
        fab_fail_errno(error, "the canvas");
        return NULL;
    }
    madvise(canvas, sizeof *canvas, MADV_NOHUGEPAGE);
    canvas->device = fab_device_open(&fab_draw_core, backend, error);
    if (canvas->device == NULL) {
        fab_canvas_close(canvas);
        return NULL;
    }
    canvas->window = fab_device_window(canvas->device);
    canvas->store.window = canvas->window;
    canvas->store.start = FAB_CANVAS_IMAGES;
    canvas->rendered = canvas->cached_pixels;
    canvas->rendered_is_cached = true;
    fab_canvas_begin(canvas, 0);
    return canvas;
}

void fab_canvas_close(struct fab_canvas *canvas)
{
    if (canvas != NULL) {
        fab_device_close(canvas->device);
        munmap(canvas, sizeof *canvas);
    }
}

enum fab_backend fab_canvas_backend(const struct fab_canvas *canvas)
{
    return fab_device_backend(canvas->device);
}

struct fab_device *fab_canvas_device(struct fab_canvas *canvas)
{
    return canvas->device;
}

void fab_canvas_begin(struct fab_canvas *canvas, fab_colour background)
{
    canvas->frame++;
    canvas->background = background;
    canvas->failed = false;
    canvas->depth = 0;
    canvas->panel = (struct fab_panel){.right = FAB_SCREEN_WIDTH, .bottom = FAB_SCREEN_HEIGHT};
    canvas->item_count = 0;
    canvas->cell_count = 0;
    canvas->palette_count = 0;
    canvas->colour_count = 0;
    canvas->data_bytes = 0;
    memset(canvas->strip_changes, 0, sizeof canvas->strip_changes);
    memset(canvas->palette_buckets, 0, sizeof canvas->palette_buckets);
}

static int32_t clamp(int64_t value, int32_t low, int32_t high)
{
    return value < low ? low : value > high ? high : (int32_t)value;
}

void fab_push_panel(struct fab_canvas *canvas, struct fab_rect area)
{
    if (canvas->depth++ >= FAB_CANVAS_PANELS) {
        fab_frame_fail(canvas, "panels can nest %d deep", FAB_CANVAS_PANELS);
        return;
    }
    const struct fab_panel outer = canvas->outer_panels[canvas->depth - 1] = canvas->panel;
    struct fab_panel *panel = &canvas->panel;
    panel->x += area.x;
    panel->y += area.y;
    panel->left = clamp(panel->x, outer.left, outer.right);
    panel->top = clamp(panel->y, outer.top, outer.bottom);
    panel->right = clamp(panel->x + area.width, panel->left, outer.right);
    panel->bottom = clamp(panel->y + area.height, panel->top, outer.bottom);
}

void fab_pop_panel(struct fab_canvas *canvas)
{
    if (canvas->depth == 0) {
        fab_frame_fail(canvas, "fab_pop_panel has no fab_push_panel to match");
    } else if (--canvas->depth < FAB_CANVAS_PANELS) {
        canvas->panel = canvas->outer_panels[canvas->depth];
    }
}

struct fab_rect fab_visible_area(const struct fab_canvas *canvas)
{
    const struct fab_panel *panel = &canvas->panel;
    if (panel->left == panel->right || panel->top == panel->bottom) {
        return (struct fab_rect){0};
    }
    return (struct fab_rect){(int32_t)(panel->left - panel->x), (int32_t)(panel->top - panel->y),
                             panel->right - panel->left, panel->bottom - panel->top};
}

uint32_t fab_frame_reserve(struct fab_canvas *canvas, uint64_t bytes)
{
    if (bytes > FAB_CANVAS_DATA_BYTES - canvas->data_bytes) {
        fab_frame_fail(canvas,
                       "a frame can copy %d MiB of grids, cells, palettes and oversized images",
                       FAB_CANVAS_DATA_BYTES >> 20);
        return 0;
    }
    const uint32_t offset = FAB_CANVAS_DATA + canvas->data_bytes;
    canvas->data_bytes += fab_draw_padded((uint32_t)bytes);
    return offset;
}

bool fab_canvas_render(struct fab_canvas *canvas, const struct fab_target *target,
                       struct fab_error *error)
{
    const uint32_t list_bytes = fab_frame_write_list(canvas);
    if (canvas->failed) {
        return fab_fail(error, "cannot draw this frame: %s", canvas->failure.message);
    }
    const struct fab_target own = {FAB_CANVAS_TARGET,
                                   (const uint32_t *)(canvas->window + FAB_CANVAS_TARGET)};
    target = target != NULL ? target : &own;
    canvas->rendered = target->pixels;
    canvas->rendered_is_cached = fab_canvas_backend(canvas) != FAB_BACKEND_UIO;

    struct fab_device *device = canvas->device;
    fab_device_write(device, FAB_DRAW_LIST, FAB_CANVAS_LIST);
    fab_device_write(device, FAB_DRAW_LIST_BYTES, list_bytes);
    fab_device_write(device, FAB_DRAW_TARGET, target->offset);
    fab_device_write(device, FAB_DRAW_BACKGROUND, canvas->background);
    fab_device_start(device);
    return fab_device_wait(
        device, BASE_CLOCK_LIMIT + (uint64_t)list_bytes * CLOCK_LIMIT_PER_LIST_BYTE, error);
}

const uint32_t *fab_canvas_pixels(struct fab_canvas *canvas)
{
    if (!canvas->rendered_is_cached) {
        canvas->rendered =
            memcpy(canvas->cached_pixels, canvas->rendered, sizeof canvas->cached_pixels);
        canvas->rendered_is_cached = true;
    }
    return canvas->rendered;
}

struct fab_canvas_load fab_canvas_load(struct fab_canvas *canvas)
{
    return (struct fab_canvas_load){canvas->commands, fab_device_clocks(canvas->device)};
}
