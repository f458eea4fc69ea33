/* A game's folder of saves: named slots and autosaves. */
#ifndef SAVE_SLOTS_H
#define SAVE_SLOTS_H

#include "base/paths.h"
#include "save/format.h"

enum { FAB_LONGEST_SLOT = 48 };

struct fab_slot {
    char name[FAB_LONGEST_SLOT + 1];
};

struct fab_path fab_saves_folder(const struct fab_game *game);

/** Make that folder, and keep other copies of the game out of it until the descriptor is closed.
 *  The result is -1 on failure. */
int fab_lock_saves(const struct fab_game *game, struct fab_error *error);

/** Rename a file that cannot be opened, and report it with the cause that `error` brings. */
bool fab_move_aside(const char *path, struct fab_error *error);

/** Whether a slot's name is a file's path: it has a '/' or ends in ".save". */
bool fab_slot_is_path(const char *slot);

/** The file of a slot. "auto" is the newest autosave. */
bool fab_slot_path(const struct fab_game *game, const char *slot, struct fab_path *path,
                   struct fab_error *error);

/** A save's bytes, for the caller to free. */
bool fab_slot_read(const struct fab_game *game, const char *slot, struct fab_path *path,
                   struct fab_bytes *save, struct fab_error *error);

/** Write a snapshot to a slot. A file there that this game cannot open is moved aside and
 *  reported, not overwritten. Another thread may call this. */
bool fab_slot_write(const struct fab_game *game, const char *slot,
                    const struct fab_snapshot *snapshot, struct fab_path *path,
                    struct fab_error *error);

/** The newest autosaves, newest first; the result is how many. */
size_t fab_find_autosaves(const struct fab_game *game, struct fab_slot *slots, size_t capacity);

/** A name that is newer than every autosave, and that no other run will choose. */
struct fab_slot fab_new_autosave(const struct fab_game *game);

#endif
