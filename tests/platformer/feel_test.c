/* Each rule of feel, in frames and pixels, with the tuning that the game ships. */
#include "rig.h"

static const char plain[] = " S \n"
                            "###\n";

static const struct fab_body *const body = &state.player.body;

START_TEST(he_reaches_a_walk_in_12_frames_and_a_run_in_18)
{
    rig_sketch(plain);
    ck_assert_int_eq(PLAY_UNTIL(RIGHT, body->vx == 3 * FAB_ONE), 12);
    int32_t from = hero_x();
    play(RIGHT, 60);
    ck_assert_int_eq(hero_x() - from, 180);

    rig_sketch(plain);
    ck_assert_int_eq(PLAY_UNTIL(RIGHT | RUN, body->vx == 9 * FAB_ONE / 2), 18);
    from = hero_x();
    play(RIGHT | RUN, 60);
    ck_assert_int_eq(hero_x() - from, 270);
}
END_TEST

START_TEST(from_a_run_he_coasts_12_frames_or_skids_9)
{
    rig_sketch(plain);
    play(RIGHT | RUN, 40);
    fab_fixed from = body->x;
    ck_assert_int_eq(PLAY_UNTIL(0, body->vx == 0), 12);
    ck_assert_int_eq(fab_whole(body->x - from), 24);
    ck_assert(!state.player.skidding && state.player.facing == FACING_RIGHT);

    play(RIGHT | RUN, 40);
    from = body->x;
    play(LEFT, 1);
    ck_assert(state.player.skidding && state.player.facing == FACING_LEFT);
    ck_assert_int_eq(PLAY_UNTIL(LEFT, body->vx == 0), 8);
    ck_assert_int_eq(fab_whole(body->x - from), 18);
}
END_TEST

static int32_t jump_height(uint32_t controls, int32_t frames_held)
{
    rig_sketch(plain);
    play(controls, 30);
    int32_t top = STANDING;
    for (int32_t frame = 0; frame < 60; frame++) {
        play(controls | (frame < frames_held ? JUMP : 0), 1);
        top = fab_min(top, hero_y());
    }
    return STANDING - top;
}

START_TEST(a_jump_is_as_high_as_the_button_is_held)
{
    ck_assert_int_eq(jump_height(0, 1), 42);
    for (int32_t frames = 2; frames <= 12; frames++) {
        ck_assert_int_gt(jump_height(0, frames), jump_height(0, frames - 1));
    }
    ck_assert_int_eq(jump_height(0, 60), 110);
    ck_assert_int_eq(jump_height(RIGHT, 60), 110);
    ck_assert_int_eq(jump_height(RIGHT | RUN, 60), 133);
}
END_TEST

START_TEST(a_press_moves_him_in_the_same_frame)
{
    rig_sketch(plain);
    const struct fab_body before = *body;
    play(RIGHT | JUMP, 1);
    ck_assert(body->x > before.x && body->y < before.y);
}
END_TEST

START_TEST(he_can_jump_for_6_frames_after_a_ledge)
{
    for (int32_t late = 1; late <= 8; late++) {
        rig_sketch(" S \n"
                   "### \n");
        PLAY_UNTIL(RIGHT, !body->grounded);
        play(RIGHT, late - 1);
        play(RIGHT | JUMP, 1);
        ck_assert_msg((body->vy < 0) == (late <= 6), "%d frames late", late);
    }
}
END_TEST

START_TEST(grace_gives_no_second_jump)
{
    rig_sketch(plain);
    play(JUMP, 1);
    play(0, 1);
    const fab_fixed rising = body->vy;
    play(JUMP, 1);
    ck_assert_int_gt(body->vy, rising);
}
END_TEST

START_TEST(a_jump_pressed_6_frames_early_is_kept)
{
    rig_sketch(plain);
    drop_hero_at(100, 200);
    const int32_t fall = PLAY_UNTIL(0, body->grounded);
    for (int32_t early = 0; early <= 8; early++) {
        drop_hero_at(100, 200);
        play(0, fall - early);
        play(JUMP, early + 1);
        ck_assert_msg((body->vy < 0) == (early <= 6), "%d frames early", early);
    }
}
END_TEST

START_TEST(a_head_that_clips_a_corner_by_8_pixels_slides_round_it)
{
    for (int32_t clip = 1; clip <= 10; clip++) {
        for (int32_t side = 0; side < 2; side++) {
            rig_sketch("    # \n"
                       " \n"
                       " S \n"
                       "###\n");
            const int32_t clear = side == 0 ? 4 * TILE - HERO_WIDTH : 5 * TILE;
            const int32_t from = side == 0 ? clear + clip : clear - clip;
            state.player.body.x = from * FAB_ONE;
            PLAY_UNTIL(JUMP, !body->grounded && body->vy >= 0);
            ck_assert_int_eq(hero_x(), clip <= 8 ? clear : from);
            ck_assert_int_eq(hero_y(), clip <= 8 ? STANDING - 110 : 12 * TILE);
        }
    }
}
END_TEST

START_TEST(a_fall_levels_off_at_10_pixels_a_frame_and_ends_flush)
{
    rig_sketch("      # \n"
               " S    # \n"
               "###\n");
    drop_hero_at(40, 3);
    ck_assert_int_eq(PLAY_UNTIL(0, body->vy == 10 * FAB_ONE), 18);
    play(0, 10);
    ck_assert_int_eq(body->vy, 10 * FAB_ONE);
    play(RIGHT | RUN, 90);
    ck_assert_int_eq(body->y, STANDING * FAB_ONE);
    ck_assert_int_eq(body->x, (6 * TILE - HERO_WIDTH) * FAB_ONE);
    play(LEFT | RUN, 90);
    ck_assert_int_eq(body->x, 0);
}
END_TEST

static int32_t hero_on_screen(void)
{
    return fab_whole(fab_body_centre_x(body) - state.camera.x);
}

START_TEST(the_camera_looks_72_pixels_ahead)
{
    rig_sketch(plain);
    play(RIGHT, 300);
    ck_assert_int_lt(hero_on_screen(), 320 - 48);
    play(0, 90);
    ck_assert_int_eq(hero_on_screen(), 320 - 72);
    play(LEFT, 80);
    play(0, 90);
    ck_assert_int_eq(hero_on_screen(), 320 + 72 - 1);
}
END_TEST

START_TEST(the_classic_camera_pans_only_at_its_margins)
{
    rig_sketch(plain);
    state.mode = MODE_CLASSIC;
    PLAY_UNTIL(RIGHT, hero_x() > 390);
    ck_assert_int_eq(state.camera.x, 0);
    play(RIGHT, 200);
    ck_assert_int_eq(hero_on_screen(), 640 - 224 - HERO_WIDTH / 2);
    play(0, 20);
    const fab_fixed resting = state.camera.x;
    play(LEFT, 50);
    ck_assert_int_eq(state.camera.x, resting);
    play(LEFT, 50);
    ck_assert_int_eq(hero_on_screen(), 224 + HERO_WIDTH / 2);
}
END_TEST

START_TEST(a_held_jump_repeats_on_landing_in_classic_mode_only)
{
    for (enum mode mode = MODE_ADVENTURE; mode <= MODE_CLASSIC; mode++) {
        rig_sketch(plain);
        state.mode = mode;
        play(JUMP, 1);
        PLAY_UNTIL(JUMP, body->grounded);
        play(JUMP, 1);
        ck_assert(body->grounded == (mode == MODE_ADVENTURE));
    }
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, he_reaches_a_walk_in_12_frames_and_a_run_in_18);
    tcase_add_test(tests, from_a_run_he_coasts_12_frames_or_skids_9);
    tcase_add_test(tests, a_jump_is_as_high_as_the_button_is_held);
    tcase_add_test(tests, a_press_moves_him_in_the_same_frame);
    tcase_add_test(tests, he_can_jump_for_6_frames_after_a_ledge);
    tcase_add_test(tests, grace_gives_no_second_jump);
    tcase_add_test(tests, a_jump_pressed_6_frames_early_is_kept);
    tcase_add_test(tests, a_head_that_clips_a_corner_by_8_pixels_slides_round_it);
    tcase_add_test(tests, a_fall_levels_off_at_10_pixels_a_frame_and_ends_flush);
    tcase_add_test(tests, the_camera_looks_72_pixels_ahead);
    tcase_add_test(tests, the_classic_camera_pans_only_at_its_margins);
    tcase_add_test(tests, a_held_jump_repeats_on_landing_in_classic_mode_only);
}
