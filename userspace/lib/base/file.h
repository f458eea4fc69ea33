/* Whole files, in and out. "-" is standard input or output. */
#ifndef BASE_FILE_H
#define BASE_FILE_H

#include <fabricade/error.h>
#include <stddef.h>
#include <stdio.h>

/** A file's bytes with a NUL after them, for the caller to free. More than `limit` is refused. */
char *fab_read_file(const char *path, size_t limit, size_t *size, struct fab_error *error);

/** Take bytes as UTF-8 text: step over a byte order mark, and refuse UTF-16 by name. */
bool fab_take_text(const char *path, const char **bytes, size_t *size, struct fab_error *error);

/** Both of the above. */
char *fab_read_text(const char *path, size_t limit, size_t *size, struct fab_error *error);

/** A file that appears whole or not at all. Write to `stream`, then commit or discard. */
struct fab_output {
    FILE *stream;
    char *path;
    char *temporary; /* NULL where the path is a pipe or a device */
};

/** Fails at once if the file could not be written, so open it before long work. */
bool fab_output_open(struct fab_output *output, const char *path, struct fab_error *error);

/** Put the file in place, durably. On failure what was there before is still there. */
bool fab_output_commit(struct fab_output *output, struct fab_error *error);

/** Give the file up. Harmless on one that is zeroed or already committed. */
void fab_output_discard(struct fab_output *output);

/** Delete what processes that were killed in mid-write have left in a folder. */
void fab_output_sweep(const char *folder);

/** Open, write and commit. */
bool fab_write_file(const char *path, const void *bytes, size_t size, struct fab_error *error);

/** Make a folder and any that lead to it. */
bool fab_make_folders(const char *path, struct fab_error *error);

/** Wait until no other process has a folder locked. Hold the lock from reading a file there to
 *  replacing it. The result is a descriptor to close, or -1. */
int fab_lock_folder(const char *path, struct fab_error *error);

/** Whether a name is one or more letters, digits, - and _, and so is safe in any path. */
bool fab_is_plain_name(const char *name);

/** Whether a name ends in a suffix such as ".png", in any case. */
bool fab_has_suffix(const char *name, const char *suffix);

/** False if the name promises a picture, film or sound of another kind than `suffix`. */
bool fab_check_suffix(const char *name, const char *suffix, struct fab_error *error);

#endif
