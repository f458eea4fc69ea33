#include "model/life/meeting.h"

#include "base/clock.h"

static const double longest_spin = 100e-6;

static void sleep_through(struct life_meeting *meeting, uint32_t round)
{
    pthread_mutex_lock(&meeting->lock);
    meeting->sleepers++;
    while (meeting->round == round) {
        pthread_cond_wait(&meeting->ended, &meeting->lock);
    }
    meeting->sleepers--;
    pthread_mutex_unlock(&meeting->lock);
}

double fab_life_meet(struct life_meeting *meeting, int32_t threads)
{
    const uint32_t round = meeting->round;
    if (++meeting->arrived == threads) {
        meeting->arrived = 0;
        meeting->round++;
        if (meeting->sleepers != 0) {
            pthread_mutex_lock(&meeting->lock);
            pthread_cond_broadcast(&meeting->ended);
            pthread_mutex_unlock(&meeting->lock);
        }
        return 0;
    }
    const double came = fab_seconds();
    while (meeting->round == round) {
        if (fab_seconds() - came > longest_spin) {
            sleep_through(meeting, round);
        }
    }
    return fab_seconds() - came;
}
