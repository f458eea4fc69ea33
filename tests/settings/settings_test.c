#include "base/file.h"
#include "settings/settings.h"
#include "support/suite.h"

#include <stdlib.h>
#include <unistd.h>

static struct fab_settings settings;
static struct fab_error error;

static void write_settings(const char *text)
{
    setenv("XDG_CONFIG_HOME", scratch_path("home").text, 1);
    scratch_file("home/fabricade/settings.json", text);
}

static const char *const spellings[] = {
    "{\"version\": 1, \"volume\": 3, \"controls\": {\"a\": [\"X\"], \"up\": []}}",
    "\xEF\xBB\xBF{\r\n\"controls\": {\"A\": \"x\", \"Up\": []},\r\n\"volume\": 3.0}\r\n",
    "{\"volume\": 3, \"controls\": {\"a\": [\"X\", \"x\"], \"up\": []}}",
};

START_TEST(listed_controls_replace_the_defaults_and_take_their_keys)
{
    write_settings(spellings[_i]);
    ck_assert_msg(fab_settings_load(&settings, &error), "%s", error.message);
    ck_assert_int_eq(settings.volume, 3);
    ck_assert_int_eq(fab_bound_control(&settings.bindings, KEY_X), FAB_A);
    ck_assert_int_eq(fab_bound_control(&settings.bindings, BTN_EAST), FAB_B);
    ck_assert_int_eq(fab_bound_control(&settings.bindings, KEY_SPACE), FAB_CONTROL_COUNT);
    ck_assert_int_eq(fab_bound_control(&settings.bindings, KEY_UP), FAB_CONTROL_COUNT);
}
END_TEST

static const struct {
    const char *text, *cause;
} broken[] = {
    {"{\n\"volume\": 3,\n}", "settings.json:3: "},
    {"{\"controls\": {\n\"a\": \"J\",\n\"b\": 1},\n\"volume\": 3}",
     "settings.json:3: controls.b: "},
    {"{\"volume\": 3,\n\"version\": \"1\"}",
     "settings.json:2: version: expected the number 1, with no"},
    {"[]", "expected an object"},
    {"{\"volume\": 3, \"volume\": 4}", "duplicate"},
    {"{\"version\": 2, \"colour\": 1}", "expected the number 1"},
    {"{\"volum\": 3}", "no setting is called \"volum\""},
    {"{\"volume\": 11}", "from 0 to 10"},
    {"{\"volume\": \"5\"}", "from 0 to 10"},
    {"{\"volume\": 3, \"controls\": {\"jump\": \"J\"}}", "no control is called \"jump\""},
    {"{\"controls\": {\"a\": \"Spacebar\"}}", "controls.a: no key is called \"Spacebar\""},
    {"{\"controls\": {\"a\": [1]}}", "by name"},
    {"{\"controls\": {\"a\": \"F3\"}}", "keeps F3"},
    {"{\"controls\": {\"a\": \"J\", \"b\": \"J\"}}", "J already works \"a\""},
    {"{\"controls\": {\"a\": [\"1\",\"2\",\"3\",\"4\",\"5\",\"6\",\"7\",\"8\",\"9\"]}}",
     "at most 8"},
};

START_TEST(a_broken_file_is_named_and_kept)
{
    write_settings(broken[_i].text);
    ck_assert(!fab_settings_load(&settings, &error));
    assert_contains(error.message, fab_settings_path().text);
    assert_contains(error.message, broken[_i].cause);
    const struct fab_settings defaults = fab_default_settings();
    ck_assert_mem_eq(&settings, &defaults, sizeof settings);

    ck_assert(!fab_settings_store_volume(5, &error));
    size_t size;
    char *kept = fab_read_file(fab_settings_path().text, 1000, &size, &error);
    ck_assert_str_eq(kept, broken[_i].text);
    free(kept);
}
END_TEST

START_TEST(every_key_comes_back_and_each_store_keeps_the_other_part)
{
    setenv("XDG_CONFIG_HOME", scratch_path("new/folder").text, 1);
    ck_assert(fab_settings_store_volume(2, &error));
    struct fab_bindings bindings = fab_default_bindings;
    for (int32_t key = 0, count = 0; key <= FAB_SELECT_AND_R; key++) {
        if (fab_key_can_be_bound((fab_key)key)) {
            fab_unbind(&bindings, (fab_key)key);
            ck_assert(fab_bind(&bindings, count++ % FAB_CONTROL_COUNT, (fab_key)key));
        }
    }
    struct fab_bindings known = fab_default_bindings;
    ck_assert(fab_settings_store_bindings(&known, &bindings, &error));
    ck_assert_msg(fab_settings_load(&settings, &error), "%s", error.message);
    ck_assert_int_eq(settings.volume, 2);
    ck_assert(fab_settings_store_volume(9, &error) && fab_settings_load(&settings, &error));
    ck_assert_mem_eq(&settings.bindings, &bindings, sizeof bindings);
}
END_TEST

START_TEST(two_games_each_keep_the_key_that_the_other_rebound)
{
    write_settings("{}");
    static const struct {
        enum fab_control control;
        fab_key key;
    } changes[] = {{FAB_A, KEY_J}, {FAB_B, KEY_K}, {FAB_X, KEY_K}};
    for (size_t game = 0; game < FAB_COUNT(changes); game++) {
        struct fab_bindings known = fab_default_bindings;
        struct fab_bindings bindings = known;
        fab_rebind(&bindings, changes[game].control, changes[game].key);
        ck_assert(fab_settings_store_bindings(&known, &bindings, &error));
    }
    ck_assert_msg(fab_settings_load(&settings, &error), "%s", error.message);
    ck_assert_int_eq(fab_bound_control(&settings.bindings, KEY_J), FAB_A);
    ck_assert_int_eq(fab_bound_control(&settings.bindings, KEY_K), FAB_X);
}
END_TEST

START_TEST(a_blank_file_holds_the_defaults)
{
    write_settings("\n");
    ck_assert_msg(fab_settings_load(&settings, &error), "%s", error.message);
    ck_assert_int_eq(settings.volume, 8);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, two_games_each_keep_the_key_that_the_other_rebound);
    tcase_add_test(tests, a_blank_file_holds_the_defaults);
    tcase_add_loop_test(tests, listed_controls_replace_the_defaults_and_take_their_keys, 0,
                        FAB_COUNT(spellings));
    tcase_add_loop_test(tests, a_broken_file_is_named_and_kept, 0, FAB_COUNT(broken));
    tcase_add_test(tests, every_key_comes_back_and_each_store_keeps_the_other_part);
}
