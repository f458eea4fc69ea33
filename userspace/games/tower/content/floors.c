/* Floors: Tiled maps with a tile layer named "walls", and an object for each thing. */
#include "loading.h"

#include "../layout.h"

#include <fabricade/numbers.h>
#include <string.h>

static const struct thing *thing_in_the_way(const struct floor *floor, int32_t cell, int32_t id)
{
    for (int32_t index = 0; index < floor->thing_count; index++) {
        if (floor->things[index].cell == cell || floor->things[index].id == id) {
            return &floor->things[index];
        }
    }
    return NULL;
}

static void read_thing(struct fab_loader *loader, const struct content *content,
                       struct floor *floor, const struct fab_map_object *object)
{
    const struct fab_where line = fab_where("%d", object->line);
    const char *id = object->class_name[0] != '\0' ? object->class_name : object->name;
    const struct kind *kind = find_kind(content, id);
    const int32_t x = fab_floor_div(object->area.x + object->area.width / 2, TILE);
    const int32_t y = fab_floor_div(object->area.y + object->area.height / 2, TILE);
    const bool inside = x >= 0 && x < SIDE && y >= 0 && y < SIDE;
    const struct thing *other = inside ? thing_in_the_way(floor, y * SIDE + x, object->id) : NULL;
    if (kind == NULL) {
        fab_load_fault(loader, floor->file, line.text,
                       "object %d: unknown monster, item, person or fixture '%s'", object->id, id);
    } else if (!inside) {
        fab_load_fault(loader, floor->file, line.text, "%s at %d,%d is off the floor", id, x, y);
    } else if (object->id < 1 || object->id > UINT16_MAX) {
        fab_load_fault(loader, floor->file, line.text, "%s needs an id of 1 to %d", id, UINT16_MAX);
    } else if (other != NULL) {
        fab_load_fault(loader, floor->file, line.text, "%s at %d,%d has the same %s as %s", id, x,
                       y, other->id == object->id ? "id" : "cell", other->kind->id);
    } else {

        struct thing *thing = &floor->things[floor->thing_count++];
        *thing = (struct thing){
            .kind = kind,
            .id = object->id,
            .cell = y * SIDE + x,
            .line = object->line,
            .gid = object->gid,
            .event = fab_load_text_property(loader, floor->map, object, "event", kind->event),
            .to = fab_load_text_property(loader, floor->map, object, "to", ""),
            .guard = fab_load_bool_property(loader, floor->map, object, "guard"),
        };
        copy_name(thing->condition.when,
                  fab_load_text_property(loader, floor->map, object, "when", ""));
        copy_name(thing->condition.unless,
                  fab_load_text_property(loader, floor->map, object, "unless", ""));
    }
}

static void read_walls(struct fab_loader *loader, struct floor *floor)
{
    const struct fab_map_layer *walls = fab_map_find_layer(floor->map, "walls");
    if (walls == NULL) {
        fab_load_fault(loader, floor->file, NULL, "there is no tile layer named 'walls'");
        return;
    }
    for (int32_t cell = 0; cell < CELLS; cell++) {
        floor->walls[cell] = fab_map_gid_at(walls, cell % SIDE, cell / SIDE) != 0;
    }
}

static void read_floor(struct fab_loader *loader, const struct content *content,
                       struct floor *floor)
{
    const struct fab_map *map = floor->map;
    if (map->columns != SIDE || map->rows != SIDE || map->tile_width != TILE ||
        map->tile_height != TILE) {
        fab_load_fault(loader, floor->file, NULL, "a floor is %dx%d tiles of %dx%d pixels", SIDE,
                       SIDE, TILE, TILE);
        return;
    }
    const char *backdrop = fab_load_text_property(loader, map, NULL, "backdrop", "");
    const char *music = fab_load_text_property(loader, map, NULL, "music", "");
    floor->backdrop = backdrop[0] != '\0' ? fab_load_image(loader, backdrop, 0, 0) : NULL;
    floor->music = music[0] != '\0' ? fab_load_sound(loader, music) : NULL;
    floor->names[LANGUAGE_ENGLISH] = fab_load_text_property(loader, map, NULL, "name_en", "");
    floor->names[LANGUAGE_CHINESE] = fab_load_text_property(loader, map, NULL, "name_zh", "");
    floor->event = fab_load_text_property(loader, map, NULL, "event", "");
    read_walls(loader, floor);
    for (int32_t index = 0; index < map->object_count; index++) {
        read_thing(loader, content, floor, &map->objects[index]);
    }
}

static void add_floor(struct fab_loader *loader, struct content *content, const char *file)
{
    const char *stem = strrchr(file, '/') + 1;
    const size_t length = (size_t)(strrchr(stem, '.') - stem);
    if (length >= NAME_SIZE || content->floor_count == MAX_FLOORS) {
        fab_load_fault(loader, file, NULL, "there may be %d floors, with names of up to %d bytes",
                       MAX_FLOORS, NAME_SIZE - 1);
        return;
    }
    struct floor *floor = &content->floors[content->floor_count];
    *floor = (struct floor){.file = file, .map = fab_load_map(loader, file), .event = ""};
    memcpy(floor->id, stem, length);
    const struct floor *namesake = find_floor(content, floor->id);
    if (namesake != NULL) {
        fab_load_fault(loader, file, NULL, "%s has the same name", namesake->file);
    }
    content->floor_count++;
    if (floor->map != NULL) {
        read_floor(loader, content, floor);
    }
}

static void find_start(struct fab_loader *loader, struct content *content)
{
    for (int32_t number = 0; number < content->floor_count; number++) {
        const struct floor *floor = &content->floors[number];
        for (int32_t index = 0; index < floor->thing_count; index++) {
            if (floor->things[index].kind->role == ROLE_START) {
                content->first_floor = floor;
                content->first_cell = floor->things[index].cell;
                return;
            }
        }
    }
    if (!fab_load_failed(loader)) {
        fab_load_fault(loader, "floors", NULL, "no floor has a start");
    }
}

void load_floors(struct fab_loader *loader, struct content *content)
{
    const char *const *files = fab_load_names(loader, "floors", "*.tm[xj]");
    content->floors = fab_load_memory(loader, MAX_FLOORS, sizeof(struct floor));
    if (content->floors == NULL) {
        return;
    }
    for (; *files != NULL; files++) {
        add_floor(loader, content, *files);
    }
    find_start(loader, content);
}
