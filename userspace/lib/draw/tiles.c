/* Tile layers. Each row of tiles that shows becomes one item, whose cells the engine walks. */
#include "draw/palettes.h"
#include "draw/rectangle.h"

#include <fabricade/numbers.h>
#include <string.h>

enum {
    FLIP_SHIFT = 29,
    /* The engine reads all of a tile that is partly off the screen, so wider ones go as sprites. */
    WIDEST_WALKED_TILE = 128,
    BEAT_CELLS = FAB_DRAW_BEAT / sizeof(uint32_t),
};

typedef uint32_t beat __attribute__((vector_size(FAB_DRAW_BEAT), aligned(4), may_alias));

/** The cells that show along one axis. */
struct run {
    int32_t low, high; /* on the screen */
    int32_t first, count;
    int32_t start; /* where the first begins */
    int32_t size;  /* of a cell */
};

struct walk {
    const struct fab_tile_layer *layer;
    int32_t scale;
    struct run x, y;
    uint32_t upright, transposed; /* the offsets of the copies; 0 until needed, or without room */
    uint32_t stride, frame_bytes;
    uint32_t palette;
    bool has_sprites; /* some cells cannot be walked */
};

static bool find_run(struct run *run, int64_t start, int32_t cells, int32_t size, bool repeats,
                     int32_t low, int32_t high)
{
    if (cells <= 0) {
        return false;
    }
    const int64_t length = (int64_t)cells * size;
    if (repeats) {
        const int64_t into = (low - start) % length;
        start = low - (into < 0 ? into + length : into);
    } else if (start >= high || start + length <= low) {
        return false;
    }
    run->low = start > low ? (int32_t)start : low;
    run->high = !repeats && start + length < high ? (int32_t)(start + length) : high;
    run->first = (int32_t)((run->low - start) / size);
    run->start = (int32_t)(start + (int64_t)run->first * size);
    run->count = (run->high - 1 - run->start) / size + 1;
    run->size = size;
    return run->low < run->high;
}

/* The frame that a cell shows now, or -1. */
static inline int32_t frame_of(fab_tile tile, uint32_t count, const int32_t *animation)
{
    uint32_t frame = (tile & ((1U << FLIP_SHIFT) - 1)) - 1;
    if (frame < count && animation != NULL) {
        frame = (uint32_t)animation[frame];
    }
    return frame < count ? (int32_t)frame : -1;
}

/* Find the copy from which the engine can walk diagonally flipped tiles, if there can be one. */
static void fetch_transposed(struct fab_canvas *canvas, struct walk *walk)
{
    const struct fab_image *image = walk->layer->image;
    if (walk->transposed == 0 && !walk->has_sprites && image->width == image->height) {
        const struct fab_image_copy *copy =
            fab_store_fetch(&canvas->store, image, true, canvas->frame);
        walk->transposed = copy != NULL ? copy->offset : 0;
    }
    walk->has_sprites |= walk->transposed == 0;
}

/* Copy the tiles of a row that show, as they look now, and pad them to a beat. */
static void gather(const struct walk *walk, const fab_tile *row, fab_tile *tiles)
{
    const struct fab_tile_layer *layer = walk->layer;
    const int32_t count = walk->x.count;
    for (int32_t done = 0, from = walk->x.first; done < count; from = 0) {
        const int32_t length = fab_min(count - done, layer->columns - from);
        memcpy(tiles + done, row + from, (size_t)length * sizeof *row);
        done += length;
    }
    *(beat *)(tiles + count) = (beat){0};
    const int32_t *animation = layer->animation;
    const uint32_t frame_count = (uint32_t)layer->image->frame_count;
    for (int32_t i = 0; animation != NULL && i < count; i++) {
        tiles[i] = FAB_TILE(frame_of(tiles[i], frame_count, animation), tiles[i] >> FLIP_SHIFT);
    }
}

/* Turn gathered tiles into the engine's cells; false if none of them is a tile. */
static bool translate(struct fab_canvas *canvas, struct walk *walk, uint32_t *cells)
{
    const uint32_t *end = cells + walk->x.count;
    beat all = {0};
    for (const uint32_t *at = cells; at < end; at += BEAT_CELLS) {
        all |= *(const beat *)at;
    }
    const fab_tile bits = all[0] | all[1] | all[2] | all[3];
    if (bits == 0) {
        return false;
    }
    if (bits >> FLIP_SHIFT & FAB_FLIP_DIAGONAL) {
        fetch_transposed(canvas, walk);
    }
    /* Local, because for all the compiler knows a store to `cells` could change them. */
    const uint32_t frame_count = (uint32_t)walk->layer->image->frame_count;
    const uint32_t frame_bytes = walk->frame_bytes;
    const uint32_t upright = walk->upright;
    const uint32_t transposed = walk->transposed;
    for (uint32_t *at = cells; at < end; at += BEAT_CELLS) {
        const beat tiles = *(const beat *)at;
        const beat frames = (tiles & ((1U << FLIP_SHIFT) - 1)) - 1;
        const beat flips = tiles >> FLIP_SHIFT;
        const beat copies =
            upright ^ ((upright ^ transposed) & (beat)((flips & FAB_FLIP_DIAGONAL) != 0));
        const beat shown = (beat)(frames < frame_count) & (beat)(copies != 0);
        *(beat *)at = shown & ((copies + frames * frame_bytes) | FAB_DRAW_CELL_SHOWN |
                               (flips & (FAB_FLIP_X | FAB_FLIP_Y)));
    }
    return true;
}

static void add_row(struct fab_canvas *canvas, struct walk *walk, const fab_tile *tiles, int32_t y)
{
    /* The list takes cells a whole beat at a time. */
    if (canvas->cell_count + walk->x.count + BEAT_CELLS > FAB_CANVAS_CELLS) {
        fab_frame_fail(canvas, "a frame can show %d tiles", FAB_CANVAS_CELLS);
        return;
    }
    const struct fab_tile_layer *layer = walk->layer;
    uint32_t *cells = &canvas->cells[canvas->cell_count];
    gather(walk, tiles, cells);
    int32_t end = translate(canvas, walk, cells) ? walk->x.count : 0;
    while (end > 0 && cells[end - 1] == 0) {
        end--;
    }
    const int32_t top = fab_max(y, walk->y.low);
    const int32_t bottom = fab_min(y + walk->y.size, walk->y.high);
    struct fab_item *item = end > 0 ? fab_frame_add(canvas, top, bottom) : NULL;
    if (item == NULL) {
        return;
    }
    *item = (struct fab_item){
        .command = {.op = FAB_DRAW_OP_TILES,
                    .format = fab_format_of(layer->image),
                    .opacity = (uint8_t)(255 - layer->fade),
                    .scale = (uint8_t)walk->scale,
                    .left = (uint16_t)walk->x.low,
                    .right = (uint16_t)walk->x.high,
                    .origin = (int16_t)walk->x.start,
                    .columns = (uint16_t)layer->image->width,
                    .stride = (uint16_t)(walk->stride / FAB_DRAW_BEAT),
                    .flipped_source = canvas->cell_count,
                    .cells = (uint16_t)end},
        .top = (uint16_t)top,
        .bottom = (uint16_t)bottom,
        .above = (uint32_t)(top - y),
        .below = (uint32_t)(y + walk->y.size - bottom),
        .palette = walk->palette,
    };
    canvas->cell_count += (uint32_t)end;
}

/* Draw the cells of a row that the engine did not walk, each clipped to its cell. */
static void add_sprites(struct fab_canvas *canvas, const struct walk *walk, const fab_tile *tiles,
                        int32_t y)
{
    const struct fab_tile_layer *layer = walk->layer;
    const struct fab_panel panel = canvas->panel;
    for (int32_t index = 0; index < walk->x.count; index++) {
        const fab_tile tile = tiles[((int64_t)walk->x.first + index) % layer->columns];
        const uint32_t flip = tile >> FLIP_SHIFT;
        if (walk->upright != 0 && !(flip & FAB_FLIP_DIAGONAL)) {
            continue;
        }
        const int32_t x = walk->x.start + index * walk->x.size;
        canvas->panel = (struct fab_panel){x,
                                           y,
                                           fab_max(x, panel.left),
                                           fab_max(y, panel.top),
                                           fab_min(x + walk->x.size, panel.right),
                                           fab_min(y + walk->y.size, panel.bottom)};
        fab_draw_sprite(canvas,
                        &(struct fab_sprite){
                            .image = layer->image,
                            .frame = frame_of(tile, layer->image->frame_count, layer->animation),
                            .flip = flip,
                            .scale = walk->scale,
                            .fade = layer->fade,
                            .palette = layer->palette});
    }
    canvas->panel = panel;
}

void fab_draw_tiles(struct fab_canvas *canvas, const struct fab_tile_layer *layer)
{
    const struct fab_image *image = layer->image;
    const struct fab_panel *panel = &canvas->panel;
    struct walk walk = {.layer = layer, .scale = fab_frame_scale(canvas, layer->scale)};
    if (image == NULL || layer->cells == NULL || walk.scale == 0 || layer->fade == 255 ||
        image->width <= 0 || image->height <= 0 || image->frame_count <= 0 ||
        !find_run(&walk.x, panel->x + layer->x, layer->columns, image->width * walk.scale,
                  layer->repeat_x, panel->left, panel->right) ||
        !find_run(&walk.y, panel->y + layer->y, layer->rows, image->height * walk.scale,
                  layer->repeat_y, panel->top, panel->bottom)) {
        return;
    }
    struct fab_image_copy *copy = walk.x.size <= WIDEST_WALKED_TILE
                                      ? fab_store_fetch(&canvas->store, image, false, canvas->frame)
                                      : NULL;
    if (copy != NULL) {
        walk.upright = copy->offset;
        walk.stride = copy->stride;
        walk.frame_bytes = copy->frame_bytes;
        walk.palette = fab_frame_image_palette(canvas, image, FAB_ALL_FRAMES, copy, layer->palette);
    }
    walk.has_sprites = copy == NULL;
    for (int32_t index = 0, row = walk.y.first; index < walk.y.count; index++) {
        const fab_tile *tiles = &layer->cells[(size_t)row * (size_t)layer->columns];
        const int32_t y = walk.y.start + index * walk.y.size;
        if (walk.upright != 0) {
            add_row(canvas, &walk, tiles, y);
        }
        if (walk.has_sprites) {
            add_sprites(canvas, &walk, tiles, y);
        }
        row = row + 1 == layer->rows ? 0 : row + 1;
    }
}
