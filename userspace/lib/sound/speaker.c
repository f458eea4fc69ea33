#include "sound/speaker.h"

#include "base/thread.h"
#include "sound/mixer.h"

#include <alsa/asoundlib.h>
#include <stdatomic.h>

enum {
    LATENCY_MICROSECONDS = 43000, /* a ring of 2,048 frames */
    CHUNK_FRAMES = 512,
    /* After a second of silence the card stops and the thread sleeps. */
    QUIET_CHUNKS = FAB_SOUND_RATE / CHUNK_FRAMES,
    WAIT_MILLISECONDS = 100,
    RETRY_SECONDS = 1,
};

struct fab_speaker {
    pthread_t thread;
    atomic_bool stopped;
    struct fab_mixer mixer; /* the thread's own, so that decoding never holds the lock */

    pthread_mutex_t lock;
    pthread_cond_t changed;
    struct fab_sound *effects[FAB_VOICES];
    size_t effect_count;
    struct fab_sound *music;
    int32_t gain;
};

static void ignore_chatter(const char *file, int line, const char *function, int reason,
                           const char *format, ...)
{
    (void)file, (void)line, (void)function, (void)reason, (void)format;
}

static snd_pcm_t *open_card(struct fab_error *error)
{
    snd_lib_error_set_handler(ignore_chatter);
    snd_pcm_t *card;
    int result = snd_pcm_open(&card, "default", SND_PCM_STREAM_PLAYBACK, SND_PCM_NONBLOCK);
    if (result < 0) {
        fab_fail(error, "%s", result == -ENOENT ? "ALSA finds no card" : snd_strerror(result));
        errno = -result;
        return NULL;
    }
    result = snd_pcm_set_params(card, SND_PCM_FORMAT_S16, SND_PCM_ACCESS_RW_INTERLEAVED, 2,
                                FAB_SOUND_RATE, 1, LATENCY_MICROSECONDS);
    if (result < 0) {
        fab_fail(error, "the card refuses 48 kHz stereo: %s", snd_strerror(result));
        snd_pcm_close(card);
        errno = -result;
        return NULL;
    }
    return card;
}

bool fab_speaker_probe(char *name, size_t size, struct fab_error *error)
{
    snd_pcm_t *card = open_card(error);
    if (card == NULL) {
        return false;
    }
    snd_pcm_info_t *info;
    snd_pcm_info_alloca(&info);
    snprintf(name, size, "%s",
             snd_pcm_info(card, info) == 0 ? snd_pcm_info_get_name(info) : snd_pcm_name(card));
    snd_pcm_close(card);
    return true;
}

/* Hand the game's requests to the mixer and return the gain. With `sleep`, first wait for one. */
static int32_t take_requests(struct fab_speaker *speaker, bool sleep)
{
    pthread_mutex_lock(&speaker->lock);
    while (sleep && !speaker->stopped &&
           (speaker->gain == 0 || (speaker->effect_count == 0 && speaker->music == NULL))) {
        pthread_cond_wait(&speaker->changed, &speaker->lock);
    }
    for (size_t i = 0; i < speaker->effect_count; i++) {
        fab_mixer_play(&speaker->mixer, speaker->effects[i]);
        fab_sound_release(speaker->effects[i]);
    }
    speaker->effect_count = 0;
    fab_mixer_set_music(&speaker->mixer, speaker->music);
    const int32_t gain = speaker->gain;
    pthread_mutex_unlock(&speaker->lock);
    return gain;
}

/* 0, or an error that there was no recovering from. An underrun is only a gap. */
static int write_chunk(struct fab_speaker *speaker, snd_pcm_t *card, const int16_t *frames)
{
    for (size_t done = 0; done < CHUNK_FRAMES && !speaker->stopped;) {
        snd_pcm_sframes_t result = snd_pcm_writei(card, &frames[2 * done], CHUNK_FRAMES - done);
        if (result > 0) {
            done += result;
        } else if (result == 0 || result == -EAGAIN) {
            result = snd_pcm_wait(card, WAIT_MILLISECONDS);
        }
        if (result < 0 && snd_pcm_recover(card, (int)result, 1) < 0) {
            return (int)result;
        }
    }
    return 0;
}

static int feed(struct fab_speaker *speaker, snd_pcm_t *card)
{
    int result = 0;
    for (int32_t quiet = QUIET_CHUNKS; result == 0 && !speaker->stopped;) {
        const bool idle = quiet == QUIET_CHUNKS;
        if (idle) {
            snd_pcm_drop(card);
        }
        const int32_t gain = take_requests(speaker, idle);
        if (idle) {
            snd_pcm_prepare(card);
        }
        quiet = !idle && (gain == 0 || fab_mixer_is_silent(&speaker->mixer)) ? quiet + 1 : 0;
        int16_t frames[2 * CHUNK_FRAMES];
        fab_mixer_mix(&speaker->mixer, gain, frames, CHUNK_FRAMES);
        result = write_chunk(speaker, card, frames);
    }
    return result;
}

/* Wait before trying the card again. Effects that were due meanwhile are dropped. */
static void rest(struct fab_speaker *speaker)
{
    struct timespec end;
    clock_gettime(CLOCK_MONOTONIC, &end);
    end.tv_sec += RETRY_SECONDS;
    pthread_mutex_lock(&speaker->lock);
    for (int result = 0; result == 0 && !speaker->stopped;) {
        result = pthread_cond_clockwait(&speaker->changed, &speaker->lock, CLOCK_MONOTONIC, &end);
    }
    pthread_mutex_unlock(&speaker->lock);
    take_requests(speaker, false);
    fab_mixer_clear(&speaker->mixer);
}

/* Even opening the card is done here, since a sound server can take long to answer. A card that is
 * busy may come free, and one that is pulled, or whose server restarts, may come back. */
static void *run(void *argument)
{
    struct fab_speaker *speaker = argument;
    struct fab_error error;
    snd_pcm_t *card = open_card(&error);
    const bool is_there = card != NULL || errno == EBUSY;
    if (card == NULL) {
        fab_notice("no sound: %s", error.message);
    }
    for (bool told = card == NULL; is_there && (card != NULL || !speaker->stopped);) {
        if (card != NULL) {
            const int result = feed(speaker, card);
            snd_pcm_close(card);
            if (result < 0 && !told) {
                told = true;
                fab_notice("the sound has stopped: %s", snd_strerror(result));
            }
        }
        rest(speaker);
        card = speaker->stopped ? NULL : open_card(&error);
    }
    speaker->stopped = true;
    return NULL;
}

struct fab_speaker *fab_speaker_open(struct fab_error *error)
{
    struct fab_speaker *speaker = malloc(sizeof *speaker);
    if (speaker == NULL) {
        fab_fail(error, "out of memory");
        return NULL;
    }
    *speaker = (struct fab_speaker){.lock = PTHREAD_MUTEX_INITIALIZER,
                                    .changed = PTHREAD_COND_INITIALIZER};
    if (!fab_start_thread(&speaker->thread, run, speaker, error)) {
        free(speaker);
        return NULL;
    }
    return speaker;
}

static void unlock_and_wake(struct fab_speaker *speaker)
{
    pthread_cond_signal(&speaker->changed);
    pthread_mutex_unlock(&speaker->lock);
}

void fab_speaker_close(struct fab_speaker *speaker)
{
    if (speaker == NULL) {
        return;
    }
    pthread_mutex_lock(&speaker->lock);
    speaker->stopped = true;
    unlock_and_wake(speaker);
    pthread_join(speaker->thread, NULL);
    take_requests(speaker, false);
    fab_mixer_clear(&speaker->mixer);
    fab_sound_release(speaker->music);
    free(speaker);
}

void fab_speaker_play(struct fab_speaker *speaker, const struct fab_sound *sound)
{
    pthread_mutex_lock(&speaker->lock);
    if (sound != NULL && !speaker->stopped && speaker->gain > 0 &&
        speaker->effect_count < FAB_VOICES) {
        speaker->effects[speaker->effect_count++] = fab_sound_hold(sound);
    }
    unlock_and_wake(speaker);
}

void fab_speaker_set_music(struct fab_speaker *speaker, const struct fab_sound *music)
{
    /* A game says this in every frame. Only the caller's thread changes it. */
    if (music != speaker->music) {
        pthread_mutex_lock(&speaker->lock);
        fab_sound_release(speaker->music);
        speaker->music = fab_sound_hold(music);
        unlock_and_wake(speaker);
    }
}

void fab_speaker_set_gain(struct fab_speaker *speaker, int32_t gain)
{
    pthread_mutex_lock(&speaker->lock);
    speaker->gain = gain;
    unlock_and_wake(speaker);
}
