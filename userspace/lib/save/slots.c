#include "save/slots.h"

#include "base/file.h"

#include <dirent.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static const char suffix[] = ".save";
static const char autosave_prefix[] = "auto-";

struct fab_path fab_saves_folder(const struct fab_game *game)
{
    return fab_path("%s/%s", fab_data_home().text, game->name);
}

int fab_lock_saves(const struct fab_game *game, struct fab_error *error)
{
    const struct fab_path folder = fab_saves_folder(game);
    return fab_make_folders(folder.text, error) ? fab_lock_folder(folder.text, error) : -1;
}

bool fab_slot_is_path(const char *slot)
{
    return strchr(slot, '/') != NULL || fab_has_suffix(slot, suffix);
}

static int is_autosave(const struct dirent *entry)
{
    return strncmp(entry->d_name, autosave_prefix, strlen(autosave_prefix)) == 0 &&
           fab_has_suffix(entry->d_name, suffix) &&
           strlen(entry->d_name) - strlen(suffix) <= FAB_LONGEST_SLOT;
}

size_t fab_find_autosaves(const struct fab_game *game, struct fab_slot *slots, size_t capacity)
{
    /* By number and not by time: the board has no clock that runs while it is off. */
    struct dirent **entries = NULL;
    size_t found = 0;
    for (int i = scandir(fab_saves_folder(game).text, &entries, is_autosave, versionsort);
         i-- > 0;) {
        const char *name = entries[i]->d_name;
        if (found < capacity) {
            snprintf(slots[found++].name, sizeof slots->name, "%.*s",
                     (int)(strlen(name) - strlen(suffix)), name);
        }
        free(entries[i]);
    }
    free(entries);
    return found;
}

struct fab_slot fab_new_autosave(const struct fab_game *game)
{
    struct fab_slot slot;
    const uint64_t last = fab_find_autosaves(game, &slot, 1) == 1
                              ? strtoull(slot.name + strlen(autosave_prefix), NULL, 10)
                              : 0;
    snprintf(slot.name, sizeof slot.name, "%s%llu-%08x", autosave_prefix,
             (unsigned long long)last + 1, arc4random());
    return slot;
}

bool fab_slot_path(const struct fab_game *game, const char *slot, struct fab_path *path,
                   struct fab_error *error)
{
    struct fab_slot newest;
    if (fab_slot_is_path(slot)) {
        *path = fab_path("%s", slot);
        return true;
    }
    if (strcmp(slot, "auto") == 0) {
        if (fab_find_autosaves(game, &newest, 1) == 0) {
            return fab_fail(error, "%s: there is no autosave yet", fab_saves_folder(game).text);
        }
        slot = newest.name;
    }
    if (!fab_is_plain_name(slot) || strlen(slot) > FAB_LONGEST_SLOT) {
        return fab_fail(error, "'%s' is no slot: use up to %d letters, digits, - and _", slot,
                        FAB_LONGEST_SLOT);
    }
    *path = fab_path("%s/%s%s", fab_saves_folder(game).text, slot, suffix);
    return true;
}

bool fab_slot_read(const struct fab_game *game, const char *slot, struct fab_path *path,
                   struct fab_bytes *save, struct fab_error *error)
{
    *save = (struct fab_bytes){0};
    if (strcmp(slot, "-") == 0) {
        *path = fab_path("-");
    } else if (!fab_slot_path(game, slot, path, error)) {
        return false;
    }
    save->bytes = (uint8_t *)fab_read_file(path->text, FAB_LARGEST_SAVE, &save->size, error);
    return save->bytes != NULL;
}

bool fab_move_aside(const char *path, struct fab_error *error)
{
    const struct fab_error damage = *error;
    const struct fab_path aside = fab_path("%s.kept-%08x", path, arc4random());
    if (rename(path, aside.text) != 0) {
        return fab_fail_errno(error, "%s, and cannot be moved aside", damage.message);
    }
    fab_notice("%s; it is kept as %s", damage.message, aside.text);
    return true;
}

static bool clear_the_way(const struct fab_game *game, const char *path, struct fab_error *error)
{
    struct stat status;
    if (stat(path, &status) != 0 || !S_ISREG(status.st_mode)) {
        return true;
    }
    struct fab_bytes old;
    struct fab_lineage unused;
    old.bytes = (uint8_t *)fab_read_file(path, FAB_LARGEST_SAVE, &old.size, error);
    const bool sound = old.bytes != NULL && fab_save_verify(game, path, old, &unused, error);
    free(old.bytes);
    return sound || fab_move_aside(path, error);
}

bool fab_slot_write(const struct fab_game *game, const char *slot,
                    const struct fab_snapshot *snapshot, struct fab_path *path,
                    struct fab_error *error)
{
    struct fab_bytes save = {0};
    int lock = -1;
    const bool written = fab_slot_path(game, slot, path, error) &&
                         fab_save_encode(game, snapshot, &save, error) &&
                         (fab_slot_is_path(slot) || (lock = fab_lock_saves(game, error)) >= 0) &&
                         clear_the_way(game, path->text, error) &&
                         fab_write_file(path->text, save.bytes, save.size, error);
    if (lock >= 0) {
        close(lock);
    }
    free(save.bytes);
    return written;
}
