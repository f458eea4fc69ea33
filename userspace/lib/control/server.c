#include "control/server.h"

#include "base/command.h"

#include <errno.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

struct fab_server {
    int listener;
    struct fab_path path;
    struct fab_client clients[FAB_MOST_CLIENTS];
    size_t client_count;
    size_t turn; /* who is served next */
};

struct fab_server *fab_server_open(enum fab_listener listener, struct fab_error *error)
{
    struct fab_server *server = calloc(1, sizeof *server);
    if (server == NULL) {
        fab_fail_errno(error, "the control socket");
    } else if ((server->listener = fab_socket_listen(listener, &server->path, error)) < 0) {
        free(server);
        return NULL;
    }
    return server;
}

static void drop_client(struct fab_server *server, size_t index)
{
    struct fab_client *client = &server->clients[index];
    close(client->fd);
    json_decref(client->watch);
    free(client->input);
    free(client->output);
    *client = server->clients[--server->client_count];
}

void fab_server_retire(struct fab_server *server)
{
    if (server != NULL && server->listener >= 0) {
        unlink(server->path.text);
        close(server->listener);
        server->listener = -1;
    }
}

void fab_server_close(struct fab_server *server)
{
    fab_server_retire(server);
    while (server != NULL && server->client_count > 0) {
        drop_client(server, server->client_count - 1);
    }
    free(server);
}

const char *fab_server_path(const struct fab_server *server)
{
    return server->path.text;
}

struct fab_client *fab_server_client(struct fab_server *server, size_t index)
{
    return server != NULL && index < server->client_count ? &server->clients[index] : NULL;
}

bool fab_client_is_behind(const struct fab_client *client)
{
    return client->output_start < client->output_end;
}

static void send_output(struct fab_client *client)
{
    const ssize_t sent = send(client->fd, client->output + client->output_start,
                              client->output_end - client->output_start, MSG_NOSIGNAL);
    if (sent >= 0) {
        client->output_start += (size_t)sent;
    } else if (errno != EAGAIN && errno != EINTR) {
        /* A script that sends and leaves still has its requests carried out. */
        client->output_start = client->output_end;
    }
}

void fab_client_answer(struct fab_client *client, json_t *answer)
{
    char *text = json_dumps(answer, JSON_COMPACT | JSON_REAL_PRECISION(15));
    json_decref(answer);
    if (!fab_client_is_behind(client)) {
        client->output_start = client->output_end = 0;
    }
    const size_t length = text != NULL ? strlen(text) : 0;
    char *output = text != NULL ? realloc(client->output, client->output_end + length + 1) : NULL;
    if (output == NULL) {
        client->gone = true;
    } else {
        client->output = output;
        *(char *)mempcpy(output + client->output_end, text, length) = '\n';
        client->output_end += length + 1;
        send_output(client);
    }
    free(text);
}

/* A full table drops whoever has been silent longest, so that idlers cannot lock the owner out. */
static void make_room(struct fab_server *server)
{
    size_t idlest = 0;
    for (size_t i = 1; i < server->client_count; i++) {
        idlest = server->clients[i].last_active < server->clients[idlest].last_active ? i : idlest;
    }
    drop_client(server, idlest);
}

static void accept_client(struct fab_server *server)
{
    const int fd = accept4(server->listener, NULL, NULL, SOCK_NONBLOCK | SOCK_CLOEXEC);
    if (fd < 0) {
        return;
    }
    struct ucred peer;
    socklen_t size = sizeof peer;
    char *input = NULL;
    if (getsockopt(fd, SOL_SOCKET, SO_PEERCRED, &peer, &size) != 0 ||
        (peer.uid != geteuid() && peer.uid != 0) ||
        (input = malloc(FAB_LONGEST_REQUEST + 1)) == NULL) {
        close(fd);
        return;
    }
    if (server->client_count == FAB_MOST_CLIENTS) {
        make_room(server);
    }
    server->clients[server->client_count++] = (struct fab_client){
        .pid = peer.pid, .fd = fd, .input = input, .last_active = fab_seconds()};
}

static char *line_end(const struct fab_client *client)
{
    return memchr(client->input + client->input_start, '\n',
                  client->input_end - client->input_start);
}

static bool wants_input(const struct fab_client *client)
{
    return !client->input_ended && line_end(client) == NULL;
}

static bool has_request(const struct fab_client *client)
{
    return !client->gone && client->until_frame == 0 && !fab_client_is_behind(client) &&
           line_end(client) != NULL;
}

static void receive_input(struct fab_client *client)
{
    client->input_end -= client->input_start;
    memmove(client->input, client->input + client->input_start, client->input_end);
    client->input_start = 0;
    const ssize_t got = recv(client->fd, client->input + client->input_end,
                             FAB_LONGEST_REQUEST - client->input_end, 0);
    if (got > 0) {
        client->input_end += (size_t)got;
        client->last_active = fab_seconds();
    } else if (got == 0 || (errno != EAGAIN && errno != EINTR)) {
        client->input_ended = true;
        if (client->input_end > 0) {
            client->input[client->input_end++] = '\n';
        }
    }
    if (client->input_end == FAB_LONGEST_REQUEST && line_end(client) == NULL) {
        fab_client_answer(
            client, json_pack("{so}", "error",
                              json_sprintf("a request has at most %d bytes", FAB_LONGEST_REQUEST)));
        client->gone = true;
    }
}

static void drop_finished(struct fab_server *server)
{
    for (size_t i = server->client_count; i-- > 0;) {
        const struct fab_client *client = &server->clients[i];
        const bool owed = client->until_frame != 0 || client->watch != NULL ||
                          fab_client_is_behind(client) || line_end(client) != NULL;
        if (client->gone || (client->input_ended && !owed)) {
            drop_client(server, i);
        }
    }
}

/* Wait for the sockets and move their bytes. False if `wake` or a signal ended the wait. */
static bool exchange(struct fab_server *server, double seconds, int wake)
{
    struct pollfd waits[FAB_MOST_CLIENTS + 2];
    const size_t count = server->client_count;
    for (size_t i = 0; i < count; i++) {
        const struct fab_client *client = &server->clients[i];
        waits[i] = (struct pollfd){client->fd, 0, 0};
        waits[i].events |= wants_input(client) ? POLLIN : 0;
        waits[i].events |= fab_client_is_behind(client) ? POLLOUT : 0;
        seconds = has_request(client) ? 0 : seconds;
    }
    waits[count] = (struct pollfd){server->listener, POLLIN, 0};
    waits[count + 1] = (struct pollfd){wake, POLLIN, 0};
    const struct timespec timeout = {.tv_nsec = (long)(seconds < 0.5 ? seconds * 1e9 : 5e8)};
    if (ppoll(waits, count + 2, &timeout, NULL) < 0) {
        return false;
    }
    for (size_t i = 0; i < count; i++) {
        struct fab_client *client = &server->clients[i];
        if (waits[i].revents != 0 && fab_client_is_behind(client)) {
            send_output(client);
        }
        if (waits[i].revents != 0 && wants_input(client)) {
            receive_input(client);
        } else if ((waits[i].revents & (POLLHUP | POLLERR)) && line_end(client) == NULL) {
            client->gone = true;
        }
    }
    if (waits[count].revents != 0) {
        accept_client(server);
    }
    return waits[count + 1].revents == 0;
}

void fab_server_serve(struct fab_server *server, double deadline, int wake,
                      fab_request_handler *handler, void *context)
{
    bool going;
    do {
        drop_finished(server);
        const double left = deadline - fab_seconds();
        going = exchange(server, left > 0 ? left : 0, wake);
        for (size_t served = 0; served < server->client_count; served++) {
            struct fab_client *client = &server->clients[server->turn++ % server->client_count];
            if (has_request(client)) {
                char *request = client->input + client->input_start;
                char *end = line_end(client);
                *end = '\0';
                client->input_start = (size_t)(end + 1 - client->input);
                if (!handler(context, client, request) || fab_seconds() >= deadline) {
                    return;
                }
            }
        }
    } while (going && fab_seconds() < deadline);
}
