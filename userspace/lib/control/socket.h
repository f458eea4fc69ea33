/* Control sockets: where they lie, and how to reach one. A request is a line of words, and its
 * answer is a line of JSON. */
#ifndef CONTROL_SOCKET_H
#define CONTROL_SOCKET_H

#include "base/paths.h"

#include <jansson.h>

/** Who listens. When several do, `ctl` goes to the earliest kind, and of those to the newest. */
enum fab_listener { FAB_LISTENER_SCREEN, FAB_LISTENER_HEADLESS, FAB_LISTENER_MENU };

/** $FABRICADE_SOCKET, or NULL. */
const char *fab_given_socket(void);

/** The folder of sockets and locks, made if need be. Only this user can enter it. */
bool fab_runtime_folder(struct fab_path *folder, struct fab_error *error);

/** Listen, without blocking, at $FABRICADE_SOCKET or else in that folder. A socket that a killed
 *  game left is replaced, and a live one never is. The result is a descriptor or -1. */
int fab_socket_listen(enum fab_listener listener, struct fab_path *path, struct fab_error *error);

int fab_socket_connect(const char *path, struct fab_error *error);

/** Connect to the game with this process id or, for 0, to the one that the user most likely means.
 */
int fab_socket_find(int32_t pid, struct fab_error *error);

/** Send one request and return the answer, or NULL after `seconds` with none. */
json_t *fab_socket_ask(const char *path, const char *request, int32_t seconds,
                       struct fab_error *error);

#endif
