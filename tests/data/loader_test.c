#include "support/suite.h"

#include "data/loader.h"

#include <sys/stat.h>

struct monster {
    int32_t attack;
};

struct book {
    struct monster monsters[4];
    int32_t count;
};

FAB_TYPE(monster_type, struct monster, FAB_NUMBER(struct monster, attack, FAB_RANGE(0, 99)));
FAB_TYPE(book_type, struct book,
         FAB_LIST(struct book, monsters, count, FAB_KIND_STRUCT, .type = &monster_type));

static struct fab_loader *load_from_scratch(const struct fab_loader *previous)
{
    return fab_loader_create(scratch_path("").text, previous);
}

static const char *const faulty[][2] = {
    {"{\"monsters\": [\n {\"attack\": 1},\n {\n  \"attack\": 100}\n]}",
     "book.json:4: monsters.1.attack: must be a whole number from 0 to 99"},
    {"\xEF\xBB\xBF{\r\n\"monsters\":\r\n[{\"attack\":1},\r\n{}]}",
     "book.json:4: monsters.1.attack: is missing"},
    {"{\"monsters\": [],\n\n \"monster\": 1}", "book.json:3: monster: no such name"},
    {"{\"monsters\": [\n {\"attack\": 1},\n", "book.json:3: "},
    {"{\"monsters\": [],\n\"monsters\": []}", "book.json:2: duplicate"},
    {"[]", "book.json: must be an object"},
    {"", "book.json:1: "},
};

START_TEST(a_fault_names_its_file_line_and_cause)
{
    scratch_file("book.json", faulty[_i][0]);
    struct fab_loader *loader = load_from_scratch(NULL);
    struct book book = {0};
    ck_assert(!fab_load_table(loader, "book.json", &book_type, &book));
    ck_assert_uint_eq(fab_loader_fault_count(loader), 1);
    assert_contains(fab_loader_fault(loader, 0), faulty[_i][1]);
    fab_loader_free(loader);
}
END_TEST

START_TEST(only_changed_files_are_decoded_again)
{
    scratch_file("same.json", "[1]");
    scratch_file("changed.json", "[2]");
    struct fab_loader *first = load_from_scratch(NULL);
    const json_t *same = fab_load_json(first, "same.json");
    fab_load_json(first, "changed.json");

    scratch_file("changed.json", "[3]");
    struct fab_loader *second = load_from_scratch(first);
    ck_assert_ptr_eq(fab_load_json(second, "same.json"), same);
    ck_assert_int_eq(json_integer_value(json_array_get(fab_load_json(second, "changed.json"), 0)),
                     3);
    ck_assert_uint_ne(fab_loader_fingerprint(first), fab_loader_fingerprint(second));
    fab_loader_free(first);
    ck_assert_int_eq(json_integer_value(json_array_get(same, 0)), 1);
    fab_loader_free(second);
}
END_TEST

START_TEST(names_come_in_the_order_that_people_count_in)
{
    const char *const files[] = {"levels/10.tmx", "levels/9.TMJ", "levels/.9.tmx", "levels/9.tmx~"};
    for (size_t i = 0; i < FAB_COUNT(files); i++) {
        scratch_file(files[i], "");
    }
    struct fab_loader *loader = load_from_scratch(NULL);
    const char *const *names = fab_load_names(loader, "levels", "*.tm[xj]");
    ck_assert_str_eq(names[0], "levels/9.TMJ");
    ck_assert_str_eq(names[1], "levels/10.tmx");
    ck_assert_ptr_null(names[2]);
    fab_loader_free(loader);
}
END_TEST

START_TEST(a_pipe_is_refused_without_waiting_for_it)
{
    ck_assert_int_eq(mkfifo(scratch_path("pipe.json").text, 0600), 0);
    struct fab_loader *loader = load_from_scratch(NULL);
    ck_assert_ptr_null(fab_load_json(loader, "pipe.json"));
    assert_contains(fab_loader_fault(loader, 0), "pipe.json: is not an ordinary file");
    fab_loader_free(loader);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_fault_names_its_file_line_and_cause, 0, FAB_COUNT(faulty));
    tcase_add_test(tests, only_changed_files_are_decoded_again);
    tcase_add_test(tests, names_come_in_the_order_that_people_count_in);
    tcase_add_test(tests, a_pipe_is_refused_without_waiting_for_it);
}
