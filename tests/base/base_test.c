#include "support/suite.h"

#include "base/file.h"

#include <fabricade/numbers.h>
#include <math.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

static struct fab_error error;

START_TEST(sine_agrees_with_the_maths_library)
{
    double worst = 0;
    for (int32_t angle = -70000; angle < 70000; angle++) {
        worst = fmax(worst, fabs(fab_sine(angle) - 65536 * sin(angle * M_PI / 32768)));
    }
    ck_assert_double_le(worst, 2);
}
END_TEST

START_TEST(a_wave_of_any_size_reaches_it)
{
    ck_assert_int_eq(fab_wave(2, 8, -79992), -79992);
    ck_assert_int_eq(fab_wave(6, 8, 1000000), -1000000);
}
END_TEST

START_TEST(random_numbers_cover_their_range_evenly)
{
    uint32_t seed = 0;
    int32_t counts[7] = {0};
    for (int32_t i = 0; i < 70000; i++) {
        counts[fab_random_between(&seed, -3, 3) + 3]++;
    }
    for (size_t i = 0; i < FAB_COUNT(counts); i++) {
        ck_assert_int_lt(abs(counts[i] - 10000), 400);
    }
}
END_TEST

START_TEST(messages_hold_no_terminal_codes_or_broken_text)
{
    fab_fail(&error, "%s", "塔 \033[2J\n\xC2\x9B\xFF\xED\xA0\x80 é\xE5");
    ck_assert_str_eq(error.message, "塔 ?[2J??????? é?");
}
END_TEST

START_TEST(a_discarded_output_leaves_the_old_file)
{
    const struct fab_path path = scratch_file("out/kept", "old");
    struct fab_output output;
    ck_assert(fab_output_open(&output, path.text, &error));
    fputs("new", output.stream);
    fflush(output.stream);
    fab_output_discard(&output);
    size_t size;
    char *text = fab_read_text(path.text, 3, &size, &error);
    ck_assert_str_eq(text, "old");
    free(text);
    ck_assert_int_eq(unlink(path.text), 0);
    ck_assert_msg(rmdir(scratch_path("out").text) == 0, "a temporary file was left");
}
END_TEST

START_TEST(writing_through_a_link_keeps_the_link_and_the_mode)
{
    const struct fab_path target = scratch_file("target", "old");
    const struct fab_path link = scratch_path("link");
    ck_assert(chmod(target.text, 0640) == 0 && symlink(target.text, link.text) == 0);
    ck_assert(fab_write_file(link.text, "newer", 5, &error));
    struct stat status;
    ck_assert(lstat(link.text, &status) == 0 && S_ISLNK(status.st_mode));
    ck_assert(stat(target.text, &status) == 0 && status.st_size == 5);
    ck_assert_int_eq(status.st_mode & 0777, 0640);
}
END_TEST

START_TEST(endless_input_stops_at_the_limit)
{
    size_t size;
    ck_assert_ptr_null(fab_read_file("/dev/zero", 100000, &size, &error));
    assert_contains(error.message, "/dev/zero: larger than the limit of 100000 bytes");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, sine_agrees_with_the_maths_library);
    tcase_add_test(tests, a_wave_of_any_size_reaches_it);
    tcase_add_test(tests, random_numbers_cover_their_range_evenly);
    tcase_add_test(tests, messages_hold_no_terminal_codes_or_broken_text);
    tcase_add_test(tests, a_discarded_output_leaves_the_old_file);
    tcase_add_test(tests, writing_through_a_link_keeps_the_link_and_the_mode);
    tcase_add_test(tests, endless_input_stops_at_the_limit);
}
