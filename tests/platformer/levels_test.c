/* The levels that the game ships. */
#include "rig.h"

static void begin(const struct level *level)
{
    struct world world = rig_world();
    flow_begin(&world, MODE_ADVENTURE, level);
}

START_TEST(there_are_eight_of_five_screens_or_more_and_the_last_has_the_boss)
{
    rig_load();
    ck_assert_int_eq(assets.level_count, 8);
    for (int32_t index = 0; index < assets.level_count; index++) {
        ck_assert_int_ge(assets.levels[index].width, 5 * FAB_SCREEN_WIDTH);
        ck_assert_ptr_nonnull(assets.levels[index].music);
        ck_assert((assets.levels[index].boss != NULL) == (index == 7));
    }
}
END_TEST

START_TEST(standing_still_at_a_start_or_a_checkpoint_is_safe_for_three_seconds)
{
    rig_load();
    for (int32_t index = 0; index < assets.level_count; index++) {
        FOR_EACH_THING (thing, &assets.levels[index]) {
            if (thing->kind == THING_START || thing->kind == THING_CHECKPOINT) {
                begin(&assets.levels[index]);
                state.checkpoint = thing->id;
                state.scene = SCENE_SNUFFED;
                PLAY_UNTIL(0, state.scene == SCENE_PLAYING);
                play(0, 180);
                ck_assert_msg(state.scene == SCENE_PLAYING && state.lives == tuning.lives - 1,
                              "%s, object %d", state.level, thing->id);
            }
        }
    }
}
END_TEST

/* With an ember from the level before, play until this one is won, the lives are gone, or he has
 * got no further for a long time. */
static bool beat_wins(const struct level *level, uint32_t controls, int32_t beat, int32_t held)
{
    enum { STUCK_FRAMES = 720 };
    begin(level);
    state.player.ember = true;
    int32_t furthest = 0;
    int32_t stuck = 0;
    for (int32_t frame = 0; state.scene != SCENE_GAME_OVER && stuck < STUCK_FRAMES; frame++) {
        play(controls | (frame % beat < held ? JUMP : 0), 1);
        if (state.scene == SCENE_CLEARED) {
            return true;
        }
        stuck = hero_x() > furthest ? 0 : stuck + 1;
        furthest = state.scene == SCENE_SNUFFED ? 0 : fab_max(furthest, hero_x());
    }
    return false;
}

START_TEST(holding_right_and_jumping_to_a_beat_wins_no_level_but_the_first)
{
    rig_load();
    for (int32_t index = 0; index < assets.level_count; index++) {
        const struct level *level = &assets.levels[index];
        int32_t wins = 0;
        for (int32_t beat = 2; beat <= 90; beat++) {
            wins += beat_wins(level, RIGHT, beat, beat - 1);
            wins += beat_wins(level, RIGHT | RUN, beat, beat - 1);
            wins += beat_wins(level, beat % 2 == 0 ? RIGHT : RIGHT | RUN, beat, beat / 2);
        }
        ck_assert_msg((wins > 0) == (index == 0), "%s is won by %d beats", level->name, wins);
    }
}
END_TEST

START_TEST(classic_has_three_coins_and_its_pit_resets_everything)
{
    rig_load();
    play(DOWN, 1);
    play(START, 1);
    ck_assert_str_eq(state.level, "classic");
    ck_assert(assets.classic.width == 60 * TILE && assets.classic.height == 15 * TILE);
    int32_t coins = 0;
    FOR_EACH_THING (thing, &assets.classic) {
        coins += thing->kind == THING_COIN;
    }
    ck_assert_int_eq(coins, 3);
    ck_assert_int_eq(assets.classic.thing_count, coins + 2);

    const int32_t start = hero_x();
    for (int32_t round = 0; round < 7; round++) {
        play(RIGHT, 150);
        ck_assert(state.coins == 1 && state.score == 10);
        play(RIGHT | JUMP, 20);
        PLAY_UNTIL(RIGHT, state.scene == SCENE_SNUFFED);
        PLAY_UNTIL(0, state.scene == SCENE_PLAYING);
        ck_assert(state.coins == 0 && state.score == 0 && state.time == 0 && hero_x() == start);
    }
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, there_are_eight_of_five_screens_or_more_and_the_last_has_the_boss);
    tcase_add_test(tests, standing_still_at_a_start_or_a_checkpoint_is_safe_for_three_seconds);
    tcase_add_test(tests, holding_right_and_jumping_to_a_beat_wins_no_level_but_the_first);
    tcase_add_test(tests, classic_has_three_coins_and_its_pit_resets_everything);
}
