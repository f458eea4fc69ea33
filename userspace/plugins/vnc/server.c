#include "server.h"

#include "base/thread.h"
#include "display/pointer.h"
#include "listener.h"

#include <fabricade/draw.h>
#include <fcntl.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <rfb/rfb.h>
#include <stdatomic.h>
#include <sys/eventfd.h>

enum {
    PIXELS = FAB_SCREEN_WIDTH * FAB_SCREEN_HEIGHT,
    TILE_WIDTH = 64,
    TILE_HEIGHT = 32,
    PATIENCE_MILLISECONDS = 5000, /* with a viewer that stops in mid-message */
    FIRST_FRAME_MILLISECONDS = 200,
};

struct viewer {
    struct server *server;
    rfbClientPtr client; /* NULL while the place is free */
    int socket;          /* our own copy, by which closing can cut a wait short; or -1 */
};

struct server {
    pthread_t thread;
    rfbScreenInfoPtr screen;
    char title[128];
    int listeners[LISTENER_COUNT];
    int wake;
    atomic_bool stopping;
    atomic_int viewer_count;

    pthread_mutex_t lock; /* over the sockets and the deeds */
    struct viewer viewers[VIEWER_LIMIT];
    struct deed deeds[DEED_LIMIT];
    size_t deed_count;

    atomic_bool frame_waits; /* while it is set, `frame` is the thread's */
    uint32_t frame[PIXELS];
    uint32_t served[PIXELS];
};

static void add_deed(const struct viewer *viewer, struct deed deed)
{
    struct server *server = viewer->server;
    pthread_mutex_lock(&server->lock);
    if (server->deed_count == DEED_LIMIT) {
        for (int32_t i = 0; i < VIEWER_LIMIT; i++) {
            server->deeds[i] = (struct deed){.kind = DEED_LEFT, .viewer = i};
        }
        server->deed_count = VIEWER_LIMIT;
    }
    deed.viewer = (int32_t)(viewer - server->viewers);
    server->deeds[server->deed_count++] = deed;
    pthread_mutex_unlock(&server->lock);
}

size_t server_take_deeds(struct server *server, struct deed deeds[DEED_LIMIT])
{
    pthread_mutex_lock(&server->lock);
    const size_t count = server->deed_count;
    memcpy(deeds, server->deeds, count * sizeof *deeds);
    server->deed_count = 0;
    pthread_mutex_unlock(&server->lock);
    return count;
}

static void on_key(rfbBool down, rfbKeySym keysym, rfbClientPtr client)
{
    add_deed(client->clientData, (struct deed){DEED_KEY, .keysym = keysym, .down = down != 0});
}

static void on_pointer(int buttons, int x, int y, rfbClientPtr client)
{
    add_deed(client->clientData, (struct deed){DEED_POINTER, .x = x, .y = y, .buttons = buttons});
    rfbDefaultPtrAddEvent(buttons, x, y, client);
}

static void set_socket(struct viewer *viewer, int socket)
{
    pthread_mutex_lock(&viewer->server->lock);
    if (viewer->socket >= 0) {
        close(viewer->socket);
    }
    viewer->socket = socket;
    pthread_mutex_unlock(&viewer->server->lock);
    viewer->server->viewer_count += socket >= 0 ? 1 : -1;
}

static void on_gone(rfbClientPtr client)
{
    struct viewer *viewer = client->clientData;
    add_deed(viewer, (struct deed){.kind = DEED_LEFT});
    viewer->client = NULL;
    set_socket(viewer, -1);
}

/* libvncserver looks for a WebSocket in a newcomer's first four bytes. That would let any web page
 * watch and play, and given fewer than four it spins for ever. So it meets a stand-in that says
 * "RFB ", and the viewer's socket then takes the stand-in's descriptor. */
static rfbClientPtr introduce(rfbScreenInfoPtr screen, int socket)
{
    int pair[2];
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, pair) != 0) {
        return NULL;
    }
    send(pair[1], "RFB ", 4, 0);
    rfbClientPtr client = rfbNewClient(screen, pair[0]); /* which closes it on failure */
    char greeting[sz_rfbProtocolVersionMsg];
    if (client != NULL && (read(pair[1], greeting, sizeof greeting) != sizeof greeting ||
                           dup3(socket, pair[0], O_CLOEXEC) < 0 ||
                           rfbWriteExact(client, greeting, sizeof greeting) <= 0)) {
        rfbCloseClient(client);
    }
    close(pair[1]);
    return client;
}

static void admit(struct server *server, int listener)
{
    const int fd = accept4(listener, NULL, NULL, SOCK_NONBLOCK | SOCK_CLOEXEC);
    if (fd < 0) {
        return;
    }
    struct viewer *viewer = server->viewers;
    while (viewer < &server->viewers[VIEWER_LIMIT] && viewer->client != NULL) {
        viewer++;
    }
    if (viewer == &server->viewers[VIEWER_LIMIT]) {
        close(fd);
        return;
    }
    setsockopt(fd, IPPROTO_TCP, TCP_NODELAY, &(int){1}, sizeof(int));
    /* The game sends no frames while nobody watches, so give it time for a fresh one. */
    const bool first = server->viewer_count == 0;
    set_socket(viewer, fd);
    if (first) {
        poll(&(struct pollfd){server->wake, POLLIN, 0}, 1, FIRST_FRAME_MILLISECONDS);
    }
    viewer->client = introduce(server->screen, fd);
    if (viewer->client == NULL) {
        set_socket(viewer, -1);
        return;
    }
    viewer->client->clientData = viewer;
    viewer->client->clientGoneHook = on_gone;
}

static void take_tile(struct server *server, int32_t x, int32_t y)
{
    bool changed = false;
    for (int32_t row = y; row < y + TILE_HEIGHT; row++) {
        const uint32_t *from = &server->frame[row * FAB_SCREEN_WIDTH + x];
        uint32_t *to = &server->served[row * FAB_SCREEN_WIDTH + x];
        changed = changed || memcmp(to, from, TILE_WIDTH * sizeof *to) != 0;
        if (changed) {
            memcpy(to, from, TILE_WIDTH * sizeof *to);
        }
    }
    if (changed) {
        rfbMarkRectAsModified(server->screen, x, y, x + TILE_WIDTH, y + TILE_HEIGHT);
    }
}

static void take_frame(struct server *server)
{
    for (int32_t y = 0; y < FAB_SCREEN_HEIGHT; y += TILE_HEIGHT) {
        for (int32_t x = 0; x < FAB_SCREEN_WIDTH; x += TILE_WIDTH) {
            take_tile(server, x, y);
        }
    }
    server->frame_waits = false;
}

static void *serve(void *argument)
{
    enum { WAKE = LISTENER_COUNT, FIRST_VIEWER };
    struct server *server = argument;
    while (!server->stopping) {
        struct pollfd fds[FIRST_VIEWER + VIEWER_LIMIT] = {[WAKE] = {server->wake, POLLIN, 0}};
        for (size_t i = 0; i < LISTENER_COUNT; i++) {
            fds[i] = (struct pollfd){server->listeners[i], POLLIN, 0};
        }
        for (size_t i = 0; i < VIEWER_LIMIT; i++) {
            fds[FIRST_VIEWER + i] = (struct pollfd){server->viewers[i].socket, POLLIN, 0};
        }
        poll(fds, FAB_COUNT(fds), -1);
        eventfd_t wakings;
        eventfd_read(server->wake, &wakings);
        for (size_t i = 0; i < LISTENER_COUNT; i++) {
            if (fds[i].revents != 0) {
                admit(server, server->listeners[i]);
            }
        }
        if (server->frame_waits) {
            take_frame(server);
        }
        rfbProcessEvents(server->screen, 0);
    }
    rfbShutdownServer(server->screen, TRUE);
    return NULL;
}

bool server_is_ready(const struct server *server)
{
    return server->viewer_count > 0 && !server->frame_waits;
}

void server_give_frame(struct server *server, const uint32_t *pixels)
{
    memcpy(server->frame, pixels, sizeof server->frame);
    server->frame_waits = true;
    eventfd_write(server->wake, 1);
}

static rfbCursorPtr make_cursor(void)
{
    char fill[FAB_POINTER_WIDTH * FAB_POINTER_HEIGHT];
    for (size_t i = 0; i < sizeof fill; i++) {
        fill[i] = fab_pointer_shape[i] == 'o' ? 'x' : ' ';
    }
    return rfbMakeXCursor(FAB_POINTER_WIDTH, FAB_POINTER_HEIGHT, fill, (char *)fab_pointer_shape);
}

static bool create_screen(struct server *server, struct fab_error *error)
{
    rfbLogEnable(0);
    rfbScreenInfoPtr screen =
        rfbGetScreen(NULL, NULL, FAB_SCREEN_WIDTH, FAB_SCREEN_HEIGHT, 8, 3, sizeof(uint32_t));
    if (screen == NULL) {
        return fab_fail(error, "out of memory");
    }
    screen->frameBuffer = (char *)server->served;
    screen->desktopName = server->title;
    screen->depth = screen->serverFormat.depth = 24;
    screen->serverFormat.redShift = 16;
    screen->serverFormat.blueShift = 0;
    screen->cursor = make_cursor();
    screen->port = screen->ipv6port = 0; /* it listens on nothing by itself */
    screen->alwaysShared = TRUE;
    screen->ignoreSIGPIPE = FALSE; /* the thread has it blocked */
    screen->deferUpdateTime = 0;
    screen->handleEventsEagerly = TRUE;
    screen->maxClientWait = PATIENCE_MILLISECONDS;
    screen->kbdAddEvent = on_key;
    screen->ptrAddEvent = on_pointer;
    rfbInitServer(screen);
    server->screen = screen;
    return true;
}

static void release(struct server *server)
{
    if (server->screen != NULL) {
        rfbScreenCleanup(server->screen);
    }
    const int fds[] = {server->listeners[0], server->listeners[1], server->wake};
    for (size_t i = 0; i < FAB_COUNT(fds); i++) {
        if (fds[i] >= 0) {
            close(fds[i]);
        }
    }
    free(server);
}

struct server *server_open(const char *title, int32_t *port, struct fab_error *error)
{
    struct server *server = calloc(1, sizeof *server);
    if (server == NULL) {
        fab_fail(error, "out of memory");
        return NULL;
    }
    *port = listen_on_loopback(server->listeners, error);
    if (*port < 0) {
        free(server);
        return NULL;
    }
    snprintf(server->title, sizeof server->title, "%s", title);
    pthread_mutex_init(&server->lock, NULL);
    for (size_t i = 0; i < VIEWER_LIMIT; i++) {
        server->viewers[i] = (struct viewer){.server = server, .socket = -1};
    }
    server->wake = eventfd(0, EFD_NONBLOCK | EFD_CLOEXEC);
    if (server->wake < 0) {
        fab_fail_errno(error, "cannot start VNC");
    } else if (create_screen(server, error) &&
               fab_start_thread(&server->thread, serve, server, error)) {
        return server;
    }
    release(server);
    return NULL;
}

void server_close(struct server *server)
{
    server->stopping = true;
    eventfd_write(server->wake, 1);
    pthread_mutex_lock(&server->lock);
    for (size_t i = 0; i < VIEWER_LIMIT; i++) {
        if (server->viewers[i].socket >= 0) {
            shutdown(server->viewers[i].socket, SHUT_RDWR);
        }
    }
    pthread_mutex_unlock(&server->lock);
    pthread_join(server->thread, NULL);
    release(server);
}
