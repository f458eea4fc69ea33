/* A VNC server on a thread of its own. No call here waits for a viewer. */
#ifndef VNC_SERVER_H
#define VNC_SERVER_H

#include <fabricade/error.h>
#include <stddef.h>
#include <stdint.h>

enum { VIEWER_LIMIT = 8, DEED_LIMIT = 256 };

/** Something that a viewer did. */
struct deed {
    enum { DEED_KEY, DEED_POINTER, DEED_LEFT } kind;
    int32_t viewer; /* below VIEWER_LIMIT */
    uint32_t keysym;
    bool down;
    int32_t x, y;
    uint32_t buttons;
};

struct server;

struct server *server_open(const char *title, int32_t *port, struct fab_error *error);
void server_close(struct server *server);

/** Take the deeds since the last call, and return how many. If some were lost in a flood, every
 *  viewer is said to have left, so that no key sticks. */
size_t server_take_deeds(struct server *server, struct deed deeds[DEED_LIMIT]);

/** Whether someone is watching and the last frame has been taken up. */
bool server_is_ready(const struct server *server);

/** Give a ready server a 640x480 frame. */
void server_give_frame(struct server *server, const uint32_t *pixels);

#endif
