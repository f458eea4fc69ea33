#include "aim.h"

#include "inventory.h"
#include "nature.h"

static const struct spot nowhere = {-1, -1};

/** Cells to try, the likeliest first. */
struct choices {
    struct spot spots[12];
    int32_t count;
};

const struct item *aim_diggable(const struct game *game, struct spot spot)
{
    if (!world_has(game->world, spot.x, spot.y)) {
        return NULL;
    }
    const struct item *block = world_block(game->world, spot.x, spot.y);
    if (block->id == ITEM_AIR &&
        (inventory_held(game)->strips_walls ||
         (game_is_creative(game) && inventory_held(game)->shape == SHAPE_WALL))) {
        block = world_wall(game->world, spot.x, spot.y);
    }
    return block->hardness > 0 ? block : NULL;
}

static bool can_place(const struct game *game, struct spot spot)
{
    const struct world *world = game->world;
    const struct item *block = inventory_held(game);
    if (!block->is_block || block->id < BUILT_IN_ITEMS || !world_has(world, spot.x, spot.y)) {
        return false;
    }
    const struct item *there = world_block(world, spot.x, spot.y);
    if (block->shape == SHAPE_WALL) {
        return world_cell(world, spot.x, spot.y).wall == 0 && !stops_light(there);
    }
    const bool gives_way = there->id == ITEM_AIR || there->shape == SHAPE_LIQUID || there->fragile;
    const bool bars = block->shape == SHAPE_SOLID || block->shape == SHAPE_DOOR;
    return gives_way && there != block && nature_is_supported(world, block, spot.x, spot.y) &&
           !(bars && game_is_occupied(game, spot.x, spot.y));
}

static bool in_reach(const struct game *game, struct spot spot)
{
    const struct cover at = cover_of(&game->state->player.body);
    const int32_t reach = game->tuning->reach;
    return world_has(game->world, spot.x, spot.y) && spot.x >= at.left - reach &&
           spot.x <= at.right + reach && spot.y >= at.top - reach && spot.y <= at.bottom + reach;
}

static void offer(const struct game *game, struct choices *choices, int32_t x, int32_t y)
{
    if (in_reach(game, (struct spot){x, y})) {
        choices->spots[choices->count++] = (struct spot){x, y};
    }
}

/* With up or down held, the cells that open a shaft or, with a side held too, a stair. */
static struct choices faced_cells(const struct game *game, const struct fab_input *input,
                                  bool placing)
{
    const struct player *player = &game->state->player;
    const struct cover at = cover_of(&player->body);
    const int32_t side = facing_sign(player->facing);
    const int32_t middle = block_at(fab_body_centre_x(&player->body));
    const int32_t ahead = side > 0 ? at.right + 1 : at.left - 1;
    const int32_t vertical = fab_axis(input, FAB_UP, FAB_DOWN);
    const int32_t beyond = vertical < 0 ? at.top - 1 : at.bottom + 1;
    struct choices choices = {0};
    if (vertical != 0 && fab_axis(input, FAB_LEFT, FAB_RIGHT) != 0 && !placing) {
        offer(game, &choices, ahead, at.top);
        offer(game, &choices, ahead, vertical < 0 ? beyond : at.bottom);
        offer(game, &choices, vertical < 0 ? middle : ahead, beyond);
    } else if (vertical != 0 && placing) {
        offer(game, &choices, middle, beyond);
    } else if (vertical != 0) {
        offer(game, &choices, middle, beyond);
        offer(game, &choices, middle == at.left ? at.right : at.left, beyond);
        offer(game, &choices, middle, beyond + vertical);
    } else if (placing) {
        const uint8_t shape = inventory_held(game)->shape;
        if (shape == SHAPE_SOLID || shape == SHAPE_LEDGE) {
            offer(game, &choices, ahead, at.bottom + 1);
        } else if (shape == SHAPE_LADDER || shape == SHAPE_WALL) {
            offer(game, &choices, middle, at.bottom);
            offer(game, &choices, middle, at.top);
        }
        offer(game, &choices, ahead, at.bottom);
        offer(game, &choices, ahead, at.top);
        offer(game, &choices, middle, at.bottom);
        offer(game, &choices, ahead, at.top - 1);
    } else {
        const int32_t columns[] = {ahead, middle, ahead + side};
        for (size_t i = 0; i < FAB_COUNT(columns); i++) {
            offer(game, &choices, columns[i], at.bottom);
            offer(game, &choices, columns[i], at.top);
        }
        offer(game, &choices, ahead, at.bottom + 1);
    }
    return choices;
}

static struct spot faced_dig(const struct game *game, const struct fab_input *input)
{
    const struct choices choices = faced_cells(game, input, false);
    struct spot spared = nowhere;
    for (int32_t i = 0; i < choices.count; i++) {
        const struct item *block = aim_diggable(game, choices.spots[i]);
        /* A tunneller would rather keep the torches, and the ladder back. */
        const bool spare = block != NULL && block->shape != SHAPE_SOLID &&
                           ((block->fragile && block->warm) || block->shape == SHAPE_LADDER) &&
                           !game->state->player.sneaking;
        if (block != NULL && !spare) {
            return choices.spots[i];
        }
        spared = spare && spared.x < 0 ? choices.spots[i] : spared;
    }
    return spared;
}

static struct spot faced_place(const struct game *game, const struct fab_input *input)
{
    const struct choices choices = faced_cells(game, input, true);
    for (int32_t i = 0; i < choices.count; i++) {
        if (can_place(game, choices.spots[i])) {
            return choices.spots[i];
        }
    }
    return nowhere;
}

static struct spot under_pointer(const struct game *game, const struct fab_input *input)
{
    const struct state *state = game->state;
    const int32_t x = fab_clamp(input->pointer_x, 0, 2 * VIEW_WIDTH - 1);
    const int32_t y = fab_clamp(input->pointer_y, 0, 2 * VIEW_HEIGHT - 1);
    const struct spot spot = {block_at(state->camera_x + x * FAB_ONE / 2),
                              block_at(state->camera_y + y * FAB_ONE / 2)};
    return input->pointer_x >= 0 && world_has(game->world, spot.x, spot.y) ? spot : nowhere;
}

void aim_update(struct game *game, const struct fab_input *input)
{
    struct aim *aim = &game->state->aim;
    if (fab_held(input, FAB_B) || fab_held(input, FAB_X)) {
        aim->pointing = false;
    } else if (input->pointer_moved || fab_held(input, FAB_CLICK) ||
               fab_held(input, FAB_ALTCLICK)) {
        aim->pointing = true;
    }
    aim->hover = aim->pointing ? under_pointer(game, input) : nowhere;
    struct spot dig;
    if (in_reach(game, aim->hover)) {
        dig = aim->hover;
        aim->place = can_place(game, aim->hover) ? aim->hover : nowhere;
    } else {
        dig = faced_dig(game, input);
        aim->place = faced_place(game, input);
    }
    if (dig.x != aim->dig.x || dig.y != aim->dig.y) {
        aim->dig = dig;
        aim->progress = 0;
    }
}
