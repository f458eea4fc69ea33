/* A loaded map, as its drawing sees it. The loader owns all of it. */
#ifndef MAP_MODEL_H
#define MAP_MODEL_H

#include <fabricade/map.h>

/* The top bits of a global tile id. The fourth turns hexagons, and means nothing here. */
#define GID_FLIP_X 0x80000000U
#define GID_FLIP_Y 0x40000000U
#define GID_FLIP_DIAGONAL 0x20000000U
#define GID_NUMBER 0x0FFFFFFFU

enum {
    MAP_GRID_SHEETS = 4, /* a layer with more tilesets than this is drawn as sprites */
    MAP_PARALLAX_ONE = 1 << 16,
};

struct map_tile;

struct map_frame {
    const struct map_tile *tile;
    uint32_t end; /* in milliseconds from the animation's start */
};

struct map_tile {
    struct fab_map_tile public; /* its class is NULL where a collection skips an id */
    int32_t picture;            /* among the map's images */
    int32_t frame;
    struct fab_rect part; /* of that frame */
    const struct map_frame *animation;
    int32_t animation_length;
};

struct map_tileset {
    uint32_t first_gid;
    uint32_t count;
    struct map_tile *tiles;
    const char *file; /* NULL if it is inside the map */
    bool is_sheet;
    int32_t offset_x, offset_y;
    int32_t anchor_x, anchor_y; /* where a tile object's position lies on it, in halves */
};

struct fab_map_layer {
    const char *name;
    bool visible;
    uint8_t fade;
    int32_t offset_x, offset_y;
    int32_t parallax_x, parallax_y;

    const struct fab_image *image; /* of an image layer */
    bool repeat_x, repeat_y;

    struct fab_rect cells; /* the columns and rows that `gids` holds */
    uint32_t *gids;
    const struct fab_image *const *images; /* the map's, in this layer's tint */
    struct fab_rect reach; /* the box round any of its tiles, from the corner of that tile's cell */
    /* If every tile just fills its cell, the draw engine's tile layers serve, one for each sheet.
     */
    bool fits_grid;
    const struct map_tileset *sheets[MAP_GRID_SHEETS];
    int32_t sheet_count;
};

struct map {
    struct fab_map public;
    bool leftwards, upwards; /* the render order */
    int32_t parallax_origin_x, parallax_origin_y;
    struct fab_rect picture;      /* what Tiled exports as an image, in map pixels */
    struct map_tileset *tilesets; /* in the order of their ids */
    int32_t tileset_count;
    const struct fab_image **images;
    struct fab_map_layer *layers; /* from the bottom up, without groups and object layers */
    int32_t layer_count;
};

static inline const struct map *map_of(const struct fab_map *map)
{
    return (const struct map *)map;
}

/** The tile of a global id, and its tileset; NULL if there is none. */
const struct map_tile *fab_map_find_tile(const struct map *map, uint32_t gid,
                                         const struct map_tileset **tileset);

/** Where a tile is drawn, from the top left corner of its cell. */
struct fab_rect fab_map_tile_box(const struct map *map, const struct map_tileset *tileset,
                                 const struct map_tile *tile, uint32_t gid);

#endif
