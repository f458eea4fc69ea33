#include "support/suite.h"

#include "base/file.h"

#include <errno.h>
#include <libgen.h>
#include <stdlib.h>

/* Only a hang should reach this: speed is for the benchmarks. */
enum { TIMEOUT_SECONDS = 600 };

struct fab_path scratch_path(const char *name)
{
    const char *folder = getenv("SCRATCH");
    ck_assert_msg(folder != NULL, "$SCRATCH is not set: run this through `make test`");
    return fab_path("%s/%s", folder, name);
}

struct fab_path scratch_file(const char *name, const char *text)
{
    struct fab_error error;
    const struct fab_path path = scratch_path(name);
    struct fab_path folder = path;
    ck_assert_msg(fab_make_folders(dirname(folder.text), &error) &&
                      fab_write_file(path.text, text, strlen(text), &error),
                  "%s", error.message);
    return path;
}

int main(void)
{
    TCase *tests = tcase_create("all");
    tcase_set_timeout(tests, TIMEOUT_SECONDS);
    add_tests(tests);
    Suite *suite = suite_create(program_invocation_short_name);
    suite_add_tcase(suite, tests);

    SRunner *runner = srunner_create(suite);
    srunner_run_all(runner, CK_NORMAL);
    const int failed = srunner_ntests_failed(runner);
    printf("%d passed, %d failed\n", srunner_ntests_run(runner) - failed, failed);
    srunner_free(runner);
    return failed == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
