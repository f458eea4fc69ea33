#include "save/weeding.h"

#include "base/file.h"
#include "save/slots.h"

#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

/* Weeding opens every file, so the gap between these numbers makes it rare. */
enum { NEWEST_KEPT = 20, OLDER_KEPT = 80, MOST_AUTOSAVES = 120 };

struct autosave {
    const struct fab_slot *slot;
    struct stat status;
    struct fab_lineage lineage;
    uint64_t fingerprint;
    bool continued; /* another one goes on from it */
};

static bool examine(const struct fab_game *game, const struct fab_slot *slot,
                    struct autosave *autosave)
{
    *autosave = (struct autosave){.slot = slot};
    struct fab_error unused;
    struct fab_path path;
    struct fab_bytes save = {0};
    const bool sound = fab_slot_path(game, slot->name, &path, &unused) &&
                       stat(path.text, &autosave->status) == 0 &&
                       fab_slot_read(game, slot->name, &path, &save, &unused) &&
                       fab_save_verify(game, path.text, save, &autosave->lineage, &unused);
    autosave->fingerprint = sound ? fab_save_fingerprint(save) : 0;
    free(save.bytes);
    return sound;
}

static int by_worth(const void *left, const void *right)
{
    const struct autosave *a = left;
    const struct autosave *b = right;
    if (a->continued != b->continued) {
        return a->continued - b->continued;
    }
    if (a->lineage.played != b->lineage.played) {
        return a->lineage.played > b->lineage.played ? -1 : 1;
    }
    return (a->slot > b->slot) - (a->slot < b->slot);
}

/* A copy of the game that is still running may have saved there since. */
static void delete_if_unchanged(const struct fab_game *game, const struct autosave *autosave)
{
    struct fab_error unused;
    struct fab_path path;
    struct stat status;
    if (fab_slot_path(game, autosave->slot->name, &path, &unused) &&
        stat(path.text, &status) == 0 && status.st_ino == autosave->status.st_ino &&
        status.st_mtime == autosave->status.st_mtime) {
        unlink(path.text);
    }
}

static void weed(const struct fab_game *game, const struct fab_slot *slots, size_t slot_count,
                 struct autosave *autosaves)
{
    size_t count = 0;
    for (size_t i = 0; i < slot_count; i++) {
        count += examine(game, &slots[i], &autosaves[count]);
    }
    if (count <= NEWEST_KEPT + OLDER_KEPT) {
        return;
    }
    for (size_t i = 0; i < count; i++) {
        for (size_t heir = 0; heir < i; heir++) {
            autosaves[i].continued |= autosaves[heir].lineage.continues == autosaves[i].fingerprint;
        }
    }
    qsort(autosaves + NEWEST_KEPT, count - NEWEST_KEPT, sizeof *autosaves, by_worth);

    struct fab_error unused;
    const int lock = fab_lock_saves(game, &unused);
    if (lock >= 0) {
        for (size_t i = NEWEST_KEPT + OLDER_KEPT; i < count; i++) {
            delete_if_unchanged(game, &autosaves[i]);
        }
        close(lock);
    }
}

void fab_weed_autosaves(const struct fab_game *game)
{
    fab_output_sweep(fab_saves_folder(game).text);
    /* A folder with more than this is worked off over several calls. */
    const size_t capacity = 4 * (size_t)MOST_AUTOSAVES;
    struct fab_slot *slots = calloc(capacity, sizeof *slots);
    struct autosave *autosaves = calloc(capacity, sizeof *autosaves);
    const size_t count = slots != NULL ? fab_find_autosaves(game, slots, capacity) : 0;
    if (autosaves != NULL && count > MOST_AUTOSAVES) {
        weed(game, slots, count, autosaves);
    }
    free(autosaves);
    free(slots);
}
