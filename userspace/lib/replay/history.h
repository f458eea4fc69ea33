/* The recent past of a session, for rewind: snapshots under a cap on memory, and the input of each
 * update since. Going back restores a snapshot and replays from it. */
#ifndef REPLAY_HISTORY_H
#define REPLAY_HISTORY_H

#include "session/session.h"

enum { FAB_LONGEST_REWIND = 30 * FAB_FRAMES_PER_SECOND };

struct fab_history;

/** NULL when memory runs out. */
struct fab_history *fab_history_create(void);
void fab_history_free(struct fab_history *history);

/** Note the input of the update that is about to run. */
void fab_history_add(struct fab_history *history, const struct fab_session *session,
                     const struct fab_input *input);

/** Note that the session has changed in a way that replaying its input would not repeat. */
void fab_history_note_edit(struct fab_history *history);

/** Go back by up to `updates`, and return by how many. */
int32_t fab_history_rewind(struct fab_history *history, struct fab_session *session,
                           int32_t updates);

#endif
