#include "base/thread.h"

#include <errno.h>
#include <sched.h>
#include <signal.h>

bool fab_start_thread(pthread_t *thread, void *(*run)(void *), void *argument,
                      struct fab_error *error)
{
    sigset_t all, before;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    const int reason = pthread_create(thread, NULL, run, argument);
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    errno = reason;
    return reason == 0 || fab_fail_errno(error, "cannot start a thread");
}

int32_t fab_threads_for(int32_t wanted)
{
    cpu_set_t cores;
    if (wanted < 2 || sched_getaffinity(0, sizeof cores, &cores) != 0) {
        return 1;
    }
    return wanted < CPU_COUNT(&cores) ? wanted : CPU_COUNT(&cores);
}
