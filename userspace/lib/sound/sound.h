/* Effects and music, from any file that libsndfile reads. A sound never changes once made, and
 * every call here is thread-safe. */
#ifndef SOUND_SOUND_H
#define SOUND_SOUND_H

#include <fabricade/error.h>
#include <stddef.h>
#include <stdint.h>

enum {
    FAB_SOUND_RATE = 48000,          /* of all that is mixed, in 16-bit stereo frames */
    FAB_SOUND_FILE_LIMIT = 64 << 20, /* bytes */
};

struct fab_sound;

/** Make a sound from a file's bytes, which the caller keeps. `name` begins each message.
 *  A short sound is decoded now; a long one stays compressed and is decoded as it plays. */
struct fab_sound *fab_sound_decode(const char *name, const void *bytes, size_t size,
                                   struct fab_error *error);

/** Take one more reference; NULL is allowed. */
struct fab_sound *fab_sound_hold(const struct fab_sound *sound);

/** Give up a reference; NULL is allowed. */
void fab_sound_release(struct fab_sound *sound);

/** Whether two sounds were made from the same bytes. Either may be NULL. */
bool fab_sound_same(const struct fab_sound *a, const struct fab_sound *b);

/** One playing of a sound, for one thread at a time. Zeroed, it is at the sound's start. */
struct fab_sound_cursor {
    size_t frame;
    struct fab_stream *stream;
};

/** Give the next frames, and return how many: fewer than `count` only at the end. */
size_t fab_sound_read(const struct fab_sound *sound, struct fab_sound_cursor *cursor, bool loop,
                      int16_t *frames, size_t count);

/** Free what a cursor holds and put it back at the start. Do so before releasing its sound. */
void fab_sound_rewind(struct fab_sound_cursor *cursor);

#endif
