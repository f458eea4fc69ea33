#include "data/watcher.h"

#include "base/command.h"
#include "base/list.h"

#include <dirent.h>
#include <errno.h>
#include <libgen.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <sys/eventfd.h>
#include <sys/inotify.h>
#include <unistd.h>

enum {
    EVENTS = IN_CLOSE_WRITE | IN_MOVED_TO | IN_MOVED_FROM | IN_CREATE | IN_DELETE | IN_ATTRIB |
             IN_MOVE_SELF | IN_ONLYDIR,
    DEEPEST_FOLDER = 8,
    QUIET_MS = 4,
    /* Editors and git take a file away before they write the new one. Loading in between would
     * show an error, or carry the player out of a level that seems to have gone. */
    QUIET_WHILE_GONE_MS = 200,
    LONGEST_DELAY_MS = 1000,
    MOST_GONE = 16,
};

/* A name that matters in a watched folder; "" stands for every name that is not hidden. */
struct interest {
    int watch;
    char name[];
};

struct fab_watcher {
    int inotify;
    int stop;
    struct fab_path folder;
    struct fab_list interests;
    bool stirred;
    bool ran_out;                       /* of watches, and said so */
    char gone[MOST_GONE][NAME_MAX + 1]; /* taken away or made, and not yet written */
    size_t gone_count;
};

static bool matters(const struct fab_watcher *watcher, int watch, const char *name)
{
    for (size_t i = 0; i < watcher->interests.count; i++) {
        const struct interest *interest = watcher->interests.items[i];
        if (interest->watch == watch &&
            (interest->name[0] == '\0' ? name[0] != '.' : strcmp(interest->name, name) == 0)) {
            return true;
        }
    }
    return false;
}

/* inotify reports its own limits as a full disk and as too many files. */
static const char *explain(int reason)
{
    return reason == ENOSPC   ? "the limit fs.inotify.max_user_watches is reached"
           : reason == EMFILE ? "the limit fs.inotify.max_user_instances or `ulimit -n` is reached"
                              : strerror(reason);
}

static bool watch_name(struct fab_watcher *watcher, const char *folder, const char *name)
{
    const int watch = inotify_add_watch(watcher->inotify, folder, EVENTS);
    if (watch < 0 && errno == ENOSPC && watcher->interests.count > 0 && !watcher->ran_out) {
        watcher->ran_out = true;
        fab_notice("%s: changes there will be missed: %s", folder, explain(ENOSPC));
    }
    if (watch >= 0 && !matters(watcher, watch, name)) {
        struct interest *interest = malloc(sizeof *interest + strlen(name) + 1);
        if (!fab_list_add(&watcher->interests, interest)) {
            free(interest);
            return false;
        }
        interest->watch = watch;
        memcpy(interest->name, name, strlen(name) + 1);
    }
    return watch >= 0;
}

static void forget_watch(struct fab_watcher *watcher, int watch)
{
    struct fab_list *list = &watcher->interests;
    for (size_t i = list->count; i-- > 0;) {
        if (((struct interest *)list->items[i])->watch == watch) {
            free(list->items[i]);
            list->items[i] = list->items[--list->count];
        }
    }
}

/* While a path's folder is missing, the nearest one above it is watched for its return. */
static void watch_path(struct fab_watcher *watcher, const char *path)
{
    struct fab_path wanted = fab_path("%s", path);
    for (bool climbed = false;; climbed = true) {
        struct fab_path copies[] = {wanted, wanted};
        const char *folder = dirname(copies[0].text);
        if (watch_name(watcher, folder, basename(copies[1].text))) {
            const bool came_meanwhile = climbed && access(wanted.text, F_OK) == 0;
            watcher->stirred |= came_meanwhile;
            return;
        }
        if (errno != ENOENT || strcmp(folder, wanted.text) == 0) {
            return;
        }
        wanted = fab_path("%s", folder);
    }
}

static bool watch_tree(struct fab_watcher *watcher, const char *folder, int32_t depth)
{
    if (!watch_name(watcher, folder, "")) {
        return false;
    }
    DIR *entries = depth < DEEPEST_FOLDER ? opendir(folder) : NULL;
    for (const struct dirent *entry; entries != NULL && (entry = readdir(entries)) != NULL;) {
        if (entry->d_name[0] != '.' && (entry->d_type == DT_DIR || entry->d_type == DT_UNKNOWN)) {
            watch_tree(watcher, fab_path("%s/%s", folder, entry->d_name).text, depth + 1);
        }
    }
    if (entries != NULL) {
        closedir(entries);
    }
    return true;
}

struct fab_watcher *fab_watcher_open(const char *folder, struct fab_error *error)
{
    struct fab_watcher *watcher = calloc(1, sizeof *watcher);
    if (watcher != NULL) {
        watcher->folder = fab_path("%s", folder);
        watcher->stop = eventfd(0, EFD_CLOEXEC);
        watcher->inotify = inotify_init1(IN_NONBLOCK | IN_CLOEXEC);
        if (watcher->stop >= 0 && watcher->inotify >= 0 && watch_tree(watcher, folder, 0)) {
            /* The folder itself may be replaced. */
            watch_path(watcher, folder);
            return watcher;
        }
    }
    fab_fail(error, "%s: cannot watch for changes: %s", folder, explain(errno));
    fab_watcher_close(watcher);
    return NULL;
}

void fab_watcher_close(struct fab_watcher *watcher)
{
    if (watcher != NULL) {
        close(watcher->inotify);
        close(watcher->stop);
        fab_list_clear(&watcher->interests, free);
    }
    free(watcher);
}

void fab_watcher_follow(struct fab_watcher *watcher, const struct fab_loader *loader)
{
    const char *path;
    for (size_t i = 0; (path = fab_loader_listed_folder(loader, i)) != NULL; i++) {
        watch_name(watcher, path, "");
    }
    for (size_t i = 0; (path = fab_loader_file(loader, i)) != NULL; i++) {
        struct fab_path real;
        watch_path(watcher, path);
        if (realpath(path, real.text) != NULL) {
            watch_path(watcher, real.text);
        }
    }
}

static void track_gone(struct fab_watcher *watcher, const struct inotify_event *event)
{
    size_t at = 0;
    while (at < watcher->gone_count && strcmp(watcher->gone[at], event->name) != 0) {
        at++;
    }
    if (event->mask & (IN_CLOSE_WRITE | IN_MOVED_TO)) {
        if (at < watcher->gone_count) {
            memmove(watcher->gone[at], watcher->gone[--watcher->gone_count], NAME_MAX + 1);
        }
    } else if (!(event->mask & IN_ATTRIB) && at == watcher->gone_count && at < MOST_GONE) {
        snprintf(watcher->gone[watcher->gone_count++], NAME_MAX + 1, "%s", event->name);
    }
}

/* Editors' own files come and go at every save, and no game reads them. */
static bool is_scratch(const char *name)
{
    const char *suffix = strrchr(name, '.');
    return suffix == NULL || strchr(suffix, '~') != NULL || strlen(suffix) > strlen(".cells") ||
           strcmp(suffix, ".tmp") == 0 || strcmp(suffix, ".new") == 0;
}

static bool take_event(struct fab_watcher *watcher, const struct inotify_event *event)
{
    /* A watch goes with its folder, wherever that is moved. Ours are set again by name. */
    if (event->mask & IN_MOVE_SELF) {
        inotify_rm_watch(watcher->inotify, event->wd);
    }
    if (event->mask & IN_IGNORED) {
        forget_watch(watcher, event->wd);
    }
    if (event->len == 0 || !matters(watcher, event->wd, event->name)) {
        return event->mask & (IN_Q_OVERFLOW | IN_IGNORED);
    }
    if (event->mask & IN_ISDIR) {
        watch_tree(watcher, watcher->folder.text, 0);
        if (event->mask & (IN_DELETE | IN_MOVED_FROM | IN_MOVED_TO)) {
            track_gone(watcher, event);
        }
    } else if (!is_scratch(event->name)) {
        track_gone(watcher, event);
    }
    return true;
}

static bool read_events(struct fab_watcher *watcher)
{
    _Alignas(struct inotify_event) char buffer[4096];
    bool changed = false;
    for (ssize_t size; (size = read(watcher->inotify, buffer, sizeof buffer)) > 0;) {
        for (const char *at = buffer; at < buffer + size;) {
            const struct inotify_event *event = (const struct inotify_event *)at;
            changed |= take_event(watcher, event);
            at += sizeof *event + event->len;
        }
    }
    watcher->stirred |= changed;
    return changed;
}

bool fab_watcher_wait(struct fab_watcher *watcher)
{
    double first_change = fab_seconds();
    double last_change = first_change;
    for (;;) {
        const int quiet = watcher->gone_count > 0 ? QUIET_WHILE_GONE_MS : QUIET_MS;
        const double now = fab_seconds();
        const int left = quiet - (int)((now - last_change) * 1000);
        if (watcher->stirred && (left <= 0 || (now - first_change) * 1000 > LONGEST_DELAY_MS)) {
            break;
        }
        struct pollfd waits[] = {{watcher->stop, POLLIN, 0}, {watcher->inotify, POLLIN, 0}};
        if ((poll(waits, FAB_COUNT(waits), watcher->stirred ? left : -1) < 0 && errno != EINTR) ||
            waits[0].revents != 0) {
            return false;
        }
        const bool was_stirred = watcher->stirred;
        if (read_events(watcher)) {
            last_change = fab_seconds();
            first_change = was_stirred ? first_change : last_change;
        }
    }
    watcher->stirred = false;
    watcher->gone_count = 0;
    watch_path(watcher, watcher->folder.text);
    watch_tree(watcher, watcher->folder.text, 0);
    return true;
}

bool fab_watcher_stirred(struct fab_watcher *watcher)
{
    return read_events(watcher);
}

void fab_watcher_stop(struct fab_watcher *watcher)
{
    eventfd_write(watcher->stop, 1);
}
