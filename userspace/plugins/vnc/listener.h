/* Listening sockets that only this machine can reach. */
#ifndef VNC_LISTENER_H
#define VNC_LISTENER_H

#include <fabricade/error.h>
#include <stdint.h>

enum { LISTENER_COUNT = 2 };

/** Listen on 127.0.0.1 and ::1, at the first port from 5900 that is free on both, and return it;
 *  -1 on failure. On a machine without IPv6 the second socket is -1. */
int32_t listen_on_loopback(int sockets[LISTENER_COUNT], struct fab_error *error);

#endif
