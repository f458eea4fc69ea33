/* A tile layer's cells: gathered from its chunks, checked, and surveyed for drawing. */
#include "map/building.h"

#include <stdlib.h>
#include <string.h>

/* Tiled measures an infinite map in squares of this many cells, however it was saved. */
enum { TILED_CHUNK = 16 };

static struct fab_rect read_area(struct node node)
{
    return (struct fab_rect){fab_node_integer(node, "x", -MAP_SIDE_LIMIT, MAP_SIDE_LIMIT, 0),
                             fab_node_integer(node, "y", -MAP_SIDE_LIMIT, MAP_SIDE_LIMIT, 0),
                             fab_node_size(node, "width", MAP_SIDE_LIMIT),
                             fab_node_size(node, "height", MAP_SIDE_LIMIT)};
}

static bool is_blank(const char *text)
{
    return text[strspn(text, " \t\r\n")] == '\0';
}

static void note_tile(const struct map *map, struct fab_map_layer *layer,
                      const struct map_tileset *tileset, const struct map_tile *tile, uint32_t gid)
{
    const struct fab_rect box = fab_map_tile_box(map, tileset, tile, gid);
    const bool fills_cell = tile->part.width == map->public.tile_width &&
                            tile->part.height == map->public.tile_height &&
                            box.width == tile->part.width;
    const bool same_box = layer->reach.width == 0 || memcmp(&box, &layer->reach, sizeof box) == 0;
    layer->reach = map_unite(layer->reach, box);

    int32_t sheet = 0;
    while (sheet < layer->sheet_count && layer->sheets[sheet] != tileset) {
        sheet++;
    }
    if (!tileset->is_sheet || !fills_cell || !same_box || sheet == MAP_GRID_SHEETS) {
        layer->fits_grid = false;
    } else if (sheet == layer->sheet_count) {
        layer->sheets[layer->sheet_count++] = tileset;
    }
    /* In a collection, the frames of an animation may be larger than its tile. */
    for (int32_t i = 0; !tileset->is_sheet && i < tile->animation_length; i++) {
        layer->reach =
            map_unite(layer->reach, fab_map_tile_box(map, tileset, tile->animation[i].tile, gid));
    }
}

/* Check the ids of one row of a chunk, and note what drawing them takes. */
static bool survey_row(struct map_building *building, struct node chunk,
                       struct fab_map_layer *layer, struct fab_rect row, uint32_t *gids)
{
    uint32_t seen[256] = {0};
    int32_t first = row.width, last = -1;
    for (int32_t x = 0; x < row.width; x++) {
        const uint32_t gid = gids[x] = (gids[x] & GID_NUMBER) != 0 ? gids[x] : 0;
        if (gid == 0) {
            continue;
        }
        first = fab_min(first, x);
        last = x;
        if (seen[gid % FAB_COUNT(seen)] != gid) {
            seen[gid % FAB_COUNT(seen)] = gid;
            const struct map_tileset *tileset;
            const struct map_tile *tile = fab_map_find_tile(building->map, gid, &tileset);
            if (tile == NULL) {
                return fab_node_fault(
                    chunk, "layer \"%s\" has tile %u at (%d, %d), which no tileset holds",
                    layer->name, gid & GID_NUMBER, row.x + x, row.y);
            }
            note_tile(building->map, layer, tileset, tile, gid);
        }
    }
    if (last >= 0) {
        const int32_t left = (row.x + first) & -TILED_CHUNK;
        const int32_t right = ((row.x + last) & -TILED_CHUNK) + TILED_CHUNK;
        building->used = map_unite(building->used, (struct fab_rect){left, row.y & -TILED_CHUNK,
                                                                     right - left, TILED_CHUNK});
    }
    return true;
}

static bool read_chunk(struct map_building *building, struct node node, struct node chunk,
                       struct fab_map_layer *layer)
{
    const struct fab_rect area = read_area(chunk);
    const size_t count = (size_t)area.width * area.height;
    const bool is_whole = count == (size_t)layer->cells.width * layer->cells.height;
    uint32_t *gids = is_whole ? layer->gids : calloc(count, sizeof *gids);
    if (gids == NULL) {
        return fab_node_fault(chunk, "out of memory");
    }
    bool read = fab_map_decode_cells(node, chunk, gids, count);
    for (int32_t y = 0; read && y < area.height; y++) {
        uint32_t *row = gids + y * area.width;
        read = survey_row(building, chunk, layer,
                          (struct fab_rect){area.x, area.y + y, area.width, 1}, row);
        memmove(layer->gids + (area.y + y - layer->cells.y) * layer->cells.width + area.x -
                    layer->cells.x,
                row, area.width * sizeof *row);
    }
    if (!is_whole) {
        free(gids);
    }
    return read;
}

static bool within_limits(struct map_building *building, struct node node, struct fab_rect cells,
                          int64_t count)
{
    const struct fab_map *map = &building->map->public;
    building->cells += count;
    if (building->cells > MAP_CELL_LIMIT) {
        return fab_node_fault(node, "the map is too large: its layers span more than %d cells",
                              MAP_CELL_LIMIT);
    }
    const int32_t columns = fab_max(-cells.x, cells.x + cells.width);
    const int32_t rows = fab_max(-cells.y, cells.y + cells.height);
    return fab_max(columns * map->tile_width, rows * map->tile_height) <= MAP_PIXEL_LIMIT ||
           fab_node_fault(node, "the layer reaches more than %d pixels from the origin",
                          MAP_PIXEL_LIMIT);
}

bool fab_map_read_cells(struct map_building *building, struct node node,
                        struct fab_map_layer *layer)
{
    const int32_t faults = node.reader->faults;
    /* An infinite map's empty layer has no chunks. */
    const bool chunked = fab_node_has(node, "chunks") ||
                         (building->infinite && is_blank(fab_node_text(node, "data", "")));
    const size_t chunk_count = chunked ? fab_node_count(node, "chunks") : 1;
    struct fab_rect cells = {0};
    int64_t stored = 0;
    for (size_t i = 0; i < chunk_count && node.reader->faults == faults; i++) {
        const struct fab_rect area = read_area(chunked ? fab_node_item(node, "chunks", i) : node);
        cells = map_unite(cells, area);
        stored += (int64_t)area.width * area.height;
    }
    const int64_t spanned = (int64_t)cells.width * cells.height;
    if (node.reader->faults > faults ||
        !within_limits(building, node, cells, stored > spanned ? stored : spanned)) {
        return false;
    }
    layer->cells = cells;
    layer->gids = fab_node_memory(node, (size_t)spanned, sizeof *layer->gids);
    layer->fits_grid = true;
    bool read = layer->gids != NULL;
    for (size_t i = 0; read && i < chunk_count; i++) {
        read = read_chunk(building, node, chunked ? fab_node_item(node, "chunks", i) : node, layer);
    }
    return read;
}
