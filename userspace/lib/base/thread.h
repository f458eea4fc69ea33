/* Background threads. */
#ifndef BASE_THREAD_H
#define BASE_THREAD_H

#include <fabricade/error.h>
#include <pthread.h>

/** Start a thread that takes no signals, so that they all reach the main one. */
bool fab_start_thread(pthread_t *thread, void *(*run)(void *), void *argument,
                      struct fab_error *error);

#endif
