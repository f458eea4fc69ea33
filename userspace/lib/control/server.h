/* The game's end of the control socket. Nothing here blocks, and each client has a bounded share
 * of time and memory, so a slow, dead or babbling one cannot stall a frame. */
#ifndef CONTROL_SERVER_H
#define CONTROL_SERVER_H

#include "control/socket.h"

#include <sys/types.h>

enum { FAB_MOST_CLIENTS = 64, FAB_LONGEST_REQUEST = 65536 };

struct fab_server;

struct fab_client {
    pid_t pid;

    /* For the handler. While `until_frame` is set, the client's next request waits. */
    int64_t until_frame;
    json_t *watch; /* a watched path and its last value; released with the client */

    /* The rest is the server's. */
    int fd;
    bool input_ended;
    bool gone;
    char *input;
    size_t input_start, input_end;
    char *output;
    size_t output_start, output_end;
    double last_active;
};

/** Handles one request, and answers it now or, by setting `until_frame`, later. It returns false to
 *  end this turn of serving. */
typedef bool fab_request_handler(void *context, struct fab_client *client, char *request);

struct fab_server *fab_server_open(enum fab_listener listener, struct fab_error *error);

/** Stop listening and remove the socket, but keep the clients. NULL is allowed, here and next. */
void fab_server_retire(struct fab_server *server);
void fab_server_close(struct fab_server *server);

const char *fab_server_path(const struct fab_server *server);

/** Serve requests until `deadline` (by fab_seconds), a signal, the handler's word, or `wake`
 *  becoming readable. Even past the deadline, one request is served. */
void fab_server_serve(struct fab_server *server, double deadline, int wake,
                      fab_request_handler *handler, void *context);

/** Each client in turn; then NULL. */
struct fab_client *fab_server_client(struct fab_server *server, size_t index);

/** Queue an answer, and release it. */
void fab_client_answer(struct fab_client *client, json_t *answer);

/** Whether the client has yet to take an earlier answer. */
bool fab_client_is_behind(const struct fab_client *client);

#endif
