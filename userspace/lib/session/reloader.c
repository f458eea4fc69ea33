#include "session/reloader.h"

#include "base/thread.h"
#include "data/watcher.h"

#include <stdlib.h>
#include <sys/eventfd.h>
#include <unistd.h>

/* Files that never stop changing must not hold a reload off for ever. */
enum { MOST_RETRIES = 3 };

struct fab_reloader {
    const struct fab_game *game;
    const char *folder;
    struct fab_watcher *watcher;
    pthread_t thread;

    pthread_mutex_t loading; /* guards the next two */
    struct fab_loader *last_good;
    bool last_failed;

    pthread_mutex_t handover; /* guards the next three, and is never held for long */
    bool waiting;
    struct fab_reload result;
    int ready;
};

static struct fab_reload load(struct fab_reloader *reloader)
{
    struct fab_reload reload;
    reload.succeeded = fab_assets_load(&reload.assets, reloader->game, reloader->folder,
                                       reloader->last_good, &reload.error);
    return reload;
}

static void hand_over(struct fab_reloader *reloader, struct fab_reload *reload)
{
    reloader->last_failed = !reload->succeeded;
    if (reload->succeeded) {
        fab_loader_free(reloader->last_good);
        reloader->last_good = fab_loader_retain(reload->assets.loader);
    } else {
        fab_loader_free(reload->assets.loader);
        reload->assets = (struct fab_assets){0};
    }
    pthread_mutex_lock(&reloader->handover);
    struct fab_loader *untaken = reloader->waiting ? reloader->result.assets.loader : NULL;
    reloader->result = *reload;
    reloader->waiting = true;
    eventfd_write(reloader->ready, 1);
    pthread_mutex_unlock(&reloader->handover);
    fab_loader_free(untaken);
}

static void *watch_and_load(void *argument)
{
    struct fab_reloader *reloader = argument;
    for (int32_t retries = 0; fab_watcher_wait(reloader->watcher);) {
        pthread_mutex_lock(&reloader->loading);
        struct fab_reload reload = load(reloader);
        struct fab_loader *loader = reload.assets.loader;
        const bool torn = fab_watcher_stirred(reloader->watcher) && retries < MOST_RETRIES;
        const bool same =
            reload.succeeded && !reloader->last_failed &&
            fab_loader_fingerprint(loader) == fab_loader_fingerprint(reloader->last_good);
        retries = torn ? retries + 1 : 0;
        if (loader != NULL) {
            fab_loader_retain(loader);
        }
        if (torn || same) {
            fab_loader_free(loader);
        } else {
            hand_over(reloader, &reload);
        }
        pthread_mutex_unlock(&reloader->loading);
        if (loader != NULL) {
            fab_watcher_follow(reloader->watcher, loader);
            fab_loader_free(loader);
        }
    }
    return NULL;
}

struct fab_reloader *fab_reloader_open(const struct fab_game *game, const char *folder, bool watch,
                                       struct fab_assets *assets, struct fab_error *error)
{
    struct fab_reloader *reloader = malloc(sizeof *reloader);
    if (reloader == NULL) {
        fab_fail_errno(error, "%s", folder);
        return NULL;
    }
    struct fab_error unwatched;
    struct fab_watcher *watcher = watch ? fab_watcher_open(folder, &unwatched) : NULL;
    *reloader = (struct fab_reloader){
        .game = game,
        .folder = folder,
        .loading = PTHREAD_MUTEX_INITIALIZER,
        .handover = PTHREAD_MUTEX_INITIALIZER,
        .ready = eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK),
    };
    const bool loaded = fab_assets_load(assets, game, folder, NULL, error);
    reloader->last_good = assets->loader;
    if (!loaded) {
        fab_watcher_close(watcher);
        fab_reloader_close(reloader);
        return NULL;
    }
    fab_loader_retain(assets->loader);
    if (watcher != NULL) {
        fab_watcher_follow(watcher, assets->loader);
        reloader->watcher = watcher;
        if (!fab_start_thread(&reloader->thread, watch_and_load, reloader, &unwatched)) {
            fab_watcher_close(watcher);
            reloader->watcher = NULL;
        }
    }
    if (watch && reloader->watcher == NULL) {
        fab_notice("%s; `fabricade ctl reload` still works", unwatched.message);
    }
    return reloader;
}

void fab_reloader_close(struct fab_reloader *reloader)
{
    if (reloader == NULL) {
        return;
    }
    if (reloader->watcher != NULL) {
        fab_watcher_stop(reloader->watcher);
        pthread_join(reloader->thread, NULL);
        fab_watcher_close(reloader->watcher);
    }
    fab_loader_free(reloader->waiting ? reloader->result.assets.loader : NULL);
    fab_loader_free(reloader->last_good);
    close(reloader->ready);
    free(reloader);
}

int fab_reloader_descriptor(const struct fab_reloader *reloader)
{
    return reloader->ready;
}

bool fab_reloader_take(struct fab_reloader *reloader, struct fab_reload *reload)
{
    pthread_mutex_lock(&reloader->handover);
    const bool waiting = reloader->waiting;
    if (waiting) {
        eventfd_t count;
        eventfd_read(reloader->ready, &count);
        *reload = reloader->result;
        reloader->waiting = false;
    }
    pthread_mutex_unlock(&reloader->handover);
    return waiting;
}

void fab_reloader_force(struct fab_reloader *reloader)
{
    pthread_mutex_lock(&reloader->loading);
    struct fab_reload reload = load(reloader);
    hand_over(reloader, &reload);
    pthread_mutex_unlock(&reloader->loading);
}
