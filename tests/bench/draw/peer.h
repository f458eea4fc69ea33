/* A renderer of `fabricade bench draw`'s scene. The peers get every advantage: colours are looked
 * up and sprites flipped beforehand, and the sprites lie in memory in the order of drawing. */
#ifndef BENCH_DRAW_PEER_H
#define BENCH_DRAW_PEER_H

#include "bench-draw/scene.h"

#include <stddef.h>

enum {
    PICTURE_PIXELS = SCENE_SIDE * SCENE_SIDE,
    SHEET_PICTURES = 1024, /* neither library draws from far down one tall sheet */
};

/** The scene's tiles and then each of its sprites, ready to draw: ARGB, with clear pixels 0.
 *  The last sheet is whole. */
struct pictures {
    uint32_t (*pixels)[PICTURE_PIXELS];
    int32_t count;
};

struct peer {
    const char *name;
    void *(*open)(const struct pictures *pictures);
    /** Draw a frame and return its pixels, whose top bytes do not count. */
    const uint32_t *(*draw)(void *state, const struct scene *scene);
};

extern const struct peer pixman_peer, sdl_sheets_peer, sdl_keyed_peer, sdl_surface_peer;

/** Call `put` for each picture on the screen, from the bottom up. */
static inline void walk_scene(const struct scene *scene, void *state,
                              void (*put)(void *state, int32_t picture, int32_t x, int32_t y))
{
    for (int32_t index = 0; index < scene->layer_count; index++) {
        const struct scene_layer *layer = &scene->layers[index];
        for (int32_t y = layer->y % SCENE_SIDE; y < FAB_SCREEN_HEIGHT; y += SCENE_SIDE) {
            const uint32_t row = (uint32_t)(y - layer->y) / SCENE_SIDE % SCENE_MAP_SIDE;
            for (int32_t x = layer->x % SCENE_SIDE; x < FAB_SCREEN_WIDTH; x += SCENE_SIDE) {
                const uint32_t column = (uint32_t)(x - layer->x) / SCENE_SIDE % SCENE_MAP_SIDE;
                put(state, (int32_t)layer->cells[row * SCENE_MAP_SIDE + column] - 1, x, y);
            }
        }
    }
    for (int32_t index = 0; index < scene->sprite_count; index++) {
        put(state, SCENE_FRAMES + index, scene->sprites[index].x, scene->sprites[index].y);
    }
}

/** End the program, naming what failed, if a pointer is NULL. */
void *need(void *pointer, const char *what);

#endif
