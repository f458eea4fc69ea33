/* pixman's OVER from premultiplied ARGB, which has its SIMD fast path. */
#include "peer.h"

#include <pixman.h>
#include <stdlib.h>

struct state {
    pixman_image_t *screen;
    pixman_image_t *sheets[];
};

static void *open_pixman(const struct pictures *pictures)
{
    const int32_t count = (pictures->count - 1) / SHEET_PICTURES + 1;
    struct state *state = need(malloc(sizeof *state + count * sizeof(pixman_image_t *)), "malloc");
    state->screen = need(
        pixman_image_create_bits(PIXMAN_x8r8g8b8, FAB_SCREEN_WIDTH, FAB_SCREEN_HEIGHT, NULL, 0),
        "pixman");
    for (int32_t sheet = 0; sheet < count; sheet++) {
        state->sheets[sheet] =
            need(pixman_image_create_bits(PIXMAN_a8r8g8b8, SCENE_SIDE, SHEET_PICTURES * SCENE_SIDE,
                                          pictures->pixels[(size_t)sheet * SHEET_PICTURES],
                                          SCENE_SIDE * 4),
                 "pixman");
    }
    return state;
}

static void put(void *opened, int32_t picture, int32_t x, int32_t y)
{
    const struct state *state = opened;
    pixman_image_composite32(PIXMAN_OP_OVER, state->sheets[picture / SHEET_PICTURES], NULL,
                             state->screen, 0, picture % SHEET_PICTURES * SCENE_SIDE, 0, 0, x, y,
                             SCENE_SIDE, SCENE_SIDE);
}

static const uint32_t *draw(void *opened, const struct scene *scene)
{
    const struct state *state = opened;
    uint32_t *pixels = pixman_image_get_data(state->screen);
    pixman_fill(pixels, FAB_SCREEN_WIDTH, 32, 0, 0, FAB_SCREEN_WIDTH, FAB_SCREEN_HEIGHT,
                SCENE_BACKGROUND);
    walk_scene(scene, opened, put);
    return pixels;
}

const struct peer pixman_peer = {"pixman", open_pixman, draw};
