#include "data/cache.h"
#include "map/building.h"
#include "map/document.h"
#include "map/whole.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static int32_t read_origin(struct node root, const char *key)
{
    return (int32_t)lround(fab_node_number(root, key, -MAP_PIXEL_LIMIT, MAP_PIXEL_LIMIT, 0));
}

static void read_header(struct map_building *building, struct node root)
{
    static const char *const orders[] = {"right-down", "left-down", "right-up", "left-up", NULL};
    struct map *map = building->map;
    fab_node_choice(root, "orientation", (const char *const[]){"orthogonal", NULL});
    const int32_t order = fab_node_choice(root, "renderorder", orders);
    map->leftwards = (order & 1) != 0;
    map->upwards = (order & 2) != 0;
    building->infinite = fab_node_flag(root, "infinite", false);
    /* An infinite map's size bounds nothing, and may be 0. */
    map->public.columns = building->infinite ? fab_node_integer(root, "width", 0, MAP_SIDE_LIMIT, 0)
                                             : fab_node_size(root, "width", MAP_SIDE_LIMIT);
    map->public.rows = building->infinite ? fab_node_integer(root, "height", 0, MAP_SIDE_LIMIT, 0)
                                          : fab_node_size(root, "height", MAP_SIDE_LIMIT);
    map->public.tile_width = fab_node_size(root, "tilewidth", MAP_TILE_SIDE_LIMIT);
    map->public.tile_height = fab_node_size(root, "tileheight", MAP_TILE_SIDE_LIMIT);
    map->public.background = fab_node_colour(root, "backgroundcolor", 0);
    map->parallax_origin_x = read_origin(root, "parallaxoriginx");
    map->parallax_origin_y = read_origin(root, "parallaxoriginy");
    building->no_properties = fab_node_properties(fab_node_member(root, ""), NULL);
    map->public.properties = fab_node_properties(root, building->no_properties);
}

static void measure(const struct map_building *building)
{
    struct fab_map *map = &building->map->public;
    struct fab_rect cells = {0, 0, map->columns, map->rows};
    if (building->infinite) {
        cells = building->used.width > 0 ? building->used : (struct fab_rect){0, 0, 1, 1};
        map->columns = fab_max(0, cells.x + cells.width);
        map->rows = fab_max(0, cells.y + cells.height);
    }
    building->map->picture = (struct fab_rect){
        cells.x * map->tile_width - building->margin_left,
        cells.y * map->tile_height - building->margin_top,
        cells.width * map->tile_width + building->margin_left + building->margin_right,
        cells.height * map->tile_height + building->margin_top + building->margin_bottom};
}

static void release_json(void *value)
{
    json_decref(value);
}

/* Each step needs the one before it whole, or one fault would be reported as many. */
static const struct fab_map *build(struct fab_loader *loader, const char *name,
                                   const json_t *document)
{
    struct node_reader reader = {.loader = loader, .kept = json_array()};
    const struct node root = {document, name, &reader};
    if (!fab_load_adopt(loader, reader.kept, release_json) || !fab_node_expect(root, "map")) {
        return NULL;
    }
    struct map_building building = {.map = fab_node_memory(root, 1, sizeof(struct map))};
    char *kept_name = fab_node_memory(root, strlen(name) + 1, 1);
    if (building.map == NULL || kept_name == NULL) {
        return NULL;
    }
    building.map->public.name = memcpy(kept_name, name, strlen(name) + 1);
    building.pictures = malloc(MAP_IMAGE_LIMIT * sizeof *building.pictures);
    if (building.pictures == NULL) {
        fab_node_fault(root, "out of memory");
    }
    read_header(&building, root);
    if (reader.faults == 0) {
        fab_map_read_tilesets(&building, root);
    }
    if (reader.faults == 0) {
        fab_map_read_layers(&building, root);
    }
    free(building.pictures);
    if (reader.faults > 0) {
        return NULL;
    }
    measure(&building);
    return &building.map->public;
}

const struct fab_map *fab_load_map(struct fab_loader *loader, const char *name)
{
    const json_t *document = fab_load_document(loader, name);
    return document != NULL ? build(loader, name, document) : NULL;
}

const struct fab_map *fab_load_map_text(struct fab_loader *loader, const char *name,
                                        const char *text, size_t size)
{
    struct fab_error error;
    json_t *document = fab_document_parse(name, text, size, &error);
    if (document == NULL) {
        fab_load_error(loader, &error);
        return NULL;
    }
    return fab_load_adopt(loader, document, release_json) ? build(loader, name, document) : NULL;
}

struct fab_rect fab_map_picture_area(const struct fab_map *map)
{
    return map_of(map)->picture;
}
