#include "scene.h"

#include "draw/canvas.h"

#include <fabricade/numbers.h>
#include <stdlib.h>

enum {
    PIXELS = SCENE_SIDE * SCENE_SIDE,
    SHADES = 17, /* of each of 15 hues, which makes 255 colours */
    HUES = 15,
    FULL_TURN = 65536,
    MAP_PIXELS = SCENE_MAP_SIDE * SCENE_SIDE,
};

static struct fab_palette make_palette(int32_t first_hue, int32_t brightness)
{
    struct fab_palette palette = {{0}};
    for (int32_t index = 0; index < HUES * SHADES; index++) {
        const int32_t hue = first_hue + index / SHADES * (FULL_TURN / 4 / HUES);
        const int32_t light = brightness * (SHADES + 3 - index % SHADES) / (SHADES + 3);
        fab_colour colour = 0xFF;
        for (int32_t channel = 0; channel < 3; channel++) {
            const int32_t tint = 160 + fab_sine(hue + channel * (FULL_TURN / 3)) * 95 / FULL_TURN;
            colour = colour << 8 | (uint32_t)(tint * light / 255);
        }
        palette.colours[1 + index] = colour;
    }
    return palette;
}

static int compare(const void *a, const void *b)
{
    return *(const int32_t *)a - *(const int32_t *)b;
}

/* A shaded pebble. Its clear pixels lie together as in real art, and not as noise, which would be
 * unfair to renderers that work in runs. */
static void paint_frame(uint8_t *pixels, uint32_t *generator)
{
    const int32_t centre_x = fab_random_between(generator, 20, 40);
    const int32_t centre_y = fab_random_between(generator, 20, 40);
    const int32_t hue = fab_random_between(generator, 0, HUES - 1);
    int32_t by_distance[PIXELS];
    for (int32_t at = 0; at < PIXELS; at++) {
        const int32_t x = at % SCENE_SIDE * 4 - centre_x;
        const int32_t y = at / SCENE_SIDE * 4 - centre_y;
        by_distance[at] = (x * x + y * y) * PIXELS + at;
    }
    qsort(by_distance, PIXELS, sizeof by_distance[0], compare);
    const int32_t shown = PIXELS * 3 / 4;
    for (int32_t rank = 0; rank < shown; rank++) {
        pixels[by_distance[rank] % PIXELS] = (uint8_t)(1 + hue * SHADES + rank * SHADES / shown);
    }
}

static void make_layer(struct scene_layer *layer, uint32_t *generator)
{
    for (int32_t at = 0; at < SCENE_MAP_SIDE * SCENE_MAP_SIDE; at++) {
        layer->cells[at] = FAB_TILE(fab_random_between(generator, 0, SCENE_FRAMES - 1), 0);
    }
    layer->x = -fab_random_between(generator, 0, MAP_PIXELS - 1);
    layer->y = -fab_random_between(generator, 0, MAP_PIXELS - 1);
    layer->step_x = fab_random_between(generator, 1, 5);
    layer->step_y = fab_random_between(generator, 1, 3);
}

static void make_sprite(struct scene_sprite *sprite, uint32_t *generator)
{
    sprite->x = (int16_t)fab_random_between(generator, 0, FAB_SCREEN_WIDTH - SCENE_SIDE);
    sprite->y = (int16_t)fab_random_between(generator, 0, FAB_SCREEN_HEIGHT - SCENE_SIDE);
    sprite->frame = (int16_t)fab_random_between(generator, 0, SCENE_FRAMES - 1);
    sprite->flip = (uint8_t)fab_random_between(generator, 0, FAB_FLIP_X | FAB_FLIP_Y);
    sprite->palette = (uint8_t)fab_random_between(generator, 0, SCENE_PALETTES - 1);
    sprite->step_x = (int16_t)fab_random_between(generator, 1, 3);
    sprite->step_y = (int16_t)fab_random_between(generator, 1, 3);
}

struct scene *scene_create(int32_t layer_count, int32_t sprite_count, uint32_t seed)
{
    struct scene *scene = malloc(sizeof *scene);
    if (scene == NULL) {
        return NULL;
    }
    *scene = (struct scene){
        .tile_art = fab_image_create(SCENE_SIDE, SCENE_SIDE, SCENE_FRAMES, FAB_INDEXED),
        .sprite_art = fab_image_create(SCENE_SIDE, SCENE_SIDE, SCENE_FRAMES, FAB_INDEXED),
        .layer_count = layer_count,
        .sprite_count = sprite_count,
        .layers = calloc((size_t)layer_count + 1, sizeof *scene->layers),
        .sprites = calloc((size_t)sprite_count + 1, sizeof *scene->sprites),
    };
    if (scene->tile_art == NULL || scene->sprite_art == NULL || scene->layers == NULL ||
        scene->sprites == NULL) {
        scene_free(scene);
        return NULL;
    }
    uint32_t generator = seed;
    for (size_t frame = 0; frame < SCENE_FRAMES; frame++) {
        paint_frame((uint8_t *)scene->tile_art->pixels + frame * PIXELS, &generator);
        paint_frame((uint8_t *)scene->sprite_art->pixels + frame * PIXELS, &generator);
    }
    scene->tile_art->palette = make_palette(FULL_TURN / 2, 110);
    for (int32_t index = 0; index < SCENE_PALETTES; index++) {
        scene->palettes[index] = make_palette(index * (FULL_TURN / SCENE_PALETTES), 255);
    }
    for (int32_t index = 0; index < layer_count; index++) {
        make_layer(&scene->layers[index], &generator);
    }
    for (int32_t index = 0; index < sprite_count; index++) {
        make_sprite(&scene->sprites[index], &generator);
    }
    return scene;
}

void scene_free(struct scene *scene)
{
    if (scene != NULL) {
        fab_image_free(scene->tile_art);
        fab_image_free(scene->sprite_art);
        free(scene->layers);
        free(scene->sprites);
    }
    free(scene);
}

static int16_t wrapped(int32_t place, int32_t last)
{
    return (int16_t)(place > last ? place - last - 1 : place);
}

void scene_advance(struct scene *scene)
{
    for (int32_t index = 0; index < scene->layer_count; index++) {
        struct scene_layer *layer = &scene->layers[index];
        layer->x = (layer->x - layer->step_x) % MAP_PIXELS;
        layer->y = (layer->y - layer->step_y) % MAP_PIXELS;
    }
    for (int32_t index = 0; index < scene->sprite_count; index++) {
        struct scene_sprite *sprite = &scene->sprites[index];
        sprite->x = wrapped(sprite->x + sprite->step_x, FAB_SCREEN_WIDTH - SCENE_SIDE);
        sprite->y = wrapped(sprite->y + sprite->step_y, FAB_SCREEN_HEIGHT - SCENE_SIDE);
    }
}

void scene_draw(const struct scene *scene, struct fab_canvas *canvas)
{
    fab_canvas_begin(canvas, SCENE_BACKGROUND);
    for (int32_t index = 0; index < scene->layer_count; index++) {
        const struct scene_layer *layer = &scene->layers[index];
        fab_draw_tiles(canvas, &(struct fab_tile_layer){.image = scene->tile_art,
                                                        .cells = layer->cells,
                                                        .columns = SCENE_MAP_SIDE,
                                                        .rows = SCENE_MAP_SIDE,
                                                        .x = layer->x,
                                                        .y = layer->y,
                                                        .repeat_x = true,
                                                        .repeat_y = true});
    }
    for (int32_t index = 0; index < scene->sprite_count; index++) {
        const struct scene_sprite *sprite = &scene->sprites[index];
        fab_draw_sprite(canvas, &(struct fab_sprite){.image = scene->sprite_art,
                                                     .frame = sprite->frame,
                                                     .x = sprite->x,
                                                     .y = sprite->y,
                                                     .flip = sprite->flip,
                                                     .palette = &scene->palettes[sprite->palette]});
    }
}
