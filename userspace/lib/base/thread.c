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

bool fab_start_worker(pthread_t *thread, void *(*run)(void *), void *argument)
{
    struct fab_error unheeded;
    if (!fab_start_thread(thread, run, argument, &unheeded)) {
        return false;
    }
    /* Linux may queue it behind its parent while other cores idle, and takes milliseconds to
     * notice. Barring it from this core for a moment moves it now. */
    cpu_set_t cores;
    if (sched_getaffinity(0, sizeof cores, &cores) == 0) {
        cpu_set_t others = cores;
        CPU_CLR(sched_getcpu(), &others);
        pthread_setaffinity_np(*thread, sizeof others, &others);
        pthread_setaffinity_np(*thread, sizeof cores, &cores);
    }
    return true;
}

int32_t fab_threads_for(int32_t wanted)
{
    cpu_set_t cores;
    if (wanted < 2 || sched_getaffinity(0, sizeof cores, &cores) != 0) {
        return 1;
    }
    return wanted < CPU_COUNT(&cores) ? wanted : CPU_COUNT(&cores);
}
