/* The sound card, fed from a mixer on a thread of its own. No call waits for the card. Where there
 * is none, that is one line of notice and the calls do nothing. One that is busy or goes away is
 * tried again. */
#ifndef SOUND_SPEAKER_H
#define SOUND_SPEAKER_H

#include "sound/sound.h"

struct fab_speaker;

struct fab_speaker *fab_speaker_open(struct fab_error *error);

/** NULL is allowed. */
void fab_speaker_close(struct fab_speaker *speaker);

void fab_speaker_play(struct fab_speaker *speaker, const struct fab_sound *sound);
void fab_speaker_set_music(struct fab_speaker *speaker, const struct fab_sound *music);

/** From 0, at which it starts, to FAB_UNITY_GAIN. */
void fab_speaker_set_gain(struct fab_speaker *speaker, int32_t gain);

/** Whether the card can be opened. If so, `name` gets what it calls itself; if not, errno
 *  says why. */
bool fab_speaker_probe(char *name, size_t size, struct fab_error *error);

#endif
