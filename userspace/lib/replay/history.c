#include "replay/history.h"

#include "session/snapshot.h"

#include <stdlib.h>
#include <string.h>

enum {
    SNAPSHOT_INTERVAL = 120, /* so that fewer than one frame in a hundred pays for one */
    INPUT_CAPACITY = 2048,
    MARK_CAPACITY = 2048,
    SNAPSHOTS_HELD = 32, /* 17 span the longest rewind; the rest are for edits and going back */
    LEAST_MEMORY = 1 << 20,
    MOST_MEMORY = 15 << 20, /* a game has 32 MB in all on the board */
};

_Static_assert(FAB_LONGEST_REWIND + SNAPSHOT_INTERVAL < INPUT_CAPACITY, "inputs span a rewind");

/* A snapshot of the session before update number `time`. */
struct mark {
    int64_t time;
    size_t offset;
    size_t size;
};

struct fab_history {
    int64_t now;
    int64_t furthest; /* the greatest that `now` has been, which says what inputs are left */
    bool edited;
    uint8_t *memory; /* a ring of snapshots */
    size_t memory_size;
    struct mark marks[MARK_CAPACITY];
    size_t first_mark;
    size_t mark_count;
    struct fab_input inputs[INPUT_CAPACITY];
};

struct fab_history *fab_history_create(void)
{
    return calloc(1, sizeof(struct fab_history));
}

void fab_history_free(struct fab_history *history)
{
    if (history != NULL) {
        free(history->memory);
    }
    free(history);
}

static struct mark *mark_at(struct fab_history *history, size_t index)
{
    return &history->marks[(history->first_mark + index) % MARK_CAPACITY];
}

static struct mark *newest(struct fab_history *history)
{
    return mark_at(history, history->mark_count - 1);
}

static void grow_for(struct fab_history *history, size_t snapshot_size)
{
    size_t wanted = LEAST_MEMORY;
    while (wanted < MOST_MEMORY && wanted / SNAPSHOTS_HELD < snapshot_size) {
        wanted += LEAST_MEMORY;
    }
    uint8_t *memory = wanted > history->memory_size ? realloc(history->memory, wanted) : NULL;
    if (memory != NULL) {
        /* Touched now, so that no later frame waits for pages and memory use stays level. */
        explicit_bzero(memory + history->memory_size, wanted - history->memory_size);
        history->memory = memory;
        history->memory_size = wanted;
    }
}

static void take_snapshot(struct fab_history *history, const struct fab_session *session)
{
    const size_t size = fab_snapshot_size(session);
    history->edited = false;
    if (size <= MOST_MEMORY) {
        grow_for(history, size);
    }
    if (size > history->memory_size) {
        history->mark_count = 0;
        return;
    }
    if (history->mark_count > 0 && newest(history)->time == history->now) {
        history->mark_count--;
    }
    /* Whatever lies between the newest snapshot's end and this one's is overwritten or skipped. */
    const size_t from =
        history->mark_count > 0 ? newest(history)->offset + newest(history)->size : 0;
    const bool wraps = from + size > history->memory_size;
    const size_t offset = wraps ? 0 : from;
    while (history->mark_count > 0) {
        const size_t oldest = mark_at(history, 0)->offset;
        const bool in_the_way =
            wraps ? oldest >= from || oldest < size : oldest >= from && oldest < from + size;
        if (!in_the_way && history->mark_count < MARK_CAPACITY) {
            break;
        }
        history->first_mark++;
        history->mark_count--;
    }
    *mark_at(history, history->mark_count++) = (struct mark){history->now, offset, size};
    fab_snapshot_take(session, (struct fab_snapshot *)(history->memory + offset));
}

void fab_history_add(struct fab_history *history, const struct fab_session *session,
                     const struct fab_input *input)
{
    if (history->edited || history->mark_count == 0 ||
        history->now - newest(history)->time >= SNAPSHOT_INTERVAL) {
        take_snapshot(history, session);
    }
    history->inputs[history->now++ % INPUT_CAPACITY] = *input;
    history->furthest = history->now > history->furthest ? history->now : history->furthest;
}

void fab_history_note_edit(struct fab_history *history)
{
    history->edited = true;
}

static void replay_to(struct fab_history *history, struct fab_session *session, int64_t target)
{
    /* A held button asks for the moment just before this one next. Snapshots at half, a quarter,
     * an eighth of the way from the target keep each of those replays short. */
    int64_t halfway = (history->now + target) / 2;
    while (history->now < target) {
        fab_session_update(session, &history->inputs[history->now++ % INPUT_CAPACITY]);
        if (history->now == halfway && target - halfway > 2) {
            take_snapshot(history, session);
            halfway = (halfway + target) / 2;
        }
    }
}

int32_t fab_history_rewind(struct fab_history *history, struct fab_session *session,
                           int32_t updates)
{
    if (history->mark_count == 0) {
        return 0;
    }
    const int64_t from = history->now;
    int64_t earliest = history->furthest - FAB_LONGEST_REWIND;
    earliest = mark_at(history, 0)->time > earliest ? mark_at(history, 0)->time : earliest;
    const int64_t target = from - updates > earliest ? from - updates : earliest;
    if (target >= from) {
        return 0;
    }
    while (newest(history)->time > target) {
        history->mark_count--;
    }
    struct fab_error error;
    if (!fab_snapshot_restore(
            session, (const struct fab_snapshot *)(history->memory + newest(history)->offset),
            &error)) {
        fab_abandon(&session->play, &error);
        return 0;
    }
    /* The data may have been edited since. */
    fab_session_settle(session);
    history->now = newest(history)->time;
    history->edited = false;
    replay_to(history, session, target);
    session->effects.sound_count = 0;
    session->effects.autosave = false;
    return (int32_t)(from - target);
}
