#include "process.h"

#include "base/command.h"
#include "base/paths.h"
#include "base/process.h"

#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

enum { MOST_WORDS = 24, MOST_RUNS = 101 };

pid_t start_fabricade(const char *const *words)
{
    const struct fab_path program = fab_path("%s/bin/fabricade", fab_prefix());
    const char *line[MOST_WORDS + 2] = {program.text};
    for (size_t i = 0; i < MOST_WORDS && words[i] != NULL; i++) {
        line[i + 1] = words[i];
    }
    return fab_spawn(line, (struct fab_spawn_options){.stream = STDOUT_FILENO});
}

bool has_ended(pid_t process)
{
    siginfo_t news = {0};
    return waitid(P_PID, (id_t)process, &news, WEXITED | WNOHANG | WNOWAIT) != 0 ||
           news.si_pid != 0;
}

bool await_success(pid_t process)
{
    int status;
    return process > 0 && waitpid(process, &status, 0) == process && WIFEXITED(status) &&
           WEXITSTATUS(status) == 0;
}

static int by_size(const void *left, const void *right)
{
    const double a = *(const double *)left;
    const double b = *(const double *)right;
    return (a > b) - (a < b);
}

double median(double *values, int count)
{
    qsort(values, (size_t)count, sizeof *values, by_size);
    return values[count / 2];
}

double time_fabricade(const char *const *words, int runs)
{
    double seconds[MOST_RUNS];
    runs = runs < MOST_RUNS ? runs : MOST_RUNS;
    for (int i = 0; i < runs; i++) {
        const double began = fab_seconds();
        if (!await_success(start_fabricade(words))) {
            return -1;
        }
        seconds[i] = fab_seconds() - began;
    }
    return median(seconds, runs);
}
