/* The lock works on any file, so a plain one stands in for a core's device. */
#include "device/core_lock.h"
#include "support/suite.h"

#include <fcntl.h>
#include <unistd.h>

START_TEST(a_second_user_is_told_who_holds_the_core_and_gets_it_afterwards)
{
    const struct fab_path device = scratch_file("uio0", "");
    const int first = open(device.text, O_RDWR | O_CLOEXEC);
    const int second = open(device.text, O_RDWR | O_CLOEXEC);
    struct fab_error error;
    ck_assert(fab_core_lock(first, "life", &error));
    ck_assert(!fab_core_is_wanted(first));
    ck_assert(!fab_core_lock(second, "life", &error));
    assert_contains(error.message, "the life core is held by ");
    ck_assert(fab_core_is_wanted(first));
    close(first);
    ck_assert(fab_core_lock(second, "life", &error));
    close(second);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_second_user_is_told_who_holds_the_core_and_gets_it_afterwards);
}
