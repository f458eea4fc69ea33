/* Orthogonal Tiled maps, .tmx and .tmj. A map never changes once loaded.
 * docs/maps.md says what is read. */
#ifndef FABRICADE_MAP_H
#define FABRICADE_MAP_H

#include <fabricade/data.h>
#include <fabricade/draw.h>

/** What a tile of a tileset is. Properties are JSON objects of Tiled's custom properties,
 *  and never NULL. */
struct fab_map_tile {
    const char *class_name; /* Tiled's "class" or "type"; "" if it has none */
    const json_t *properties;
};

struct fab_map_object {
    int32_t id;
    const char *name;
    const char *class_name;   /* its own, else its tile's, else "" */
    struct fab_rect area;     /* in map pixels, from the top left even for a tile object */
    uint32_t gid;             /* its tile, with Tiled's flip bits; or 0 */
    const json_t *properties; /* its own, over its tile's */
    int32_t line;             /* in the map's file, or 0 */
};

struct fab_map_layer;

struct fab_map {
    const char *name;
    int32_t columns, rows;
    int32_t tile_width, tile_height;
    fab_colour background; /* 0 if it has none */
    const json_t *properties;
    const struct fab_map_object *objects; /* of all object layers, hidden ones too */
    int32_t object_count;
};

const struct fab_map *fab_load_map(struct fab_loader *loader, const char *name);

/* For `load` to read the custom properties of an object or, where that is NULL, of the map. One of
 * another type is a fault, and one that is not there gives the fallback. */

/** An empty text gives the fallback too. */
const char *fab_load_text_property(struct fab_loader *loader, const struct fab_map *map,
                                   const struct fab_map_object *object, const char *name,
                                   const char *fallback);

/** The fallback is false. */
bool fab_load_bool_property(struct fab_loader *loader, const struct fab_map *map,
                            const struct fab_map_object *object, const char *name);

/** For `check`: a fault for each property, of the map and of its objects, whose name is not listed.
 *  The lists end in NULL. */
void fab_check_properties(struct fab_loader *loader, const struct fab_map *map,
                          const char *const *map_names, const char *const *object_names);

/** The first tile or image layer of this name; NULL if there is none. */
const struct fab_map_layer *fab_map_find_layer(const struct fab_map *map, const char *name);

/** A cell's global tile id, with Tiled's flip bits; 0 if it is empty or outside the layer. */
uint32_t fab_map_gid_at(const struct fab_map_layer *layer, int32_t column, int32_t row);

/** The tile of a global id; NULL for 0, and for an id that no tileset holds. */
const struct fab_map_tile *fab_map_tile(const struct fab_map *map, uint32_t gid);

struct fab_map_view {
    int32_t camera_x, camera_y; /* the map pixel at the panel's origin; layers apply parallax */
    uint32_t milliseconds;      /* the clock of animated tiles */
};

/** Draw every visible tile and image layer. */
void fab_draw_map(struct fab_canvas *canvas, const struct fab_map *map,
                  const struct fab_map_view *view);

/** Draw one layer, visible or not. */
void fab_draw_map_layer(struct fab_canvas *canvas, const struct fab_map *map,
                        const struct fab_map_layer *layer, const struct fab_map_view *view);

/** Draw one tile, animated, with its top left corner at (x, y). */
void fab_draw_map_tile(struct fab_canvas *canvas, const struct fab_map *map, uint32_t gid,
                       int32_t x, int32_t y, uint32_t milliseconds);

#endif
