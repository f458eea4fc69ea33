/* The benchmark's scene: scrolling layers of tiles under moving sprites, all made from a seed. */
#ifndef BENCH_DRAW_SCENE_H
#define BENCH_DRAW_SCENE_H

#include <fabricade/draw.h>

enum {
    SCENE_SIDE = 16,     /* of a tile or a sprite, in pixels */
    SCENE_FRAMES = 1024, /* tiles to pick from, and as many sprites */
    SCENE_PALETTES = 4,  /* for the sprites; the tiles have a fifth */
    SCENE_MAP_SIDE = 64, /* a layer repeats after this many tiles */
    SCENE_LAYER_LIMIT = 64,
    SCENE_SPRITE_LIMIT = 100000,
};

#define SCENE_BACKGROUND FAB_RGB(0x101828)

struct scene_layer {
    fab_tile cells[SCENE_MAP_SIDE * SCENE_MAP_SIDE];
    int32_t x, y; /* 0 or less */
    int32_t step_x, step_y;
};

struct scene_sprite {
    int16_t x, y;
    int16_t frame;
    uint8_t flip, palette;
    int16_t step_x, step_y;
};

struct scene {
    struct fab_image *tile_art,
        *sprite_art; /* a quarter of each frame is index 0, which is clear */
    struct fab_palette palettes[SCENE_PALETTES];
    int32_t layer_count, sprite_count;
    struct scene_layer *layers;
    struct scene_sprite *sprites;
};

/** NULL when memory runs out. */
struct scene *scene_create(int32_t layer_count, int32_t sprite_count, uint32_t seed);

/** NULL is allowed. */
void scene_free(struct scene *scene);

/** Move everything on by a frame. */
void scene_advance(struct scene *scene);

/** Begin a frame on the canvas and put the scene in it. */
void scene_draw(const struct scene *scene, struct fab_canvas *canvas);

#endif
