/* Runs a command for tests/bench/arm.sh, and prints its CPU time in nanoseconds, together with
 * what process PID took meanwhile. PID 0 is none.
 * Usage: cost PID COMMAND... */
#include <inttypes.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

static int64_t nanoseconds_of(pid_t process)
{
    clockid_t clock;
    struct timespec used = {0};
    if (process != 0 &&
        (clock_getcpuclockid(process, &clock) != 0 || clock_gettime(clock, &used) != 0)) {
        fprintf(stderr, "cost: there is no process %d\n", process);
        _exit(EXIT_FAILURE);
    }
    return used.tv_sec * INT64_C(1000000000) + used.tv_nsec;
}

static int64_t in_nanoseconds(struct timeval time)
{
    return (time.tv_sec * INT64_C(1000000) + time.tv_usec) * 1000;
}

int main(int argc, char **argv)
{
    if (argc < 3) {
        return EXIT_FAILURE;
    }
    const pid_t served_by = (pid_t)strtol(argv[1], NULL, 10);
    const int64_t before = nanoseconds_of(served_by);
    pid_t child;
    int status;
    struct rusage usage;
    if (posix_spawnp(&child, argv[2], NULL, NULL, argv + 2, environ) != 0 ||
        wait4(child, &status, 0, &usage) != child || status != 0) {
        return EXIT_FAILURE;
    }
    const int64_t own = in_nanoseconds(usage.ru_utime) + in_nanoseconds(usage.ru_stime);
    printf("%" PRId64 "\n", own + nanoseconds_of(served_by) - before);
    return EXIT_SUCCESS;
}
