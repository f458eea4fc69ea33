/* The window display. It scales into the window's own surface, because starting OpenGL would take
 * longer, and more memory, than all the rest of a game. */
#include "display/display.h"
#include "display/scale.h"
#include "gamepads.h"

#include <fabricade/numbers.h>
#include <stdlib.h>

/* Room that a desktop's bars and the window's frame may need. */
enum { DESKTOP_MARGIN = 64 };

struct window {
    struct fab_display display;
    SDL_Window *handle;
    bool border_is_stale;
};

static void point(struct window *window, int32_t x, int32_t y)
{
    int width, height;
    SDL_GetWindowSize(window->handle, &width, &height);
    const struct fab_rect area = fab_picture_area(width, height);
    const int32_t scale = area.width / FAB_SCREEN_WIDTH;
    fab_mapper_point(window->display.mapper, fab_floor_div(x - area.x, scale),
                     fab_floor_div(y - area.y, scale), false);
}

/* SDL's scan codes are USB usages. It releases every key when the window loses the keyboard. */
static void handle_key(struct window *window, const SDL_KeyboardEvent *event)
{
    const fab_key key = fab_key_from_usb_usage(event->keysym.scancode);
    if (key != FAB_FULL_SCREEN_KEY) {
        fab_mapper_key(window->display.mapper, window, key, event->state == SDL_PRESSED);
    } else if (event->state == SDL_PRESSED && event->repeat == 0) {
        const bool full = (SDL_GetWindowFlags(window->handle) & SDL_WINDOW_FULLSCREEN) != 0;
        SDL_SetWindowFullscreen(window->handle, full ? 0 : SDL_WINDOW_FULLSCREEN_DESKTOP);
    }
}

static void handle_button(struct window *window, const SDL_MouseButtonEvent *event)
{
    static const fab_key buttons[] = {
        [SDL_BUTTON_LEFT] = BTN_LEFT,   [SDL_BUTTON_MIDDLE] = BTN_MIDDLE,
        [SDL_BUTTON_RIGHT] = BTN_RIGHT, [SDL_BUTTON_X1] = BTN_SIDE,
        [SDL_BUTTON_X2] = BTN_EXTRA,
    };
    if (event->button < FAB_COUNT(buttons)) {
        point(window, event->x, event->y);
        fab_mapper_key(window->display.mapper, window, buttons[event->button],
                       event->state == SDL_PRESSED);
    }
}

static void handle_event(struct window *window, const SDL_Event *event)
{
    struct fab_mapper *mapper = window->display.mapper;
    switch (event->type) {
    case SDL_QUIT:
        fab_mapper_signal(mapper, FAB_EVENT_QUIT);
        break;
    case SDL_WINDOWEVENT:
        if (event->window.event == SDL_WINDOWEVENT_EXPOSED ||
            event->window.event == SDL_WINDOWEVENT_SIZE_CHANGED) {
            window->border_is_stale = true;
            fab_mapper_signal(mapper, FAB_EVENT_REDRAW);
        }
        break;
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        handle_key(window, &event->key);
        break;
    case SDL_MOUSEMOTION:
        point(window, event->motion.x, event->motion.y);
        break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        handle_button(window, &event->button);
        break;
    case SDL_MOUSEWHEEL:
        if (event->wheel.y != 0) {
            fab_mapper_tap(mapper, window, event->wheel.y > 0 ? FAB_WHEEL_UP : FAB_WHEEL_DOWN);
        }
        break;
    default:
        gamepads_handle(mapper, event);
        break;
    }
}

static void window_poll(struct fab_display *display)
{
    SDL_Event event;
    while (SDL_PollEvent(&event) != 0) {
        handle_event((struct window *)display, &event);
    }
}

static bool window_show(struct fab_display *display, const uint32_t *pixels,
                        struct fab_error *error)
{
    struct window *window = (struct window *)display;
    SDL_Surface *surface = SDL_GetWindowSurface(window->handle);
    if (surface == NULL) {
        return fab_fail(error, "cannot draw in the window: %s", SDL_GetError());
    }
    if (surface->format->format != SDL_PIXELFORMAT_XRGB8888) {
        return fab_fail(error, "the window needs a desktop in 24-bit colour; try --display vnc");
    }
    const struct fab_rect area = fab_picture_area(surface->w, surface->h);
    SDL_Rect changed = surface->clip_rect;
    if (window->border_is_stale) {
        window->border_is_stale = false;
        SDL_FillRect(surface, NULL, 0);
    } else {
        SDL_IntersectRect(&(SDL_Rect){area.x, area.y, area.width, area.height}, &surface->clip_rect,
                          &changed);
    }
    fab_scale_picture(pixels, &(struct fab_surface){surface->pixels, surface->w, surface->h,
                                                    surface->pitch / (int32_t)sizeof *pixels});
    return SDL_UpdateWindowSurfaceRects(window->handle, &changed, 1) == 0 ||
           fab_fail(error, "cannot draw in the window: %s", SDL_GetError());
}

static void window_close(struct fab_display *display)
{
    SDL_Quit();
    free(display);
}

static SDL_Window *create_window(const char *title)
{
    /* Left to itself SDL would take over signals, and with no desktop open an invisible window. */
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    SDL_SetHint(SDL_HINT_VIDEODRIVER, "x11,wayland");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    SDL_SetHint(SDL_HINT_GAMECONTROLLER_USE_BUTTON_LABELS, "0");
    SDL_Rect desktop;
    if (SDL_Init(SDL_INIT_VIDEO | SDL_INIT_GAMECONTROLLER) != 0 ||
        SDL_GetDisplayUsableBounds(0, &desktop) != 0) {
        return NULL;
    }
    /* On Wayland, SDL has no other way than OpenGL. */
    if (strcmp(SDL_GetCurrentVideoDriver(), "wayland") != 0) {
        SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    }
    SDL_StopTextInput();
    const struct fab_rect size = fab_picture_area(desktop.w, desktop.h - DESKTOP_MARGIN);
    return SDL_CreateWindow(title, SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, size.width,
                            size.height, SDL_WINDOW_RESIZABLE);
}

struct fab_display *fab_window_open(struct fab_mapper *mapper, const char *title,
                                    struct fab_error *error)
{
    struct window *window = malloc(sizeof *window);
    if (window == NULL) {
        fab_fail(error, "out of memory");
        return NULL;
    }
    *window = (struct window){
        .display = {.mapper = mapper,
                    .poll = window_poll,
                    .show = window_show,
                    .close = window_close},
        .handle = create_window(title),
        .border_is_stale = true,
    };
    if (window->handle == NULL) {
        fab_fail(error, "cannot open a window (%s); with no desktop, try --display vnc",
                 SDL_GetError());
        window_close(&window->display);
        return NULL;
    }
    SDL_SetWindowMinimumSize(window->handle, FAB_SCREEN_WIDTH, FAB_SCREEN_HEIGHT);
    return &window->display;
}
