#include "properties.h"

#include "rules/inventory.h"
#include "sandbox.h"
#include "world/landscape.h"

#include <stdlib.h>
#include <string.h>

/* Take a number below `limit` and the character after it. */
static bool take_index(const char **text, int32_t limit, char follower, int32_t *index)
{
    const size_t digits = strspn(*text, "0123456789");
    if (digits == 0 || digits > 9 || (*text)[digits] != follower) {
        return false;
    }
    *index = (int32_t)strtol(*text, NULL, 10);
    *text += digits + 1;
    return *index < limit;
}

static struct cell *find_cell(const struct fab_play *play, const char *layer, const char *rest,
                              struct spot *spot, struct fab_error *error)
{
    struct world *world = play->store;
    const char *text = rest;
    if (!take_index(&text, world_columns(world), '.', &spot->x) ||
        !take_index(&text, ROWS, '\0', &spot->y)) {
        fab_fail(error, "%s.%s: must be %s.X.Y, with X from 0 to %d and Y from 0 to %d", layer,
                 rest, layer, world_columns(world) - 1, ROWS - 1);
        return NULL;
    }
    return &world->image.cells[spot->x][spot->y];
}

static json_t *get_layer(const struct fab_play *play, bool wall, const char *rest,
                         struct fab_error *error)
{
    const struct world *world = play->store;
    struct spot spot;
    const struct cell *cell = find_cell(play, wall ? "wall" : "block", rest, &spot, error);
    if (cell == NULL) {
        return NULL;
    }
    const uint8_t code = wall ? cell->wall : cell->block;
    return json_string(code == 0 ? "air" : world->image.names[code]);
}

static bool set_layer(struct fab_play *play, bool wall, const char *rest, const json_t *value,
                      struct fab_error *error)
{
    const struct game game = game_of(play);
    const char *layer = wall ? "wall" : "block";
    struct spot spot;
    struct cell *cell = find_cell(play, layer, rest, &spot, error);
    if (cell == NULL) {
        return false;
    }
    const char *name = json_is_string(value) ? json_string_value(value) : "";
    const struct item *block = &game.content->items[content_item(game.content, name)];
    if (block->id == ITEM_UNKNOWN || !block->is_block ||
        (block->id != ITEM_AIR && (block->shape == SHAPE_WALL) != wall)) {
        return fab_fail(error, "%s.%s: must be air or the name of a %s in blocks.json, such as %s",
                        layer, rest, layer,
                        wall ? game.content->generator.rock_wall.name
                             : game.content->generator.rock.name);
    }
    if (wall) {
        cell->wall = game.world->codes[block->id];
    } else {
        world_put(game.world, spot.x, spot.y, block);
    }
    world_touch(game.world, spot.x);
    return true;
}

static json_t *get_block(const struct fab_play *play, const char *rest, struct fab_error *error)
{
    return get_layer(play, false, rest, error);
}

static json_t *get_wall(const struct fab_play *play, const char *rest, struct fab_error *error)
{
    return get_layer(play, true, rest, error);
}

static bool set_block(struct fab_play *play, const char *rest, const json_t *value,
                      struct fab_error *error)
{
    return set_layer(play, false, rest, value, error);
}

static bool set_wall(struct fab_play *play, const char *rest, const json_t *value,
                     struct fab_error *error)
{
    return set_layer(play, true, rest, value, error);
}

static const struct item *find_item(const struct content *content, const char *name,
                                    struct fab_error *error)
{
    const uint8_t id = content_item(content, name);
    if (id < BUILT_IN_ITEMS) {
        fab_fail(error, "have.%s: that is in neither blocks.json nor items.json", name);
        return NULL;
    }
    return &content->items[id];
}

static json_t *get_have(const struct fab_play *play, const char *rest, struct fab_error *error)
{
    const struct game game = game_of(play);
    const struct item *item = find_item(game.content, rest, error);
    return item != NULL ? json_integer(inventory_count(&game, item->id)) : NULL;
}

static bool set_have(struct fab_play *play, const char *rest, const json_t *value,
                     struct fab_error *error)
{
    struct game game = game_of(play);
    const struct item *item = find_item(game.content, rest, error);
    if (item == NULL) {
        return false;
    }
    const json_int_t wanted = json_is_integer(value) ? json_integer_value(value) : -1;
    if (wanted < 0 || wanted > FULL_STACK) {
        return fab_fail(error, "have.%s: must be a whole number from 0 to %d", rest, FULL_STACK);
    }
    const int32_t more = (int32_t)wanted - inventory_count(&game, item->id);
    inventory_remove(&game, item->id, -more);
    return inventory_add(&game, item->name, item->id, more) >= more ||
           fab_fail(error, "have.%s: the pack is full", rest);
}

static json_t *get_surface(const struct fab_play *play, const char *rest, struct fab_error *error)
{
    const struct world *world = play->store;
    const char *text = rest;
    int32_t x;
    if (!take_index(&text, world_columns(world), '\0', &x)) {
        fab_fail(error, "surface.%s: must be surface.X, with X from 0 to %d", rest,
                 world_columns(world) - 1);
        return NULL;
    }
    return json_integer(world_roof(world, x));
}

static json_t *get_world(const struct fab_play *play, const char *rest, struct fab_error *error)
{
    const struct game game = game_of(play);
    json_t *facts = json_pack("{sisisisi}", "chunks", (int)game.world->image.chunks, "columns",
                              world_columns(game.world), "rows", ROWS, "offset",
                              landscape_offset(game.state->seed));
    json_t *wanted = json_incref(rest[0] == '\0' ? facts : json_object_get(facts, rest));
    json_decref(facts);
    if (wanted == NULL) {
        fab_fail(error, "world.%s: a world has chunks, columns, rows and offset", rest);
    }
    return wanted;
}

const struct fab_property sandbox_properties[] = {
    {"block", get_block, set_block}, {"wall", get_wall, set_wall}, {"have", get_have, set_have},
    {"surface", get_surface, NULL},  {"world", get_world, NULL},   {0}};
