#include "inventory.h"

#include <string.h>

enum { STATION_REACH = 4 };

struct stack *inventory_hotbar(const struct game *game)
{
    return game_is_creative(game) ? game->state->creative : game->state->inventory;
}

const struct item *inventory_held(const struct game *game)
{
    const struct stack *stack = &inventory_hotbar(game)[game->state->slot];
    return &game->content->items[stack->count > 0 ? stack->id : ITEM_AIR];
}

static void take_from(struct stack *stack, int32_t count)
{
    stack->count -= count;
    if (stack->count == 0) {
        *stack = (struct stack){0};
    }
}

void inventory_spend_held(struct game *game)
{
    if (!game_is_creative(game)) {
        take_from(&game->state->inventory[game->state->slot], 1);
    }
}

struct stack stack_of(const struct item *item, int32_t count)
{
    struct stack stack = {.count = count, .id = item->id};
    memcpy(stack.item, item->name, NAME_SIZE);
    return stack;
}

int32_t inventory_count(const struct game *game, uint8_t id)
{
    int32_t count = 0;
    for (int32_t slot = 0; slot < PACK_SLOTS; slot++) {
        count += game->state->inventory[slot].id == id ? game->state->inventory[slot].count : 0;
    }
    return count;
}

static bool holds(const struct stack *stack, const char *name, uint8_t id)
{
    return stack->count > 0 && stack->id == id && strcmp(stack->item, name) == 0;
}

/* The slot that more of an item would go to, or NULL. */
static struct stack *slot_for(const struct game *game, const char *name, uint8_t id)
{
    struct stack *empty = NULL;
    /* Ingredients stay out of the hotbar while there is room behind it. */
    const struct item *item = &game->content->items[id];
    const bool usable = item->is_block || item->speed > FAB_ONE || item->damage > 1 ||
                        item->heals > 0 || item->strips_walls;
    for (int32_t i = 0; i < PACK_SLOTS; i++) {
        struct stack *stack =
            &game->state->inventory[(i + (usable ? 0 : HOTBAR_SLOTS)) % PACK_SLOTS];
        if (holds(stack, name, id) && stack->count < FULL_STACK) {
            return stack;
        }
        empty = empty == NULL && stack->count == 0 ? stack : empty;
    }
    return empty;
}

bool inventory_has_room(const struct game *game, const char *name, uint8_t id)
{
    return slot_for(game, name, id) != NULL;
}

int32_t inventory_add(struct game *game, const char *name, uint8_t id, int32_t count)
{
    int32_t added = 0;
    for (struct stack *stack; added < count && (stack = slot_for(game, name, id)) != NULL;) {
        const int32_t more = fab_min(count - added, FULL_STACK - stack->count);
        memcpy(stack->item, name, NAME_SIZE);
        stack->id = id;
        stack->count += more;
        added += more;
    }
    return added;
}

void inventory_remove(struct game *game, uint8_t id, int32_t count)
{
    for (int32_t slot = PACK_SLOTS - 1; slot >= 0 && count > 0; slot--) {
        struct stack *stack = &game->state->inventory[slot];
        if (stack->id == id) {
            const int32_t taken = fab_min(count, stack->count);
            take_from(stack, taken);
            count -= taken;
        }
    }
}

void inventory_move(struct stack *from, struct stack *to)
{
    if (from != to && holds(to, from->item, from->id)) {
        const int32_t poured = fab_min(from->count, FULL_STACK - to->count);
        to->count += poured;
        take_from(from, poured);
    } else {
        const struct stack moved = *from;
        *from = *to;
        *to = moved;
    }
}

bool inventory_near_station(const struct game *game, const struct recipe *recipe)
{
    if (recipe->station_id == ITEM_AIR) {
        return true;
    }
    const struct cover at = cover_of(&game->state->player.body);
    for (int32_t x = at.left - STATION_REACH; x <= at.right + STATION_REACH; x++) {
        for (int32_t y = at.top - STATION_REACH; y <= at.bottom + STATION_REACH; y++) {
            if (world_block(game->world, x, y)->id == recipe->station_id) {
                return true;
            }
        }
    }
    return false;
}

bool inventory_can_craft(const struct game *game, const struct recipe *recipe)
{
    for (int32_t i = 0; i < recipe->needs.count; i++) {
        if (inventory_count(game, recipe->needs.list[i].id) < recipe->needs.list[i].count) {
            return false;
        }
    }
    return inventory_near_station(game, recipe);
}

static void settle_stacks(const struct content *content, struct stack *stacks, int32_t count)
{
    for (int32_t i = 0; i < count; i++) {
        stacks[i].id = stacks[i].item[0] != '\0' ? content_item(content, stacks[i].item) : ITEM_AIR;
        stacks[i].count = stacks[i].id != ITEM_AIR ? stacks[i].count : 0;
    }
}

void inventory_settle(struct game *game)
{
    settle_stacks(game->content, game->state->inventory, PACK_SLOTS);
    settle_stacks(game->content, game->state->creative, HOTBAR_SLOTS);
}
