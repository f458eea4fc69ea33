/* The save file: one Zstandard frame with a checksum, holding a line of JSON and then the buffers.
 * docs/saves.md describes it. */
#ifndef SAVE_FORMAT_H
#define SAVE_FORMAT_H

#include "session/snapshot.h"

enum { FAB_SAVE_VERSION = 1, FAB_LARGEST_SAVE = 160 << 20 };

struct fab_bytes {
    uint8_t *bytes; /* for the holder to free */
    size_t size;
};

/** It touches no session, so another thread may call it. */
bool fab_save_encode(const struct fab_game *game, const struct fab_snapshot *snapshot,
                     struct fab_bytes *save, struct fab_error *error);

/** Whether these bytes are a whole save of this game, and its lineage. `name` begins each message.
 */
bool fab_save_verify(const struct fab_game *game, const char *name, struct fab_bytes save,
                     struct fab_lineage *lineage, struct fab_error *error);

uint64_t fab_save_fingerprint(struct fab_bytes save);

/** Put a save into a session, or change nothing. Kept fields that this session has already
 *  changed stay as they are. */
bool fab_save_restore(struct fab_session *session, const char *name, struct fab_bytes save,
                      struct fab_error *error);

#endif
