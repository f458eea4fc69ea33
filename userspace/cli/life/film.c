#include "film.h"

#include "life/grid.h"
#include "picture/gif.h"
#include "pictures.h"

#include <fabricade/numbers.h>
#include <stdlib.h>

enum {
    FILM_SIDE = 1024, /* a larger scene is shrunk by a power of two */
    PLEASANT_SIDE = 480,
    LARGEST_SCALE = 16,
    FRAME_DELAY = 5,
    LAST_DELAY = 100,
};

/* Edges in cells, the last ones included. */
struct extent {
    int64_t left, top, right, bottom;
};

static bool blank_still(struct still *still, struct extent extent, int32_t planes,
                        struct fab_error *error)
{
    int32_t shrink = 0;
    while ((extent.right >> shrink) - (extent.left >> shrink) >= FILM_SIDE ||
           (extent.bottom >> shrink) - (extent.top >> shrink) >= FILM_SIDE) {
        shrink++;
    }
    *still =
        (struct still){.x = extent.left >> shrink, .y = extent.top >> shrink, .shrink = shrink};
    return fab_life_grid_create(&still->squares, (int32_t)((extent.right >> shrink) - still->x + 1),
                                (int32_t)((extent.bottom >> shrink) - still->y + 1), planes) ||
           fab_fail(error, "no memory for the film");
}

/* `to` covers the live squares of `from`, and is shrunk at least as much. */
static void shrink_into(const struct still *to, const struct still *from)
{
    const struct fab_life_grid *grid = &from->squares;
    const int32_t shrink = to->shrink - from->shrink;
    if (shrink == 0) {
        fab_life_grid_add(&to->squares, grid, (int32_t)(from->x - to->x),
                          (int32_t)(from->y - to->y));
        return;
    }
    const int64_t side = INT64_C(1) << shrink;
    for (int32_t plane = 0; plane < fab_life_grid_planes(grid); plane++) {
        for (int32_t top = 0, end; top < grid->height; top = end) {
            const int64_t to_y = (from->y + top) >> shrink;
            const int64_t next = (to_y + 1) * side - from->y;
            end = next < grid->height ? (int32_t)next : grid->height;
            for (int32_t x = 0; x < grid->width; x += 64) {
                uint64_t cells = 0;
                for (int32_t y = top; y < end; y++) {
                    cells |= fab_life_grid_row(grid, plane, y)[x / 64];
                }
                for (; cells != 0; cells &= cells - 1) {
                    const int64_t to_x = ((from->x + x + __builtin_ctzll(cells)) >> shrink) - to->x;
                    fab_life_grid_row(&to->squares, plane, (int32_t)(to_y - to->y))[to_x >> 6] |=
                        1ULL << (to_x & 63);
                }
            }
        }
    }
}

bool film_add(struct film *film, const struct fab_universe *universe, bool last,
              struct fab_error *error)
{
    if (film->offered++ % (1ULL << film->thinning) != 0 && !last) {
        return true;
    }
    if (film->count == FILM_FRAMES) {
        film->count /= 2;
        film->thinning++;
        for (size_t i = 0; i < FILM_FRAMES / 2; i++) {
            fab_life_grid_release(&film->frames[2 * i + 1].squares);
            film->frames[i] = film->frames[2 * i];
        }
    }
    const bool plane = universe->bounds.width == 0;
    const struct still world = {*fab_life_world(universe->life), plane ? universe->x : 0,
                                plane ? universe->y : 0, 0};
    const struct fab_rect scene = scene_of(universe);
    const struct extent extent = {world.x + scene.x, world.y + scene.y,
                                  world.x + scene.x + scene.width - 1,
                                  world.y + scene.y + scene.height - 1};
    if (!blank_still(&film->frames[film->count], extent, fab_life_species(universe->rule), error)) {
        return false;
    }
    shrink_into(&film->frames[film->count++], &world);
    return true;
}

static struct extent whole_scene(const struct film *film)
{
    struct extent all = {INT64_MAX, INT64_MAX, INT64_MIN, INT64_MIN};
    for (const struct still *frame = film->frames; frame < film->frames + film->count; frame++) {
        const int64_t side = INT64_C(1) << frame->shrink;
        const struct extent own = {frame->x * side, frame->y * side,
                                   (frame->x + frame->squares.width) * side - 1,
                                   (frame->y + frame->squares.height) * side - 1};
        all.left = own.left < all.left ? own.left : all.left;
        all.top = own.top < all.top ? own.top : all.top;
        all.right = own.right > all.right ? own.right : all.right;
        all.bottom = own.bottom > all.bottom ? own.bottom : all.bottom;
    }
    return all;
}

bool film_write(const struct film *film, FILE *stream, int32_t scale, struct fab_error *error)
{
    struct still screen;
    if (!blank_still(&screen, whole_scene(film), 2, error)) {
        return false;
    }
    const struct fab_life_grid *squares = &screen.squares;
    const int32_t side = fab_max(squares->width, squares->height);
    scale = scale == 0 ? fab_clamp(PLEASANT_SIDE / side, 1, LARGEST_SCALE)
                       : fab_min(scale, 4 * FILM_SIDE / side);
    const int32_t width = squares->width * scale;
    const int32_t height = squares->height * scale;
    uint32_t *pixels = malloc((size_t)width * height * sizeof *pixels);
    struct fab_gif *gif = pixels != NULL ? fab_gif_open(stream, width, height, error) : NULL;
    bool written = pixels != NULL ? gif != NULL : fab_fail(error, "no memory for the film");
    for (int32_t i = 0; pixels != NULL && written && i < film->count; i++) {
        fab_life_grid_clear(squares, 0);
        fab_life_grid_clear(squares, 1);
        shrink_into(&screen, &film->frames[i]);
        for (int32_t line = 0; line < height; line++) {
            paint_row(pixels + (size_t)line * width, squares, 0, line / scale, squares->width,
                      scale);
        }
        written = fab_gif_add(gif, pixels, i + 1 < film->count ? FRAME_DELAY : LAST_DELAY, error);
    }
    fab_gif_close(gif);
    free(pixels);
    fab_life_grid_release(&screen.squares);
    return written;
}

void film_release(struct film *film)
{
    for (int32_t i = 0; i < film->count; i++) {
        fab_life_grid_release(&film->frames[i].squares);
    }
}
