#include "world.h"

#include <string.h>

_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__ && sizeof(struct cell) == 3,
               "a world is saved as it lies in memory");

enum { HEADER_SIZE = offsetof(struct world_image, cells) };

static size_t size_of(uint32_t chunks)
{
    return HEADER_SIZE + (size_t)chunks * CHUNK_COLUMNS * ROWS * sizeof(struct cell);
}

size_t world_size(const struct world *world)
{
    return size_of(world->image.chunks);
}

static void count_uses(const struct world *world, uint32_t uses[CODES])
{
    for (int32_t x = 0; x < world_columns(world); x++) {
        for (int32_t y = 0; y < ROWS; y++) {
            uses[world->image.cells[x][y].block]++;
            uses[world->image.cells[x][y].wall]++;
        }
    }
}

/* A code with no name or, when all are named, the least used of those that the content lacks. */
static uint8_t spare_code(const struct world *world)
{
    for (int32_t code = 1; code < CODES; code++) {
        if (world->image.names[code][0] == '\0') {
            return (uint8_t)code;
        }
    }
    uint32_t uses[CODES] = {0};
    count_uses(world, uses);
    int32_t spare = 0;
    for (int32_t code = 1; code < CODES; code++) {
        if (world->codes[world->blocks[code]->id] != code &&
            (spare == 0 || uses[code] < uses[spare])) {
            spare = code;
        }
    }
    return (uint8_t)spare;
}

void world_bind(struct world *world, const struct content *content)
{
    memset(world->codes, 0, sizeof world->codes);
    world->blocks[0] = &content->items[ITEM_AIR];
    for (int32_t code = 1; code < CODES; code++) {
        const char *name = world->image.names[code];
        const uint8_t id = name[0] != '\0' ? content_item(content, name) : ITEM_UNKNOWN;
        const bool known = id >= BUILT_IN_ITEMS && content->items[id].is_block;
        world->blocks[code] = &content->items[known ? id : ITEM_UNKNOWN];
        if (known) {
            world->codes[id] = (uint8_t)code;
        }
    }
    for (int32_t id = BUILT_IN_ITEMS; id < content->item_count; id++) {
        if (content->items[id].is_block && world->codes[id] == 0) {
            const uint8_t code = spare_code(world);
            memcpy(world->image.names[code], content->items[id].name, NAME_SIZE);
            world->blocks[code] = &content->items[id];
            world->codes[id] = code;
        }
    }
    for (int32_t code = 0; code < CODES; code++) {
        world->opaque[code] = stops_light(world->blocks[code]);
    }
}

bool world_restore(struct world *world, const uint8_t *bytes, size_t size, struct fab_error *error)
{
    uint32_t header[2];
    if (size < HEADER_SIZE) {
        return fab_fail(error, "is cut short");
    }
    memcpy(header, bytes, sizeof header);
    if (header[0] != WORLD_VERSION) {
        return fab_fail(error, "has version %u, which needs a newer Fabricade", header[0]);
    }
    if (header[1] < 1 || header[1] > MAX_CHUNKS || size != size_of(header[1])) {
        return fab_fail(error, "has %zu bytes, which is not its %u chunks (1 to %d)", size,
                        header[1], MAX_CHUNKS);
    }
    for (size_t code = 0; code < CODES; code++) {
        const uint8_t *name = bytes + offsetof(struct world_image, names) + code * NAME_SIZE;
        for (size_t i = 0; i < NAME_SIZE; i++) {
            if (name[i] > '~' || (i == NAME_SIZE - 1 && name[i] != 0)) {
                return fab_fail(error, "the name of block %zu is damaged", code);
            }
        }
    }
    memcpy(&world->image, bytes, size);
    return true;
}

void world_put(struct world *world, int32_t x, int32_t y, const struct item *block)
{
    if (!world_has(world, x, y)) {
        return;
    }
    struct cell *cell = &world->image.cells[x][y];
    if (block->shape == SHAPE_WALL) {
        cell->wall = world->codes[block->id];
    } else {
        cell->block = world->codes[block->id];
        cell->fill = block->shape == SHAPE_LIQUID ? FULL_CELL : 0;
    }
}

void world_touch(struct world *world, int32_t x)
{
    world->image.touched[x / CHUNK_COLUMNS] = 1;
}

int32_t world_roof(const struct world *world, int32_t x)
{
    const struct cell *column = world->image.cells[fab_clamp(x, 0, world_columns(world) - 1)];
    int32_t y = 0;
    while (y < ROWS && !world->opaque[column[y].block]) {
        y++;
    }
    return y;
}

static enum fab_cell meet(const void *context, int32_t x, int32_t y)
{
    const struct passage *passage = context;
    const struct world *world = passage->world;
    if (!world_has(world, x, y)) {
        return FAB_CELL_SOLID;
    }
    switch (world->blocks[world->image.cells[x][y].block]->shape) {
    case SHAPE_SOLID:
        return FAB_CELL_SOLID;
    case SHAPE_DOOR:
        return passage->opens_doors ? FAB_CELL_OPEN : FAB_CELL_SOLID;
    case SHAPE_LEDGE:
        return passage->drops_through ? FAB_CELL_OPEN : FAB_CELL_ONE_WAY;
    default:
        return FAB_CELL_OPEN;
    }
}

struct fab_terrain world_terrain(const struct passage *passage)
{
    return (struct fab_terrain){BLOCK, meet, passage};
}

void world_make_fit(const struct passage *passage, struct fab_body *body)
{
    const struct fab_terrain terrain = world_terrain(passage);
    body->x =
        fab_clamp(body->x, 0, (world_columns(passage->world) * BLOCK - body->width) * FAB_ONE);
    body->y = fab_clamp(body->y, 0, (ROWS * BLOCK - body->height) * FAB_ONE);
    /* Deep in the rock, the way out is up. */
    while (!fab_body_escape(body, &terrain, 2) && body->y > 0) {
        body->y = fab_max(0, body->y - 2 * BLOCK * FAB_ONE);
    }
}
