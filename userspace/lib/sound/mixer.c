#include "sound/mixer.h"

#include <fabricade/numbers.h>
#include <stdlib.h>
#include <string.h>

enum { BLOCK_FRAMES = 256, GAIN_BITS = 14 };

_Static_assert(FAB_UNITY_GAIN == 1 << GAIN_BITS && FAB_FADE_FRAMES == 1 << GAIN_BITS,
               "a fade's level is a gain");

static void stop(struct fab_voice *voice)
{
    fab_sound_rewind(&voice->cursor);
    fab_sound_release(voice->sound);
    *voice = (struct fab_voice){0};
}

void fab_mixer_play(struct fab_mixer *mixer, const struct fab_sound *sound)
{
    if (sound == NULL) {
        return;
    }
    struct fab_voice *chosen = mixer->effects;
    for (struct fab_voice *voice = chosen; voice < &mixer->effects[FAB_VOICES]; voice++) {
        if (voice->sound == sound && voice->began == mixer->frames_mixed) {
            return;
        }
        if (chosen->sound != NULL && (voice->sound == NULL || voice->began < chosen->began)) {
            chosen = voice;
        }
    }
    stop(chosen);
    *chosen = (struct fab_voice){.sound = fab_sound_hold(sound), .began = mixer->frames_mixed};
}

void fab_mixer_set_music(struct fab_mixer *mixer, const struct fab_sound *music)
{
    if (fab_sound_same(music, mixer->music.sound)) {
        return;
    }
    struct fab_voice next = {0};
    const bool still_there = mixer->music.sound == NULL || mixer->old_music.level > 0;
    if (still_there && fab_sound_same(music, mixer->old_music.sound)) {
        next = mixer->old_music;
        mixer->old_music = (struct fab_voice){0};
    } else if (music != NULL) {
        /* Out of silence, a tune keeps its first note. */
        const bool silent = mixer->music.level == 0 && mixer->old_music.level == 0;
        next.sound = fab_sound_hold(music);
        next.level = silent ? FAB_FADE_FRAMES : 0;
    }
    if (mixer->music.sound != NULL) {
        stop(&mixer->old_music);
        mixer->old_music = mixer->music;
    }
    mixer->music = next;
}

bool fab_mixer_is_silent(const struct fab_mixer *mixer)
{
    for (size_t i = 0; i < FAB_VOICES; i++) {
        if (mixer->effects[i].sound != NULL) {
            return false;
        }
    }
    return mixer->music.sound == NULL && mixer->old_music.level == 0;
}

/* A whole block has a length that the compiler knows, and so is added in vectors. */
static void add_frames(int16_t frames[2 * BLOCK_FRAMES], int32_t *sum, size_t count)
{
    memset(&frames[2 * count], 0, (BLOCK_FRAMES - count) * 2 * sizeof *frames);
    for (size_t i = 0; i < 2 * BLOCK_FRAMES; i++) {
        sum[i] += frames[i];
    }
}

static void add_effect(struct fab_voice *voice, int32_t *sum, size_t count)
{
    int16_t frames[2 * BLOCK_FRAMES];
    const size_t got = fab_sound_read(voice->sound, &voice->cursor, false, frames, count);
    add_frames(frames, sum, got);
    if (got < count) {
        stop(voice);
    }
}

static void add_music(struct fab_voice *voice, int32_t fade_step, int32_t *sum, size_t count)
{
    int16_t frames[2 * BLOCK_FRAMES];
    const size_t got = fab_sound_read(voice->sound, &voice->cursor, true, frames, count);
    int32_t level = voice->level;
    if (fade_step > 0 && level == FAB_FADE_FRAMES) {
        add_frames(frames, sum, got);
    } else {
        for (size_t i = 0; i < got; i++) {
            level = fab_clamp(level + fade_step, 0, FAB_FADE_FRAMES);
            sum[2 * i] += (frames[2 * i] * level) >> GAIN_BITS;
            sum[2 * i + 1] += (frames[2 * i + 1] * level) >> GAIN_BITS;
        }
    }
    voice->level = got > 0 ? level : 0;
}

/* The gain drops at once to fit a peak, and comes back over a third of a second at most. */
static void limit(struct fab_mixer *mixer, int32_t gain, const int32_t *sum, int16_t *frames,
                  size_t count)
{
    int32_t limited = FAB_UNITY_GAIN - mixer->limiter_cut;
    for (size_t i = 0; i < 2 * count; i += 2) {
        const int32_t left = (int32_t)(((int64_t)sum[i] * gain) >> GAIN_BITS);
        const int32_t right = (int32_t)(((int64_t)sum[i + 1] * gain) >> GAIN_BITS);
        if (limited == FAB_UNITY_GAIN && (abs(left) | abs(right)) <= INT16_MAX) {
            frames[i] = (int16_t)left;
            frames[i + 1] = (int16_t)right;
            continue;
        }
        const int32_t peak = fab_max(abs(left), abs(right));
        limited = fab_min(limited + 1, FAB_UNITY_GAIN);
        if ((int64_t)peak * limited > INT16_MAX * FAB_UNITY_GAIN) {
            limited = INT16_MAX * FAB_UNITY_GAIN / peak;
        }
        frames[i] = (int16_t)((left * limited) >> GAIN_BITS);
        frames[i + 1] = (int16_t)((right * limited) >> GAIN_BITS);
    }
    mixer->limiter_cut = FAB_UNITY_GAIN - limited;
}

void fab_mixer_mix(struct fab_mixer *mixer, int32_t gain, int16_t *frames, size_t count)
{
    for (size_t done = 0; done < count; done += BLOCK_FRAMES) {
        const size_t run = count - done < BLOCK_FRAMES ? count - done : BLOCK_FRAMES;
        int32_t sum[2 * BLOCK_FRAMES] = {0};
        for (size_t i = 0; i < FAB_VOICES; i++) {
            if (mixer->effects[i].sound != NULL) {
                add_effect(&mixer->effects[i], sum, run);
            }
        }
        if (mixer->music.sound != NULL) {
            add_music(&mixer->music, 1, sum, run);
        }
        if (mixer->old_music.level > 0) {
            add_music(&mixer->old_music, -1, sum, run);
        }
        limit(mixer, gain, sum, &frames[2 * done], run);
    }
    mixer->frames_mixed += count;
}

void fab_mixer_clear(struct fab_mixer *mixer)
{
    for (size_t i = 0; i < FAB_VOICES; i++) {
        stop(&mixer->effects[i]);
    }
    stop(&mixer->music);
    stop(&mixer->old_music);
}
