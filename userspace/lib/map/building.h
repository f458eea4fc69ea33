/* What the parts of the map loader share, and the limits that they keep. */
#ifndef MAP_BUILDING_H
#define MAP_BUILDING_H

#include "map/model.h"
#include "map/node.h"

#include <fabricade/numbers.h>

enum {
    MAP_SIDE_LIMIT = 65536,    /* in cells */
    MAP_CELL_LIMIT = 32 << 20, /* of all layers together */
    MAP_PIXEL_LIMIT = 1 << 24, /* from the origin to anything */
    MAP_TILE_SIDE_LIMIT = 4096,
    MAP_TILE_LIMIT = 1 << 18, /* of all tilesets together */
    MAP_TILESET_LIMIT = 256,
    MAP_LAYER_LIMIT = 1024,
    MAP_OBJECT_LIMIT = 100000,
    MAP_IMAGE_LIMIT = 4096,
    MAP_IMAGE_PIXEL_LIMIT = 64 << 20, /* of all images together, each tint apart */
};

#define MAP_NO_TINT 0xFFFFFFU

/** How to make an image out of a PNG. */
struct map_picture {
    struct node node; /* that names it */
    const char *file;
    int32_t frame_width, frame_height, margin, spacing;
    fab_colour key; /* 0 for none */
    uint32_t tint;
};

/** What a layer takes from the groups round it. */
struct map_style {
    bool visible;
    double opacity;
    double offset_x, offset_y;
    double parallax_x, parallax_y;
    uint32_t tint;
};

struct map_building {
    struct map *map;
    bool infinite;
    const json_t *no_properties;
    struct map_picture *pictures; /* how each of the map's images was made */
    int32_t picture_count;
    struct fab_map_object *objects;
    int64_t cells, tiles, pixels; /* so far */
    struct fab_rect used;         /* the cells of the chunks that hold tiles */
    int32_t margin_left, margin_top, margin_right, margin_bottom; /* that layers' offsets need */
};

/** The file of a tileset's, tile's or layer's image; NULL if it has none. */
const char *fab_map_image_file(struct node node);

/** NULL after a fault. */
const struct fab_image *fab_map_load_picture(struct map_building *building,
                                             const struct map_picture *picture);

void fab_map_read_tilesets(struct map_building *building, struct node root);
void fab_map_read_layers(struct map_building *building, struct node root);

/** Fill a tile layer's `cells` and `gids`, and check every id. */
bool fab_map_read_cells(struct map_building *building, struct node node,
                        struct fab_map_layer *layer);

/** Decode the `count` ids of a layer or of one of its chunks. */
bool fab_map_decode_cells(struct node layer, struct node chunk, uint32_t *gids, size_t count);

void fab_map_read_objects(struct map_building *building, struct node layer,
                          const struct map_style *style);

/** The box round two others, of which the first may be empty. */
static inline struct fab_rect map_unite(struct fab_rect a, struct fab_rect b)
{
    if (a.width == 0) {
        return b;
    }
    const int32_t x = fab_min(a.x, b.x), y = fab_min(a.y, b.y);
    return (struct fab_rect){x, y, fab_max(a.x + a.width, b.x + b.width) - x,
                             fab_max(a.y + a.height, b.y + b.height) - y};
}

#endif
