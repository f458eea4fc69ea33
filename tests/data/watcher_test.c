/* inotify queues an event before the call that causes it returns, so nothing here races. */
#include "data/watcher.h"
#include "support/suite.h"

#include <dlfcn.h>
#include <errno.h>
#include <stdlib.h>
#include <sys/inotify.h>

static int refusal;

/* Stands before libc's own, to run out of watches. */
int inotify_add_watch(int fd, const char *name, uint32_t mask)
{
    typeof(inotify_add_watch) *real = dlsym(RTLD_NEXT, "inotify_add_watch");
    errno = refusal;
    return refusal != 0 ? -1 : real(fd, name, mask);
}

static void shell(const char *command)
{
    ck_assert_int_eq(system(fab_path("cd '%s' && %s", scratch_path("").text, command).text), 0);
}

static struct fab_watcher *watch_a_game(void)
{
    shell("rm -rf game old && mkdir -p game/data/art");
    struct fab_error error;
    struct fab_watcher *watcher = fab_watcher_open(scratch_path("game/data").text, &error);
    ck_assert_msg(watcher != NULL, "%s", error.message);
    return watcher;
}

static void expect_change(struct fab_watcher *watcher, const char *command)
{
    shell(command);
    ck_assert_msg(fab_watcher_stirred(watcher), "missed: %s", command);
    ck_assert(fab_watcher_wait(watcher));
}

START_TEST(a_folder_is_found_again_after_the_one_above_it_was_replaced)
{
    struct fab_watcher *watcher = watch_a_game();
    expect_change(watcher, _i == 0 ? "rm -r game" : "mv game old");
    expect_change(watcher, "mkdir game");
    expect_change(watcher, "mkdir -p game/data/art");
    expect_change(watcher, ": >game/data/art/hero.png");
    fab_watcher_close(watcher);
}
END_TEST

START_TEST(a_folder_that_moves_is_followed_only_inside_the_data)
{
    struct fab_watcher *watcher = watch_a_game();
    expect_change(watcher, "mv game/data/art game/data/pictures");
    expect_change(watcher, ": >game/data/pictures/hero.png");
    expect_change(watcher, "mv game/data/pictures old");
    shell(": >old/hero.png");
    ck_assert(!fab_watcher_stirred(watcher));
    fab_watcher_close(watcher);
}
END_TEST

START_TEST(running_out_of_watches_is_not_called_a_full_disk)
{
    struct fab_error error;
    refusal = ENOSPC;
    ck_assert_ptr_null(fab_watcher_open(scratch_path("").text, &error));
    refusal = 0;
    assert_contains(error.message, "fs.inotify.max_user_watches");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_folder_is_found_again_after_the_one_above_it_was_replaced, 0, 2);
    tcase_add_test(tests, a_folder_that_moves_is_followed_only_inside_the_data);
    tcase_add_test(tests, running_out_of_watches_is_not_called_a_full_disk);
}
