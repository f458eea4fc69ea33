/* The vnc display: the game's side of the server. It skips frames that viewers cannot keep up with.
 */
#include "display/display.h"
#include "server.h"

#include <stdlib.h>

struct vnc {
    struct fab_display display;
    struct server *server;
    char sources[VIEWER_LIMIT]; /* their addresses name the viewers to the mapper */
    bool frame_missed;
};

static void apply(struct vnc *vnc, const struct deed *deed)
{
    static const fab_key buttons[] = {BTN_LEFT, BTN_MIDDLE, BTN_RIGHT, FAB_WHEEL_UP,
                                      FAB_WHEEL_DOWN};
    struct fab_mapper *mapper = vnc->display.mapper;
    const fab_source source = &vnc->sources[deed->viewer];
    switch (deed->kind) {
    case DEED_KEY:
        fab_mapper_key(mapper, source, fab_key_from_keysym(deed->keysym), deed->down);
        break;
    case DEED_POINTER:
        fab_mapper_point(mapper, deed->x, deed->y, false);
        for (size_t i = 0; i < FAB_COUNT(buttons); i++) {
            fab_mapper_key(mapper, source, buttons[i], (deed->buttons >> i) & 1);
        }
        break;
    case DEED_LEFT:
        fab_mapper_forget(mapper, source);
        break;
    }
}

static void vnc_poll(struct fab_display *display)
{
    struct vnc *vnc = (struct vnc *)display;
    struct deed deeds[DEED_LIMIT];
    const size_t count = server_take_deeds(vnc->server, deeds);
    for (size_t i = 0; i < count; i++) {
        apply(vnc, &deeds[i]);
    }
    if (vnc->frame_missed && server_is_ready(vnc->server)) {
        vnc->frame_missed = false;
        fab_mapper_signal(display->mapper, FAB_EVENT_REDRAW);
    }
}

static bool vnc_ready(struct fab_display *display)
{
    struct vnc *vnc = (struct vnc *)display;
    vnc->frame_missed = !server_is_ready(vnc->server);
    return !vnc->frame_missed;
}

static bool vnc_show(struct fab_display *display, const uint32_t *pixels, struct fab_error *error)
{
    (void)error;
    server_give_frame(((struct vnc *)display)->server, pixels);
    return true;
}

static void vnc_close(struct fab_display *display)
{
    struct vnc *vnc = (struct vnc *)display;
    server_close(vnc->server);
    for (size_t i = 0; i < VIEWER_LIMIT; i++) {
        fab_mapper_forget(display->mapper, &vnc->sources[i]);
    }
    free(vnc);
}

struct fab_display *fab_vnc_open(struct fab_mapper *mapper, const char *title, int32_t *port,
                                 struct fab_error *error)
{
    struct vnc *vnc = malloc(sizeof *vnc);
    if (vnc == NULL) {
        fab_fail(error, "out of memory");
        return NULL;
    }
    *vnc = (struct vnc){
        .display = {.mapper = mapper,
                    .poll = vnc_poll,
                    .ready = vnc_ready,
                    .show = vnc_show,
                    .close = vnc_close},
        .server = server_open(title, port, error),
        .frame_missed = true,
    };
    if (vnc->server == NULL) {
        free(vnc);
        return NULL;
    }
    return &vnc->display;
}
