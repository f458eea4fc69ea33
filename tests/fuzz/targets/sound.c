/* Sound files, decoded and then played once and as a loop. */
#include "sound/sound.h"
#include "fuzz/fuzz.h"

#include "base/file.h"

#include <sanitizer/lsan_interface.h>
#include <stdlib.h>

/* libsndfile loses this when it refuses a broken Ogg header, and gives us nothing to close. */
// NOLINTNEXTLINE(bugprone-reserved-identifier): the sanitizer fixes the name
const char *__lsan_default_suppressions(void)
{
    return "leak:vorbis_info_init";
}

static void prepare(void)
{
    fuzz_seed_files("userspace/data/*.wav");

    /* The start of a piece of music is quicker to try than all of it. */
    struct fab_error error;
    size_t size;
    char *music = fab_read_file(fuzz_source("userspace/games/platformer/data/music/title.ogg").text,
                                FAB_SOUND_FILE_LIMIT, &size, &error);
    fuzz_require(music != NULL, "%s", error.message);
    fuzz_seed(music, size / 16);
    free(music);
}

static void try_input(const uint8_t *bytes, size_t size)
{
    enum { FRAMES = 800 };
    struct fab_error error;
    struct fab_sound *sound = fab_sound_decode("sound.wav", bytes, size, &error);
    if (sound == NULL) {
        fuzz_require_named(&error, "sound.wav");
        return;
    }
    for (int32_t loop = 0; loop < 2; loop++) {
        struct fab_sound_cursor cursor = {0};
        int16_t frames[2 * FRAMES];
        for (int32_t i = 0; i < 8; i++) {
            fuzz_require(fab_sound_read(sound, &cursor, loop, frames, FRAMES) <= FRAMES,
                         "more frames than were asked for");
        }
        fab_sound_rewind(&cursor);
    }
    fab_sound_release(sound);
}

const struct fuzz_target fuzz_sound = {prepare, try_input, false};
