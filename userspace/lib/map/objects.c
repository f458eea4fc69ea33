/* Objects. Each value is the object's own, else its template's, else its tile's. */
#include "data/loader.h"
#include "map/building.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* A template's parts, which XML gives as lists of one. */
static struct node only(struct node root, const char *member, const char *list)
{
    return fab_node_count(root, list) > 0 ? fab_node_item(root, list, 0)
                                          : fab_node_member(root, member);
}

static bool same_file(struct fab_loader *loader, const char *a, const char *b)
{
    char *real_a = realpath(fab_loader_locate(loader, a).text, NULL);
    char *real_b = realpath(fab_loader_locate(loader, b).text, NULL);
    const bool same = real_a != NULL && real_b != NULL && strcmp(real_a, real_b) == 0;
    free(real_a);
    free(real_b);
    return same;
}

static uint32_t read_gid(struct node node)
{
    return (uint32_t)fab_node_number(node, "gid", 0, UINT32_MAX, 0);
}

/* A template numbers its tile by a first id of its own. */
static uint32_t read_template_gid(const struct map *map, struct node root, struct node object)
{
    const uint32_t gid = read_gid(object);
    const struct node tileset = only(root, "tileset", "tilesets");
    const char *file = gid != 0 ? fab_node_file(tileset, "source") : NULL;
    for (int32_t i = 0; file != NULL && i < map->tileset_count; i++) {
        if (map->tilesets[i].file && same_file(root.reader->loader, map->tilesets[i].file, file)) {
            return gid - (uint32_t)fab_node_size(tileset, "firstgid", GID_NUMBER) +
                   map->tilesets[i].first_gid;
        }
    }
    if (gid != 0) {
        fab_node_fault(object, "the template's tileset is not among those of %s", map->public.name);
    }
    return 0;
}

static double inherit(struct node node, struct node template, const char *key, int32_t of_tile)
{
    const double number = fab_node_number(fab_node_has(node, key) ? node : template, key,
                                          -MAP_PIXEL_LIMIT, MAP_PIXEL_LIMIT, 0);
    return number != 0 ? number : of_tile;
}

/* Where an object's top or left edge lies from its position. A tile's offset grows with it. */
static double edge(double length, int32_t of_tile, int32_t offset, int32_t anchor)
{
    const double shift = of_tile > 0 ? offset * length / of_tile : 0;
    return fmax(-MAP_PIXEL_LIMIT, fmin(shift, MAP_PIXEL_LIMIT)) - length * anchor / 2;
}

/* Rounded, so that a quarter turn is exact and every machine gives the same. */
static double sine(double degrees)
{
    return round(sin(degrees * M_PI / 180) * 0x1p20) / 0x1p20;
}

/* An object turns clockwise about its position, and its area is the box round it. */
static struct fab_rect read_area(struct node node, struct node template,
                                 const struct map_style *style, const struct map_tileset *tileset,
                                 struct fab_rect part)
{
    const double width = inherit(node, template, "width", part.width);
    const double height = inherit(node, template, "height", part.height);
    const double left = edge(width, part.width, tileset->offset_x, tileset->anchor_x);
    const double top = edge(height, part.height, tileset->offset_y, tileset->anchor_y);
    const double degrees = inherit(node, template, "rotation", 0);
    const double s = sine(degrees), c = sine(degrees + 90);
    const double x = fab_node_number(node, "x", -MAP_PIXEL_LIMIT, MAP_PIXEL_LIMIT, 0) +
                     style->offset_x + left * c - top * s;
    const double y = fab_node_number(node, "y", -MAP_PIXEL_LIMIT, MAP_PIXEL_LIMIT, 0) +
                     style->offset_y + left * s + top * c;
    return (struct fab_rect){(int32_t)floor(x + fmin(0, width * c) + fmin(0, -height * s)),
                             (int32_t)floor(y + fmin(0, width * s) + fmin(0, height * c)),
                             (int32_t)lround(fabs(width * c) + fabs(height * s)),
                             (int32_t)lround(fabs(width * s) + fabs(height * c))};
}

static const char *read_class(struct node node, const char *fallback)
{
    const char *name = fab_node_text(node, "class", fab_node_text(node, "type", ""));
    return name[0] != '\0' ? name : fallback;
}

static struct fab_map_object read_object(struct map_building *building, struct node node,
                                         const struct map_style *style)
{
    const char *file = fab_node_file(node, "template");
    const struct node root =
        file != NULL ? fab_node_open(node, file, "template") : (struct node){.reader = node.reader};
    const struct node template = only(root, "object", "objects");
    if (fab_node_has(template, "template")) {
        fab_node_fault(template, "a template cannot include a template, itself or another");
    }
    const uint32_t gid = fab_node_has(node, "gid")
                             ? read_gid(node)
                             : read_template_gid(building->map, root, template);
    const struct map_tileset no_tileset = {0}, *tileset;
    const struct map_tile no_tile = {.public = {"", building->no_properties}};
    const struct map_tile *tile = fab_map_find_tile(building->map, gid, &tileset);
    if (tile == NULL && gid != 0) {
        fab_node_fault(node, "the object is tile %u, which no tileset holds", gid & GID_NUMBER);
    }
    tileset = tile != NULL ? tileset : &no_tileset;
    tile = tile != NULL ? tile : &no_tile;

    return (struct fab_map_object){
        .id = fab_node_integer(node, "id", 0, INT32_MAX, 0),
        .name = fab_node_text(node, "name", fab_node_text(template, "name", "")),
        .class_name = read_class(node, read_class(template, tile->public.class_name)),
        .area = read_area(node, template, style, tileset, tile->part),
        .gid = gid,
        .properties =
            fab_node_properties(node, fab_node_properties(template, tile->public.properties)),
        .line = fab_node_line(node),
    };
}

void fab_map_read_objects(struct map_building *building, struct node layer,
                          const struct map_style *style)
{
    for (size_t i = 0; i < fab_node_count(layer, "objects"); i++) {
        building->objects[building->map->public.object_count++] =
            read_object(building, fab_node_item(layer, "objects", i), style);
    }
}
