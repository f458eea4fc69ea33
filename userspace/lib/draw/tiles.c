/* Tile layers. Each row of tiles that shows becomes one item, whose cells the engine walks. */
#include "draw/rectangle.h"

#include <fabricade/numbers.h>

enum {
    FLIP_SHIFT = 29,
    /* The engine reads all of a tile that is partly off the screen, so wider ones go as sprites. */
    WIDEST_WALKED_TILE = 128,
};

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

/* The copy from which the engine can walk a diagonally flipped tile, or 0. */
static uint32_t transposed_copy(struct fab_canvas *canvas, struct walk *walk)
{
    const struct fab_image *image = walk->layer->image;
    if (walk->transposed == 0 && !walk->has_sprites && image->width == image->height) {
        const struct fab_image_copy *copy =
            fab_store_fetch(&canvas->store, image, true, canvas->frame);
        walk->transposed = copy != NULL ? copy->offset : 0;
    }
    walk->has_sprites |= walk->transposed == 0;
    return walk->transposed;
}

/* Turn the tiles of a row that show into the engine's cells. */
static void translate(struct fab_canvas *canvas, struct walk *walk, const fab_tile *tiles,
                      uint32_t *cells)
{
    /* Local, because for all the compiler knows a store to `cells` could change them. */
    const uint32_t frame_count = (uint32_t)walk->layer->image->frame_count;
    const int32_t *animation = walk->layer->animation;
    const uint32_t upright = walk->upright | FAB_DRAW_CELL_SHOWN;
    const uint32_t frame_bytes = walk->frame_bytes;
    const fab_tile *row_end = tiles + walk->layer->columns;
    const fab_tile *tile = tiles + walk->x.first;
    for (const uint32_t *end = cells + walk->x.count; cells < end; cells++) {
        const int32_t frame = frame_of(*tile, frame_count, animation);
        const uint32_t flip = *tile >> FLIP_SHIFT;
        if (frame >= 0 && !(flip & FAB_FLIP_DIAGONAL)) {
            *cells = upright + frame * frame_bytes + flip;
        } else if (frame >= 0 && transposed_copy(canvas, walk) != 0) {
            *cells = (walk->transposed + frame * frame_bytes) | FAB_DRAW_CELL_SHOWN |
                     (flip & ~FAB_FLIP_DIAGONAL);
        } else {
            *cells = 0;
        }
        tile = tile + 1 == row_end ? tiles : tile + 1;
    }
}

static void add_row(struct fab_canvas *canvas, struct walk *walk, const fab_tile *tiles, int32_t y)
{
    /* The list takes cells a whole beat at a time. */
    if (canvas->cell_count + walk->x.count + FAB_DRAW_BEAT / 4 > FAB_CANVAS_CELLS) {
        fab_frame_fail(canvas, "a frame can show %d tiles", FAB_CANVAS_CELLS);
        return;
    }
    const struct fab_tile_layer *layer = walk->layer;
    uint32_t *cells = &canvas->cells[canvas->cell_count];
    translate(canvas, walk, tiles, cells);
    int32_t end = walk->x.count;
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
                    .cells = (uint16_t)end},
        .top = (uint16_t)top,
        .bottom = (uint16_t)bottom,
        .above = (uint32_t)(top - y),
        .below = (uint32_t)(y + walk->y.size - bottom),
        .palette = walk->palette,
        .cells = canvas->cell_count,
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
        walk.palette = fab_frame_image_palette(canvas, image, copy, layer->palette);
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
