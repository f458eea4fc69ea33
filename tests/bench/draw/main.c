/* Draws one scene with the draw engine's model and with its peers, all on one thread. They must
 * agree on the pixels. Then they take turns, and each one's best turn counts, in CPU time.
 * Usage: draw-peers LAYERS SPRITES */
#include "peer.h"

#include "base/command.h"
#include "draw/canvas.h"

#include <stdlib.h>
#include <time.h>

enum { TURNS = 12, FRAMES_A_TURN = 12 };

void *need(void *pointer, const char *what)
{
    if (pointer == NULL) {
        fab_notice("%s failed", what);
        exit(FAB_EXIT_FAILED);
    }
    return pointer;
}

static void *open_canvas(const struct pictures *pictures)
{
    (void)pictures;
    struct fab_error error;
    return need(fab_canvas_open(FAB_BACKEND_MODEL, &error), "the canvas");
}

static const uint32_t *draw_on_canvas(void *canvas, const struct scene *scene)
{
    struct fab_error error;
    scene_draw(scene, canvas);
    if (!fab_canvas_render(canvas, NULL, &error)) {
        exit(fab_report(&error));
    }
    return fab_canvas_pixels(canvas);
}

static const struct peer model = {"fabricade, model", open_canvas, draw_on_canvas};
static const struct peer *const peers[] = {&model, &pixman_peer, &sdl_sheets_peer, &sdl_keyed_peer,
                                           &sdl_surface_peer};

static void bake(uint32_t *to, const struct fab_image *art, int32_t frame, uint32_t flip,
                 const struct fab_palette *palette)
{
    const uint8_t *indices = (const uint8_t *)art->pixels + (size_t)frame * PICTURE_PIXELS;
    const uint32_t mirror = (flip & FAB_FLIP_X ? SCENE_SIDE - 1 : 0) |
                            (flip & FAB_FLIP_Y ? PICTURE_PIXELS - SCENE_SIDE : 0);
    for (uint32_t at = 0; at < PICTURE_PIXELS; at++) {
        to[at] = palette->colours[indices[at ^ mirror]];
    }
}

static struct pictures bake_all(const struct scene *scene)
{
    struct pictures pictures = {.count = SCENE_FRAMES + scene->sprite_count};
    pictures.pixels =
        need(calloc((size_t)pictures.count + SHEET_PICTURES, sizeof *pictures.pixels), "calloc");
    for (int32_t frame = 0; frame < SCENE_FRAMES; frame++) {
        bake(pictures.pixels[frame], scene->tile_art, frame, 0, &scene->tile_art->palette);
    }
    for (int32_t index = 0; index < scene->sprite_count; index++) {
        const struct scene_sprite *sprite = &scene->sprites[index];
        bake(pictures.pixels[SCENE_FRAMES + index], scene->sprite_art, sprite->frame, sprite->flip,
             &scene->palettes[sprite->palette]);
    }
    return pictures;
}

/* SDL2's blending leaves an opaque pixel up to one level off. */
static bool alike(const uint32_t *ours, const uint32_t *theirs)
{
    for (size_t at = 0; at < (size_t)FAB_SCREEN_WIDTH * FAB_SCREEN_HEIGHT; at++) {
        for (int shift = 0; shift < 24; shift += 8) {
            if (abs((int)(ours[at] >> shift & 255) - (int)(theirs[at] >> shift & 255)) > 1) {
                return false;
            }
        }
    }
    return true;
}

static double cpu_seconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

int main(int argc, char **argv)
{
    int64_t layers;
    int64_t sprites;
    if (argc != 3 || !fab_parse_integer(argv[1], 0, SCENE_LAYER_LIMIT, &layers) ||
        !fab_parse_integer(argv[2], 0, SCENE_SPRITE_LIMIT, &sprites)) {
        fab_notice("usage: draw-peers LAYERS SPRITES");
        return FAB_EXIT_USAGE;
    }
    /* All of this lasts until the program ends. */
    static struct pictures pictures;
    static void *states[FAB_COUNT(peers)];
    struct scene *scene = need(scene_create((int32_t)layers, (int32_t)sprites, 0), "the scene");
    pictures = bake_all(scene);
    for (size_t peer = 0; peer < FAB_COUNT(peers); peer++) {
        states[peer] = peers[peer]->open(&pictures);
        const uint32_t *pixels = peers[peer]->draw(states[peer], scene);
        if (!alike(fab_canvas_pixels(states[0]), pixels)) {
            fab_notice("%s draws another picture", peers[peer]->name);
            return FAB_EXIT_FAILED;
        }
    }
    double best[FAB_COUNT(peers)] = {0};
    for (size_t turn = 0; turn < TURNS * FAB_COUNT(peers); turn++) {
        const size_t peer = turn % FAB_COUNT(peers);
        const double start = cpu_seconds();
        for (int frame = 0; frame < FRAMES_A_TURN; frame++) {
            scene_advance(scene);
            peers[peer]->draw(states[peer], scene);
        }
        const double rate = FRAMES_A_TURN / (cpu_seconds() - start);
        best[peer] = rate > best[peer] ? rate : best[peer];
    }
    printf("%d layers, %d sprites\n", scene->layer_count, scene->sprite_count);
    for (size_t peer = 0; peer < FAB_COUNT(peers); peer++) {
        printf("  %-30s %7.0f frames a second", peers[peer]->name, best[peer]);
        printf(peer == 0 ? "\n" : "; the model is %.1f times that\n", best[0] / best[peer]);
    }
    return FAB_EXIT_DONE;
}
