#include "sound/tones.h"

#include <math.h>
#include <stdlib.h>

enum { LONGEST = 9 * FAB_SOUND_RATE };

static int16_t frames[2 * LONGEST];

static const struct {
    const char *format, *file;
    int32_t seconds;
} files[] = {
    {"-r 48000 -c 1 -b 16", "plain.wav", 1}, {"-r 44100 -c 2 -b 24", "studio.wav", 1},
    {"-r 8000 -c 1 -b 8", "old.wav", 1},     {"-r 96000 -c 6 -e float", "surround.wav", 1},
    {"-r 22050 -c 2 -b 16", "long.aiff", 4}, {"-r 44100 -c 1 -b 16", "long.flac", 4},
    {"-r 48000 -c 2", "music.ogg", 4},       {"-r 44100 -c 2", "cd.ogg", 4},
    {"-r 32000 -c 1", "effect.ogg", 1},
};

static const char *tone_of(int32_t index)
{
    return files[index].seconds == 1 ? "synth 1 sine 440 vol 0.5" : "synth 4 sine 440 vol 0.5";
}

/* The RMS of what is not the tone, as a share of full scale. */
static double distance_from_tone(size_t first, size_t end)
{
    double sum = 0;
    for (size_t i = 2 * first; i < 2 * end; i++) {
        const size_t frame = i / 2;
        const double tone = 0.5 * sin(2 * M_PI * 440 * (double)frame / FAB_SOUND_RATE);
        sum += pow(frames[i] / 32768.0 - tone, 2);
    }
    return sqrt(sum / (double)(2 * (end - first)));
}

START_TEST(any_rate_and_channels_give_the_same_tone_and_loop_with_no_gap)
{
    struct fab_sound *sound = sox_sound(files[_i].format, files[_i].file, tone_of(_i));
    const size_t length = (size_t)files[_i].seconds * FAB_SOUND_RATE;
    struct fab_sound_cursor cursor = {0};
    ck_assert_uint_eq(fab_sound_read(sound, &cursor, false, frames, LONGEST), length);
    ck_assert_double_lt(distance_from_tone(0, length), 0.01);

    fab_sound_rewind(&cursor);
    for (size_t done = 0; done < LONGEST; done += 1000) {
        ck_assert_uint_eq(fab_sound_read(sound, &cursor, true, &frames[2 * done], 1000), 1000);
    }
    ck_assert_double_lt(distance_from_tone(2 * length - 500, 2 * length + 500), 0.02);
    fab_sound_rewind(&cursor);
    fab_sound_release(sound);
}
END_TEST

START_TEST(a_file_that_is_cut_short_is_refused_by_name)
{
    size_t size;
    char *bytes = sox_file(files[_i].format, files[_i].file, tone_of(_i), &size);
    const size_t cuts[] = {0, 3, 30, size / 2, size - 20};
    for (size_t i = 0; i < FAB_COUNT(cuts); i++) {
        struct fab_error error;
        ck_assert_ptr_null(fab_sound_decode("jump", bytes, cuts[i], &error));
        assert_contains(error.message, cuts[i] == 30 ? "jump: " : "jump: the file is cut short");
    }
    free(bytes);
}
END_TEST

START_TEST(what_is_no_sound_or_too_large_is_refused_by_name)
{
    struct fab_error error;
    const char text[] = "This is a note about a sound, and not a sound.";
    ck_assert_ptr_null(fab_sound_decode("note.wav", text, sizeof text, &error));
    assert_contains(error.message, "note.wav: not a sound");
    char *huge = calloc(1, FAB_SOUND_FILE_LIMIT + 1);
    ck_assert_ptr_null(fab_sound_decode("huge.wav", huge, FAB_SOUND_FILE_LIMIT + 1, &error));
    assert_contains(error.message, "huge.wav: a sound file is at most 64 MiB");
    free(huge);
}
END_TEST

START_TEST(a_wav_that_came_through_a_pipe_is_whole)
{
    struct fab_sound *sound =
        sox_sound("-r 48000 -b 16 -t wav - synth 0.5 sine 440 | cat >", "piped.wav", "");
    struct fab_sound_cursor cursor = {0};
    ck_assert_uint_eq(fab_sound_read(sound, &cursor, false, frames, LONGEST), FAB_SOUND_RATE / 2);
    fab_sound_release(sound);
}
END_TEST

START_TEST(music_that_libsndfile_cannot_seek_in_loops_too)
{
    struct fab_sound *sound = sox_sound("-r 8000 -c 1 -e gsm", "phone.wav", "synth 4 sine 440");
    struct fab_sound_cursor cursor = {0};
    ck_assert_uint_eq(fab_sound_read(sound, &cursor, true, frames, LONGEST), LONGEST);
    fab_sound_rewind(&cursor);
    fab_sound_release(sound);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, music_that_libsndfile_cannot_seek_in_loops_too);
    tcase_add_loop_test(tests, any_rate_and_channels_give_the_same_tone_and_loop_with_no_gap, 0,
                        FAB_COUNT(files));
    tcase_add_loop_test(tests, a_file_that_is_cut_short_is_refused_by_name, 0, FAB_COUNT(files));
    tcase_add_test(tests, what_is_no_sound_or_too_large_is_refused_by_name);
    tcase_add_test(tests, a_wav_that_came_through_a_pipe_is_whole);
}
