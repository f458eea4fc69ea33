/* A game and the login that started it. */
#ifndef PLAY_LOGIN_H
#define PLAY_LOGIN_H

#include <fabricade/error.h>

/** Go on in a new session. The calling process waits there until fab_login_let_go, or for a
 * failure, and exits to match. Call it before any thread is made. */
bool fab_login_detach(struct fab_error *error);

/** The game is up. If it has detached, release the waiting process and its streams. */
void fab_login_let_go(void);

/** Whether the game was started by an ssh connection that has since ended. Without a terminal
 *  there is no SIGHUP to say so. */
bool fab_login_has_dropped(void);

#endif
