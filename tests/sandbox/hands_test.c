/* Digging, drops, the pack, crafting and placing. */
#include "rig.h"

#include "sandbox/rules/flow.h"
#include "sandbox/rules/inventory.h"
#include "sandbox/rules/pack.h"

static void choose(const char *item)
{
    int32_t slot = 0;
    while (slot < PACK_SLOTS - 1 && strcmp(state->inventory[slot].item, item) != 0) {
        slot++;
    }
    ck_assert_str_eq(state->inventory[slot].item, item);
    inventory_move(&state->inventory[slot], &state->inventory[0]);
    tap(BIT(SLOT1));
}

/* With the cross and one button, as on a gamepad. */
static void craft(const char *item)
{
    point_at(-1, -1);
    tap(BIT(START));
    while (strcmp(pack_item(&game, state->cursor)->name, item) != 0) {
        ck_assert_int_lt(state->cursor, pack_cell_count(&game) - 1);
        tap(BIT(RIGHT));
    }
    tap(BIT(A));
    tap(BIT(B));
    ck_assert_int_eq(state->scene, SCENE_PLAYING);
}

START_TEST(with_no_pointer_a_tree_becomes_a_bench_and_a_pick_that_digs_down_to_stone)
{
    rig_world(0);
    set("tuning.passive_cap 0");
    PLAY_UNTIL(BIT(RIGHT), IS(state->aim.dig.x, state->aim.dig.y, "trunk"));
    PLAY_UNTIL(BIT(B), have("wood") >= 4);
    for (int32_t i = 0; i < 3; i++) {
        craft("planks");
    }
    craft("workbench");
    craft("stick");
    craft("wood_pick");
    ck_assert_int_eq(have("wood_pick"), 0);
    choose("workbench");
    tap(BIT(X));
    craft("wood_pick");
    ck_assert_int_eq(have("wood_pick"), 1);
    ck_assert_int_eq(have("planks"), 1);
    ck_assert_str_eq(state->reached, "wood_pick");
    choose("wood_pick");
    PLAY_UNTIL(BIT(B) | BIT(DOWN), have("stone") >= 2);
}
END_TEST

START_TEST(a_broken_block_drops_a_miniature_that_is_picked_up_and_placed_again)
{
    rig_arena();
    fill(HOME + 2, FLOOR - 4, HOME + 2, FLOOR - 4, "dirt");
    point_at(HOME + 2, FLOOR - 4);
    PLAY_UNTIL(BIT(CLICK), state->drop_count == 1);
    ck_assert(state->drops[0].body.width == 4 && state->drops[0].body.height == 4);
    ck_assert_uint_eq(sounds_heard & (1U << SOUND_BREAK | 1U << SOUND_PLACE), 1U << SOUND_BREAK);
    PLAY_UNTIL(0, have("dirt") == 1);
    point_at(HOME - 2, FLOOR - 1);
    tap(BIT(ALTCLICK));
    ck_assert(IS(HOME - 2, FLOOR - 1, "dirt") && have("dirt") == 0 && state->drop_count == 0);
    ck_assert(sounds_heard & 1U << SOUND_PLACE);
}
END_TEST

START_TEST(out_of_reach_the_way_that_the_player_faces_chooses)
{
    rig_arena();
    fill(HOME - 1, FLOOR - 1, HOME - 1, FLOOR - 1, "dirt");
    fill(HOME + 3, FLOOR - 1, HOME + 3, FLOOR - 1, "dirt");
    set("player.facing left");
    point_at(HOME + 3, FLOOR - 1);
    PLAY_UNTIL(BIT(CLICK), state->dug == 1);
    ck_assert(IS(HOME + 3, FLOOR - 1, "dirt") && IS(HOME - 1, FLOOR - 1, "air"));
    PLAY_UNTIL(0, have("dirt") == 1);
    tap(BIT(ALTCLICK));
    ck_assert(IS(HOME - 1, FLOOR - 1, "dirt"));
}
END_TEST

START_TEST(each_pick_digs_faster_and_ores_need_their_tier)
{
    static const char *const picks[] = {"apple",       "wood_pick", "stone_pick",
                                        "copper_pick", "iron_pick", "star_pick"};
    rig_arena();
    int32_t last = INT32_MAX;
    point_at(HOME + 1, FLOOR);
    for (int32_t tier = 0; tier < (int32_t)FAB_COUNT(picks); tier++) {
        set("inventory.0 {\"item\": \"%s\", \"count\": 1}", picks[tier]);
        const int32_t frames = PLAY_UNTIL(BIT(CLICK), IS(HOME + 1, FLOOR, "air"));
        ck_assert_int_lt(frames, last);
        last = frames;
        set("block.%d.%d iron_ore", HOME + 1, FLOOR);
        play(BIT(CLICK), 200);
        ck_assert_int_eq(IS(HOME + 1, FLOOR, "air"), tier >= 3);
        set("block.%d.%d bedrock", HOME + 1, FLOOR);
        play(BIT(CLICK), 200);
        ck_assert(IS(HOME + 1, FLOOR, "bedrock"));
        set("block.%d.%d stone", HOME + 1, FLOOR);
        set("aim.progress 0");
    }
}
END_TEST

START_TEST(no_block_goes_inside_the_player_or_a_creature)
{
    rig_arena();
    set("have.stone 5");
    point_at(HOME, FLOOR - 1);
    tap(BIT(ALTCLICK));
    add_creature("puffle", HOME + 2, FLOOR);
    point_at(HOME + 2, FLOOR - 1);
    tap(BIT(ALTCLICK));
    ck_assert_int_eq(have("stone"), 5);
    set("block.%d.%d stone", HOME + 2, FLOOR - 1);
    set("block.%d.%d stone", HOME, FLOOR - 1);
    assert_all_fit();
}
END_TEST

START_TEST(creative_blocks_are_endless_and_the_hotbar_turns)
{
    rig_arena();
    set("mode creative");
    for (int32_t slot = 0; slot < HOTBAR_SLOTS; slot++) {
        ck_assert_int_eq(state->slot, slot);
        const struct item *item = inventory_held(&game);
        for (int32_t y = FLOOR - 4; y < FLOOR; y++) {
            point_at(HOME + 2, y);
            tap(BIT(ALTCLICK));
            ck_assert(world_block(game.world, HOME + 2, y) == item ||
                      world_wall(game.world, HOME + 2, y) == item);
            tap(BIT(CLICK));
        }
        tap(slot % 2 == 0 ? BIT(WHEELDOWN) : BIT(Y));
    }
    ck_assert(state->placed == 32 && state->dug == 32 && state->slot == 0);
    tap(BIT(WHEELUP));
    ck_assert_int_eq(state->slot, 7);
    craft("lantern");
    ck_assert_str_eq(inventory_held(&game)->name, "lantern");
    for (int32_t cell = 0; cell < pack_cell_count(&game); cell++) {
        ck_assert_str_ne(pack_item(&game, cell)->name, "bedrock");
    }
}
END_TEST

static void fill_the_pack(void)
{
    for (int32_t slot = 0; slot < PACK_SLOTS; slot++) {
        set("inventory.%d {\"item\": \"wood\", \"count\": 999}", slot);
    }
}

static int32_t lying_about(const char *item)
{
    int32_t count = 0;
    for (int32_t i = 0; i < state->drop_count; i++) {
        count += strcmp(state->drops[i].item, item) == 0 ? state->drops[i].count : 0;
    }
    return count;
}

START_TEST(neither_the_cap_nor_a_full_pack_destroys_anything)
{
    static const char *const blocks[] = {"dirt", "clay", "planks", "glass"};
    rig_arena();
    fill_the_pack();
    set("tuning.drop_cap 5");
    point_at(HOME + 2, FLOOR - 3);
    for (int32_t i = 0; i < 40; i++) {
        set("block.%d.%d %s", HOME + 2, FLOOR - 3, blocks[i % 4]);
        PLAY_UNTIL(BIT(CLICK), state->dug == i + 1);
        ck_assert_int_le(state->drop_count, 5);
    }
    craft("planks");
    play(0, 2000);
    for (size_t i = 0; i < FAB_COUNT(blocks); i++) {
        ck_assert_int_eq(lying_about(blocks[i]), i == 2 ? 14 : 10);
    }
}
END_TEST

START_TEST(a_drop_falls_and_is_pushed_about)
{
    rig_arena();
    fill_the_pack();
    set("drops [{\"item\": \"dirt\", \"x\": %d, \"y\": 100}]", (HOME + 3) * BLOCK);
    PLAY_UNTIL(0, state->drops[0].body.grounded);
    ck_assert_int_eq(fab_body_bottom(&state->drops[0].body), FLOOR * BLOCK * FAB_ONE);
    play(BIT(RIGHT), 100);
    ck_assert_int_gt(block_at(state->drops[0].body.x), HOME + 10);
}
END_TEST

START_TEST(slots_are_moved_and_thrown_out)
{
    rig_arena();
    set("have.dirt 7");
    tap(BIT(START));
    set("cursor 0");
    tap(BIT(A));
    tap(BIT(DOWN));
    tap(BIT(A));
    ck_assert(state->inventory[0].count == 0 && state->inventory[8].count == 7);
    tap(BIT(SLOT1) << 2);
    ck_assert_int_eq(state->inventory[2].count, 7);
    set("cursor 2");
    tap(BIT(X));
    ck_assert(have("dirt") == 0 && lying_about("dirt") == 7);
}
END_TEST

static void learn(bool known[], const struct amounts *amounts)
{
    for (int32_t i = 0; i < amounts->count; i++) {
        known[amounts->list[i].id] = true;
    }
}

START_TEST(every_recipe_and_goal_can_be_reached_from_bare_hands)
{
    rig_world(0);
    const struct content *content = game.content;
    bool present[CODES] = {false};
    bool known[CODES] = {[ITEM_AIR] = true};
    for (int32_t cell = 0; cell < world_columns(game.world) * ROWS; cell++) {
        present[world_block(game.world, cell / ROWS, cell % ROWS)->id] = true;
    }
    for (int32_t i = 0; i < content->species_count; i++) {
        learn(known,
              content->species[i].hostile ? &(struct amounts){0} : &content->species[i].drops);
    }
    for (int32_t round = 0, tier = 0; round < 30; round++) {
        for (const struct item *item = content->items; item < content->items + content->item_count;
             item++) {
            tier = known[item->id] && !item->is_block ? fab_max(tier, item->tier) : tier;
            if (present[item->id] && item->hardness > 0 && item->tier <= tier) {
                learn(known, &item->drops);
            }
        }
        for (int32_t i = 0; i < content->recipe_count; i++) {
            const struct recipe *recipe = &content->recipes[i];
            bool possible = known[recipe->station_id];
            for (int32_t need = 0; need < recipe->needs.count; need++) {
                possible &= known[recipe->needs.list[need].id];
            }
            known[recipe->id] |= possible;
        }
    }
    for (int32_t i = 0; i < content->recipe_count; i++) {
        ck_assert_msg(known[content->recipes[i].id], "%s", content->recipes[i].item);
    }
    for (int32_t i = 0; i < content->goal_count; i++) {
        ck_assert_msg(known[content->goals[i].id], "%s", content->goals[i].item);
        ck_assert_int_eq(flow_goal(&game), i);
        set("have.%s 1", content->goals[i].item);
        play(0, 1);
    }
    ck_assert_int_eq(flow_goal(&game), content->goal_count);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests,
                   with_no_pointer_a_tree_becomes_a_bench_and_a_pick_that_digs_down_to_stone);
    tcase_add_test(tests, a_broken_block_drops_a_miniature_that_is_picked_up_and_placed_again);
    tcase_add_test(tests, out_of_reach_the_way_that_the_player_faces_chooses);
    tcase_add_test(tests, each_pick_digs_faster_and_ores_need_their_tier);
    tcase_add_test(tests, no_block_goes_inside_the_player_or_a_creature);
    tcase_add_test(tests, creative_blocks_are_endless_and_the_hotbar_turns);
    tcase_add_test(tests, neither_the_cap_nor_a_full_pack_destroys_anything);
    tcase_add_test(tests, a_drop_falls_and_is_pushed_about);
    tcase_add_test(tests, slots_are_moved_and_thrown_out);
    tcase_add_test(tests, every_recipe_and_goal_can_be_reached_from_bare_hands);
}
