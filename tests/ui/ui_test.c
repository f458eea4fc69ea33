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

void add_tests(TCase *tests)
{
    tcase_add_test(tests, keys_go_round_a_list_whatever_a_resting_pointer_is_over);
    tcase_add_test(tests, a_click_takes_a_row_of_the_page_that_shows);
    tcase_add_test(tests, key_names_follow_the_bindings);
}
