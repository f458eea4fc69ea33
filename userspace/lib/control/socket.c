#include "control/socket.h"

#include "base/file.h"

#include <dirent.h>
#include <errno.h>
#include <fnmatch.h>
#include <libgen.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/un.h>
#include <unistd.h>

static const char *const listener_names[] = {"screen", "headless", "menu"};

const char *fab_given_socket(void)
{
    const char *path = getenv("FABRICADE_SOCKET");
    return path != NULL && path[0] != '\0' ? path : NULL;
}

bool fab_runtime_folder(struct fab_path *folder, struct fab_error *error)
{
    /* After `su`, the variable may still name another user's folder. */
    const char *base = getenv("XDG_RUNTIME_DIR");
    struct stat status;
    const bool usable =
        base != NULL && base[0] == '/' && stat(base, &status) == 0 && status.st_uid == geteuid();
    *folder = usable ? fab_path("%s/fabricade", base) : fab_path("/tmp/fabricade-%u", geteuid());
    if ((mkdir(folder->text, 0700) != 0 && errno != EEXIST) || lstat(folder->text, &status) != 0) {
        return fab_fail_errno(error, "%s", folder->text);
    }
    return (S_ISDIR(status.st_mode) && status.st_uid == geteuid() && !(status.st_mode & 077)) ||
           fab_fail(error, "%s: is not a folder that only you can enter; remove it", folder->text);
}

static int open_socket(const char *path, int flags, struct sockaddr_un *address,
                       struct fab_error *error)
{
    *address = (struct sockaddr_un){.sun_family = AF_UNIX};
    if (strlen(path) >= sizeof address->sun_path) {
        errno = ENAMETOOLONG;
        fab_fail(error, "%s: a socket's path has at most %zu bytes", path,
                 sizeof address->sun_path - 1);
        return -1;
    }
    memcpy(address->sun_path, path, strlen(path) + 1);
    const int fd = socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC | flags, 0);
    if (fd < 0) {
        fab_fail_errno(error, "%s", path);
    }
    return fd;
}

static int connect_with(const char *path, int flags, struct fab_error *error)
{
    struct sockaddr_un address;
    const int fd = open_socket(path, flags, &address, error);
    if (fd < 0 || connect(fd, (const struct sockaddr *)&address, sizeof address) == 0) {
        return fd;
    }
    const int reason = errno;
    fab_fail_errno(error, "%s: no game is running there", path);
    close(fd);
    errno = reason;
    return -1;
}

int fab_socket_connect(const char *path, struct fab_error *error)
{
    return connect_with(path, 0, error);
}

static void remove_if_dead(const char *path)
{
    struct stat status;
    struct fab_error unused;
    if (lstat(path, &status) == 0 && S_ISSOCK(status.st_mode)) {
        const int fd = connect_with(path, SOCK_NONBLOCK, &unused);
        if (fd >= 0) {
            close(fd);
        } else if (errno == ECONNREFUSED) {
            unlink(path);
        }
    }
}

/* Call `visit` for each socket of the runtime folder whose name matches. */
static void each_socket(const char *folder, const char *pattern,
                        void (*visit)(const char *path, void *context), void *context)
{
    DIR *listing = opendir(folder);
    if (listing == NULL) {
        return;
    }
    const struct fab_path names = fab_path("%s.sock", pattern);
    for (const struct dirent *entry; (entry = readdir(listing)) != NULL;) {
        if (fnmatch(names.text, entry->d_name, 0) == 0) {
            visit(fab_path("%s/%s", folder, entry->d_name).text, context);
        }
    }
    closedir(listing);
}

static void sweep(const char *path, void *context)
{
    (void)context;
    remove_if_dead(path);
}

static int bind_and_listen(const char *path, struct fab_error *error)
{
    struct sockaddr_un address;
    const int fd = open_socket(path, SOCK_NONBLOCK, &address, error);
    /* Linux gives the file the socket's own mode, so it is never open to others. */
    if (fd < 0 || (fchmod(fd, 0600) == 0 &&
                   bind(fd, (const struct sockaddr *)&address, sizeof address) == 0 &&
                   listen(fd, SOMAXCONN) == 0)) {
        return fd;
    }
    if (errno == EADDRINUSE) {
        fab_fail(error, "%s: is in use by a running game, or is not a socket", path);
    } else {
        fab_fail_errno(error, "%s", path);
    }
    close(fd);
    return -1;
}

int fab_socket_listen(enum fab_listener listener, struct fab_path *path, struct fab_error *error)
{
    struct fab_path folder;
    const char *given = fab_given_socket();
    if (given == NULL && !fab_runtime_folder(&folder, error)) {
        return -1;
    }
    *path = given != NULL
                ? fab_path("%s", given)
                : fab_path("%s/%s-%d.sock", folder.text, listener_names[listener], (int)getpid());

    /* Between its bind and its listen, a live game's socket looks dead. */
    struct fab_path parent = *path;
    struct fab_error unused;
    const int lock = fab_lock_folder(dirname(parent.text), &unused);
    if (given != NULL) {
        remove_if_dead(given);
    } else {
        each_socket(folder.text, "*", sweep, NULL);
    }
    const int fd = bind_and_listen(path->text, error);
    if (lock >= 0) {
        close(lock);
    }
    return fd;
}

struct choice {
    int fd;
    double made;
};

static void prefer_newest(const char *path, void *context)
{
    struct choice *choice = context;
    struct stat status;
    struct fab_error unused;
    if (stat(path, &status) != 0) {
        return;
    }
    const double made = (double)status.st_mtim.tv_sec + (double)status.st_mtim.tv_nsec * 1e-9;
    const int fd = made >= choice->made ? fab_socket_connect(path, &unused) : -1;
    if (fd >= 0) {
        if (choice->fd >= 0) {
            close(choice->fd);
        }
        *choice = (struct choice){fd, made};
    }
}

int fab_socket_find(int32_t pid, struct fab_error *error)
{
    struct fab_path folder;
    if (pid == 0 && fab_given_socket() != NULL) {
        return fab_socket_connect(fab_given_socket(), error);
    }
    if (!fab_runtime_folder(&folder, error)) {
        return -1;
    }
    struct choice choice = {-1, 0};
    for (size_t i = 0; i < FAB_COUNT(listener_names) && choice.fd < 0; i++) {
        const struct fab_path pattern = pid != 0 ? fab_path("%s-%d", listener_names[i], pid)
                                                 : fab_path("%s-*", listener_names[i]);
        each_socket(folder.text, pattern.text, prefer_newest, &choice);
    }
    if (choice.fd < 0) {
        fab_fail(error, "no %sgame is running; start one with `fabricade play GAME --detach`",
                 pid != 0 ? "such " : "");
    }
    return choice.fd;
}

json_t *fab_socket_ask(const char *path, const char *request, int32_t seconds,
                       struct fab_error *error)
{
    const int fd = fab_socket_connect(path, error);
    if (fd < 0) {
        return NULL;
    }
    const struct timeval patience = {.tv_sec = seconds};
    setsockopt(fd, SOL_SOCKET, SO_RCVTIMEO, &patience, sizeof patience);
    const struct fab_path line = fab_path("%s\n", request);
    json_t *answer = send(fd, line.text, strlen(line.text), MSG_NOSIGNAL) > 0
                         ? json_loadfd(fd, JSON_DISABLE_EOF_CHECK, NULL)
                         : NULL;
    close(fd);
    if (answer == NULL) {
        fab_fail(error, "%s: the game there does not answer", path);
    }
    return answer;
}
