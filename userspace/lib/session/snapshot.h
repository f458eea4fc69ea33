/* A session's state and buffers as plain bytes: quick to take, and good within this process only.
 */
#ifndef SESSION_SNAPSHOT_H
#define SESSION_SNAPSHOT_H

#include "session/session.h"

enum { FAB_MOST_BUFFERS = 8 };

/** What an autosave says of its past, by which old ones are weeded out. All zeros in the rest. */
struct fab_lineage {
    int64_t played;     /* frames, with those of the autosaves that it goes on from */
    uint64_t continues; /* the fingerprint of the save that was loaded */
};

struct fab_snapshot {
    size_t size; /* of all this */
    uint32_t seed;
    struct fab_lineage lineage;
    size_t buffer_sizes[FAB_MOST_BUFFERS];
    _Alignas(max_align_t) uint8_t bytes[]; /* the state, then each buffer */
};

size_t fab_buffer_count(const struct fab_game *game);

/** The bytes that a snapshot would take now: a multiple of its alignment. */
size_t fab_snapshot_size(const struct fab_session *session);

void fab_snapshot_take(const struct fab_session *session, struct fab_snapshot *snapshot);

/** The same into new memory, for the caller to free. */
struct fab_snapshot *fab_snapshot_create(const struct fab_session *session,
                                         struct fab_error *error);

/** It fails, half done, if the game refuses a buffer. */
bool fab_snapshot_restore(struct fab_session *session, const struct fab_snapshot *snapshot,
                          struct fab_error *error);

#endif
