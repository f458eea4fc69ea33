#include "base/folder.h"

#include "base/file.h"
#include "base/paths.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

enum { DEEPEST_FOLDER = 16, LARGEST_FILE = 256 << 20 };

static int is_not_a_dot(const struct dirent *entry)
{
    return strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0;
}

static bool copy_file(const char *from, const char *to, struct fab_error *error)
{
    size_t size;
    char *bytes = fab_read_file(from, LARGEST_FILE, &size, error);
    FILE *copy = bytes != NULL ? fopen(to, "wxe") : NULL;
    const bool written = copy != NULL && fwrite(bytes, 1, size, copy) == size;
    const bool closed = copy != NULL && fclose(copy) == 0;
    if (bytes != NULL && !(written && closed)) {
        fab_fail_errno(error, "%s: cannot write", to);
    }
    free(bytes);
    return written && closed;
}

/* With no `to` it only looks, so that a folder that cannot be copied leaves nothing behind. */
static bool copy_tree(const char *from, const char *to, int32_t depth, struct fab_error *error)
{
    struct stat status;
    if (stat(from, &status) != 0) {
        return fab_fail_errno(error, "%s", from);
    }
    if (!S_ISDIR(status.st_mode)) {
        return to == NULL || !S_ISREG(status.st_mode) || copy_file(from, to, error);
    }
    if (depth > DEEPEST_FOLDER) {
        return fab_fail(error, "%s: folders nest more than %d deep, or a link leads in a loop",
                        from, DEEPEST_FOLDER);
    }
    /* Listed before the copy is made, in case that lies inside. */
    struct dirent **entries = NULL;
    const int count = scandir(from, &entries, is_not_a_dot, alphasort);
    bool copied =
        count >= 0 ? to == NULL || fab_make_folders(to, error) : fab_fail_errno(error, "%s", from);
    for (int i = 0; i < count; i++) {
        const char *name = entries[i]->d_name;
        const struct fab_path copy = fab_path("%s/%s", to != NULL ? to : "", name);
        copied = copied &&
                 (name[0] == '.' || copy_tree(fab_path("%s/%s", from, name).text,
                                              to != NULL ? copy.text : NULL, depth + 1, error));
        free(entries[i]);
    }
    free(entries);
    return copied;
}

bool fab_copy_folder(const char *from, const char *to, struct fab_error *error)
{
    DIR *folder = opendir(to);
    if (folder == NULL && errno != ENOENT) {
        return fab_fail_errno(error, "%s", to);
    }
    bool empty = true;
    for (const struct dirent *entry; folder != NULL && (entry = readdir(folder)) != NULL;) {
        empty &= !is_not_a_dot(entry);
    }
    if (folder != NULL) {
        closedir(folder);
    }
    return empty ? copy_tree(from, NULL, 0, error) && copy_tree(from, to, 0, error)
                 : fab_fail(error, "%s: is not empty; name a new folder", to);
}
