/* A sound file in memory, read as 48 kHz stereo whatever its own rate and channels. */
#ifndef SOUND_STREAM_H
#define SOUND_STREAM_H

#include "sound/sound.h"

struct fab_stream;

/** The bytes must outlive the stream. The message of a failure names no file. */
struct fab_stream *fab_stream_open(const uint8_t *bytes, size_t size, struct fab_error *error);

/** NULL is allowed. */
void fab_stream_close(struct fab_stream *stream);

/** The length at 48 kHz, by the file's header. */
uint64_t fab_stream_length(const struct fab_stream *stream);

/** Whether the last frame that the header promises can be read. It moves the stream's position. */
bool fab_stream_reaches_end(struct fab_stream *stream);

/** Give the next frames, and return how many: fewer than `count` only at the end. */
size_t fab_stream_read(struct fab_stream *stream, bool loop, int16_t *frames, size_t count);

#endif
