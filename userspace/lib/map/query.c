#include "map/model.h"

#include <string.h>

const struct map_tile *fab_map_find_tile(const struct map *map, uint32_t gid,
                                         const struct map_tileset **tileset)
{
    const uint32_t number = gid & GID_NUMBER;
    for (int32_t i = map->tileset_count - 1; i >= 0; i--) {
        const struct map_tileset *found = &map->tilesets[i];
        if (number >= found->first_gid) {
            const uint32_t id = number - found->first_gid;
            *tileset = found;
            return id < found->count && found->tiles[id].public.class_name != NULL
                       ? &found->tiles[id]
                       : NULL;
        }
    }
    return NULL;
}

struct fab_rect fab_map_tile_box(const struct map *map, const struct map_tileset *tileset,
                                 const struct map_tile *tile, uint32_t gid)
{
    const bool turned = (gid & GID_FLIP_DIAGONAL) != 0;
    const int32_t width = turned ? tile->part.height : tile->part.width;
    const int32_t height = turned ? tile->part.width : tile->part.height;
    return (struct fab_rect){tileset->offset_x,
                             tileset->offset_y + map->public.tile_height - height, width, height};
}

const struct fab_map_tile *fab_map_tile(const struct fab_map *map, uint32_t gid)
{
    const struct map_tileset *tileset;
    const struct map_tile *tile = fab_map_find_tile(map_of(map), gid, &tileset);
    return tile != NULL ? &tile->public : NULL;
}

const struct fab_map_layer *fab_map_find_layer(const struct fab_map *map, const char *name)
{
    for (int32_t i = 0; i < map_of(map)->layer_count; i++) {
        if (strcmp(map_of(map)->layers[i].name, name) == 0) {
            return &map_of(map)->layers[i];
        }
    }
    return NULL;
}

uint32_t fab_map_gid_at(const struct fab_map_layer *layer, int32_t column, int32_t row)
{
    if (layer == NULL) {
        return 0;
    }
    const uint32_t x = (uint32_t)column - (uint32_t)layer->cells.x;
    const uint32_t y = (uint32_t)row - (uint32_t)layer->cells.y;
    const bool inside = x < (uint32_t)layer->cells.width && y < (uint32_t)layer->cells.height;
    return inside ? layer->gids[y * (uint32_t)layer->cells.width + x] : 0;
}
