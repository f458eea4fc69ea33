/* What each thing of a map does, and what becomes of a game when its map changes. */
#include "rig.h"

#include "platformer/rules/records.h"

#include <stdlib.h>

static const struct fab_body *const body = &state.player.body;

static int32_t height_of_flight(uint32_t controls)
{
    PLAY_UNTIL(controls, body->vy < 0);
    PLAY_UNTIL(controls, body->vy >= 0);
    return STANDING - hero_y();
}

START_TEST(a_coin_counts_once_and_the_fiftieth_is_a_life)
{
    rig_sketch(" S oo \n###\n");
    state.coins = 48;
    play(RIGHT, 60);
    play(LEFT, 80);
    ck_assert_int_eq(state.coins, 50);
    ck_assert_int_eq(state.score, 20);
    ck_assert_int_eq(state.lives, 6);
}
END_TEST

START_TEST(a_coin_block_pays_once_and_stays_but_a_brick_breaks)
{
    rig_sketch(" ? \n \n S \n###\n");
    for (int32_t bump = 0; bump < 2; bump++) {
        ck_assert_int_eq(height_of_flight(JUMP), 2 * TILE - HERO_HEIGHT);
        play(0, 30);
        ck_assert_int_eq(state.coins, 1);
    }
    rig_sketch(" B \n \n S \n###\n");
    ck_assert_int_eq(height_of_flight(JUMP), 2 * TILE - HERO_HEIGHT);
    play(0, 30);
    ck_assert_int_eq(height_of_flight(JUMP), 110);
}
END_TEST

START_TEST(he_jumps_up_through_a_plank_and_stands_on_it)
{
    rig_sketch(" - \n S \n###\n");
    play(JUMP, 90);
    ck_assert_int_eq(hero_y(), STANDING - 2 * TILE);
}
END_TEST

START_TEST(a_platform_carries_him_there_and_back)
{
    rig_sketch("   S \n   p \n \n");
    play(0, 2);
    const struct fab_body start = *body;
    for (int32_t frame = 0; frame < 240; frame++) {
        play(0, 1);
        ck_assert(body->grounded);
        if (state.time == 120) {
            ck_assert_int_eq(body->x - start.x, 4 * TILE * FAB_ONE);
            ck_assert_int_eq(body->y - start.y, -2 * TILE * FAB_ONE);
        }
    }
    ck_assert(body->x == start.x && body->y == start.y);
}
END_TEST

START_TEST(a_crumbling_ledge_holds_36_frames_and_comes_back)
{
    rig_sketch(" S \n c \n \n###\n");
    play(0, 1);
    ck_assert_int_eq(PLAY_UNTIL(0, !body->grounded), 36);
    play(0, STIRRED_FRAMES);
    play(JUMP, 50);
    ck_assert_int_eq(hero_y(), STANDING - 2 * TILE);
}
END_TEST

START_TEST(a_blinker_holds_for_seven_tenths_of_its_cycle)
{
    rig_sketch(" S \n k \n###\n");
    play(0, 1);
    PLAY_UNTIL(0, !body->grounded);
    ck_assert_int_eq(state.time, 168);
}
END_TEST

START_TEST(a_spring_and_an_updraft_lift_him_whatever_is_held)
{
    rig_sketch(" S t \n###\n");
    PLAY_UNTIL(RIGHT, body->vy < 0);
    ck_assert_int_eq(height_of_flight(0), 233);
    rig_sketch(" S  u \n###\n");
    drop_hero_at(4 * TILE, STANDING);
    ck_assert_int_gt(height_of_flight(0), 6 * TILE);
}
END_TEST

START_TEST(every_enemy_and_hazard_puts_him_out)
{
    static const char *const sketches[] = {" S    s \n###\n", " S    x \n###\n", " S    f \n###\n",
                                           " S    m \n###\n", " S    ^ \n###\n", " S \n### \n"};
    for (size_t index = 0; index < FAB_COUNT(sketches); index++) {
        rig_sketch(sketches[index]);
        PLAY_UNTIL(RIGHT, state.scene == SCENE_SNUFFED);
    }
    rig_sketch(" d \n \n \n S \n###\n");
    ck_assert_int_gt(PLAY_UNTIL(0, state.scene == SCENE_SNUFFED), DRIP_SWELL_FRAMES);
}
END_TEST

START_TEST(all_but_the_burr_can_be_stomped)
{
    for (const char *enemy = "sfmx"; *enemy != '\0'; enemy++) {
        char sketch[] = " S  #_# \n###\n";
        *strchr(sketch, '_') = *enemy;
        rig_sketch(sketch);
        drop_hero_at(5 * TILE + 7, 300);
        PLAY_UNTIL(0, body->vy < 0 || state.scene == SCENE_SNUFFED);
        ck_assert((state.scene == SCENE_SNUFFED) == (*enemy == 'x'));
        ck_assert_int_eq(state.actor_count, *enemy == 'x');
    }
}
END_TEST

START_TEST(enemies_keep_to_their_ledge)
{
    rig_sketch(" S    s     f \n###  ###  ##### \n");
    play(0, 2000);
    ck_assert_int_eq(state.actor_count, 2);
}
END_TEST

START_TEST(an_ember_gives_one_jump_in_the_air_and_takes_one_hit)
{
    rig_sketch(" Se      ^\n###\n");
    PLAY_UNTIL(RIGHT, state.player.ember);
    height_of_flight(JUMP);
    play(0, 1);
    ck_assert_int_eq(height_of_flight(JUMP), 178);
    play(0, 1);
    play(JUMP, 1);
    ck_assert_int_gt(body->vy, 0);
    PLAY_UNTIL(RIGHT, !state.player.ember);
    ck_assert_int_eq(PLAY_UNTIL(0, state.scene == SCENE_SNUFFED), tuning.mercy_frames);
}
END_TEST

START_TEST(he_returns_to_the_checkpoint_until_his_lives_run_out)
{
    rig_sketch(" S o L \n######## \n");
    for (int32_t lives = 4; lives > 0; lives--) {
        PLAY_UNTIL(RIGHT, state.lives == lives);
        ck_assert_int_eq(hero_x(), 5 * TILE + 7);
        ck_assert_int_eq(state.coins, 1);
    }
    PLAY_UNTIL(RIGHT, state.scene == SCENE_GAME_OVER);
    play(0, PATIENCE_FRAMES);
    play(JUMP, 1);
    ck_assert(state.scene == SCENE_PLAYING && state.lives == 5 && state.coins == 0);
    ck_assert_int_eq(hero_x(), TILE + 7);
}
END_TEST

static int32_t race(uint32_t controls)
{
    struct world world = rig_world();
    flow_begin(&world, MODE_TRIAL, &assets.levels[0]);
    return PLAY_UNTIL(controls, state.scene == SCENE_CLEARED);
}

START_TEST(only_a_faster_run_replaces_the_best_time_and_the_ghost)
{
    rig_sketch(" S            G \n###\n");
    const struct world world = rig_world();
    const int32_t walked = race(RIGHT);
    ck_assert_int_eq(records_best_time(&world), walked);
    const int32_t ran = race(RIGHT | RUN);
    race(RIGHT);
    ck_assert(ran < walked && !state.new_best);
    ck_assert_int_eq(records_best_time(&world), ran);

    struct world again = rig_world();
    flow_begin(&again, MODE_TRIAL, &assets.levels[0]);
    int32_t x = 0;
    int32_t y = 0;
    while (state.time < ran - 2 * GHOST_STRIDE) {
        play(RIGHT | RUN, 1);
        ck_assert(records_ghost_at(&world, state.time, &x, &y));
        ck_assert(abs(x - hero_x()) <= 1 && y == hero_y());
    }
}
END_TEST

START_TEST(the_beacon_waits_for_three_stomps_on_the_dazed_boss)
{
    rig_sketch("        S G  D \n###\n");
    play(RIGHT, 40);
    ck_assert_int_eq(state.scene, SCENE_PLAYING);
    for (int32_t hits = 1; hits <= 3; hits++) {
        state.player.mercy = MAX_TIME;
        PLAY_UNTIL(0, state.boss.phase == BOSS_DAZED);
        const struct world world = rig_world();
        drop_hero_at(fab_whole(boss_body(&world).x) + 20, 300);
        PLAY_UNTIL(0, state.boss.hits == hits);
    }
    PLAY_UNTIL(0, state.boss.phase == BOSS_GONE);
    drop_hero_at(10 * TILE, STANDING);
    PLAY_UNTIL(0, state.won);
}
END_TEST

START_TEST(an_edit_keeps_his_place_and_progress_and_frees_him_from_a_new_wall)
{
    rig_sketch(" S o o        s \n###\n");
    PLAY_UNTIL(RIGHT, state.coins == 2);
    drop_hero_at(3 * TILE + 7, STANDING);
    rig_redraw("o \noS o          \n###\n");
    ck_assert(hero_x() == 3 * TILE + 7 && hero_y() == STANDING);
    ck_assert(state.taken_count == 1 && state.actor_count == 0);
    play(0, 5);
    ck_assert_int_eq(state.coins, 2);

    rig_redraw(" S### \n###\n");
    ck_assert(hero_x() == 3 * TILE + 7 && hero_y() == STANDING - TILE);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_coin_counts_once_and_the_fiftieth_is_a_life);
    tcase_add_test(tests, a_coin_block_pays_once_and_stays_but_a_brick_breaks);
    tcase_add_test(tests, he_jumps_up_through_a_plank_and_stands_on_it);
    tcase_add_test(tests, a_platform_carries_him_there_and_back);
    tcase_add_test(tests, a_crumbling_ledge_holds_36_frames_and_comes_back);
    tcase_add_test(tests, a_blinker_holds_for_seven_tenths_of_its_cycle);
    tcase_add_test(tests, a_spring_and_an_updraft_lift_him_whatever_is_held);
    tcase_add_test(tests, every_enemy_and_hazard_puts_him_out);
    tcase_add_test(tests, all_but_the_burr_can_be_stomped);
    tcase_add_test(tests, enemies_keep_to_their_ledge);
    tcase_add_test(tests, an_ember_gives_one_jump_in_the_air_and_takes_one_hit);
    tcase_add_test(tests, he_returns_to_the_checkpoint_until_his_lives_run_out);
    tcase_add_test(tests, only_a_faster_run_replaces_the_best_time_and_the_ghost);
    tcase_add_test(tests, the_beacon_waits_for_three_stomps_on_the_dazed_boss);
    tcase_add_test(tests, an_edit_keeps_his_place_and_progress_and_frees_him_from_a_new_wall);
}
