#include "sound/sound.h"

#include "sound/stream.h"

#include <endian.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <xxhash.h>

enum { LONGEST_DECODED = 3 * FAB_SOUND_RATE, FRAME_BYTES = 2 * sizeof(int16_t) };

struct fab_sound {
    atomic_int references;
    uint64_t hash;
    size_t length;                  /* frames if it is decoded, else 0 */
    size_t size;                    /* bytes of content */
    _Alignas(16) uint8_t content[]; /* the frames, or the file */
};

/* libsndfile plays what there is of a WAV, AIFF or Ogg file that stops early. A game must tell,
 * since the file may still be being written. */

static bool chunk_is_cut_short(uint32_t declared, size_t size)
{
    /* A program that writes to a pipe declares about 2 or 4 GiB. Some leave out the last
     * padding byte, and some count the chunk's own header. */
    return declared < 0x7F000000 && declared > size;
}

static bool ogg_is_cut_short(const uint8_t *bytes, size_t size)
{
    enum { FLAGS = 5, END_OF_STREAM = 4, SEGMENTS = 26, HEADER = 27 };
    bool ended = false;
    for (size_t at = 0; at + HEADER <= size && memcmp(&bytes[at], "OggS", 4) == 0;) {
        const uint8_t *page = &bytes[at];
        at += HEADER + page[SEGMENTS];
        for (size_t i = 0; i < page[SEGMENTS] && at <= size; i++) {
            at += page[HEADER + i];
        }
        ended = at <= size && (page[FLAGS] & END_OF_STREAM) != 0;
    }
    return !ended;
}

static bool is_cut_short(const uint8_t *bytes, size_t size)
{
    uint32_t declared;
    if (size < 4 + sizeof declared) {
        return true;
    }
    memcpy(&declared, &bytes[4], sizeof declared);
    return (memcmp(bytes, "RIFF", 4) == 0 && chunk_is_cut_short(le32toh(declared), size)) ||
           (memcmp(bytes, "FORM", 4) == 0 && chunk_is_cut_short(be32toh(declared), size)) ||
           (memcmp(bytes, "OggS", 4) == 0 && ogg_is_cut_short(bytes, size));
}

static struct fab_sound *from_stream(struct fab_stream *stream, const uint8_t *bytes, size_t size,
                                     struct fab_error *error)
{
    const uint64_t length = fab_stream_length(stream);
    const bool decoded = length <= LONGEST_DECODED;
    const size_t kept = decoded ? (size_t)length * FRAME_BYTES : size;
    struct fab_sound *sound = malloc(sizeof *sound + kept);
    if (sound == NULL) {
        fab_fail(error, "out of memory");
        return NULL;
    }
    *sound = (struct fab_sound){.references = 1, .hash = XXH3_64bits(bytes, size), .size = kept};
    if (decoded) {
        sound->length = fab_stream_read(stream, false, (int16_t *)sound->content, (size_t)length);
    } else {
        memcpy(sound->content, bytes, size);
    }
    if (decoded && sound->length == 0) {
        fab_fail(error, "it holds no samples");
    } else if (!fab_stream_reaches_end(stream)) {
        fab_fail(error, "the file is cut short");
    } else {
        return sound;
    }
    free(sound);
    return NULL;
}

struct fab_sound *fab_sound_decode(const char *name, const void *bytes, size_t size,
                                   struct fab_error *error)
{
    struct fab_sound *sound = NULL;
    if (size > FAB_SOUND_FILE_LIMIT) {
        fab_fail(error, "a sound file is at most %d MiB", FAB_SOUND_FILE_LIMIT >> 20);
    } else if (is_cut_short(bytes, size)) {
        fab_fail(error, "the file is cut short");
    } else {
        struct fab_stream *stream = fab_stream_open(bytes, size, error);
        sound = stream != NULL ? from_stream(stream, bytes, size, error) : NULL;
        fab_stream_close(stream);
    }
    if (sound == NULL) {
        fab_fail(error, "%s: %s", name, error->message);
    }
    return sound;
}

struct fab_sound *fab_sound_hold(const struct fab_sound *sound)
{
    struct fab_sound *held = (struct fab_sound *)sound;
    if (held != NULL) {
        atomic_fetch_add(&held->references, 1);
    }
    return held;
}

void fab_sound_release(struct fab_sound *sound)
{
    if (sound != NULL && atomic_fetch_sub(&sound->references, 1) == 1) {
        free(sound);
    }
}

bool fab_sound_same(const struct fab_sound *a, const struct fab_sound *b)
{
    return a == b || (a != NULL && b != NULL && a->hash == b->hash);
}

size_t fab_sound_read(const struct fab_sound *sound, struct fab_sound_cursor *cursor, bool loop,
                      int16_t *frames, size_t count)
{
    if (sound->length == 0) {
        struct fab_error unused; /* the same bytes have opened before */
        if (cursor->stream == NULL) {
            cursor->stream = fab_stream_open(sound->content, sound->size, &unused);
        }
        return cursor->stream != NULL ? fab_stream_read(cursor->stream, loop, frames, count) : 0;
    }
    size_t done = 0;
    while (done < count && cursor->frame < sound->length) {
        const size_t left = sound->length - cursor->frame;
        const size_t run = count - done < left ? count - done : left;
        memcpy(&frames[2 * done], &sound->content[cursor->frame * FRAME_BYTES], run * FRAME_BYTES);
        done += run;
        cursor->frame = loop && run == left ? 0 : cursor->frame + run;
    }
    return done;
}

void fab_sound_rewind(struct fab_sound_cursor *cursor)
{
    fab_stream_close(cursor->stream);
    *cursor = (struct fab_sound_cursor){0};
}
