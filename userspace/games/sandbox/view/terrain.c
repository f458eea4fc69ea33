/* Blocks as tiles. An edged block has 16 frames that tile as a 4x4 pattern, and then two sets of
 * 16 by which sides are open. A liquid has 4 moments of each of 8 depths, and then of its body. */
#include "../world/landscape.h"
#include "painter.h"

#include <string.h>

enum { MOST_COLUMNS = FAB_SCREEN_WIDTH / BLOCK + 1, MOST_ROWS = FAB_SCREEN_HEIGHT / BLOCK + 1 };
enum layer { LAYER_WALLS, LAYER_BLOCKS, LAYER_LIQUIDS, LAYER_COUNT };

struct tiles {
    int32_t columns, rows;
    fab_tile cells[LAYER_COUNT][MOST_COLUMNS * MOST_ROWS];
};

/** A cell and the blocks beside it, clockwise from above, as are the bits of a set of sides. */
struct cross {
    uint8_t block, wall, fill, sides[4];
    uint32_t opaque_sides;
    int32_t x, y;
};

enum { ALL_SIDES = 15 };

static inline uint32_t open_sides(const struct world *world, const struct cross *cross,
                                  const struct item *block)
{
    uint32_t open = cross->opaque_sides ^ ALL_SIDES;
    if (open == 0) {
        return 0;
    }
#pragma GCC unroll 4
    for (uint32_t side = 0; side < 4; side++) {
        const struct item *other = world->blocks[cross->sides[side]];
        if (other == block || (block->support == SUPPORT_TRUNK && other->look == LOOK_STACKED)) {
            open &= ~(1U << side);
        }
    }
    return open;
}

static inline int32_t pattern_frame(int32_t x, int32_t y)
{
    return (x & 3) + (y & 3) * 4;
}

static inline __attribute__((always_inline)) int32_t frame_of(const struct painter *painter,
                                                              const struct cross *cross,
                                                              const struct item *block,
                                                              uint32_t open)
{
    const int32_t x = cross->x;
    const int32_t y = cross->y;
    switch (block->look) {
    case LOOK_EDGED:
        return open == 0 ? pattern_frame(x, y) : 16 + ((x + y) & 1) * 16 + (int32_t)open;
    case LOOK_ANIMATED:
        return (int32_t)((painter->game->state->frame / 8 + (uint32_t)(x * 3 + y)) %
                         (uint32_t)block->frames);
    case LOOK_STACKED:
        /* The frame after its others is the lowest of a stack. */
        if (cross->sides[2] != cross->block) {
            return block->frames;
        }
        break;
    default:
        break;
    }
    return (int32_t)(landscape_hash(0, x, y) % (uint32_t)block->frames);
}

static int32_t liquid_frame(const struct painter *painter, const struct cross *cross)
{
    const int32_t moment = (int32_t)((painter->game->state->frame / 12 + (uint32_t)cross->x) % 4);
    const bool covered = cross->sides[0] == cross->block;
    const int32_t depth = (fab_clamp(cross->fill, 1, FULL_CELL) - 1) * BLOCK / FULL_CELL;
    return (covered ? BLOCK : depth) * 4 + moment;
}

static void choose_tiles(const struct painter *painter, const struct cross *cross,
                         struct tiles *tiles, int32_t index)
{
    const struct world *world = painter->game->world;
    const struct item *block = world->blocks[cross->block];
    const uint32_t open = block->look == LOOK_EDGED ? open_sides(world, cross, block) : 0;
    if (block->shape == SHAPE_LIQUID) {
        tiles->cells[LAYER_LIQUIDS][index] =
            FAB_TILE(block->tile + liquid_frame(painter, cross), 0);
    } else if (cross->block != 0) {
        tiles->cells[LAYER_BLOCKS][index] =
            FAB_TILE(block->tile + frame_of(painter, cross, block, open), 0);
    }
    const bool opaque = world->opaque[cross->block];
    if (cross->wall != 0 && (open != 0 || block->look != LOOK_EDGED || !opaque)) {
        /* A wall's edges are the shadows of the blocks beside it. */
        const struct item *wall = world->blocks[cross->wall];
        const uint32_t shaded = opaque ? 0 : open_sides(world, cross, wall) ^ ALL_SIDES;
        tiles->cells[LAYER_WALLS][index] =
            FAB_TILE(wall->tile + frame_of(painter, cross, wall, shaded), 0);
    }
}

static void paint_layer(const struct painter *painter, const struct tiles *tiles, enum layer layer)
{
    const int32_t size = BLOCK * painter->scale;
    fab_draw_tiles(painter->canvas,
                   &(struct fab_tile_layer){.image = painter->game->content->blocks,
                                            .cells = tiles->cells[layer],
                                            .columns = tiles->columns,
                                            .rows = tiles->rows,
                                            .x = -(painter->left % size),
                                            .y = -(painter->top % size),
                                            .scale = painter->scale});
}

/* Most of a picture is plain air or the inside of rock, and those take the short way. */
static void choose_column(const struct painter *painter, int32_t x, int32_t top,
                          struct tiles *tiles, int32_t index)
{
    const struct world *world = painter->game->world;
    const bool *opaque = world->opaque;
    const struct cell *column = world->image.cells[x];
    const struct cell *before = world->image.cells[fab_max(x - 1, 0)];
    const struct cell *after = world->image.cells[fab_min(x + 1, world_columns(world) - 1)];
    const int32_t stride = tiles->columns;
    for (int32_t y = top, end = top + tiles->rows; y < end; y++, index += stride) {
        const uint8_t code = column[y].block;
        if ((code | column[y].wall) == 0) {
            continue;
        }
        const uint8_t above = column[y - (y > 0)].block;
        const uint8_t below = column[y + (y < ROWS - 1)].block;
        const uint32_t opaque_sides = opaque[above] | opaque[after[y].block] << 1 |
                                      opaque[below] << 2 | opaque[before[y].block] << 3;
        const struct item *block = world->blocks[code];
        if (opaque_sides == ALL_SIDES && opaque[code] && block->look == LOOK_EDGED) {
            tiles->cells[LAYER_BLOCKS][index] = FAB_TILE(block->tile + pattern_frame(x, y), 0);
            continue;
        }
        const struct cross cross = {.block = code,
                                    .wall = column[y].wall,
                                    .fill = column[y].fill,
                                    .sides = {above, after[y].block, below, before[y].block},
                                    .opaque_sides = opaque_sides,
                                    .x = x,
                                    .y = y};
        choose_tiles(painter, &cross, tiles, index);
    }
}

void paint_terrain(const struct painter *painter, void (*paint_between)(const struct painter *))
{
    const int32_t size = BLOCK * painter->scale;
    const int32_t left = painter->left / size;
    const int32_t top = painter->top / size;
    struct tiles tiles;
    tiles.columns =
        fab_clamp(world_columns(painter->game->world) - left, 0, FAB_SCREEN_WIDTH / size + 1);
    tiles.rows = fab_clamp(ROWS - top, 0, FAB_SCREEN_HEIGHT / size + 1);
    for (int32_t layer = 0; layer < LAYER_COUNT; layer++) {
        memset(tiles.cells[layer], 0, (size_t)tiles.columns * tiles.rows * sizeof(fab_tile));
    }
    for (int32_t column = 0; column < tiles.columns; column++) {
        choose_column(painter, left + column, top, &tiles, column);
    }
    paint_layer(painter, &tiles, LAYER_WALLS);
    paint_layer(painter, &tiles, LAYER_BLOCKS);
    paint_between(painter);
    paint_layer(painter, &tiles, LAYER_LIQUIDS);
}
