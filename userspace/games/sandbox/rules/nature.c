#include "nature.h"

#include "../world/generate.h"
#include "drops.h"

enum {
    RANGE_X = 48, /* blocks from the player */
    RANGE_Y = 32,
    STRIDE = 4,      /* a frame tends every fourth column */
    PUDDLE = 12,     /* a liquid this shallow spreads no further on the flat */
    WITHER_ODDS = 8, /* one visit in this many looks for a leaf's trunk */
    GROWTH_ODDS = 900,
};

void nature_break(struct game *game, int32_t x, int32_t y)
{
    const struct item *block = world_block(game->world, x, y);
    const struct fab_body cell = cell_body(x, y);
    world_put(game->world, x, y, &game->content->items[ITEM_AIR]);
    game_burst(game, &cell, block->colour, block->shape == SHAPE_SOLID ? 9 : 4);
    if (!game_is_creative(game)) {
        drops_scatter(game, &block->drops, &cell);
    }
}

bool nature_is_supported(const struct world *world, const struct item *block, int32_t x, int32_t y)
{
    if (block->support != SUPPORT_FLOOR && block->support != SUPPORT_CEILING) {
        return true;
    }
    const struct item *base =
        world_block(world, x, block->support == SUPPORT_FLOOR ? y + 1 : y - 1);
    return base->shape == SHAPE_SOLID || base->shape == SHAPE_LEDGE ||
           (base == block && block->look == LOOK_STACKED);
}

static struct cell *cell_at(struct game *game, int32_t x, int32_t y)
{
    return &game->world->image.cells[x][y];
}

static int32_t fill_of(struct cell cell)
{
    return fab_clamp(cell.fill, 1, FULL_CELL);
}

/* How much of a liquid a cell holds; FULL_CELL if the liquid cannot enter. */
static int32_t level(const struct world *world, const struct item *liquid, int32_t x, int32_t y)
{
    if (!world_has(world, x, y)) {
        return FULL_CELL;
    }
    const struct cell cell = world->image.cells[x][y];
    const struct item *there = world->blocks[cell.block];
    return there == liquid ? fill_of(cell) : cell.block == 0 || there->fragile ? 0 : FULL_CELL;
}

static void pour(struct game *game, struct cell *from, int32_t x, int32_t y, int32_t amount)
{
    if (amount <= 0) {
        return;
    }
    const struct item *liquid = game->world->blocks[from->block];
    const int32_t before = level(game->world, liquid, x, y);
    struct cell *to = cell_at(game, x, y);
    if (before == 0 && to->block != 0) {
        nature_break(game, x, y);
    }
    to->block = from->block;
    to->fill = (uint8_t)(before + amount);
    from->fill = (uint8_t)(fill_of(*from) - amount);
    from->block = from->fill > 0 ? from->block : 0;
}

/* Down first, and then level with each side. None is made or lost. */
static void flow(struct game *game, const struct item *liquid, int32_t x, int32_t y)
{
    const struct world *world = game->world;
    struct cell *cell = cell_at(game, x, y);
    pour(game, cell, x, y + 1, fab_min(fill_of(*cell), FULL_CELL - level(world, liquid, x, y + 1)));
    const int32_t first = game->state->frame / STRIDE % 2 == 0 ? 1 : -1;
    for (int32_t turn = 0, side = first; turn < 2 && cell->block != 0; turn++, side = -side) {
        const int32_t fill = fill_of(*cell);
        const int32_t beside = level(world, liquid, x + side, y);
        if (beside == 0 && fill <= PUDDLE) {
            pour(game, cell, x + side, y,
                 level(world, liquid, x + side, y + 1) < FULL_CELL ? fill : 0);
        } else {
            pour(game, cell, x + side, y, (fill - beside) / 2);
        }
    }
}

/* It sinks through liquids, and waits on the head of whoever is under it. */
static void fall(struct game *game, int32_t x, int32_t y)
{
    const struct item *under = world_block(game->world, x, y + 1);
    if (y + 1 == ROWS ||
        (under->id != ITEM_AIR && under->shape != SHAPE_LIQUID && !under->fragile) ||
        game_is_occupied(game, x, y + 1)) {
        return;
    }
    if (under->fragile) {
        nature_break(game, x, y + 1);
    }
    struct cell *upper = cell_at(game, x, y);
    struct cell *lower = cell_at(game, x, y + 1);
    const struct cell fallen = {upper->block, lower->wall, 0};
    *upper = (struct cell){lower->block, upper->wall, lower->fill};
    *lower = fallen;
    drops_make_room(game, x, y + 1);
}

static bool is_near_trunk(const struct game *game, int32_t x, int32_t y)
{
    for (int32_t column = x - CROWN_RADIUS; column <= x + CROWN_RADIUS; column++) {
        for (int32_t row = y - CROWN_RADIUS; row <= y + CROWN_RADIUS; row++) {
            if (world_block(game->world, column, row)->id == game->content->generator.trunk.id) {
                return true;
            }
        }
    }
    return false;
}

static void tend(struct game *game, const struct item *block, int32_t x, int32_t y)
{
    if (block->shape == SHAPE_LIQUID) {
        flow(game, block, x, y);
    } else if (block->support == SUPPORT_FALLS) {
        fall(game, x, y);
    } else if (block->support == SUPPORT_TRUNK) {
        if (game_random(game, 1, WITHER_ODDS) == 1 && !is_near_trunk(game, x, y)) {
            nature_break(game, x, y);
        }
    } else if (!nature_is_supported(game->world, block, x, y)) {
        nature_break(game, x, y);
    } else if (block->grows && game_random(game, 1, GROWTH_ODDS) == 1) {
        cell_at(game, x, y)->block = 0;
        generate_tree(game->world, game->content, game->state->seed, x, y);
    }
}

void nature_update(struct game *game)
{
    const struct world *world = game->world;
    const struct cover at = cover_of(&game->state->player.body);
    const int32_t left = fab_max(0, at.left - RANGE_X) / STRIDE * STRIDE;
    const int32_t right = fab_min(world_columns(world), at.left + RANGE_X);
    const int32_t top = fab_max(0, at.top - RANGE_Y);
    for (int32_t x = left + (int32_t)(game->state->frame % STRIDE); x < right; x += STRIDE) {
        for (int32_t y = fab_min(ROWS - 1, at.top + RANGE_Y); y >= top; y--) {
            const struct item *block = world->blocks[world->image.cells[x][y].block];
            if (block->support != SUPPORT_NONE || block->shape == SHAPE_LIQUID || block->grows) {
                tend(game, block, x, y);
            }
        }
    }
}
