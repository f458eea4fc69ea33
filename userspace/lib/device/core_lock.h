/* The lock on a board's core: an flock on its UIO device. A holder that can do without the core,
 * such as the menu, offers it, and lets go when another process asks. */
#ifndef DEVICE_CORE_LOCK_H
#define DEVICE_CORE_LOCK_H

#include <fabricade/error.h>

/** Take the lock, waiting only if the holder offers the core. A failure names the holder. */
bool fab_core_lock(int device, const char *core, struct fab_error *error);

/** A descriptor through which this process may offer a core; -1 if there is no such device. */
int fab_core_open_offer(const char *core);

/** Say whether this process holds the core and would let go. */
void fab_core_offer(int offer, bool offering);

/** Whether another process is asking for the core, or using it. */
bool fab_core_is_wanted(int offer);

#endif
