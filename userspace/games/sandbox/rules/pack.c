#include "pack.h"

#include "drops.h"
#include "inventory.h"

#include <fabricade/ui.h>

enum { TOSS_DELAY = 120 };

int32_t pack_slot_count(const struct game *game)
{
    return game_is_creative(game) ? HOTBAR_SLOTS : PACK_SLOTS;
}

int32_t pack_cell_count(const struct game *game)
{
    return pack_slot_count(game) +
           (game_is_creative(game) ? game->content->offered_count : game->content->recipe_count);
}

const struct recipe *pack_recipe(const struct game *game, int32_t cell)
{
    return cell >= PACK_SLOTS && !game_is_creative(game)
               ? &game->content->recipes[cell - PACK_SLOTS]
               : NULL;
}

const struct item *pack_item(const struct game *game, int32_t cell)
{
    const struct item *items = game->content->items;
    if (cell < pack_slot_count(game)) {
        const struct stack *stack = &inventory_hotbar(game)[cell];
        return &items[stack->count > 0 ? stack->id : ITEM_AIR];
    }
    return &items[game_is_creative(game) ? game->content->offered[cell - HOTBAR_SLOTS]
                                         : game->content->recipes[cell - PACK_SLOTS].id];
}

struct fab_rect pack_cell_area(const struct game *game, int32_t cell)
{
    const int32_t slots = pack_slot_count(game);
    const int32_t page_size = PACK_ROWS * HOTBAR_SLOTS - slots;
    const int32_t page = fab_max(0, game->state->cursor - slots) / page_size;
    if (cell >= slots && (cell - slots) / page_size != page) {
        return (struct fab_rect){0};
    }
    const int32_t place = cell < slots ? cell : cell - page * page_size;
    return (struct fab_rect){PACK_LEFT + place % HOTBAR_SLOTS * PACK_PITCH,
                             PACK_TOP + place / HOTBAR_SLOTS * PACK_PITCH +
                                 (cell < slots ? 0 : PACK_HEADING),
                             PACK_PITCH - 2, PACK_PITCH - 2};
}

void pack_open(struct game *game)
{
    struct state *state = game->state;
    state->scene = SCENE_PACK;
    state->lifted = -1;
    state->cursor = fab_min(pack_slot_count(game), pack_cell_count(game) - 1);
    game_sound(game, SOUND_CHOOSE);
}

/* The cell under the pointer, or -1. */
static int32_t pointed_cell(const struct game *game, const struct fab_input *input)
{
    for (int32_t cell = 0; cell < pack_cell_count(game); cell++) {
        if (fab_pointer_in(input, pack_cell_area(game, cell))) {
            return cell;
        }
    }
    return -1;
}

static void move_cursor(struct game *game, const struct fab_input *input, int32_t pointed)
{
    struct state *state = game->state;
    const int32_t step =
        fab_pressed_rows(input) * HOTBAR_SLOTS + fab_pressed_axis(input, FAB_LEFT, FAB_RIGHT);
    const bool by_pointer =
        input->pointer_moved || fab_pressed(input, FAB_CLICK) || fab_pressed(input, FAB_ALTCLICK);
    int32_t cursor = by_pointer && pointed >= 0 ? pointed : state->cursor;
    cursor = cursor + step >= 0 ? fab_min(cursor + step, pack_cell_count(game) - 1) : cursor;
    if (cursor != state->cursor) {
        state->cursor = cursor;
        game_sound(game, SOUND_CHOOSE);
    }
}

static void craft(struct game *game, const struct recipe *recipe)
{
    if (!inventory_can_craft(game, recipe)) {
        game_sound(game, SOUND_REFUSE);
        return;
    }
    for (int32_t i = 0; i < recipe->needs.count; i++) {
        inventory_remove(game, recipe->needs.list[i].id, recipe->needs.list[i].count);
    }
    struct stack made = stack_of(&game->content->items[recipe->id], recipe->count);
    made.count -= inventory_add(game, made.item, made.id, made.count);
    if (made.count > 0) {
        drops_add(game, &made, &game->state->player.body);
    }
    tally(&game->state->crafted);
    game_sound(game, SOUND_CRAFT);
}

static void take(struct game *game)
{
    struct state *state = game->state;
    struct stack *slots = inventory_hotbar(game);
    if (!game_is_creative(game) && state->cursor >= PACK_SLOTS) {
        craft(game, pack_recipe(game, state->cursor));
        return;
    }
    if (state->cursor >= pack_slot_count(game)) {
        slots[state->slot] = stack_of(pack_item(game, state->cursor), 1);
    } else if (game_is_creative(game)) {
        state->slot = state->cursor;
    } else if (state->lifted >= 0) {
        inventory_move(&slots[state->lifted], &slots[state->cursor]);
        state->lifted = -1;
    } else if (slots[state->cursor].count > 0) {
        state->lifted = state->cursor;
    }
    game_sound(game, SOUND_PICK_UP);
}

static void toss(struct game *game, struct stack *stack)
{
    if (stack->count > 0) {
        struct drop *drop = drops_add(game, stack, &game->state->player.body);
        drop->body.vx = facing_sign(game->state->player.facing) * FAB_ONE * 3 / 2;
        drop->delay = TOSS_DELAY;
        *stack = (struct stack){0};
        game->state->lifted = -1;
        game_sound(game, SOUND_SWING);
    }
}

/* A number key sends what is under the cursor to that slot of the hotbar. */
static void send_to_hotbar(struct game *game, int32_t slot)
{
    struct state *state = game->state;
    if (game_is_creative(game)) {
        state->slot = slot;
        state->creative[slot] = stack_of(pack_item(game, state->cursor), 1);
    } else if (state->cursor < PACK_SLOTS) {
        inventory_move(&state->inventory[state->cursor], &state->inventory[slot]);
    }
}

void pack_update(struct game *game, const struct fab_input *input)
{
    struct state *state = game->state;
    const int32_t pointed = pointed_cell(game, input);
    move_cursor(game, input, pointed);
    for (int32_t slot = 0; slot < HOTBAR_SLOTS; slot++) {
        if (fab_pressed(input, FAB_SLOT1 + slot)) {
            send_to_hotbar(game, slot);
        }
    }
    const bool clicked = fab_pressed(input, FAB_CLICK) && (pointed >= 0 || input->pointer_x < 0);
    if (fab_pressed(input, FAB_A) || clicked) {
        take(game);
    } else if ((fab_pressed(input, FAB_X) || (fab_pressed(input, FAB_ALTCLICK) && pointed >= 0)) &&
               state->cursor < PACK_SLOTS && !game_is_creative(game)) {
        toss(game, &state->inventory[state->cursor]);
    }
    if (fab_pressed(input, FAB_START) || fab_pressed(input, FAB_SELECT) ||
        fab_released(input, FAB_B)) {
        state->scene = SCENE_PLAYING;
        state->lifted = -1;
    }
}
