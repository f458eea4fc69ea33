/* Blocks as tiles. An edged block has 16 frames that tile as a 4x4 pattern, and then two sets of
 * 16 by which sides are open. A liquid has 4 moments of each of 8 depths, and then of its body. */
#include "../world/landscape.h"
#include "painter.h"

enum { MOST_COLUMNS = FAB_SCREEN_WIDTH / BLOCK + 1, MOST_ROWS = FAB_SCREEN_HEIGHT / BLOCK + 1 };
enum layer { LAYER_WALLS, LAYER_BLOCKS, LAYER_LIQUIDS, LAYER_COUNT };

struct tiles {
    int32_t columns, rows;
    fab_tile cells[LAYER_COUNT][MOST_COLUMNS * MOST_ROWS];
};

/** A cell and the four beside it, clockwise from above, as are the bits of a set of sides. */
struct cross {
    struct cell middle, sides[4];
    int32_t x, y;
};

static uint32_t open_sides(const struct world *world, const struct cross *cross,
                           const struct item *block)
{
    uint32_t open = 0;
    for (uint32_t side = 0; side < 4; side++) {
        const struct item *other = world->blocks[cross->sides[side].block];
        const bool joins = other == block || stops_light(other) ||
                           (block->support == SUPPORT_TRUNK && other->look == LOOK_STACKED);
        open |= (uint32_t)!joins << side;
    }
    return open;
}

static int32_t frame_of(const struct painter *painter, const struct cross *cross,
                        const struct item *block, uint32_t open)
{
    const int32_t x = cross->x;
    const int32_t y = cross->y;
    switch (block->look) {
    case LOOK_EDGED:
        return open == 0 ? (x & 3) + (y & 3) * 4 : 16 + ((x + y) & 1) * 16 + (int32_t)open;
    case LOOK_ANIMATED:
        return (int32_t)((painter->game->state->frame / 8 + (uint32_t)(x * 3 + y)) %
                         (uint32_t)block->frames);
    case LOOK_STACKED:
        /* The frame after its others is the lowest of a stack. */
        if (cross->sides[2].block != cross->middle.block) {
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
    const bool covered = cross->sides[0].block == cross->middle.block;
    const int32_t depth = (fab_clamp(cross->middle.fill, 1, FULL_CELL) - 1) * BLOCK / FULL_CELL;
    return (covered ? BLOCK : depth) * 4 + moment;
}

static void choose_tiles(const struct painter *painter, const struct cross *cross,
                         struct tiles *tiles, int32_t index)
{
    const struct world *world = painter->game->world;
    const struct item *block = world->blocks[cross->middle.block];
    const uint32_t open = block->look == LOOK_EDGED ? open_sides(world, cross, block) : 0;
    fab_tile chosen[LAYER_COUNT] = {0};
    if (block->shape == SHAPE_LIQUID) {
        chosen[LAYER_LIQUIDS] = FAB_TILE(block->tile + liquid_frame(painter, cross), 0);
    } else if (cross->middle.block != 0) {
        chosen[LAYER_BLOCKS] = FAB_TILE(block->tile + frame_of(painter, cross, block, open), 0);
    }
    if (cross->middle.wall != 0 &&
        (open != 0 || block->look != LOOK_EDGED || !stops_light(block))) {
        /* A wall's edges are the shadows of the blocks beside it. */
        const struct item *wall = world->blocks[cross->middle.wall];
        const uint32_t shaded = stops_light(block) ? 0 : open_sides(world, cross, wall) ^ 15;
        chosen[LAYER_WALLS] = FAB_TILE(wall->tile + frame_of(painter, cross, wall, shaded), 0);
    }
    for (int32_t layer = 0; layer < LAYER_COUNT; layer++) {
        tiles->cells[layer][index] = chosen[layer];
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

void paint_terrain(const struct painter *painter, void (*paint_between)(const struct painter *))
{
    const struct world *world = painter->game->world;
    const int32_t size = BLOCK * painter->scale;
    const int32_t left = painter->left / size;
    const int32_t top = painter->top / size;
    struct tiles tiles;
    tiles.columns = fab_min(FAB_SCREEN_WIDTH / size + 1, world_columns(world) - left);
    tiles.rows = fab_min(FAB_SCREEN_HEIGHT / size + 1, ROWS - top);
    for (int32_t x = left; x < left + tiles.columns; x++) {
        const struct cell *column = world->image.cells[x];
        const struct cell *before = world->image.cells[fab_max(x - 1, 0)];
        const struct cell *after = world->image.cells[fab_min(x + 1, world_columns(world) - 1)];
        for (int32_t y = top; y < top + tiles.rows; y++) {
            const struct cross cross = {
                column[y],
                {column[fab_max(y - 1, 0)], after[y], column[fab_min(y + 1, ROWS - 1)], before[y]},
                x,
                y};
            choose_tiles(painter, &cross, &tiles, (y - top) * tiles.columns + x - left);
        }
    }
    paint_layer(painter, &tiles, LAYER_WALLS);
    paint_layer(painter, &tiles, LAYER_BLOCKS);
    paint_between(painter);
    paint_layer(painter, &tiles, LAYER_LIQUIDS);
}
