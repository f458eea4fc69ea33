#include "play/child.h"

#include "base/interrupts.h"
#include "base/process.h"

#include <poll.h>
#include <signal.h>
#include <stdio.h>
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
    int messages;
    const pid_t child =
        fab_spawn(words, (struct fab_spawn_options){.stream = STDERR_FILENO, .reader = &messages});
    if (child < 0) {
        return fab_fail_errno(error, "did not start");
    }
    struct fab_error last_line = {"it gave no reason"};
    relay_messages(child, messages, &last_line);
    close(messages);

    int status;
    if (waitpid(child, &status, 0) != child) {
        return fab_fail_errno(error, "was lost");
    }
    if (WIFSIGNALED(status)) {
        return fab_fail(error, "crashed: %s", strsignal(WTERMSIG(status)));
    }
    return WEXITSTATUS(status) == 0 || fab_fail(error, "failed: %s", last_line.message);
}
