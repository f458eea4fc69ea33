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

static double read_length(struct node node, struct node template, const char *key, int32_t of_tile)
{
    const double length = fab_node_number(fab_node_has(node, key) ? node : template, key,
                                          -MAP_PIXEL_LIMIT, MAP_PIXEL_LIMIT, 0);
    return length != 0 ? length : of_tile;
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

    const double width = read_length(node, template, "width", tile->part.width);
    const double height = read_length(node, template, "height", tile->part.height);
    const double x = fab_node_number(node, "x", -MAP_PIXEL_LIMIT, MAP_PIXEL_LIMIT, 0);
    const double y = fab_node_number(node, "y", -MAP_PIXEL_LIMIT, MAP_PIXEL_LIMIT, 0);
    return (struct fab_map_object){
        .id = fab_node_integer(node, "id", 0, INT32_MAX, 0),
        .name = fab_node_text(node, "name", fab_node_text(template, "name", "")),
        .class_name = read_class(node, read_class(template, tile->public.class_name)),
        .area = {(int32_t)floor(x + style->offset_x - width * tileset->anchor_x / 2),
                 (int32_t)floor(y + style->offset_y - height * tileset->anchor_y / 2),
                 (int32_t)lround(width), (int32_t)lround(height)},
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
