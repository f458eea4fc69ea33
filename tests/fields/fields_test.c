#include "support/suite.h"

#include "fields/fields.h"

#include <fabricade/numbers.h>
#include <stdlib.h>

struct part {
    int8_t tiny;
    fab_fixed speed;
    uint8_t mood;
};

struct whole {
    bool on;
    uint16_t count;
    int64_t large;
    uint32_t colour;
    char name[8];
    struct part parts[4];
    int32_t part_count;
    int32_t pair[2];
    int32_t secret;
};

static const char *const moods[] = {"calm", "cross", NULL};

FAB_TYPE(part_type, struct part, FAB_NUMBER(struct part, tiny), FAB_FIXED(struct part, speed),
         FAB_ENUM(struct part, mood, moods, .optional = true));
FAB_TYPE(whole_type, struct whole, FAB_NUMBER(struct whole, on),
         FAB_NUMBER(struct whole, count, FAB_RANGE(0, 999)), FAB_NUMBER(struct whole, large),
         FAB_COLOUR(struct whole, colour), FAB_TEXT(struct whole, name),
         FAB_LIST(struct whole, parts, part_count, FAB_KIND_STRUCT, .type = &part_type),
         FAB_ARRAY(struct whole, pair, FAB_KIND_SIGNED),
         FAB_NUMBER(struct whole, secret, .hidden = true));

static struct fab_error error;

static bool write_value(struct whole *whole, const char *path, const char *text,
                        enum fab_strictness strictness)
{
    struct fab_field root;
    struct fab_place place;
    json_t *json = json_loads(text, JSON_DECODE_ANY, NULL);
    ck_assert_ptr_nonnull(json);
    const bool written = fab_find_place(&whole_type, whole, path, &root, &place, &error) &&
                         fab_place_from_json(place, path, json, strictness, &error);
    json_decref(json);
    return written;
}

START_TEST(random_structs_survive_the_trip_through_text)
{
    uint32_t seed = (uint32_t)_i;
    struct whole before;
    struct whole after;
    memset(&before, 0, sizeof before);
    memset(&after, 0, sizeof after);
    before.on = fab_random(&seed) & 1;
    before.count = (uint16_t)fab_random_between(&seed, 0, 999);
    before.large = (int64_t)((uint64_t)fab_random(&seed) << 32 | fab_random(&seed));
    before.colour = fab_random(&seed) | (before.on ? 0xFF000000U : 0);
    snprintf(before.name, sizeof before.name, "塔\"%d", _i % 100);
    before.part_count = fab_random_between(&seed, 0, 4);
    for (int32_t i = 0; i < before.part_count; i++) {
        before.parts[i].tiny = (int8_t)fab_random(&seed);
        before.parts[i].speed = (fab_fixed)fab_random(&seed);
        before.parts[i].mood = fab_random(&seed) & 1;
    }
    before.pair[1] = before.secret = (int32_t)fab_random(&seed);

    json_t *json = fab_fields_to_json(&whole_type, &before);
    char *text = json_dumps(json, JSON_REAL_PRECISION(15));
    ck_assert_msg(write_value(&after, "", text, FAB_READ_FILE), "%s", error.message);
    ck_assert_mem_eq(&before, &after, sizeof before);
    free(text);
    json_decref(json);
}
END_TEST

static const char *const refusals[][3] = {
    {"count", "1000", "count: must be a whole number from 0 to 999"},
    {"count", "1.5", "count: must be a whole number"},
    {"count", "\"7\"", "with no quotes"},
    {"cuont", "1", "cuont: no such name; did you mean 'count'?"},
    {"on", "\"yes\"", "on: must be true or false"},
    {"name", "\"12345678\"", "at most 7 bytes"},
    {"colour", "\"red\"", "must be a colour"},
    {"pair", "[1]", "pair: must be a list of 2"},
    {"parts.0.tiny", "1", "parts has 0 elements"},
    {"parts", "[{\"tiny\": 128}]", "parts.0.tiny: must be a whole number from -128 to 127"},
    {"parts", "[{\"speed\": 1e300}]", "parts.0.speed: must be a number"},
    {"parts", "[{\"mood\": \"glad\"}]", "parts.0.mood: must be one of calm, cross"},
    {"parts", "[{}, {}, {}, {}, {}]", "at most 4"},
};

START_TEST(a_wrong_value_is_refused_with_its_path)
{
    struct whole whole = {0};
    ck_assert(!write_value(&whole, refusals[_i][0], refusals[_i][1], FAB_READ_EDIT));
    assert_contains(error.message, refusals[_i][2]);
}
END_TEST

START_TEST(a_file_must_give_what_is_not_optional)
{
    struct whole whole = {0};
    ck_assert(write_value(&whole, "parts", "[{\"tiny\": 2.0, \"speed\": 0.5}]", FAB_READ_FILE));
    ck_assert_int_eq(whole.parts[0].tiny, 2);
    ck_assert_int_eq(whole.parts[0].speed, FAB_ONE / 2);
    ck_assert(!write_value(&whole, "parts[0]", "{\"tiny\": 2}", FAB_READ_FILE));
    ck_assert_str_eq(error.message, "parts[0].speed: is missing");
}
END_TEST

START_TEST(a_save_outlives_changes_to_the_table)
{
    struct whole whole = {.large = 5};
    ck_assert(
        write_value(&whole, "", "{\"gone\": 1, \"count\": 5000, \"pair\": [3]}", FAB_READ_SAVE));
    ck_assert_int_eq(whole.count, 999);
    ck_assert_int_eq(whole.pair[0], 3);
    ck_assert_int_eq(whole.large, 5);
}
END_TEST

START_TEST(hidden_fields_show_only_when_asked_for)
{
    struct whole whole = {.name = "ab\xE5\xA1"};
    struct fab_field root;
    json_t *json = fab_place_to_json(fab_whole_place(&whole_type, &whole, &root), false);
    ck_assert_ptr_null(json_object_get(json, "secret"));
    ck_assert_str_eq(json_string_value(json_object_get(json, "name")), "ab");
    json_decref(json);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, random_structs_survive_the_trip_through_text, 0, 20);
    tcase_add_loop_test(tests, a_wrong_value_is_refused_with_its_path, 0, FAB_COUNT(refusals));
    tcase_add_test(tests, a_file_must_give_what_is_not_optional);
    tcase_add_test(tests, a_save_outlives_changes_to_the_table);
    tcase_add_test(tests, hidden_fields_show_only_when_asked_for);
}
