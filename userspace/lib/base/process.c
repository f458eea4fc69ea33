#include "base/process.h"

#include <errno.h>
#include <fcntl.h>
#include <spawn.h>
#include <unistd.h>

pid_t fab_spawn(const char *const *words, struct fab_spawn_options options)
{
    int ends[2];
    if (options.reader != NULL && pipe2(ends, O_CLOEXEC) != 0) {
        return -1;
    }
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    if (options.reader != NULL) {
        posix_spawn_file_actions_adddup2(&actions, ends[1], options.stream);
    } else if (options.stream != 0) {
        posix_spawn_file_actions_addopen(&actions, options.stream, "/dev/null", O_WRONLY, 0);
    }
    pid_t child;
    const int refusal =
        posix_spawnp(&child, words[0], &actions, NULL, (char *const *)words,
                     options.environment != NULL ? (char *const *)options.environment : environ);
    posix_spawn_file_actions_destroy(&actions);
    if (options.reader != NULL) {
        close(ends[1]);
        if (refusal != 0) {
            close(ends[0]);
        }
        *options.reader = refusal == 0 ? ends[0] : -1;
    }
    errno = refusal;
    return refusal == 0 ? child : -1;
}
