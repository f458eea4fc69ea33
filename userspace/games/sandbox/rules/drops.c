#include "drops.h"

#include "inventory.h"
#include "motion.h"

#include <stdlib.h>
#include <string.h>

enum {
    PICK_UP_DELAY = 16,
    PULL_RANGE = 26 * FAB_ONE,
    PULL_SPEED = 2 * FAB_ONE,
    PULL = FAB_ONE / 3,
    SHOVE_SPEED = FAB_ONE * 3 / 4,
    FRICTION = FAB_ONE / 12,
    LANES = 512, /* columns, wrapped, in each of which one creature at a time does the pushing */
};

static struct passage passage_of(const struct game *game)
{
    return (struct passage){.world = game->world, .opens_doors = true};
}

/* The list stays in order of age. */
static void remove_drop(struct state *state, int32_t index)
{
    memmove(&state->drops[index], &state->drops[index + 1],
            (size_t)(--state->drop_count - index) * sizeof state->drops[0]);
    state->drops[state->drop_count] = (struct drop){0};
}

/* Pour the oldest heap that has a like into that like. */
static bool merge_a_pair(struct state *state)
{
    for (int32_t old = 0; old < state->drop_count; old++) {
        const struct drop *from = &state->drops[old];
        for (struct drop *to = &state->drops[old + 1]; to < state->drops + state->drop_count;
             to++) {
            if (to->id == from->id && strcmp(to->item, from->item) == 0 &&
                to->count <= MAX_TALLY - from->count) {
                to->count += from->count;
                remove_drop(state, old);
                return true;
            }
        }
    }
    return false;
}

struct drop *drops_add(struct game *game, const struct stack *stack, const struct fab_body *from)
{
    struct state *state = game->state;
    /* Heaps that all differ may pass the cap. There are too few items for them to fill the list,
     * unless it holds names from other data; then the oldest makes way. */
    if (state->drop_count >= game->tuning->drop_cap && !merge_a_pair(state) &&
        state->drop_count == MAX_DROPS) {
        remove_drop(state, 0);
    }
    struct drop *drop = &state->drops[state->drop_count++];
    *drop = (struct drop){
        .body = {.x = fab_body_centre_x(from) - DROP_SIZE * FAB_ONE / 2,
                 .y = fab_body_centre_y(from) - DROP_SIZE * FAB_ONE / 2,
                 .vx = game_random(game, -FAB_ONE / 3, FAB_ONE / 3),
                 .vy = -FAB_ONE,
                 .width = DROP_SIZE,
                 .height = DROP_SIZE},
        .count = stack->count,
        .delay = PICK_UP_DELAY,
        .id = stack->id,
    };
    memcpy(drop->item, stack->item, NAME_SIZE);
    const struct passage passage = passage_of(game);
    world_make_fit(&passage, &drop->body);
    return drop;
}

void drops_scatter(struct game *game, const struct amounts *loot, const struct fab_body *from)
{
    for (const struct amount *amount = loot->list; amount < loot->list + loot->count; amount++) {
        if (amount->chance == 0 || game_random(game, 1, 100) <= amount->chance) {
            const struct stack stack = stack_of(&game->content->items[amount->id], amount->count);
            drops_add(game, &stack, from);
        }
    }
}

void drops_make_room(struct game *game, int32_t x, int32_t y)
{
    const struct passage passage = passage_of(game);
    const struct fab_body cell = cell_body(x, y);
    for (int32_t i = 0; i < game->state->drop_count; i++) {
        if (fab_bodies_overlap(&cell, &game->state->drops[i].body)) {
            world_make_fit(&passage, &game->state->drops[i].body);
        }
    }
}

static void pick_up(struct game *game, struct drop *drop)
{
    struct news *news = &game->state->news;
    const int32_t taken = inventory_add(game, drop->item, drop->id, drop->count);
    const int32_t earlier =
        news->frames > 0 && strcmp(news->item, drop->item) == 0 ? news->count : 0;
    const int32_t total = fab_min(earlier + taken, MAX_TALLY);
    drop->count -= taken;
    game_tell(game, "+%d %s", total, game->content->items[drop->id].title);
    memcpy(news->item, drop->item, NAME_SIZE);
    news->count = total;
    game_sound(game, SOUND_PICK_UP);
}

/* True if the drop is flying to the player. */
static bool is_pulled(struct game *game, struct drop *drop)
{
    const struct player *player = &game->state->player;
    const fab_fixed dx = fab_body_centre_x(&player->body) - fab_body_centre_x(&drop->body);
    const fab_fixed dy = fab_body_centre_y(&player->body) - fab_body_centre_y(&drop->body);
    if (abs(dx) > PULL_RANGE || abs(dy) > PULL_RANGE || drop->delay > 0 || player->health == 0 ||
        !inventory_has_room(game, drop->item, drop->id)) {
        return false;
    }
    if (fab_bodies_overlap(&player->body, &drop->body)) {
        pick_up(game, drop);
    }
    drop->body.vx = fab_approach(drop->body.vx, fab_clamp(dx, -PULL_SPEED, PULL_SPEED), PULL);
    drop->body.vy = fab_approach(drop->body.vy, fab_clamp(dy, -PULL_SPEED, PULL_SPEED), PULL);
    return true;
}

static void shove(struct fab_body *drop, const struct fab_body *pusher)
{
    if (pusher != NULL && fab_bodies_overlap(drop, pusher)) {
        const bool leftwards = fab_body_centre_x(drop) < fab_body_centre_x(pusher);
        drop->vx = leftwards ? fab_min(-SHOVE_SPEED, pusher->vx) : fab_max(SHOVE_SPEED, pusher->vx);
    }
}

void drops_update(struct game *game)
{
    struct state *state = game->state;
    const struct fab_body *pushers[LANES] = {0};
    for (int32_t i = 0; i < state->creature_count; i++) {
        const struct cover at = cover_of(&state->creatures[i].body);
        for (int32_t x = at.left; x <= at.right; x++) {
            pushers[x % LANES] = &state->creatures[i].body;
        }
    }
    const struct passage passage = passage_of(game);
    const struct fab_terrain terrain = world_terrain(&passage);
    for (int32_t i = state->drop_count - 1; i >= 0; i--) {
        struct drop *drop = &state->drops[i];
        drop->delay = (uint8_t)fab_max(0, drop->delay - 1);
        if (!is_pulled(game, drop)) {
            motion_fall(game, &drop->body);
            drop->body.vx = fab_approach(drop->body.vx, 0, drop->body.grounded ? FRICTION : 1);
            shove(&drop->body, pushers[block_at(fab_body_centre_x(&drop->body)) % LANES]);
            shove(&drop->body, &state->player.body);
        }
        fab_body_step(&drop->body, &terrain);
        if (drop->count == 0) {
            remove_drop(state, i);
        }
    }
}

void drops_settle(struct game *game)
{
    struct state *state = game->state;
    const struct passage passage = passage_of(game);
    for (int32_t i = state->drop_count - 1; i >= 0; i--) {
        struct drop *drop = &state->drops[i];
        drop->id = content_item(game->content, drop->item);
        drop->count = fab_max(drop->count, 1);
        drop->body.width = drop->body.height = DROP_SIZE;
        world_make_fit(&passage, &drop->body);
        if (drop->id == ITEM_AIR || drop->item[0] == '\0') {
            remove_drop(state, i);
        }
    }
}
