/* Background threads. */
#ifndef BASE_THREAD_H
#define BASE_THREAD_H

#include <fabricade/error.h>
#include <pthread.h>
#include <stdint.h>

/** Start a thread that takes no signals, so that they all reach the main one. */
bool fab_start_thread(pthread_t *thread, void *(*run)(void *), void *argument,
                      struct fab_error *error);

/** The same for a share of a job that the caller works on too, so on another core. */
bool fab_start_worker(pthread_t *thread, void *(*run)(void *), void *argument);

/** As many threads as are wanted, from 1 to the cores that this process may run on. */
int32_t fab_threads_for(int32_t wanted);

#endif
