/* 100,000 frames of seeded random input, which play_test.sh also runs under the sanitizers. */
#include "rig.h"

START_TEST(random_input_in_every_mode_and_at_the_worlds_ends)
{
    static const char *const moves[] = {"player.y 900", "player.x 0", "mode creative",
                                        "player.x 1000000", "mode survival"};
    rig_world(8);
    set("have.star_pick 1");
    set("have.sand 500");
    set("have.wood 200");
    uint32_t random = 8;
    uint64_t controls = 0;
    for (int32_t frame = 1; frame <= 100000; frame++) {
        const int32_t control = fab_random_between(&random, 0, 2 * FAB_WHEELDOWN);
        const bool rare = control == FAB_START || control == FAB_SELECT;
        if (control <= FAB_WHEELDOWN && (!rare || frame % 8 == 0)) {
            controls ^= UINT64_C(1) << control;
        } else if (control == 2 * FAB_WHEELDOWN) {
            const struct cover at = cover_of(&state->player.body);
            point_at(at.left + fab_random_between(&random, -4, 4), at.top + frame % 9 - 4);
        }
        if (frame % 18000 == 0) {
            set("%s", moves[frame / 18000 - 1]);
        }
        play(controls, 1);
        assert_all_fit();
    }
    ck_assert_int_gt(state->dug, 100);
    ck_assert_int_gt(state->placed, 100);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, random_input_in_every_mode_and_at_the_worlds_ends);
}
