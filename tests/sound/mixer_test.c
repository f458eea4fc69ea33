#include "console/console.h"
#include "sound/mixer.h"
#include "sound/speaker.h"
#include "sound/tones.h"

#include <alsa/asoundlib.h>
#include <dlfcn.h>
#include <sndfile.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

enum { SECOND = FAB_SOUND_RATE, QUARTER = 8192 };

static struct fab_mixer mixer;
static int16_t frames[2 * SECOND];

static void mix(size_t count)
{
    fab_mixer_mix(&mixer, FAB_UNITY_GAIN, frames, count);
}

START_TEST(effects_add_up_and_outlive_their_loader)
{
    struct fab_sound *sound = flat_sound(0.25, 1000);
    fab_mixer_play(&mixer, sound);
    fab_mixer_play(&mixer, sound);
    mix(400);
    ck_assert_int_eq(frames[0], QUARTER);
    fab_mixer_play(&mixer, sound);
    fab_sound_release(sound);
    mix(2000);
    ck_assert(frames[2 * 599] == 2 * QUARTER && frames[2 * 600] == QUARTER);
    ck_assert(frames[2 * 999 + 1] == QUARTER && frames[2 * 1000] == 0);
    ck_assert(fab_mixer_is_silent(&mixer));
}
END_TEST

START_TEST(too_loud_a_sum_is_limited_and_recovers)
{
    struct fab_sound *loud = flat_sound(_i == 0 ? 0.99 : -0.99, 2000);
    struct fab_sound *quiet = flat_sound(0.25, 100);
    for (int32_t i = 0; i < 2 * FAB_VOICES; i++) {
        fab_mixer_play(&mixer, loud);
        mix(10);
        ck_assert_int_gt(_i == 0 ? frames[19] : -frames[19], 32000);
    }
    mix(SECOND);
    fab_mixer_play(&mixer, quiet);
    mix(1);
    ck_assert_int_eq(frames[0], QUARTER);
}
END_TEST

START_TEST(music_fades_over_and_out_with_no_step)
{
    fab_mixer_set_music(&mixer, flat_sound(0.25, 100));
    mix(1000);
    ck_assert_int_eq(frames[0], QUARTER);
    const struct fab_sound *changes[] = {flat_sound(-0.25, 100), NULL};
    for (size_t change = 0; change < FAB_COUNT(changes); change++) {
        int32_t last = frames[2 * 999];
        fab_mixer_set_music(&mixer, changes[change]);
        mix(SECOND);
        int32_t steps = 0;
        for (size_t i = 0; i < SECOND; last = frames[2 * i++]) {
            steps += abs(frames[2 * i] - last) > 2;
        }
        ck_assert_int_eq(steps, 0);
        ck_assert_int_eq(last, change == 0 ? -QUARTER : 0);
        mix(1000);
    }
    ck_assert(fab_mixer_is_silent(&mixer));
}
END_TEST

START_TEST(music_goes_on_through_a_reload_and_after_a_pause)
{
    fab_mixer_set_music(&mixer, flat_sound(0.25, SECOND));
    mix(100);
    fab_mixer_set_music(&mixer, flat_sound(0.25, SECOND));
    mix(100);
    ck_assert_uint_eq(mixer.music.cursor.frame, 200);
    fab_mixer_set_music(&mixer, NULL);
    mix(SECOND);
    fab_mixer_set_music(&mixer, flat_sound(0.25, SECOND));
    ck_assert_uint_eq(mixer.music.cursor.frame, 200 + FAB_FADE_FRAMES);
}
END_TEST

START_TEST(the_sound_file_has_800_samples_a_frame_and_appears_at_the_end)
{
    struct fab_error error;
    const struct fab_path path = scratch_path("run.wav");
    struct fab_console *console =
        fab_console_open(&(struct fab_console_options){.sound_file = path.text}, &error);
    for (int32_t frame = 0; frame < 10; frame++) {
        fab_console_play_sound(console, frame == 3 ? flat_sound(0.25, 100) : NULL);
        fab_console_end_frame(console, 0, 0);
    }
    ck_assert_int_ne(access(path.text, F_OK), 0);
    ck_assert(fab_console_close(console, &error));

    SF_INFO info = {0};
    SNDFILE *file = sf_open(path.text, SFM_READ, &info);
    ck_assert(info.samplerate == SECOND && info.channels == 2 && info.frames == 8000);
    ck_assert_int_eq(sf_readf_short(file, frames, SECOND), 8000);
    ck_assert(frames[2 * 2399] == 0 && frames[2 * 2400] == QUARTER && frames[2 * 2500] == 0);
}
END_TEST

static int32_t count_samples(const char *path, int16_t value)
{
    int32_t count = 0;
    FILE *file = fopen(path, "rbe");
    for (int16_t sample; file != NULL && fread(&sample, sizeof sample, 1, file) == 1;) {
        count += sample == value;
    }
    if (file != NULL) {
        fclose(file);
    }
    return count;
}

static bool card_is_busy, card_is_pulled; /* each for one call */

int snd_pcm_open(snd_pcm_t **pcm, const char *name, snd_pcm_stream_t stream, int mode)
{
    typeof(snd_pcm_open) *real = dlsym(RTLD_NEXT, "snd_pcm_open");
    const bool busy = card_is_busy;
    card_is_busy = false;
    return busy ? -EBUSY : real(pcm, name, stream, mode);
}

/* Stands before ALSA's own, to make the card take a little at a time, be full, and run dry. */
snd_pcm_sframes_t snd_pcm_writei(snd_pcm_t *pcm, const void *buffer, snd_pcm_uframes_t size)
{
    static int32_t calls;
    typeof(snd_pcm_writei) *real = dlsym(RTLD_NEXT, "snd_pcm_writei");
    if (card_is_pulled) {
        card_is_pulled = false;
        return -ENODEV;
    }
    if (++calls == 2) {
        snd_pcm_drop(pcm); /* it takes no more until it is prepared again */
        return -EPIPE;
    }
    return calls == 4 ? -EAGAIN : real(pcm, buffer, size < 300 ? size : 300);
}

/* The file that the default card now writes to. */
static struct fab_path fit_card(void)
{
    const struct fab_path raw = scratch_file("card.raw", "");
    const struct fab_path card =
        fab_path("pcm.default { type file; file \"%s\"; slave.pcm { type null } }", raw.text);
    setenv("ALSA_CONFIG_PATH", scratch_file("alsa.conf", card.text).text, 1);
    return raw;
}

START_TEST(the_speaker_comes_back_to_a_card_that_was_busy_or_pulled)
{
    const struct fab_path raw = fit_card();
    card_is_busy = _i == 0;
    card_is_pulled = _i == 1;
    struct fab_sound *sound = flat_sound(0.5, 1000);
    struct fab_error error;
    struct fab_speaker *speaker = fab_speaker_open(&error);
    fab_speaker_set_gain(speaker, FAB_UNITY_GAIN / 2);
    for (int32_t tries = 0; count_samples(raw.text, QUARTER) == 0; tries++) {
        ck_assert_msg(tries < 600, "the sound never came back");
        fab_speaker_play(speaker, sound);
        usleep(100000);
    }
    fab_speaker_close(speaker);
    fab_sound_release(sound);
}
END_TEST

/* This card never blocks, so a speaker that did not sleep in silence would fill the file. */
START_TEST(the_speaker_outlasts_an_underrun_sleeps_in_silence_and_wakes)
{
    const struct fab_path raw = fit_card();
    struct fab_sound *sound = flat_sound(0.5, 1000);
    struct fab_error error;
    struct fab_speaker *speaker = fab_speaker_open(&error);
    fab_speaker_set_gain(speaker, FAB_UNITY_GAIN / 2);
    for (int32_t plays = 1; plays <= 2; plays++) {
        fab_speaker_play(speaker, sound);
        while (count_samples(raw.text, QUARTER) < 2000 * plays) {
            usleep(10000);
        }
    }
    fab_speaker_close(speaker);
    ck_assert_int_eq(count_samples(raw.text, QUARTER), 4000);
    ck_assert_int_lt(count_samples(raw.text, 0), 2 * 3 * SECOND);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_set_timeout(tests, 120);
    tcase_add_test(tests, effects_add_up_and_outlive_their_loader);
    tcase_add_loop_test(tests, too_loud_a_sum_is_limited_and_recovers, 0, 2);
    tcase_add_test(tests, music_fades_over_and_out_with_no_step);
    tcase_add_test(tests, music_goes_on_through_a_reload_and_after_a_pause);
    tcase_add_test(tests, the_sound_file_has_800_samples_a_frame_and_appears_at_the_end);
    tcase_add_loop_test(tests, the_speaker_comes_back_to_a_card_that_was_busy_or_pulled, 0, 2);
    tcase_add_test(tests, the_speaker_outlasts_an_underrun_sleeps_in_silence_and_wakes);
}
