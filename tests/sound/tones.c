#include "sound/tones.h"

#include "base/file.h"

#include <stdlib.h>

char *sox_file(const char *format, const char *file, const char *effects, size_t *size)
{
    const struct fab_path path = scratch_path(file);
    ck_assert_int_eq(system(fab_path("sox -V1 -D -n %s '%s' %s", format, path.text, effects).text),
                     0);
    struct fab_error error;
    char *bytes = fab_read_file(path.text, FAB_SOUND_FILE_LIMIT, size, &error);
    ck_assert_msg(bytes != NULL, "%s", error.message);
    return bytes;
}

struct fab_sound *sox_sound(const char *format, const char *file, const char *effects)
{
    size_t size;
    char *bytes = sox_file(format, file, effects, &size);
    struct fab_error error;
    struct fab_sound *sound = fab_sound_decode(file, bytes, size, &error);
    free(bytes);
    ck_assert_msg(sound != NULL, "%s", error.message);
    return sound;
}

struct fab_sound *flat_sound(double level, int32_t frames)
{
    return sox_sound("-r 48000 -b 16 -c 1", "flat.wav",
                     fab_path("trim 0 %ds dcshift %f", frames, level).text);
}
