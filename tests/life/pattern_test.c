/* Rules and pattern files: what is read as the same, and what is refused. */
#include "base/file.h"
#include "life/pattern/write.h"
#include "reference.h"
#include "support/suite.h"

#include <fabricade/numbers.h>
#include <glob.h>
#include <stdlib.h>

static struct fab_life_pattern load_text(const char *text)
{
    struct fab_life_pattern pattern;
    struct fab_error error;
    ck_assert_msg(fab_life_pattern_load(&pattern, scratch_file("p", text).text, NULL, &error),
                  "%s in: %.200s", error.message, text);
    return pattern;
}

START_TEST(rules_are_read_in_every_spelling)
{
    static const char *const spellings[][2] = {
        {"B3/S23", "B3/S23"}, {"b3s23", "B3/S23"},  {"S23/B3", "B3/S23"},    {"23/3", "B3/S23"},
        {"Life", "B3/S23"},   {"B3/23", "B3/S23"},  {" B3 / S32", "B3/S23"}, {"/2", "B2/S"},
        {"B/S012", "B/S012"}, {"ts-4-1", "TS-4-1"}, {"B234", "B234/S"},
    };
    for (size_t i = 0; i < FAB_COUNT(spellings); i++) {
        struct fab_life_rule rule;
        struct fab_error error;
        ck_assert_msg(fab_life_rule_parse(spellings[i][0], &rule, &error), "%s", error.message);
        const struct fab_life_rule_name name = fab_life_rule_name(rule);
        ck_assert_str_eq(name.text, spellings[i][1]);
    }
}
END_TEST

START_TEST(a_glider_is_the_same_however_it_is_written)
{
    static const char *const gliders[] = {
        "x = 3, y = 3\rbo$2bo$\r3o!\r",
        "  X=3,Y=3,Rule=b3/s23,\n\n.A$2.A$3A!",
        "#P 5 -5\n#R -1 -1\nx = 0, y = 0, rule = \nbo$\n#C between rows\n2bo$3o",
        "20$900000bo$900001bo$899999b3o!",
        "x = 2, y = 1\nbo$2bo$3o!",
        "x = 300, y = 90\n70$62b1b1o$06\n4b0o$6\n2b2o\no!",
        "x = 3, y = 3, rule = B3/S23:T0,0\nbo$2bo$3o!",
        "!Name: glider\r\n.O\r\n..O   \r\nOOO\r\n\r\n",
        " O\n  O\nOOO\n",
        "#D no first line\n#P -1 -1\n.*\n..*\n***\n",
        "#Life 1.05\n#R 23/3\n#P 0 1\n..*\n***\n#P 1 0\n*\n",
        "1 0\n2,1\n0\t2\n1 2\n2 2\n2 2\n",
        "#Life 1.06\n-4000000001 7\n-4000000000 8\n-4000000002 9\n-4000000001 9\n-4000000000 9",
        "[M2]\n1 0 1 0 0\n1 0 0 1 0\n1 1 1 0 0\n1 1 0 0 0\n2 1 2 3 4\n",
        "\xEF\xBB\xBF[M2] (golly)\r\n#R Life\r\n$$.*$..*$***$\r\n4 0 0 1 0\r\n",
    };
    struct fab_life_pattern plain = load_text("bo$2bo$3o!");
    for (size_t i = 0; i < FAB_COUNT(gliders); i++) {
        struct fab_life_pattern pattern = load_text(gliders[i]);
        ck_assert_msg(grids_equal(&pattern.cells, &plain.cells), "misread: %s", gliders[i]);
        ck_assert_int_eq(pattern.bounds.width, 0);
        fab_life_pattern_release(&pattern);
    }
    fab_life_pattern_release(&plain);
}
END_TEST

START_TEST(bad_files_are_refused_with_line_and_cause)
{
    static const char *const files[][2] = {
        {"", "p: is empty"},
        {"#C nothing here\n", "only comments"},
        {"Dear reader,\n", "p:1: not a pattern"},
        {"<!DOCTYPE html>", "web page"},
        {"\xFF\xFEx", "UTF-16"},
        {"x = 3\no!", "p:1: the header"},
        {"x = 99999999999, y = 3\no!", "p:1: the pattern takes 99999999999x3"},
        {"x = 3, y = 3\no$\n16385o!", "p:3: the pattern takes"},
        {"x = 3, y = 3\no20000$o!", "the largest world"},
        {"x = 3, y = 3\r\no$\r\n#C\r\no?!", "p:4: '?' has no meaning"},
        {"x = 3, y = 3\nbo$12", "cut short"},
        {"x = 3, y = 3\nAB!", "state 2, which rule B3/S23 lacks"},
        {"x = 3, y = 3, rule = TS-3-2\nAD!", "state 4"},
        {"x = 3, y = 3, rule = TS-5-2\no!", "from 1 to 4"},
        {"x = 3, y = 3, rule = WireWorld\no!", "rule WireWorld is unknown"},
        {"x = 3, y = 3, rule = B2/S34H\no!", "hexagonal"},
        {"x = 3, y = 3, rule = B2/S3V\no!", "four neighbours"},
        {"x = 3, y = 3, rule = 345/2/4\no!", "Generations"},
        {"x = 3, y = 3, rule = B3/S2-i34q\no!", "not totalistic"},
        {"x = 3, y = 3, rule = R5,C0,M1,S34..58,B34..45,NM\no!", "Larger than Life"},
        {"x = 3, y = 3, rule = B3/S23:K40*,20\no!", "Klein bottle"},
        {"x = 3, y = 3, rule = B3/S23:T30+7,20\no!", "torus with a shift"},
        {"x = 3, y = 3, rule = B3/S23:T0,68\no!", "infinite in one direction"},
        {"x = 3, y = 3, rule = B3/S23:P99999,5\no!", "from 3 to 16384"},
        {"#CXRLE Pos=1\no!", "Pos="},
        {"!\n.O\n.?O\n", "p:3: '?'"},
        {"#Life 1.06\n0 0\n1\n", "p:3: a line of Life 1.06"},
        {"#Life 1.06\n0 0\n0 -16384\n", "the largest world"},
        {"[M2]\n*$\n5 1 0 0 0\n", "p:3: a child"},
        {"[M2]\n4 1 0 0 0\n", "p:2: a child"},
        {"[M2]\n*********$\n", "larger than 8x8"},
    };
    for (size_t i = 0; i < FAB_COUNT(files); i++) {
        struct fab_life_pattern pattern;
        struct fab_error error;
        ck_assert_msg(
            !fab_life_pattern_load(&pattern, scratch_file("p", files[i][0]).text, NULL, &error),
            "accepted: %s", files[i][0]);
        assert_contains(error.message, files[i][1]);
    }
}
END_TEST

START_TEST(a_pattern_outside_its_grid_is_refused)
{
    struct fab_life_pattern pattern =
        load_text("#CXRLE Pos=3,0\nx = 3, y = 1, rule = B3/S23:P10,10\n3o!");
    struct fab_rect place;
    struct fab_error error;
    ck_assert(!fab_life_pattern_place(&pattern, 10, 10, &place, &error));
    ck_assert(fab_life_pattern_place(&pattern, 12, 10, &place, &error));
    ck_assert_int_eq(place.x, 9);
    fab_life_pattern_release(&pattern);
}
END_TEST

/* The last is longer than the reader's buffer. */
START_TEST(what_is_written_reads_back)
{
    uint32_t generator = 1;
    for (int32_t i = 0; i <= 60; i++) {
        const struct fab_life_rule rule = random_rule(&generator);
        const int32_t side = i == 60 ? 700 : fab_random_between(&generator, 8, 140);
        struct fab_life_grid grid =
            random_grid(&generator, side, side / 2 + 4, fab_life_species(rule));
        const struct fab_rect box = fab_life_grid_box(&grid);
        char *text;
        size_t size;
        FILE *stream = open_memstream(&text, &size);
        (i % 2 != 0 && fab_life_species(rule) == 1 ? fab_life_write_plaintext : fab_life_write_rle)(
            stream, &(struct fab_life_record){&grid, -i, 7, rule, {0}, i});
        fclose(stream);
        struct fab_life_pattern pattern = load_text(text);
        struct fab_life_grid again;
        ck_assert(fab_life_grid_create(&again, grid.width, grid.height, fab_life_species(rule)));
        fab_life_grid_add(&again, &pattern.cells, (int32_t)pattern.x + i, (int32_t)pattern.y - 7);
        ck_assert(grids_equal(&again, &grid) && pattern.cells.width == box.width);
        ck_assert_mem_eq(&pattern.rule, &rule, sizeof rule);
        ck_assert_int_eq(pattern.generation, i);
        free(text);
        fab_life_grid_release(&again);
        fab_life_grid_release(&grid);
        fab_life_pattern_release(&pattern);
    }
}
END_TEST

START_TEST(a_cut_gzip_file_is_refused)
{
    struct fab_life_pattern pattern;
    struct fab_error error;
    size_t size;
    char *bytes = fab_read_file("tests/life/cases/gzip.rle.gz", 1 << 20, &size, &error);
    const struct fab_path path = scratch_path("cut.gz");
    ck_assert(fab_write_file(path.text, bytes, size - 12, &error));
    ck_assert(!fab_life_pattern_load(&pattern, path.text, NULL, &error));
    assert_contains(error.message, "damaged gzip");
    free(bytes);
}
END_TEST

START_TEST(damaged_cases_load_or_name_their_file)
{
    glob_t cases;
    uint32_t generator = 1;
    const struct fab_path path = scratch_path("damaged");
    ck_assert_int_eq(glob("tests/life/cases/*", 0, NULL, &cases), 0);
    for (size_t i = 0; i < 40 * cases.gl_pathc; i++) {
        struct fab_life_pattern pattern;
        struct fab_error error;
        size_t size;
        char *bytes = fab_read_file(cases.gl_pathv[i % cases.gl_pathc], 1 << 20, &size, &error);
        for (int32_t hits = 0; hits < 3; hits++) {
            static const char troubles[] = "0199$$!#\n\r -=,:obAx*.";
            bytes[fab_random(&generator) % size] =
                troubles[fab_random(&generator) % sizeof troubles];
        }
        FILE *file = fopen(path.text, "w");
        fwrite(bytes, 1, size, file);
        fclose(file);
        if (!fab_life_pattern_load(&pattern, path.text, NULL, &error)) {
            assert_contains(error.message, "damaged:");
        }
        fab_life_pattern_release(&pattern);
        free(bytes);
    }
    globfree(&cases);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, rules_are_read_in_every_spelling);
    tcase_add_test(tests, a_glider_is_the_same_however_it_is_written);
    tcase_add_test(tests, bad_files_are_refused_with_line_and_cause);
    tcase_add_test(tests, a_pattern_outside_its_grid_is_refused);
    tcase_add_test(tests, what_is_written_reads_back);
    tcase_add_test(tests, a_cut_gzip_file_is_refused);
    tcase_add_test(tests, damaged_cases_load_or_name_their_file);
}
