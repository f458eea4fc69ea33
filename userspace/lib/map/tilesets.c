#include "map/building.h"

#include <stdlib.h>
#include <string.h>

enum { FRAME_LIMIT = 1024, LONGEST_ANIMATION = INT32_MAX / 2 };

/* Load one of the map's images, and return its index, or -1. */
static int32_t add_picture(struct map_building *building, struct map_picture picture)
{
    if (building->picture_count == MAP_IMAGE_LIMIT) {
        fab_node_fault(picture.node, "the tilesets have more than %d images", MAP_IMAGE_LIMIT);
        return -1;
    }
    picture.file = fab_map_image_file(picture.node);
    picture.key = fab_node_colour(picture.node, "transparentcolor", 0);
    picture.tint = MAP_NO_TINT;
    const struct fab_image *image = picture.file ? fab_map_load_picture(building, &picture) : NULL;
    if (image == NULL) {
        return -1;
    }
    building->pictures[building->picture_count] = picture;
    building->map->images[building->picture_count] = image;
    return building->picture_count++;
}

static bool names_image(struct node node)
{
    return fab_node_text(node, "image", "")[0] != '\0' || fab_node_has(node, "data");
}

static bool make_tiles(struct map_building *building, struct node node, struct map_tileset *tileset,
                       int32_t count)
{
    building->tiles += count;
    if (building->tiles > MAP_TILE_LIMIT) {
        return fab_node_fault(node, "the tilesets have more than %d tiles", MAP_TILE_LIMIT);
    }
    tileset->tiles = fab_node_memory(node, (size_t)count, sizeof *tileset->tiles);
    tileset->count = tileset->tiles != NULL ? (uint32_t)count : 0;
    return tileset->tiles != NULL;
}

static bool read_sheet(struct map_building *building, struct node node, struct map_tileset *tileset)
{
    const struct map_picture sheet = {
        .node = node,
        .frame_width = fab_node_size(node, "tilewidth", MAP_TILE_SIDE_LIMIT),
        .frame_height = fab_node_size(node, "tileheight", MAP_TILE_SIDE_LIMIT),
        .margin = fab_node_integer(node, "margin", 0, MAP_TILE_SIDE_LIMIT, 0),
        .spacing = fab_node_integer(node, "spacing", 0, MAP_TILE_SIDE_LIMIT, 0),
    };
    const int32_t picture = add_picture(building, sheet);
    if (picture < 0 ||
        !make_tiles(building, node, tileset, building->map->images[picture]->frame_count)) {
        return false;
    }
    for (uint32_t id = 0; id < tileset->count; id++) {
        tileset->tiles[id] =
            (struct map_tile){.public = {"", building->no_properties},
                              .picture = picture,
                              .frame = (int32_t)id,
                              .part = {0, 0, sheet.frame_width, sheet.frame_height}};
    }
    return true;
}

static int32_t tile_id(struct node tile, const char *key)
{
    return fab_node_integer(tile, key, 0, MAP_TILE_LIMIT - 1, 0);
}

/* A tile of a collection may be a part of its image. */
static struct fab_rect read_part(struct node tile, const struct fab_image *image)
{
    const int32_t x = fab_node_integer(tile, "x", 0, image->width - 1, 0);
    const int32_t y = fab_node_integer(tile, "y", 0, image->height - 1, 0);
    const int32_t width = image->width - x, height = image->height - y;
    return (struct fab_rect){x, y, fab_node_integer(tile, "width", 1, width, width),
                             fab_node_integer(tile, "height", 1, height, height)};
}

static bool read_collection(struct map_building *building, struct node node,
                            struct map_tileset *tileset)
{
    int32_t count = 0;
    for (size_t i = 0; i < fab_node_count(node, "tiles"); i++) {
        count = fab_max(count, tile_id(fab_node_item(node, "tiles", i), "id") + 1);
    }
    if (!make_tiles(building, node, tileset, count)) {
        return false;
    }
    for (size_t i = 0; i < fab_node_count(node, "tiles"); i++) {
        const struct node tile = fab_node_item(node, "tiles", i);
        if (!names_image(tile)) {
            return fab_node_fault(tile, "neither this tile nor its tileset names an image file");
        }
        const int32_t picture = add_picture(building, (struct map_picture){.node = tile});
        if (picture >= 0) {
            tileset->tiles[tile_id(tile, "id")] =
                (struct map_tile){.public = {"", building->no_properties},
                                  .picture = picture,
                                  .part = read_part(tile, building->map->images[picture])};
        }
    }
    return true;
}

static struct map_tile *tile_of(const struct map_tileset *tileset, int32_t id)
{
    const bool exists = (uint32_t)id < tileset->count && tileset->tiles[id].public.class_name;
    return exists ? &tileset->tiles[id] : NULL;
}

static void read_animation(struct node node, const struct map_tileset *tileset,
                           struct map_tile *tile)
{
    const size_t count = fab_node_count(node, "animation");
    if (count > FRAME_LIMIT) {
        fab_node_fault(node, "the animation has more than %d frames", FRAME_LIMIT);
        return;
    }
    struct map_frame *frames = count > 0 ? fab_node_memory(node, count, sizeof *frames) : NULL;
    int32_t end = 0;
    tile->animation = frames;
    tile->animation_length = 0;
    for (size_t i = 0; frames != NULL && i < count; i++) {
        const struct node frame = fab_node_item(node, "animation", i);
        const int32_t id = tile_id(frame, "tileid");
        const int32_t duration = fab_node_integer(frame, "duration", 0, LONGEST_ANIMATION - end, 0);
        if (tile_of(tileset, id) == NULL) {
            fab_node_fault(frame, "the animation shows tile %d, which the tileset lacks", id);
            return;
        }
        end += duration;
        /* As in Tiled, an animation stays for good at a frame of no duration. */
        frames[tile->animation_length++] =
            (struct map_frame){tile_of(tileset, id), duration > 0 ? (uint32_t)end : UINT32_MAX};
        if (duration == 0) {
            return;
        }
    }
}

static void read_placing(struct node node, struct map_tileset *tileset)
{
    static const char *const anchors[] = {"unspecified", "topleft",     "top",   "topright",
                                          "left",        "center",      "right", "bottomleft",
                                          "bottom",      "bottomright", NULL};
    const int32_t choice = fab_node_choice(node, "objectalignment", anchors);
    const int32_t anchor = choice > 0 ? choice - 1 : 6;
    const struct node offset = fab_node_member(node, "tileoffset");
    tileset->anchor_x = anchor % 3;
    tileset->anchor_y = anchor / 3;
    tileset->offset_x = fab_node_integer(offset, "x", -MAP_TILE_SIDE_LIMIT, MAP_TILE_SIDE_LIMIT, 0);
    tileset->offset_y = fab_node_integer(offset, "y", -MAP_TILE_SIDE_LIMIT, MAP_TILE_SIDE_LIMIT, 0);
}

/* The draw engine scales only by whole numbers, so tiles cannot be stretched to the grid. */
static void refuse_stretching(const struct fab_map *map, struct node node,
                              const struct map_tileset *tileset)
{
    for (uint32_t id = 0; id < tileset->count; id++) {
        const struct fab_rect part = tileset->tiles[id].part;
        if (part.width != 0 && (part.width != map->tile_width || part.height != map->tile_height)) {
            fab_node_choice(node, "tilerendersize", (const char *const[]){"tile", NULL});
            return;
        }
    }
}

static void read_tileset(struct map_building *building, struct node node,
                         struct map_tileset *tileset)
{
    const int32_t faults = node.reader->faults;
    tileset->first_gid = (uint32_t)fab_node_size(node, "firstgid", GID_NUMBER - MAP_TILE_LIMIT);
    tileset->file = fab_node_file(node, "source");
    if (tileset->file != NULL) {
        node = fab_node_open(node, tileset->file, "tileset");
        if (fab_node_has(node, "source")) {
            fab_node_fault(node, "a tileset's file cannot include a tileset, itself or another");
        }
    }
    tileset->is_sheet = names_image(node);
    if (node.reader->faults > faults ||
        !(tileset->is_sheet ? read_sheet : read_collection)(building, node, tileset) ||
        node.reader->faults > faults) {
        return;
    }
    read_placing(node, tileset);
    refuse_stretching(&building->map->public, node, tileset);
    for (size_t i = 0; i < fab_node_count(node, "tiles"); i++) {
        const struct node item = fab_node_item(node, "tiles", i);
        /* Tiled keeps its notes on tiles that a smaller image has lost. */
        struct map_tile *tile = tile_of(tileset, tile_id(item, "id"));
        if (tile != NULL) {
            tile->public.class_name = fab_node_text(item, "class", fab_node_text(item, "type", ""));
            tile->public.properties = fab_node_properties(item, building->no_properties);
            read_animation(item, tileset, tile);
        }
    }
}

static int by_first_gid(const void *a, const void *b)
{
    return (int)((const struct map_tileset *)a)->first_gid -
           (int)((const struct map_tileset *)b)->first_gid;
}

void fab_map_read_tilesets(struct map_building *building, struct node root)
{
    struct map *map = building->map;
    const size_t count = fab_node_count(root, "tilesets");
    if (count > MAP_TILESET_LIMIT) {
        fab_node_fault(root, "the map has more than %d tilesets", MAP_TILESET_LIMIT);
        return;
    }
    map->tilesets = fab_node_memory(root, count, sizeof *map->tilesets);
    map->images = fab_node_memory(root, MAP_IMAGE_LIMIT, sizeof(const struct fab_image *));
    if (map->tilesets == NULL || map->images == NULL) {
        return;
    }
    for (size_t i = 0; i < fab_node_count(root, "tilesets"); i++) {
        read_tileset(building, fab_node_item(root, "tilesets", i),
                     &map->tilesets[map->tileset_count++]);
    }
    qsort(map->tilesets, (size_t)map->tileset_count, sizeof *map->tilesets, by_first_gid);
}
