/* Who holds a display. A newcomer asks the holder, through its socket, to save and leave. */
#ifndef CONTROL_SCREEN_LOCK_H
#define CONTROL_SCREEN_LOCK_H

#include <fabricade/error.h>

/** Take a display, named as in "drm", and return the lock's descriptor or -1. It fails if the
 *  holder will not go, as when it cannot save. Closing the descriptor lets go.
 *  A `patient` caller asks nobody, and waits for as long as it takes or until interrupted. */
int fab_screen_lock_take(const char *display, bool patient, struct fab_error *error);

/** Tell newcomers where to ask. */
void fab_screen_lock_sign(int lock, const char *socket_path);

#endif
