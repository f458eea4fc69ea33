#include "listener.h"

#include <errno.h>
#include <netinet/in.h>
#include <sys/socket.h>
#include <unistd.h>

enum { FIRST_PORT = 5900, LAST_PORT = 5999, BACKLOG = 8 };

static int listen_at(const void *address, socklen_t size)
{
    const int family = ((const struct sockaddr *)address)->sa_family;
    const int fd = socket(family, SOCK_STREAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0);
    const int on = 1;
    if (fd >= 0 &&
        (setsockopt(fd, SOL_SOCKET, SO_REUSEADDR, &on, sizeof on) != 0 ||
         bind(fd, (const struct sockaddr *)address, size) != 0 || listen(fd, BACKLOG) != 0)) {
        const int reason = errno;
        close(fd);
        errno = reason;
        return -1;
    }
    return fd;
}

int32_t listen_on_loopback(int sockets[LISTENER_COUNT], struct fab_error *error)
{
    for (int32_t port = FIRST_PORT; port <= LAST_PORT; port++) {
        const struct sockaddr_in four = {.sin_family = AF_INET,
                                         .sin_port = htons((uint16_t)port),
                                         .sin_addr = {htonl(INADDR_LOOPBACK)}};
        const struct sockaddr_in6 six = {.sin6_family = AF_INET6,
                                         .sin6_port = four.sin_port,
                                         .sin6_addr = IN6ADDR_LOOPBACK_INIT};
        sockets[0] = listen_at(&four, sizeof four);
        if (sockets[0] >= 0) {
            sockets[1] = listen_at(&six, sizeof six);
            if (sockets[1] >= 0 || errno != EADDRINUSE) {
                return port;
            }
            close(sockets[0]);
        } else if (errno != EADDRINUSE) {
            fab_fail_errno(error, "cannot listen for VNC on 127.0.0.1");
            return -1;
        }
    }
    fab_fail(error, "cannot listen for VNC: ports %d to %d are all taken", FIRST_PORT, LAST_PORT);
    return -1;
}
