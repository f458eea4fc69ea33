/* Waits for a data folder to change, however the change arrives. */
#ifndef DATA_WATCHER_H
#define DATA_WATCHER_H

#include "data/loader.h"

struct fab_watcher;

/** Watch a folder and all below it. Open it before the first load, so that nothing is missed. */
struct fab_watcher *fab_watcher_open(const char *folder, struct fab_error *error);
void fab_watcher_close(struct fab_watcher *watcher);

/** Also watch the files and folders that a load read through links or outside the folder. */
void fab_watcher_follow(struct fab_watcher *watcher, const struct fab_loader *loader);

/** Block until files have changed and then been quiet for a moment. False once stopped. */
bool fab_watcher_wait(struct fab_watcher *watcher);

/** Whether files have changed again since that wait, in which case the next one ends soon. */
bool fab_watcher_stirred(struct fab_watcher *watcher);

/** End the wait, from another thread. */
void fab_watcher_stop(struct fab_watcher *watcher);

#endif
