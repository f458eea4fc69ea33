/* The grid of blocks. A cell holds codes into the world's own list of names, so its bytes mean the
 * same whatever becomes of blocks.json. */
#ifndef SANDBOX_WORLD_WORLD_H
#define SANDBOX_WORLD_WORLD_H

#include "../content.h"

#include <fabricade/body.h>

enum { WORLD_VERSION = 1, CODES = 256, FULL_CELL = 128 };

struct cell {
    uint8_t block, wall; /* codes; 0 is air */
    uint8_t fill;        /* of a liquid, from 1 to FULL_CELL */
};

/** The saved bytes, as far as the last chunk in use. docs/sandbox.md describes them. */
struct world_image {
    uint32_t version;
    uint32_t chunks;
    char names[CODES][NAME_SIZE];
    uint8_t touched[MAX_CHUNKS]; /* someone has dug or built in the chunk */
    struct cell cells[MAX_CHUNKS * CHUNK_COLUMNS][ROWS];
};

struct world {
    const struct item *blocks[CODES]; /* by code */
    bool opaque[CODES];               /* by code: the block stops light */
    uint8_t codes[CODES];             /* by id */
    struct generator made_by;         /* to tell when world.json has been edited */
    uint32_t made_from;               /* the seed */
    struct world_image image;
};

/** Who is moving, since doors and ledges do not stop everyone. */
struct passage {
    const struct world *world;
    bool opens_doors, drops_through;
};

/** Match the world's names with newly loaded content, and give new blocks a code. */
void world_bind(struct world *world, const struct content *content);

size_t world_size(const struct world *world);

/** Take saved bytes, or change nothing. Bind it afterwards. */
bool world_restore(struct world *world, const uint8_t *bytes, size_t size, struct fab_error *error);

static inline int32_t world_columns(const struct world *world)
{
    return (int32_t)world->image.chunks * CHUNK_COLUMNS;
}

static inline bool world_has(const struct world *world, int32_t x, int32_t y)
{
    return (uint32_t)x < (uint32_t)world_columns(world) && (uint32_t)y < ROWS;
}

/** Outside the world, the nearest cell in it. */
static inline struct cell world_cell(const struct world *world, int32_t x, int32_t y)
{
    return world->image.cells[fab_clamp(x, 0, world_columns(world) - 1)][fab_clamp(y, 0, ROWS - 1)];
}

static inline const struct item *world_block(const struct world *world, int32_t x, int32_t y)
{
    return world->blocks[world_cell(world, x, y).block];
}

static inline const struct item *world_wall(const struct world *world, int32_t x, int32_t y)
{
    return world->blocks[world_cell(world, x, y).wall];
}

/** The column or row that holds a position. */
static inline int32_t block_at(fab_fixed position)
{
    return fab_whole(position) >> 3;
}

static inline const struct item *world_block_round(const struct world *world,
                                                   const struct fab_body *body)
{
    return world_block(world, block_at(fab_body_centre_x(body)), block_at(fab_body_centre_y(body)));
}

static inline bool stops_light(const struct item *block)
{
    return block->shape == SHAPE_SOLID && !block->clear;
}

/** Put a block in a cell, or behind it if it is a wall. Outside the world, nothing happens. */
void world_put(struct world *world, int32_t x, int32_t y, const struct item *block);

/** Keep the chunk that holds a column of the world as it is when world.json changes. */
void world_touch(struct world *world, int32_t x);

/** The highest row of a column that stops light, or ROWS. */
int32_t world_roof(const struct world *world, int32_t x);

/** The world as bodies meet it: all round it is solid. The passage must outlive the result. */
struct fab_terrain world_terrain(const struct passage *passage);

/** Bring a body inside the world and out of any wall. One that fits stays as it is. */
void world_make_fit(const struct passage *passage, struct fab_body *body);

#endif
