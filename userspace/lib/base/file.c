#include "base/file.h"

#include "base/clock.h"
#include "base/interrupts.h"
#include "base/paths.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <fnmatch.h>
#include <libgen.h>
#include <poll.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#define TEMPORARY_PREFIX ".fabricade-"

/* A read goes on waiting after a caught signal, so Ctrl-C could not end it. */
static bool await_bytes(int fd)
{
    enum { POLL_MILLISECONDS = 100 };
    while (!fab_interrupted() && poll(&(struct pollfd){fd, POLLIN, 0}, 1, POLL_MILLISECONDS) == 0) {
    }
    errno = EINTR;
    return !fab_interrupted();
}

static char *read_all(int fd, const char *path, size_t limit, size_t *size, struct fab_error *error)
{
    struct stat status;
    const bool regular = fstat(fd, &status) == 0 && S_ISREG(status.st_mode);
    const bool too_large = regular && (uint64_t)status.st_size > limit;
    size_t capacity = regular ? (size_t)status.st_size + 1 : 4096;
    char *bytes = NULL;
    for (*size = 0; !too_large && *size <= limit && (regular || await_bytes(fd));) {
        if (bytes == NULL || *size == capacity) {
            capacity += bytes == NULL ? 0 : capacity;
            char *grown = realloc(bytes, capacity + 1);
            if (grown == NULL) {
                break;
            }
            bytes = grown;
        }
        const ssize_t got = read(fd, bytes + *size, capacity - *size);
        if (got == 0) {
            bytes[*size] = '\0';
            return bytes;
        }
        if (got < 0 && errno != EINTR) {
            break;
        }
        *size += got < 0 ? 0 : (size_t)got;
    }
    if (too_large || *size > limit) {
        fab_fail(error, "%s: larger than the limit of %zu bytes", path, limit);
    } else {
        fab_fail_errno(error, "%s", path);
    }
    free(bytes);
    return NULL;
}

char *fab_read_file(const char *path, size_t limit, size_t *size, struct fab_error *error)
{
    if (strcmp(path, "-") == 0) {
        return read_all(STDIN_FILENO, "standard input", limit, size, error);
    }
    const int fd = open(path, O_RDONLY | O_CLOEXEC);
    if (fd < 0) {
        fab_fail_errno(error, "%s", path);
        return NULL;
    }
    char *bytes = read_all(fd, path, limit, size, error);
    close(fd);
    return bytes;
}

bool fab_take_text(const char *path, const char **bytes, size_t *size, struct fab_error *error)
{
    static const char mark[] = "\xEF\xBB\xBF";
    if (memchr(*bytes, '\0', *size) != NULL) {
        return fab_fail(error, "%s: is UTF-16 or not text; save it as UTF-8", path);
    }
    if (*size >= strlen(mark) && memcmp(*bytes, mark, strlen(mark)) == 0) {
        *bytes += strlen(mark);
        *size -= strlen(mark);
    }
    return true;
}

char *fab_read_text(const char *path, size_t limit, size_t *size, struct fab_error *error)
{
    char *bytes = fab_read_file(path, limit, size, error);
    const char *text = bytes;
    if (bytes == NULL || !fab_take_text(path, &text, size, error)) {
        free(bytes);
        return NULL;
    }
    return memmove(bytes, text, *size + 1);
}

static FILE *open_beside(struct fab_output *output, const struct stat *existing)
{
    static atomic_uint serial;
    struct fab_path copy = fab_path("%s", output->path);
    const char *folder = dirname(copy.text);
    int fd = -1;
    do {
        free(output->temporary);
        output->temporary = strdup(
            fab_path("%s/" TEMPORARY_PREFIX "%d-%u.tmp", folder, (int)getpid(), serial++).text);
        if (output->temporary == NULL) {
            return NULL;
        }
        fd = open(output->temporary, O_RDWR | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    } while (fd < 0 && errno == EEXIST);
    if (fd >= 0 && existing != NULL) {
        fchmod(fd, existing->st_mode & 0777);
    }
    return fd < 0 ? NULL : fdopen(fd, "w+");
}

bool fab_output_open(struct fab_output *output, const char *path, struct fab_error *error)
{
    struct stat status;
    const bool exists = stat(path, &status) == 0;
    /* Only the rename would find these out, after all the work. */
    if (!exists && (errno != ENOENT || path[0] == '\0' || fab_has_suffix(path, "/"))) {
        *output = (struct fab_output){0};
        return fab_fail_errno(error, "%s: cannot write", path[0] != '\0' ? path : "''");
    }
    const bool in_place = exists && !S_ISREG(status.st_mode);
    /* Resolved, so that a link goes on pointing at the new file. */
    *output =
        (struct fab_output){.path = exists && !in_place ? realpath(path, NULL) : strdup(path)};
    if (output->path != NULL) {
        if (strcmp(path, "-") == 0) {
            output->stream = stdout;
        } else if (in_place) {
            output->stream = fopen(path, "we");
        } else if (!exists || access(path, W_OK) == 0) {
            output->stream = open_beside(output, exists ? &status : NULL);
        }
    }
    if (output->stream == NULL) {
        fab_fail_errno(error, "%s: cannot write", path);
        fab_output_discard(output);
        return false;
    }
    return true;
}

/* A rename outlasts a power cut only once its folder is on the disk. */
static bool sync_folder_of(const char *path)
{
    struct fab_path folder = fab_path("%s", path);
    const int fd = open(dirname(folder.text), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (fd < 0) {
        return errno == EACCES;
    }
    const bool synced = fsync(fd) == 0 || errno == EINVAL;
    close(fd);
    return synced;
}

bool fab_output_commit(struct fab_output *output, struct fab_error *error)
{
    bool written = fflush(output->stream) == 0 && !ferror(output->stream);
    if (written && output->temporary != NULL) {
        written = fsync(fileno(output->stream)) == 0 &&
                  rename(output->temporary, output->path) == 0 && sync_folder_of(output->path);
    }
    if (!written) {
        fab_fail_errno(error, "%s: cannot write", output->path);
    }
    fab_output_discard(output);
    return written;
}

void fab_output_discard(struct fab_output *output)
{
    if (output->stream != NULL && output->stream != stdout) {
        fclose(output->stream);
    }
    if (output->temporary != NULL) {
        unlink(output->temporary);
    }
    free(output->temporary);
    free(output->path);
    *output = (struct fab_output){0};
}

void fab_output_sweep(const char *folder)
{
    DIR *listing = opendir(folder);
    if (listing == NULL) {
        return;
    }
    for (const struct dirent *entry; (entry = readdir(listing)) != NULL;) {
        if (fnmatch(TEMPORARY_PREFIX "[1-9]*-*.tmp", entry->d_name, 0) == 0 &&
            kill((pid_t)strtol(entry->d_name + strlen(TEMPORARY_PREFIX), NULL, 10), 0) != 0 &&
            errno == ESRCH) {
            unlinkat(dirfd(listing), entry->d_name, 0);
        }
    }
    closedir(listing);
}

bool fab_write_file(const char *path, const void *bytes, size_t size, struct fab_error *error)
{
    struct fab_output output;
    if (!fab_output_open(&output, path, error)) {
        return false;
    }
    fwrite(bytes, 1, size, output.stream);
    return fab_output_commit(&output, error);
}

bool fab_make_folders(const char *path, struct fab_error *error)
{
    struct fab_path partial = fab_path("%s/", path);
    for (char *slash = strchr(partial.text + 1, '/'); slash != NULL;
         slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        if (mkdir(partial.text, 0777) == 0) {
            sync_folder_of(partial.text);
        } else if (errno != EEXIST) {
            return fab_fail_errno(error, "%s: cannot make this folder", partial.text);
        }
        *slash = '/';
    }
    return true;
}

/* A process that is stopped while it holds the lock must not hang every other. */
static bool await_lock(int folder)
{
    enum { PATIENCE_SECONDS = 10, RETRY_MILLISECONDS = 5 };
    const double deadline = fab_seconds() + PATIENCE_SECONDS;
    /* Any other failure means a file system without locks, which is no reason not to save. */
    while (flock(folder, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
        if (fab_seconds() > deadline) {
            return false;
        }
        poll(NULL, 0, RETRY_MILLISECONDS);
    }
    return true;
}

int fab_lock_folder(const char *path, struct fab_error *error)
{
    const int folder = open(path, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (folder < 0) {
        fab_fail_errno(error, "%s", path);
    } else if (!await_lock(folder)) {
        close(folder);
        fab_fail(error, "%s: another process keeps it locked", path);
        return -1;
    }
    return folder;
}

bool fab_is_plain_name(const char *name)
{
    static const char letters[] =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_";
    return name[0] != '\0' && name[strspn(name, letters)] == '\0';
}

bool fab_has_suffix(const char *name, const char *suffix)
{
    const size_t length = strlen(name);
    return length >= strlen(suffix) && strcasecmp(name + length - strlen(suffix), suffix) == 0;
}

bool fab_check_suffix(const char *name, const char *suffix, struct fab_error *error)
{
    static const char *const media[] = {".png", ".gif", ".jpg",  ".jpeg", ".bmp", ".webp", ".mp4",
                                        ".mkv", ".avi", ".webm", ".wav",  ".mp3", ".ogg",  ".flac"};
    for (size_t i = 0; i < FAB_COUNT(media); i++) {
        if (fab_has_suffix(name, media[i]) && !fab_has_suffix(name, suffix)) {
            return fab_fail(error, "%s: only %s can be written here", name, suffix);
        }
    }
    return true;
}
