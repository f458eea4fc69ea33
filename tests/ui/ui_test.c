#include "support/suite.h"
#include "ui/key_names.h"

#include <fabricade/ui.h>

static const struct fab_rect three_rows = {100, 100, 200, 3 * FAB_LIST_ROW_HEIGHT};

static struct fab_input press(enum fab_control control, int32_t x, int32_t y)
{
    return (struct fab_input){.pressed = 1ULL << control, .pointer_x = x, .pointer_y = y};
}

START_TEST(keys_go_round_a_list_whatever_a_resting_pointer_is_over)
{
    int32_t chosen = 0;
    struct fab_input input = press(FAB_UP, 150, 130);
    ck_assert(!fab_update_list(&input, three_rows, 5, &chosen));
    ck_assert_int_eq(chosen, 4);
    input = press(FAB_DOWN, 150, 130);
    ck_assert(!fab_update_list(&input, three_rows, 5, &chosen));
    input = press(FAB_START, 150, 130);
    ck_assert(fab_update_list(&input, three_rows, 5, &chosen));
    ck_assert_int_eq(chosen, 0);
    ck_assert(!fab_update_list(&input, three_rows, 0, &chosen));
}
END_TEST

START_TEST(a_click_takes_a_row_of_the_page_that_shows)
{
    int32_t chosen = 3;
    struct fab_input input = press(FAB_CLICK, 150, 130);
    ck_assert(fab_update_list(&input, three_rows, 5, &chosen));
    ck_assert_int_eq(chosen, 4);
    input = press(FAB_CLICK, 150, 160);
    ck_assert(!fab_update_list(&input, three_rows, 5, &chosen));
    input = press(FAB_CLICK, 300, 110);
    ck_assert(!fab_update_list(&input, three_rows, 5, &chosen));
    ck_assert_int_eq(chosen, 4);
}
END_TEST

START_TEST(key_names_follow_the_bindings)
{
    fab_ui_set_key_name(FAB_A, "K");
    ck_assert_str_eq(fab_key_name(FAB_A), "K");
    fab_ui_set_key_name(FAB_A, NULL);
    ck_assert_str_eq(fab_key_name(FAB_A), "Space");
    ck_assert_str_eq(fab_key_name(FAB_PAUSE), "Esc");
    ck_assert_str_eq(fab_key_name(FAB_SW9), "SW9");
}
END_TEST

START_TEST(an_alias_adds_its_meaning_and_takes_nothing_away)
{
    const struct fab_alias aliases[] = {{FAB_KEY0, FAB_A}, {FAB_SW9, FAB_B}};
    const struct fab_input input = {
        .held = 1ULL << FAB_SW9, .pressed = 1ULL << FAB_KEY0, .released = 1ULL << FAB_KEY0};
    const struct fab_input result = fab_with_aliases(&input, aliases, FAB_COUNT(aliases));
    ck_assert_uint_eq(result.held, input.held | 1U << FAB_B);
    ck_assert_uint_eq(result.pressed, input.pressed | 1U << FAB_A);
    ck_assert_uint_eq(result.released, input.released | 1U << FAB_A);
}
END_TEST

START_TEST(a_pointer_that_was_never_seen_clicks_nothing)
{
    const struct fab_rect over_the_corner = {-10, -10, 20, 20};
    struct fab_input input = press(FAB_CLICK, -1, -1);
    ck_assert(!fab_clicked(&input, over_the_corner));
    input = press(FAB_CLICK, 9, 9);
    ck_assert(fab_clicked(&input, over_the_corner));
    input = press(FAB_CLICK, 10, 9);
    ck_assert(!fab_clicked(&input, over_the_corner));
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, keys_go_round_a_list_whatever_a_resting_pointer_is_over);
    tcase_add_test(tests, a_click_takes_a_row_of_the_page_that_shows);
    tcase_add_test(tests, key_names_follow_the_bindings);
    tcase_add_test(tests, an_alias_adds_its_meaning_and_takes_nothing_away);
    tcase_add_test(tests, a_pointer_that_was_never_seen_clicks_nothing);
}
