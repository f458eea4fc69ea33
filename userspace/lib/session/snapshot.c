#include "session/snapshot.h"

#include <stdlib.h>
#include <string.h>

size_t fab_buffer_count(const struct fab_game *game)
{
    size_t count = 0;
    while (game->buffers != NULL && count < FAB_MOST_BUFFERS && game->buffers[count].name != NULL) {
        count++;
    }
    return count;
}

size_t fab_snapshot_size(const struct fab_session *session)
{
    const struct fab_game *game = session->game;
    size_t size = sizeof(struct fab_snapshot) + game->state->size;
    for (size_t i = 0; i < fab_buffer_count(game); i++) {
        size += game->buffers[i].size(&session->play);
    }
    return (size + _Alignof(max_align_t) - 1) & -_Alignof(max_align_t);
}

void fab_snapshot_take(const struct fab_session *session, struct fab_snapshot *snapshot)
{
    const struct fab_game *game = session->game;
    *snapshot = (struct fab_snapshot){.size = fab_snapshot_size(session), .seed = session->seed};
    uint8_t *at = mempcpy(snapshot->bytes, session->play.state, game->state->size);
    for (size_t i = 0; i < fab_buffer_count(game); i++) {
        snapshot->buffer_sizes[i] = game->buffers[i].size(&session->play);
        game->buffers[i].read(&session->play, at);
        at += snapshot->buffer_sizes[i];
    }
}

struct fab_snapshot *fab_snapshot_create(const struct fab_session *session, struct fab_error *error)
{
    struct fab_snapshot *snapshot = malloc(fab_snapshot_size(session));
    if (snapshot == NULL) {
        fab_fail_errno(error, "cannot copy the game's state");
    } else {
        fab_snapshot_take(session, snapshot);
    }
    return snapshot;
}

bool fab_snapshot_restore(struct fab_session *session, const struct fab_snapshot *snapshot,
                          struct fab_error *error)
{
    const struct fab_game *game = session->game;
    session->seed = snapshot->seed;
    memcpy(session->play.state, snapshot->bytes, game->state->size);
    const uint8_t *at = snapshot->bytes + game->state->size;
    for (size_t i = 0; i < fab_buffer_count(game); i++) {
        if (!game->buffers[i].write(&session->play, at, snapshot->buffer_sizes[i], error)) {
            return fab_fail(error, "%s: %s", game->buffers[i].name, error->message);
        }
        at += snapshot->buffer_sizes[i];
    }
    return true;
}
