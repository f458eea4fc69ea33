/* A barrier for threads that meet every few microseconds, which is less than it takes to wake one
 * that sleeps, as it would in pthread_barrier_wait. These spin for a while first. */
#ifndef MODEL_LIFE_MEETING_H
#define MODEL_LIFE_MEETING_H

#include <pthread.h>
#include <stdatomic.h>
#include <stdint.h>

struct life_meeting {
    _Alignas(64) atomic_int arrived;
    atomic_uint round;
    atomic_int sleepers;
    pthread_mutex_t lock;
    pthread_cond_t ended;
};

#define LIFE_MEETING                                                                               \
    {                                                                                              \
        .lock = PTHREAD_MUTEX_INITIALIZER, .ended = PTHREAD_COND_INITIALIZER                       \
    }

/** Wait until this many threads have come. Returns the seconds that it waited. */
double fab_life_meet(struct life_meeting *meeting, int32_t threads);

#endif
