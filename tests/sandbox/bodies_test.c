/* Moving, falling, fighting, and what holds through any play. */
#include "rig.h"

#include "session/snapshot.h"

#include <stdlib.h>

static int32_t distance_in_a_second(uint64_t controls)
{
    stand(HOME, FLOOR);
    play(controls, 60);
    return fab_whole(state->player.body.x) - HOME * BLOCK;
}

START_TEST(sprinting_is_faster_and_sneaking_slower_and_safe_at_an_edge)
{
    rig_arena();
    const int32_t walked = distance_in_a_second(BIT(RIGHT));
    ck_assert_int_gt(distance_in_a_second(BIT(RIGHT) | BIT(R)), walked * 3 / 2);
    ck_assert_int_lt(distance_in_a_second(BIT(RIGHT) | BIT(L)), walked / 2);
    fill(HOME + 5, FLOOR, HOME + 9, FLOOR + 9, "air");
    play(BIT(RIGHT) | BIT(L), 300);
    ck_assert_int_eq(fab_body_bottom(&state->player.body), FLOOR * BLOCK * FAB_ONE);
}
END_TEST

START_TEST(one_block_is_a_step_three_a_jump_and_a_ladder_goes_higher)
{
    rig_arena();
    fill(HOME + 2, FLOOR - 1, HOME + 30, FLOOR - 1, "stone");
    fill(HOME + 4, FLOOR - 4, HOME + 30, FLOOR - 1, "stone");
    fill(HOME + 9, FLOOR - 14, HOME + 30, FLOOR - 1, "stone");
    fill(HOME + 8, FLOOR - 14, HOME + 8, FLOOR - 5, "ladder");
    play(BIT(RIGHT), 60);
    ck_assert_int_eq(cover_of(&state->player.body).bottom, FLOOR - 2);
    play(BIT(RIGHT) | BIT(A), 120);
    ck_assert_int_eq(cover_of(&state->player.body).bottom, FLOOR - 5);
    PLAY_UNTIL(BIT(RIGHT) | BIT(UP), block_at(state->player.body.x) > HOME + 10);
}
END_TEST

START_TEST(a_fall_costs_hearts_by_its_height_unless_into_water)
{
    static const int32_t heights[] = {5, 6, 9, 20};
    static const int32_t hearts_left[] = {10, 9, 8, 2};
    rig_arena();
    stand(HOME, FLOOR - heights[_i]);
    PLAY_UNTIL(0, state->player.body.grounded);
    ck_assert_int_eq(state->player.health, hearts_left[_i]);
    fill(HOME, FLOOR, HOME, FLOOR + 1, "water");
    stand(HOME, FLOOR - 30);
    PLAY_UNTIL(0, state->player.body.grounded);
    ck_assert_int_eq(state->player.health, hearts_left[_i]);
    PLAY_UNTIL(BIT(A) | BIT(RIGHT), block_at(state->player.body.x) > HOME + 2);
}
END_TEST

START_TEST(at_no_hearts_the_player_comes_back_at_the_start)
{
    rig_world(0);
    const struct fab_body start = state->player.body;
    set("have.coal 3");
    stand(100, 3);
    PLAY_UNTIL(0, state->player.health == 0);
    PLAY_UNTIL(0, state->player.health == MAX_HEALTH);
    ck_assert(state->player.body.x == start.x && state->player.body.y == start.y);
    ck_assert(state->deaths == 1 && have("coal") == 3);
}
END_TEST

START_TEST(magma_burns_and_food_heals)
{
    rig_arena();
    fill(HOME, FLOOR, HOME, FLOOR, "magma");
    PLAY_UNTIL(0, state->player.health == 7);
    stand(HOME + 5, FLOOR);
    set("have.apple 5");
    play(BIT(X), 200);
    ck_assert(state->player.health == MAX_HEALTH && have("apple") == 3);
}
END_TEST

START_TEST(each_hostile_kind_chases_hurts_and_can_be_beaten)
{
    static const char *const kinds[] = {"gloop", "stumper", "flitter", "cragback", "cinder"};
    rig_arena();
    set("hour 23");
    add_creature(kinds[_i], HOME + 15, FLOOR);
    PLAY_UNTIL(0, state->player.health < MAX_HEALTH);
    set("have.iron_sword 1");
    for (int32_t frame = 0; frame < 2000 && state->creature_count > 0; frame++) {
        state->player.facing = facing_of(state->creatures[0].body.x - state->player.body.x);
        play(BIT(B) | BIT(UP), 1);
    }
    ck_assert(state->defeated == 1 && state->deaths == 0);
}
END_TEST

START_TEST(a_door_keeps_creatures_out_and_lets_the_player_by)
{
    rig_arena();
    set("hour 23");
    fill(HOME + 3, FLOOR - 12, HOME + 3, FLOOR - 1, "door");
    add_creature("stumper", HOME + 8, FLOOR);
    play(0, 600);
    ck_assert_int_eq(state->player.health, MAX_HEALTH);
    PLAY_UNTIL(BIT(RIGHT), state->player.health < MAX_HEALTH);
}
END_TEST

static int32_t count_creatures(bool hostile)
{
    int32_t count = 0;
    for (int32_t i = 0; i < state->creature_count; i++) {
        count += game.content->species[state->creatures[i].id].hostile == hostile;
    }
    return count;
}

START_TEST(hostile_kinds_come_only_in_the_dark_and_each_sort_has_its_cap)
{
    rig_arena();
    set("tuning.hostile_cap 4");
    set("tuning.passive_cap 3");
    set("tuning.spawn_frames 1");
    play(0, 200);
    ck_assert(count_creatures(true) == 0 && count_creatures(false) == 3);
    set("hour 23");
    fill(HOME - 50, FLOOR - 4, HOME + 50, FLOOR - 4, "torch");
    play(0, 200);
    ck_assert_int_eq(count_creatures(true), 0);
    fill(HOME - 50, FLOOR - 4, HOME + 50, FLOOR - 4, "air");
    play(0, 100);
    ck_assert(count_creatures(true) == 4 && count_creatures(false) == 3);
    set("hour 9");
    play(0, 130);
    ck_assert_int_eq(count_creatures(true), 0);
}
END_TEST

/* A box of one-block walls, with a chunk's border or the world's end for one side. */
START_TEST(nothing_passes_a_block_at_any_speed)
{
    static const int32_t lefts[] = {0, 63, 64, 65, 54, 1014};
    const int32_t left = lefts[_i];
    rig_arena();
    fill(0, 0, 1023, ROWS - 1, "air");
    fill(left - 1, 19, left + 10, 30, "bedrock");
    fill(left, 20, left + 9, 29, "air");
    set("mode creative");
    stand(left + 2, 30);
    add_creature("puffle", left + 4, 30);
    add_creature("peep", left + 6, 30);
    set("drops [{\"item\": \"dirt\", \"x\": %d, \"y\": 200}]", (left + 8) * BLOCK);
    struct fab_body *bodies[] = {&state->player.body, &state->creatures[0].body,
                                 &state->creatures[1].body, &state->drops[0].body};
    uint32_t random = (uint32_t)_i;
    set("tuning.terminal_speed 1024");
    for (int32_t frame = 0; frame < 2000; frame++) {
        const int32_t speed = FAB_ONE << frame % 13;
        state->drops[0].delay = 9;
        for (size_t i = 0; i < FAB_COUNT(bodies); i++) {
            bodies[i]->vx = fab_random_between(&random, -speed, speed);
            bodies[i]->vy = fab_random_between(&random, -speed, speed);
        }
        play(0, 1);
        for (size_t i = 0; i < FAB_COUNT(bodies); i++) {
            const struct cover at = cover_of(bodies[i]);
            ck_assert(at.left >= left && at.right <= left + 9 && at.top >= 20 && at.bottom <= 29);
        }
    }
}
END_TEST

static void mash(uint32_t *random, int32_t frames)
{
    static const uint64_t usual =
        BIT(LEFT) | BIT(RIGHT) | BIT(UP) | BIT(DOWN) | BIT(A) | BIT(B) | BIT(X) | BIT(Y) | BIT(R);
    for (int32_t frame = 0; frame < frames; frame += 10) {
        const uint64_t controls = fab_random(random) & usual;
        for (int32_t i = 0; i < 10; i++) {
            play(controls, 1);
            assert_all_fit();
        }
    }
}

START_TEST(random_play_leaves_nothing_in_a_wall_and_replays_from_a_snapshot)
{
    rig_world((uint32_t)_i);
    set("hour 20");
    set("tuning.spawn_frames 10");
    set("have.star_pick 1");
    set("have.sand 999");
    set("have.door 99");
    set("have.water 99");
    stand(HOME, 50 + 20 * _i);
    uint32_t random = (uint32_t)_i;
    mash(&random, 6000);
    play(0, 1);

    struct fab_error error;
    struct fab_snapshot *middle = fab_snapshot_create(&session, &error);
    struct fab_snapshot *ends[2];
    for (int32_t run = 0; run < 2; run++) {
        uint32_t again = random;
        mash(&again, 1000);
        play(0, 1);
        ends[run] = fab_snapshot_create(&session, &error);
        ck_assert(fab_snapshot_restore(&session, middle, &error));
        fab_session_settle(&session);
        ck_assert(memcmp((const uint8_t *)state, middle->bytes, sizeof *state) == 0);
    }
    json_t *states[] = {fab_fields_to_json(&state_type, ends[0]->bytes),
                        fab_fields_to_json(&state_type, ends[1]->bytes)};
    ck_assert(json_equal(states[0], states[1]));
    ck_assert(memcmp(ends[0]->bytes + sizeof *state, ends[1]->bytes + sizeof *state,
                     world_size(game.world)) == 0);
    ck_assert(state->dug > 10 && state->placed > 10);
    json_decref(states[0]);
    json_decref(states[1]);
    free(middle);
    free(ends[0]);
    free(ends[1]);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, sprinting_is_faster_and_sneaking_slower_and_safe_at_an_edge);
    tcase_add_test(tests, one_block_is_a_step_three_a_jump_and_a_ladder_goes_higher);
    tcase_add_loop_test(tests, a_fall_costs_hearts_by_its_height_unless_into_water, 0, 4);
    tcase_add_test(tests, at_no_hearts_the_player_comes_back_at_the_start);
    tcase_add_test(tests, magma_burns_and_food_heals);
    tcase_add_loop_test(tests, each_hostile_kind_chases_hurts_and_can_be_beaten, 0, 5);
    tcase_add_test(tests, a_door_keeps_creatures_out_and_lets_the_player_by);
    tcase_add_test(tests, hostile_kinds_come_only_in_the_dark_and_each_sort_has_its_cap);
    tcase_add_loop_test(tests, nothing_passes_a_block_at_any_speed, 0, 6);
    tcase_add_loop_test(tests, random_play_leaves_nothing_in_a_wall_and_replays_from_a_snapshot, 0,
                        4);
}
