/* Drawing a map. Only the cells that can show are looked at. */
#include "map/model.h"
#include "map/whole.h"

#include <fabricade/numbers.h>

/* Cells go to the engine in blocks, so that a buffer on the stack serves for any tile size. */
enum { BLOCK_COLUMNS = 96, BLOCK_ROWS = 64, FAR_AWAY = 1 << 29 };

/* One layer on its way to the canvas. */
struct placed_layer {
    struct fab_canvas *canvas;
    const struct map *map;
    const struct fab_map_layer *layer;
    int32_t x, y; /* where the layer's origin falls in the panel */
    uint32_t milliseconds;
};

static uint32_t flip_of(uint32_t gid)
{
    return (gid & GID_FLIP_X ? FAB_FLIP_X : 0) | (gid & GID_FLIP_Y ? FAB_FLIP_Y : 0) |
           (gid & GID_FLIP_DIAGONAL ? FAB_FLIP_DIAGONAL : 0);
}

/* As in Tiled, a frame of 100 ms still shows at 100 ms. */
static const struct map_tile *showing(const struct map_tile *tile, uint32_t milliseconds)
{
    if (tile->animation_length == 0) {
        return tile;
    }
    const struct map_frame *frame = tile->animation;
    const uint32_t time =
        (milliseconds - (milliseconds > 0)) % frame[tile->animation_length - 1].end;
    while (time >= frame->end) {
        frame++;
    }
    return frame->tile;
}

static struct fab_sprite sprite_of(const struct fab_image *const *images,
                                   const struct map_tile *tile, uint32_t gid, int32_t x, int32_t y)
{
    return (struct fab_sprite){.image = images[tile->picture],
                               .frame = tile->frame,
                               .x = x,
                               .y = y,
                               .part = tile->part,
                               .flip = flip_of(gid)};
}

/* The cells whose tiles can touch the visible area. */
static struct fab_rect visible_cells(const struct placed_layer *placed)
{
    const struct fab_rect view = fab_visible_area(placed->canvas);
    const struct fab_rect reach = placed->layer->reach, cells = placed->layer->cells;
    const int32_t width = placed->map->public.tile_width, height = placed->map->public.tile_height;
    const int32_t x = view.x - placed->x - reach.x, y = view.y - placed->y - reach.y;
    const int32_t left = fab_max(cells.x, fab_floor_div(x - reach.width, width) + 1);
    const int32_t top = fab_max(cells.y, fab_floor_div(y - reach.height, height) + 1);
    const int32_t right =
        fab_min(cells.x + cells.width, fab_floor_div(x + view.width - 1, width) + 1);
    const int32_t bottom =
        fab_min(cells.y + cells.height, fab_floor_div(y + view.height - 1, height) + 1);
    return (struct fab_rect){left, top, right - left, bottom - top};
}

static const uint32_t *row_of(const struct fab_map_layer *layer, int32_t column, int32_t row)
{
    return layer->gids + (row - layer->cells.y) * layer->cells.width + (column - layer->cells.x);
}

static void draw_as_sprites(const struct placed_layer *placed, struct fab_rect cells)
{
    const struct map *map = placed->map;
    for (int32_t j = 0; j < cells.height; j++) {
        const int32_t row = cells.y + (map->upwards ? cells.height - 1 - j : j);
        for (int32_t i = 0; i < cells.width; i++) {
            const int32_t column = cells.x + (map->leftwards ? cells.width - 1 - i : i);
            const uint32_t gid = *row_of(placed->layer, column, row);
            const struct map_tileset *tileset;
            const struct map_tile *tile = gid != 0 ? fab_map_find_tile(map, gid, &tileset) : NULL;
            if (tile == NULL) {
                continue;
            }
            tile = showing(tile, placed->milliseconds);
            const struct fab_rect box = fab_map_tile_box(map, tileset, tile, gid);
            struct fab_sprite sprite =
                sprite_of(placed->layer->images, tile, gid,
                          placed->x + column * map->public.tile_width + box.x,
                          placed->y + row * map->public.tile_height + box.y);
            sprite.fade = placed->layer->fade;
            fab_draw_sprite(placed->canvas, &sprite);
        }
    }
}

/* Draw those of a block's tiles that come from one sheet. */
static void draw_block(const struct placed_layer *placed, struct fab_rect block,
                       const struct map_tileset *sheet)
{
    const struct map *map = placed->map;
    /* A sheet that has grown loses the ids that the next tileset begins with. */
    const bool is_last = sheet + 1 == map->tilesets + map->tileset_count;
    const uint32_t count = is_last ? sheet->count : sheet[1].first_gid - sheet->first_gid;
    fab_tile cells[BLOCK_COLUMNS * BLOCK_ROWS];
    int32_t first_row = block.height, last_row = -1;
    for (int32_t y = 0; y < block.height; y++) {
        const uint32_t *gids = row_of(placed->layer, block.x, block.y + y);
        for (int32_t x = 0; x < block.width; x++) {
            const uint32_t id = (gids[x] & GID_NUMBER) - sheet->first_gid;
            fab_tile cell = 0;
            if (id < count) {
                cell = FAB_TILE(showing(&sheet->tiles[id], placed->milliseconds)->frame,
                                flip_of(gids[x]));
                first_row = fab_min(first_row, y);
                last_row = y;
            }
            cells[y * block.width + x] = cell;
        }
    }
    if (last_row >= 0) {
        const struct fab_tile_layer tiles = {
            .image = placed->layer->images[sheet->tiles[0].picture],
            .cells = cells + first_row * block.width,
            .columns = block.width,
            .rows = last_row + 1 - first_row,
            .x = placed->x + block.x * map->public.tile_width + sheet->offset_x,
            .y = placed->y + (block.y + first_row) * map->public.tile_height + sheet->offset_y,
            .fade = placed->layer->fade,
        };
        fab_draw_tiles(placed->canvas, &tiles);
    }
}

static void draw_as_grid(const struct placed_layer *placed, struct fab_rect cells)
{
    for (int32_t y = 0; y < cells.height; y += BLOCK_ROWS) {
        for (int32_t x = 0; x < cells.width; x += BLOCK_COLUMNS) {
            const struct fab_rect block = {cells.x + x, cells.y + y,
                                           fab_min(BLOCK_COLUMNS, cells.width - x),
                                           fab_min(BLOCK_ROWS, cells.height - y)};
            for (int32_t i = 0; i < placed->layer->sheet_count; i++) {
                draw_block(placed, block, placed->layer->sheets[i]);
            }
        }
    }
}

static void draw_image(const struct placed_layer *placed)
{
    static const fab_tile only_cell = FAB_TILE(0, 0);
    const struct fab_map_layer *layer = placed->layer;
    fab_draw_tiles(placed->canvas, &(struct fab_tile_layer){.image = layer->image,
                                                            .cells = &only_cell,
                                                            .columns = 1,
                                                            .rows = 1,
                                                            .x = placed->x,
                                                            .y = placed->y,
                                                            .repeat_x = layer->repeat_x,
                                                            .repeat_y = layer->repeat_y,
                                                            .fade = layer->fade});
}

/* As in Tiled, layers line up when the parallax origin is in the middle of the screen. */
static int32_t place(int32_t offset, int32_t camera, int32_t factor, int32_t origin, int32_t screen)
{
    const int64_t lined_up = origin - screen / 2;
    const int64_t position = offset - lined_up - ((camera - lined_up) * factor >> 16);
    return (int32_t)(position < -FAR_AWAY ? -FAR_AWAY : position > FAR_AWAY ? FAR_AWAY : position);
}

static void draw_layer(struct fab_canvas *canvas, const struct map *map,
                       const struct fab_map_layer *layer, const struct fab_map_view *view,
                       bool flat)
{
    const struct placed_layer placed = {
        .canvas = canvas,
        .map = map,
        .layer = layer,
        .x = place(layer->offset_x, view->camera_x, flat ? MAP_PARALLAX_ONE : layer->parallax_x,
                   map->parallax_origin_x, FAB_SCREEN_WIDTH),
        .y = place(layer->offset_y, view->camera_y, flat ? MAP_PARALLAX_ONE : layer->parallax_y,
                   map->parallax_origin_y, FAB_SCREEN_HEIGHT),
        .milliseconds = view->milliseconds,
    };
    if (layer->image != NULL) {
        draw_image(&placed);
    } else if (layer->reach.width > 0) {
        (layer->fits_grid ? draw_as_grid : draw_as_sprites)(&placed, visible_cells(&placed));
    }
}

static void draw_layers(struct fab_canvas *canvas, const struct map *map,
                        const struct fab_map_view *view, bool flat)
{
    for (int32_t i = 0; i < map->layer_count; i++) {
        if (map->layers[i].visible) {
            draw_layer(canvas, map, &map->layers[i], view, flat);
        }
    }
}

void fab_draw_map(struct fab_canvas *canvas, const struct fab_map *map,
                  const struct fab_map_view *view)
{
    draw_layers(canvas, map_of(map), view, false);
}

void fab_draw_map_flat(struct fab_canvas *canvas, const struct fab_map *map,
                       const struct fab_map_view *view)
{
    draw_layers(canvas, map_of(map), view, true);
}

void fab_draw_map_layer(struct fab_canvas *canvas, const struct fab_map *map,
                        const struct fab_map_layer *layer, const struct fab_map_view *view)
{
    if (layer != NULL) {
        draw_layer(canvas, map_of(map), layer, view, false);
    }
}

void fab_draw_map_tile(struct fab_canvas *canvas, const struct fab_map *map, uint32_t gid,
                       int32_t x, int32_t y, uint32_t milliseconds)
{
    const struct map_tileset *tileset;
    const struct map_tile *tile = fab_map_find_tile(map_of(map), gid, &tileset);
    if (tile != NULL) {
        const struct fab_sprite sprite =
            sprite_of(map_of(map)->images, showing(tile, milliseconds), gid, x, y);
        fab_draw_sprite(canvas, &sprite);
    }
}
