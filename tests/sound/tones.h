/* Sound files made by sox, the outside judge. */
#ifndef SOUND_TONES_H
#define SOUND_TONES_H

#include "sound/sound.h"
#include "support/suite.h"

/** The bytes of `sox -n FORMAT FILE EFFECTS`, for the caller to free. */
char *sox_file(const char *format, const char *file, const char *effects, size_t *size);

struct fab_sound *sox_sound(const char *format, const char *file, const char *effects);

/** A mono sound whose every sample is `level`, from -1 to 1. */
struct fab_sound *flat_sound(double level, int32_t frames);

#endif
