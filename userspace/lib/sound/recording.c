#include "sound/recording.h"

enum { FRAMES_A_TICK = FAB_SOUND_RATE / 60, FRAME_BYTES = 4 };

_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "WAV is written as it lies in memory");

/* libsndfile cannot write WAV to a pipe. There, and past 4 GiB, the sizes say "to the end". */
static void write_header(FILE *stream, uint64_t data_bytes)
{
    struct header {
        char riff[4];
        uint32_t riff_size;
        char wave[4], format[4];
        uint32_t format_size;
        uint16_t encoding, channels;
        uint32_t rate, bytes_a_second;
        uint16_t frame_bytes, bits;
        char data[4];
        uint32_t data_size;
    } header = {
        .riff = "RIFF",
        .riff_size = UINT32_MAX,
        .wave = "WAVE",
        .format = "fmt ",
        .format_size = 16,
        .encoding = 1,
        .channels = 2,
        .rate = FAB_SOUND_RATE,
        .bytes_a_second = FAB_SOUND_RATE * FRAME_BYTES,
        .frame_bytes = FRAME_BYTES,
        .bits = 16,
        .data = "data",
        .data_size = UINT32_MAX,
    };
    if (data_bytes < UINT32_MAX - sizeof header) {
        header.data_size = (uint32_t)data_bytes;
        header.riff_size = (uint32_t)(data_bytes + sizeof header - offsetof(struct header, wave));
    }
    fwrite(&header, sizeof header, 1, stream);
}

bool fab_recording_open(struct fab_recording *recording, const char *path, struct fab_error *error)
{
    *recording = (struct fab_recording){0};
    if (!fab_output_open(&recording->output, path, error)) {
        return false;
    }
    write_header(recording->output.stream, UINT64_MAX);
    return true;
}

void fab_recording_add_frame(struct fab_recording *recording)
{
    int16_t frames[2 * FRAMES_A_TICK];
    fab_mixer_mix(&recording->mixer, FAB_UNITY_GAIN, frames, FRAMES_A_TICK);
    fwrite(frames, sizeof frames, 1, recording->output.stream);
}

bool fab_recording_finish(struct fab_recording *recording, struct fab_error *error)
{
    fab_mixer_clear(&recording->mixer);
    if (recording->output.temporary != NULL && fseek(recording->output.stream, 0, SEEK_SET) == 0) {
        write_header(recording->output.stream, recording->mixer.frames_mixed * FRAME_BYTES);
    }
    return fab_output_commit(&recording->output, error);
}
