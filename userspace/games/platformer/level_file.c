/* Reading a level from its Tiled map, and checking it. */
#include "level.h"

#include <fabricade/game.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Each kind's class in Tiled, and its box, which stands on the middle of the object's base. */
static const struct {
    const char *name;
    int32_t width, height, lift;
} kinds[THING_KIND_COUNT] = {
    [THING_START] = {"start", 32, 32, 0},
    [THING_GOAL] = {"goal", 104, 160, 0},
    [THING_CHECKPOINT] = {"checkpoint", 32, 192, 0},
    [THING_SIGN] = {"sign", 224, 160, 0},
    [THING_COIN] = {"coin", 24, 28, 2},
    [THING_EMBER] = {"ember", 24, 28, 2},
    [THING_LIFE] = {"life", 24, 28, 2},
    [THING_COIN_BLOCK] = {"coin_block", TILE, TILE, 0},
    [THING_BRICK] = {"brick", TILE, TILE, 0},
    [THING_SPRING] = {"spring", 32, 20, 0},
    [THING_UPDRAFT] = {"updraft", 64, 32, 0},
    [THING_PLATFORM] = {"platform", 96, 32, 0},
    [THING_CRUMBLE] = {"crumble", 32, 32, 0},
    [THING_BLINKER] = {"blinker", 32, 32, 0},
    [THING_SNAIL] = {"snail", 24, 22, 0},
    [THING_BURR] = {"burr", 20, 20, 0},
    [THING_FROG] = {"frog", 22, 20, 0},
    [THING_MOTH] = {"moth", 28, 18, 6},
    [THING_DRIP] = {"drip", 10, 14, 16},
    [THING_BOSS] = {"boss", 76, 48, 0},
};

static const char *const ground_names[] = {"", "solid", "one_way", "spikes", "water", NULL};
static const char *const weather_names[] = {"none", "petals", "fireflies", "rain", NULL};

static int32_t find_name(const char *const *names, const char *name)
{
    for (int32_t index = 0; names[index] != NULL; index++) {
        if (strcmp(names[index], name) == 0) {
            return index;
        }
    }
    return -1;
}

#define FAULT_AT(loader, level, line, ...)                                                         \
    fab_load_fault(loader, (level)->file, fab_where("%d", line).text, __VA_ARGS__)

/* A custom property that is a number, and how many pixels or frames one of it is. */
struct quantity {
    const char *name;
    double fallback, low, high;
    int32_t unit;
};

static int32_t read_quantity(struct fab_loader *loader, const struct level *level,
                             const struct fab_map_object *object, struct quantity quantity)
{
    const json_t *json = json_object_get(object->properties, quantity.name);
    double value = json == NULL ? quantity.fallback : json_number_value(json);
    if ((json != NULL && !json_is_number(json)) || value < quantity.low || value > quantity.high) {
        FAULT_AT(loader, level, object->line,
                 "object %d (%s): \"%s\" must be an int or float property from %g to %g",
                 object->id, object->class_name, quantity.name, quantity.low, quantity.high);
        value = quantity.fallback;
    }
    return (int32_t)(value * (2 * quantity.unit) + (value < 0 ? -1 : 1)) / 2;
}

static int32_t drop_to_floor(const struct level *level, struct fab_rect box)
{
    int32_t row = fab_max(fab_floor_div(box.y + box.height, TILE), 0);
    while (row < level->map->rows &&
           level_cell(level, fab_floor_div(box.x, TILE), row)->ground == GROUND_OPEN) {
        row++;
    }
    return fab_max(row * TILE - box.y - box.height, 0);
}

static void read_motion(struct fab_loader *loader, const struct level *level,
                        const struct fab_map_object *object, struct thing *thing)
{
    thing->period = read_quantity(loader, level, object,
                                  (struct quantity){"seconds", 4, 1, 120, FAB_FRAMES_PER_SECOND});
    thing->phase =
        read_quantity(loader, level, object, (struct quantity){"phase", 0, 0, 1, thing->period});
    if (thing->kind == THING_PLATFORM || thing->kind == THING_MOTH) {
        thing->dx = read_quantity(loader, level, object, (struct quantity){"dx", 0, -64, 64, TILE});
        thing->dy = read_quantity(loader, level, object, (struct quantity){"dy", 0, -64, 64, TILE});
    } else if (thing->kind == THING_DRIP) {
        thing->dy = drop_to_floor(level, thing->box);
    } else if (thing->kind == THING_UPDRAFT) {
        const int32_t height =
            read_quantity(loader, level, object, (struct quantity){"height", 6, 1, 64, TILE});
        thing->box.y += thing->box.height - height;
        thing->box.height = height;
    }
    thing->range = (struct fab_rect){
        thing->box.x + fab_min(thing->dx, 0), thing->box.y + fab_min(thing->dy, 0),
        thing->box.width + abs(thing->dx), thing->box.height + abs(thing->dy)};
}

static void refuse_class(struct fab_loader *loader, const struct level *level,
                         const struct fab_map_object *object)
{
    char known[256] = "";
    for (size_t kind = 0, used = 0; kind < THING_KIND_COUNT; kind++) {
        used += (size_t)snprintf(known + used, sizeof known - used, " %s", kinds[kind].name);
    }
    FAULT_AT(loader, level, object->line, "unknown object \"%s\" (id %d); the classes are:%s",
             object->class_name, object->id, known);
}

static bool read_thing(struct fab_loader *loader, const struct level *level,
                       const struct fab_map_object *object, struct thing *thing)
{
    enum thing_kind kind = THING_START;
    while (kind < THING_KIND_COUNT && strcmp(kinds[kind].name, object->class_name) != 0) {
        kind++;
    }
    if (kind == THING_KIND_COUNT) {
        refuse_class(loader, level, object);
        return false;
    }
    const int64_t middle = (int64_t)object->area.x + object->area.width / 2;
    const int64_t base = (int64_t)object->area.y + object->area.height;
    if (middle < 0 || middle >= level->width || base <= 0 || base > level->height) {
        FAULT_AT(loader, level, object->line, "object %d (%s) is outside the map", object->id,
                 object->class_name);
        return false;
    }
    if (object->id <= 0 || level_thing(level, object->id) != NULL) {
        FAULT_AT(loader, level, object->line, "object %d (%s) needs an id of its own, above 0",
                 object->id, object->class_name);
        return false;
    }
    *thing = (struct thing){
        .id = object->id,
        .kind = kind,
        .box = {(int32_t)middle - kinds[kind].width / 2,
                (int32_t)base - kinds[kind].lift - kinds[kind].height, kinds[kind].width,
                kinds[kind].height},
        .text = fab_load_text_property(loader, level->map, object, "text", ""),
        .line = object->line,
    };
    if (kind == THING_COIN_BLOCK || kind == THING_BRICK) {
        thing->box.x = (int32_t)middle / TILE * TILE;
        thing->box.y = fab_max((int32_t)base - TILE / 2, 0) / TILE * TILE;
    }
    read_motion(loader, level, object, thing);
    return true;
}

static const struct thing *only_thing(struct fab_loader *loader, const struct level *level,
                                      enum thing_kind kind, bool needed)
{
    const struct thing *found = NULL;
    for (const struct thing *thing = level->things; thing < level->things + level->thing_count;
         thing++) {
        if (thing->kind == kind && found != NULL) {
            FAULT_AT(loader, level, thing->line, "object %d is a second %s; a level has one",
                     thing->id, kinds[kind].name);
        } else if (thing->kind == kind) {
            found = thing;
        }
    }
    if (found == NULL && needed) {
        fab_load_fault(loader, level->file, NULL, "no %s: add an object of the class \"%s\"",
                       kinds[kind].name, kinds[kind].name);
    }
    return found;
}

static void read_things(struct fab_loader *loader, struct level *level, struct cell *cells)
{
    const struct fab_map *map = level->map;
    struct thing *things = fab_load_memory(loader, (size_t)map->object_count + 1, sizeof *things);
    if (things == NULL) {
        return;
    }
    level->things = things;
    for (int32_t index = 0; index < map->object_count; index++) {
        struct thing *thing = &things[level->thing_count];
        if (!read_thing(loader, level, &map->objects[index], thing)) {
            continue;
        }
        level->thing_count++;
        if (thing->kind == THING_COIN_BLOCK || thing->kind == THING_BRICK) {
            cells[thing->box.y / TILE * map->columns + thing->box.x / TILE].block = thing;
        }
    }
    level->start = only_thing(loader, level, THING_START, true);
    level->goal = only_thing(loader, level, THING_GOAL, true);
    level->boss = only_thing(loader, level, THING_BOSS, false);
}

static void read_ground(struct fab_loader *loader, const struct level *level,
                        const struct fab_map_layer *layer, struct cell *cells)
{
    for (int32_t row = 0; row < level->map->rows; row++) {
        for (int32_t column = 0; column < level->map->columns; column++, cells++) {
            const struct fab_map_tile *tile =
                fab_map_tile(level->map, fab_map_gid_at(layer, column, row));
            const int32_t ground = tile == NULL ? 0 : find_name(ground_names, tile->class_name);
            if (ground < 0) {
                fab_load_fault(loader, level->file, NULL,
                               "the tile at column %d, row %d has the class \"%s\"; tiles are "
                               "solid, one_way, spikes or water, and things go on an object layer",
                               column, row, tile->class_name);
                return;
            }
            if (cells->ground == GROUND_OPEN) {
                cells->ground = (enum ground)ground;
            }
        }
    }
}

static void read_properties(struct fab_loader *loader, struct level *level)
{

    level->title = fab_load_text_property(loader, level->map, NULL, "title", level->name);

    const char *music = fab_load_text_property(loader, level->map, NULL, "music", NULL);
    if (music != NULL) {
        level->music = fab_load_sound(loader, fab_where("music/%s.ogg", music).text);
    }
    const char *weather = fab_load_text_property(loader, level->map, NULL, "weather", "none");
    const int32_t found = find_name(weather_names, weather);
    if (found < 0) {
        fab_load_fault(loader, level->file, NULL,
                       "the weather \"%s\" is not none, petals, fireflies or rain", weather);
    }
    level->weather = (enum weather)fab_max(found, 0);
}

static bool fits_limits(struct fab_loader *loader, const char *file, const struct fab_map *map)
{
    if (map->tile_width != TILE || map->tile_height != TILE) {
        fab_load_fault(loader, file, NULL, "tiles are %dx%d, and must be %dx%d", map->tile_width,
                       map->tile_height, TILE, TILE);
    } else if (map->columns < 1 || map->rows < 1 || map->columns > MAX_COLUMNS ||
               map->rows > MAX_ROWS) {
        fab_load_fault(loader, file, NULL, "the map is %dx%d tiles; a level is 1x1 to %dx%d",
                       map->columns, map->rows, MAX_COLUMNS, MAX_ROWS);
    } else if (map->object_count > MAX_THINGS) {
        fab_load_fault(loader, file, NULL, "the map has %d objects; the limit is %d",
                       map->object_count, MAX_THINGS);
    } else if (fab_map_find_layer(map, "ground") == NULL) {
        fab_load_fault(loader, file, NULL, "no tile layer is named \"ground\"");
    } else {
        return true;
    }
    return false;
}

void level_load(struct fab_loader *loader, const char *file, struct level *level)
{
    const char *stem = basename(file);
    const int32_t length = (int32_t)(strrchr(stem, '.') - stem);
    if (length >= LEVEL_NAME_SIZE) {
        fab_load_fault(loader, file, NULL, "a level's name is at most %d bytes",
                       LEVEL_NAME_SIZE - 1);
    }
    snprintf(level->name, sizeof level->name, "%.*s", length, stem);
    level->file = file;

    const struct fab_map *map = fab_load_map(loader, file);
    if (map == NULL || !fits_limits(loader, file, map)) {
        return;
    }
    struct cell *cells = fab_load_memory(loader, (size_t)map->columns * map->rows, sizeof *cells);
    if (cells == NULL) {
        return;
    }
    level->map = map;
    level->cells = cells;
    level->width = map->columns * TILE;
    level->height = map->rows * TILE;
    level->front = fab_map_find_layer(map, "front");
    read_ground(loader, level, fab_map_find_layer(map, "ground"), cells);
    if (level->front != NULL) {
        read_ground(loader, level, level->front, cells);
    }
    read_properties(loader, level);
    read_things(loader, level, cells);
}

void level_check(struct fab_loader *loader, const struct level *level)
{
    static const char *const of_map[] = {"title", "music", "weather", NULL};
    static const char *const of_object[] = {"text", "dx", "dy", "height", "seconds", "phase", NULL};
    fab_check_properties(loader, level->map, of_map, of_object);
    for (const struct thing *thing = level->things; thing < level->things + level->thing_count;
         thing++) {
        const struct fab_rect box = thing->box;
        const struct cell *cell =
            level_cell(level, (box.x + box.width / 2) / TILE, (box.y + box.height - 12) / TILE);
        if (cell->ground == GROUND_SOLID) {
            FAULT_AT(loader, level, thing->line, "object %d (%s) is inside a wall", thing->id,
                     kinds[thing->kind].name);
        }
    }
}
