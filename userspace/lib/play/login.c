#include "play/login.h"

#include "base/command.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

static int waiting_parent = -1;

static _Noreturn void await_child(pid_t child, int news)
{
    char ready;
    ssize_t got;
    do {
        got = read(news, &ready, 1);
    } while (got < 0 && errno == EINTR);
    int status = 0;
    if (got != 1 && (waitpid(child, &status, 0) != child || !WIFEXITED(status))) {
        _exit(FAB_EXIT_FAILED);
    }
    _exit(WEXITSTATUS(status));
}

bool fab_login_detach(struct fab_error *error)
{
    int news[2];
    const pid_t child = pipe2(news, O_CLOEXEC) == 0 ? fork() : -1;
    if (child < 0) {
        return fab_fail_errno(error, "cannot detach");
    }
    close(news[child == 0 ? 0 : 1]);
    if (child > 0) {
        await_child(child, news[0]);
    }
    waiting_parent = news[1];
    setsid();
    return true;
}

void fab_login_let_go(void)
{
    if (waiting_parent < 0) {
        return;
    }
    /* A terminal or a pipe would keep the login waiting. A file that the user chose stays. */
    const int nothing = open("/dev/null", O_RDWR | O_CLOEXEC);
    for (int stream = STDIN_FILENO; nothing >= 0 && stream <= STDERR_FILENO; stream++) {
        struct stat status;
        if (fstat(stream, &status) != 0 || !S_ISREG(status.st_mode)) {
            dup2(nothing, stream);
        }
    }
    if (nothing >= 0) {
        close(nothing);
    }
    if (write(waiting_parent, "", 1) == 1) {
        close(waiting_parent);
    }
    waiting_parent = -1;
}

bool fab_login_has_dropped(void)
{
    struct pollfd output = {STDERR_FILENO, 0, 0};
    struct sigaction hang_up;
    return getenv("SSH_CONNECTION") != NULL && poll(&output, 1, 0) > 0 &&
           (output.revents & (POLLERR | POLLHUP)) && sigaction(SIGHUP, NULL, &hang_up) == 0 &&
           hang_up.sa_handler != SIG_IGN;
}
