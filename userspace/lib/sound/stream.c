#include "sound/stream.h"

#include <math.h>
#include <pthread.h>
#include <sndfile.h>
#include <speex/speex_resampler.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    BLOCK_SAMPLES = 2048, /* libsndfile allows 1,024 channels */
    LOWEST_RATE = 1000,
    HIGHEST_RATE = 768000,
};

struct fab_stream {
    const uint8_t *bytes;
    sf_count_t size, position;
    SNDFILE *file;
    SF_INFO info;
    SpeexResamplerState *resampler; /* NULL at 48 kHz */
    bool flushed;

    int16_t block[2 * BLOCK_SAMPLES]; /* stereo, at the file's rate */
    uint32_t block_frames, block_used;
};

static sf_count_t memory_length(void *user)
{
    return ((const struct fab_stream *)user)->size;
}

static sf_count_t memory_tell(void *user)
{
    return ((const struct fab_stream *)user)->position;
}

static sf_count_t memory_seek(sf_count_t offset, int whence, void *user)
{
    struct fab_stream *stream = user;
    const sf_count_t from = whence == SEEK_SET   ? 0
                            : whence == SEEK_CUR ? stream->position
                                                 : stream->size;
    sf_count_t position;
    if (__builtin_add_overflow(from, offset, &position) || position < 0) {
        return -1;
    }
    stream->position = position;
    return position;
}

static sf_count_t memory_read(void *into, sf_count_t count, void *user)
{
    struct fab_stream *stream = user;
    const sf_count_t left = stream->size - stream->position;
    count = count < left ? count : left;
    if (count <= 0) {
        return 0;
    }
    memcpy(into, stream->bytes + stream->position, (size_t)count);
    stream->position += count;
    return count;
}

static bool open_file(struct fab_stream *stream, struct fab_error *error)
{
    /* libsndfile keeps the reason for a failed open in a global. */
    static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
    SF_VIRTUAL_IO memory = {memory_length, memory_seek, memory_read, NULL, memory_tell};
    SF_INFO info = {0};
    stream->position = 0;
    pthread_mutex_lock(&lock);
    stream->file = sf_open_virtual(&memory, SFM_READ, &info, stream);
    if (stream->file == NULL) {
        fab_fail(error, "not a sound that can be read: %s", sf_strerror(NULL));
    } else {
        stream->info = info;
    }
    pthread_mutex_unlock(&lock);
    return stream->file != NULL;
}

static bool open_resampler(struct fab_stream *stream, struct fab_error *error)
{
    const int rate = stream->info.samplerate;
    if (rate < LOWEST_RATE || rate > HIGHEST_RATE) {
        return fab_fail(error, "its rate of %d Hz is not between %d and %d", rate, LOWEST_RATE,
                        HIGHEST_RATE);
    }
    if (rate != FAB_SOUND_RATE) {
        stream->resampler =
            speex_resampler_init(2, rate, FAB_SOUND_RATE, SPEEX_RESAMPLER_QUALITY_DEFAULT, NULL);
        if (stream->resampler == NULL) {
            return fab_fail(error, "out of memory");
        }
        speex_resampler_skip_zeros(stream->resampler);
    }
    return true;
}

struct fab_stream *fab_stream_open(const uint8_t *bytes, size_t size, struct fab_error *error)
{
    struct fab_stream *stream = calloc(1, sizeof *stream);
    if (stream == NULL) {
        fab_fail(error, "out of memory");
        return NULL;
    }
    stream->bytes = bytes;
    stream->size = (sf_count_t)size;
    if (!open_file(stream, error) || !open_resampler(stream, error)) {
        fab_stream_close(stream);
        return NULL;
    }
    return stream;
}

void fab_stream_close(struct fab_stream *stream)
{
    if (stream == NULL) {
        return;
    }
    if (stream->resampler != NULL) {
        speex_resampler_destroy(stream->resampler);
    }
    if (stream->file != NULL) {
        sf_close(stream->file);
    }
    free(stream);
}

uint64_t fab_stream_length(const struct fab_stream *stream)
{
    const uint64_t frames = stream->info.frames < INT32_MAX ? stream->info.frames : INT32_MAX;
    const uint64_t rate = stream->info.samplerate;
    return (frames * FAB_SOUND_RATE + rate - 1) / rate;
}

bool fab_stream_reaches_end(struct fab_stream *stream)
{
    /* Of the others, some have no exact length and some no quick seek. */
    if ((stream->info.format & SF_FORMAT_TYPEMASK) != SF_FORMAT_FLAC ||
        stream->info.frames == SF_COUNT_MAX) {
        return true;
    }
    float frame[BLOCK_SAMPLES];
    return sf_seek(stream->file, -1, SEEK_END) >= 0 && sf_readf_float(stream->file, frame, 1) == 1;
}

static int16_t to_sample(float value)
{
    if (fabsf(value) < 1) {
        return (int16_t)(value * 32768);
    }
    return (int16_t)(isnan(value) ? 0 : value > 0 ? INT16_MAX : INT16_MIN);
}

/* Formats differ in the order of surround channels, so more than two are mixed to one. */
static uint32_t decode_block(struct fab_stream *stream)
{
    float samples[BLOCK_SAMPLES];
    const int channels = stream->info.channels;
    const int count = (int)sf_readf_float(stream->file, samples, BLOCK_SAMPLES / channels);
    if (channels == 2) {
        for (int i = 0; i < 2 * count; i++) {
            stream->block[i] = to_sample(samples[i]);
        }
    } else {
        const float share = 1.0F / (float)channels;
        for (int i = 0; i < count; i++) {
            float sum = 0;
            for (int channel = 0; channel < channels; channel++) {
                sum += samples[i * channels + channel];
            }
            stream->block[2 * i] = stream->block[2 * i + 1] = to_sample(sum * share);
        }
    }
    return count > 0 ? (uint32_t)count : 0;
}

/* Some encodings, such as GSM and G.721, have no seek. */
static bool start_over(struct fab_stream *stream)
{
    if (sf_seek(stream->file, 0, SEEK_SET) == 0) {
        return true;
    }
    struct fab_error unused; /* the same bytes have opened before */
    sf_close(stream->file);
    return open_file(stream, &unused);
}

/* The loop is closed before the resampler, so that it leaves no seam. */
static bool refill(struct fab_stream *stream, bool loop)
{
    stream->block_used = 0;
    stream->block_frames = decode_block(stream);
    if (stream->block_frames == 0 && loop && start_over(stream)) {
        stream->block_frames = decode_block(stream);
    }
    if (stream->block_frames == 0 && stream->resampler != NULL && !stream->flushed) {
        stream->flushed = true;
        memset(stream->block, 0, sizeof stream->block);
        stream->block_frames = speex_resampler_get_input_latency(stream->resampler);
    }
    return stream->block_frames > 0;
}

size_t fab_stream_read(struct fab_stream *stream, bool loop, int16_t *frames, size_t count)
{
    size_t done = 0;
    while (done < count && (stream->block_used < stream->block_frames || refill(stream, loop))) {
        const int16_t *from = &stream->block[2 * stream->block_used];
        uint32_t taken = stream->block_frames - stream->block_used;
        uint32_t given = (uint32_t)(count - done);
        if (stream->resampler != NULL) {
            speex_resampler_process_interleaved_int(stream->resampler, from, &taken,
                                                    &frames[2 * done], &given);
        } else {
            taken = given = taken < given ? taken : given;
            memcpy(&frames[2 * done], from, given * 2 * sizeof *from);
        }
        stream->block_used += taken;
        done += given;
    }
    return done;
}
