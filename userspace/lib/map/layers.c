/* The tree of layers, flattened: each layer takes on the style of the groups round it. */
#include "map/building.h"

#include <math.h>
#include <string.h>

enum layer_type { TILE_LAYER, IMAGE_LAYER, OBJECT_LAYER, GROUP };

static const double PARALLAX_LIMIT = 1000;

static uint32_t multiply_tints(uint32_t a, uint32_t b)
{
    uint32_t product = 0;
    for (uint32_t shift = 0; shift < 24; shift += 8) {
        product |= ((a >> shift & 255) * (b >> shift & 255) + 127) / 255 << shift;
    }
    return product;
}

static double within(double value, double limit)
{
    return fmax(-limit, fmin(value, limit));
}

static double read_offset(struct node node, const char *key, const char *old_key,
                          enum layer_type type)
{
    /* Before Tiled 0.15, an image layer's x and y were its offset. */
    const bool old = type == IMAGE_LAYER && !fab_node_has(node, key);
    return fab_node_number(node, old ? old_key : key, -MAP_PIXEL_LIMIT, MAP_PIXEL_LIMIT, 0);
}

static double read_parallax(struct node node, const char *key, double outer)
{
    return within(outer * fab_node_number(node, key, -PARALLAX_LIMIT, PARALLAX_LIMIT, 1),
                  PARALLAX_LIMIT);
}

static struct map_style read_style(struct node node, enum layer_type type,
                                   const struct map_style *outer)
{
    const fab_colour tint = fab_node_colour(node, "tintcolor", FAB_RGB(MAP_NO_TINT));
    fab_node_choice(node, "mode", (const char *const[]){"normal", NULL});
    return (struct map_style){
        .visible = fab_node_flag(node, "visible", true) && outer->visible,
        .opacity = outer->opacity * fab_node_number(node, "opacity", 0, 1, 1) * (tint >> 24) / 255,
        .offset_x =
            within(outer->offset_x + read_offset(node, "offsetx", "x", type), MAP_PIXEL_LIMIT),
        .offset_y =
            within(outer->offset_y + read_offset(node, "offsety", "y", type), MAP_PIXEL_LIMIT),
        .parallax_x = read_parallax(node, "parallaxx", outer->parallax_x),
        .parallax_y = read_parallax(node, "parallaxy", outer->parallax_y),
        .tint = multiply_tints(outer->tint, tint),
    };
}

static void tint_image(struct map_building *building, const struct fab_image **images,
                       int32_t index, uint32_t tint)
{
    if (images[index] == building->map->images[index]) {
        struct map_picture picture = building->pictures[index];
        picture.tint = tint;
        images[index] = fab_map_load_picture(building, &picture);
    }
}

/* Give a layer tinted copies of the images that its cells use. */
static void tint_tiles(struct map_building *building, struct node node, struct fab_map_layer *layer,
                       uint32_t tint)
{
    const size_t size = (size_t)building->picture_count * sizeof(const struct fab_image *);
    const struct fab_image **images = fab_node_memory(node, size, 1);
    if (images == NULL) {
        return;
    }
    layer->images = memcpy(images, building->map->images, size);
    for (int32_t i = 0; i < layer->cells.width * layer->cells.height; i++) {
        const struct map_tileset *tileset;
        const struct map_tile *tile = fab_map_find_tile(building->map, layer->gids[i], &tileset);
        if (tile != NULL) {
            tint_image(building, images, tile->picture, tint);
            for (int32_t frame = 0; !tileset->is_sheet && frame < tile->animation_length; frame++) {
                tint_image(building, images, tile->animation[frame].tile->picture, tint);
            }
        }
    }
}

static void read_image(struct map_building *building, struct node node, struct fab_map_layer *layer,
                       uint32_t tint)
{
    const struct map_picture picture = {.node = node,
                                        .file = fab_map_image_file(node),
                                        .key = fab_node_colour(node, "transparentcolor", 0),
                                        .tint = tint};
    layer->repeat_x = fab_node_flag(node, "repeatx", false);
    layer->repeat_y = fab_node_flag(node, "repeaty", false);
    layer->image = picture.file != NULL ? fab_map_load_picture(building, &picture) : NULL;
}

static void add_layer(struct map_building *building, struct node node, enum layer_type type,
                      const struct map_style *style)
{
    struct map *map = building->map;
    struct fab_map_layer *layer = &map->layers[map->layer_count++];
    *layer = (struct fab_map_layer){
        .name = fab_node_text(node, "name", ""),
        .visible = style->visible,
        .fade = (uint8_t)(255 - lround(255 * style->opacity)),
        .offset_x = (int32_t)floor(style->offset_x + 0.5),
        .offset_y = (int32_t)floor(style->offset_y + 0.5),
        .parallax_x = (int32_t)lround(style->parallax_x * MAP_PARALLAX_ONE),
        .parallax_y = (int32_t)lround(style->parallax_y * MAP_PARALLAX_ONE),
        .images = map->images,
    };
    if (type == IMAGE_LAYER) {
        read_image(building, node, layer, style->tint);
    } else if (fab_map_read_cells(building, node, layer) && style->tint != MAP_NO_TINT) {
        tint_tiles(building, node, layer, style->tint);
    }
}

static void read_group(struct map_building *building, struct node group,
                       const struct map_style *outer)
{
    static const char *const types[] = {"tilelayer", "imagelayer", "objectgroup", "group", NULL};
    for (size_t i = 0; i < fab_node_count(group, "layers"); i++) {
        const struct node node = fab_node_item(group, "layers", i);
        const enum layer_type type = fab_node_choice(node, "type", types);
        const struct map_style style = read_style(node, type, outer);
        if (type == GROUP) {
            read_group(building, node, &style);
            continue;
        }
        building->margin_left = fab_max(building->margin_left, (int32_t)ceil(-style.offset_x));
        building->margin_top = fab_max(building->margin_top, (int32_t)ceil(-style.offset_y));
        building->margin_right = fab_max(building->margin_right, (int32_t)ceil(style.offset_x));
        building->margin_bottom = fab_max(building->margin_bottom, (int32_t)ceil(style.offset_y));
        if (type == OBJECT_LAYER) {
            fab_map_read_objects(building, node, &style);
        } else {
            add_layer(building, node, type, &style);
        }
    }
}

static void count_contents(const json_t *group, size_t *layers, size_t *objects)
{
    size_t index;
    const json_t *layer;
    json_array_foreach (json_object_get(group, "layers"), index, layer) {
        ++*layers;
        *objects += json_array_size(json_object_get(layer, "objects"));
        count_contents(layer, layers, objects);
    }
}

void fab_map_read_layers(struct map_building *building, struct node root)
{
    static const struct map_style plain = {
        .visible = true, .opacity = 1, .parallax_x = 1, .parallax_y = 1, .tint = MAP_NO_TINT};
    struct map *map = building->map;
    size_t layers = 0, objects = 0;
    count_contents(root.value, &layers, &objects);
    if (layers > MAP_LAYER_LIMIT || objects > MAP_OBJECT_LIMIT) {
        fab_node_fault(root, "the map has %zu layers and %zu objects; the limits are %d and %d",
                       layers, objects, MAP_LAYER_LIMIT, MAP_OBJECT_LIMIT);
        return;
    }
    map->layers = fab_node_memory(root, layers, sizeof *map->layers);
    map->public.objects = building->objects =
        fab_node_memory(root, objects, sizeof *building->objects);
    if (map->layers != NULL && building->objects != NULL) {
        read_group(building, root, &plain);
    }
}
