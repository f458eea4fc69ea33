/* A WAV file of a run's sound, at full volume and in the game's own time. */
#ifndef SOUND_RECORDING_H
#define SOUND_RECORDING_H

#include "base/file.h"
#include "sound/mixer.h"

struct fab_recording {
    struct fab_output output;
    struct fab_mixer mixer; /* play through this */
};

bool fab_recording_open(struct fab_recording *recording, const char *path, struct fab_error *error);

/** Add a sixtieth of a second. */
void fab_recording_add_frame(struct fab_recording *recording);

/** Put the file in place and release the sounds. */
bool fab_recording_finish(struct fab_recording *recording, struct fab_error *error);

#endif
