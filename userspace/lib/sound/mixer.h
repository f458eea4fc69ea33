/* Sums effects and a music loop. It uses integers only, and no clock. */
#ifndef SOUND_MIXER_H
#define SOUND_MIXER_H

#include "sound/sound.h"

enum { FAB_VOICES = 16, FAB_UNITY_GAIN = 1 << 14, FAB_FADE_FRAMES = 1 << 14 };

struct fab_voice {
    struct fab_sound *sound; /* NULL if it is free */
    struct fab_sound_cursor cursor;
    uint64_t began;
    int32_t level; /* of music, from 0 to FAB_FADE_FRAMES */
};

/** Zeroed, it is silent. */
struct fab_mixer {
    struct fab_voice effects[FAB_VOICES];
    struct fab_voice music, old_music;
    uint64_t frames_mixed;
    int32_t limiter_cut; /* what the limiter takes from FAB_UNITY_GAIN */
};

/** With every voice busy, the oldest gives way. Starting an effect twice at once starts it once. */
void fab_mixer_play(struct fab_mixer *mixer, const struct fab_sound *sound);

/** Fade over to other music, or out for NULL. The music that last faded out goes on from where it
 *  stopped if only silence came between. */
void fab_mixer_set_music(struct fab_mixer *mixer, const struct fab_sound *music);

bool fab_mixer_is_silent(const struct fab_mixer *mixer);

/** Give the next stereo frames, at a gain of up to FAB_UNITY_GAIN. */
void fab_mixer_mix(struct fab_mixer *mixer, int32_t gain, int16_t *frames, size_t count);

/** Stop everything and release the sounds. */
void fab_mixer_clear(struct fab_mixer *mixer);

#endif
