#include "play/child.h"

#include "base/command.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <spawn.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

enum { POLL_MS = 100 };

/* On the board nobody sees standard error, so the last line is kept for the screen. */
static void relay_messages(pid_t child, int messages, struct fab_error *last_line)
{
    size_t length = 0;
    for (bool told = false;;) {
        if (fab_interrupted() && !told) {
            told = kill(child, SIGTERM) == 0;
        }
        struct pollfd wait = {messages, POLLIN, 0};
        char bytes[512];
        if (poll(&wait, 1, POLL_MS) <= 0) {
            continue;
        }
        const ssize_t got = read(messages, bytes, sizeof bytes);
        if (got <= 0) {
            return;
        }
        fwrite(bytes, 1, (size_t)got, stderr);
        for (ssize_t i = 0; i < got; i++) {
            if (bytes[i] == '\n') {
                length = 0;
            } else if (length + 1 < sizeof last_line->message) {
                last_line->message[length++] = bytes[i];
                last_line->message[length] = '\0';
            }
        }
    }
}

bool fab_run_child(const char *const *words, struct fab_error *error)
{
    int ends[2];
    if (pipe2(ends, O_CLOEXEC) != 0) {
        return fab_fail_errno(error, "did not start");
    }
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, ends[1], STDERR_FILENO);
    pid_t child;
    const int refusal =
        posix_spawnp(&child, words[0], &actions, NULL, (char *const *)words, environ);
    posix_spawn_file_actions_destroy(&actions);
    close(ends[1]);
    struct fab_error last_line = {"it gave no reason"};
    if (refusal == 0) {
        relay_messages(child, ends[0], &last_line);
    }
    close(ends[0]);

    int status;
    errno = refusal;
    if (refusal != 0 || waitpid(child, &status, 0) != child) {
        return fab_fail_errno(error, "did not start");
    }
    if (WIFSIGNALED(status)) {
        return fab_fail(error, "crashed: %s", strsignal(WTERMSIG(status)));
    }
    return WEXITSTATUS(status) == 0 || fab_fail(error, "failed: %s", last_line.message);
}
