#include "panel/panel.h"

#include "base/file.h"
#include "base/paths.h"
#include "picture/png.h"

#include <fabricade/draw.h>
#include <fabricade/numbers.h>
#include <stdlib.h>
#include <string.h>

/* panel.png is three pictures, one under the other: the panel with everything off, the same with
 * everything on, and the digits 0 to 9. As on the board, parts are numbered from the right. */
enum { WIDTH = 544, HEIGHT = 76, ON_ROW = HEIGHT, DIGITS_ROW = 2 * HEIGHT, ART_LIMIT = 1 << 20 };

static struct fab_rect digit_area(int32_t place)
{
    return (struct fab_rect){146 - 26 * place, 16, 26, 40};
}

static struct fab_rect led_area(int32_t led)
{
    return (struct fab_rect){366 - 20 * led, 6, 20, 18};
}

static struct fab_rect control_area(enum fab_control control)
{
    const int32_t key = (int32_t)control - FAB_KEY0;
    const int32_t lever = (int32_t)control - FAB_SW0;
    return lever < 0 ? (struct fab_rect){498 - 34 * key, 22, 34, 48}
                     : (struct fab_rect){366 - 20 * lever, 24, 20, 46};
}

static struct fab_image *load_art(struct fab_error *error)
{
    const struct fab_path path = fab_path("%s/panel.png", fab_common_data().text);
    size_t size;
    char *bytes = fab_read_file(path.text, ART_LIMIT, &size, error);
    struct fab_image *art = bytes != NULL ? fab_png_decode(path.text, bytes, size, error) : NULL;
    free(bytes);
    if (art != NULL &&
        (art->format != FAB_INDEXED || art->width != WIDTH || art->height != 3 * HEIGHT)) {
        fab_fail(error, "%s: expected %dx%d pixels in at most 256 colours", path.text, WIDTH,
                 3 * HEIGHT);
        fab_image_free(art);
        return NULL;
    }
    return art;
}

void fab_panel_toggle(struct fab_panel *panel)
{
    struct fab_error error;
    if (panel->art == NULL) {
        panel->art = load_art(&error);
        if (panel->art == NULL) {
            fab_notice("%s", error.message);
            return;
        }
        panel->x = (FAB_SCREEN_WIDTH - WIDTH) / 2;
        panel->y = FAB_SCREEN_HEIGHT - HEIGHT - 4;
    }
    panel->visible = !panel->visible;
    fab_mapper_signal(panel->mapper, FAB_EVENT_REDRAW);
}

static bool begin_click(struct fab_panel *panel)
{
    const int32_t x = panel->pointer_x - panel->x;
    const int32_t y = panel->pointer_y - panel->y;
    if (!panel->visible || !fab_rect_holds((struct fab_rect){0, 0, WIDTH, HEIGHT}, x, y)) {
        return false;
    }
    panel->has_click = true;
    panel->part = FAB_KEY0;
    while (panel->part < FAB_CONTROL_COUNT && !fab_rect_holds(control_area(panel->part), x, y)) {
        panel->part++;
    }
    if (panel->part <= FAB_KEY3) {
        fab_mapper_control(panel->mapper, panel, panel->part, true);
    } else if (panel->part <= FAB_SW9) {
        panel->switches ^= UINT64_C(1) << panel->part;
        fab_mapper_control(panel->mapper, panel, panel->part, (panel->switches >> panel->part) & 1);
    }
    return true;
}

static bool end_click(struct fab_panel *panel)
{
    const bool had_click = panel->has_click;
    if (had_click && panel->part <= FAB_KEY3) {
        fab_mapper_control(panel->mapper, panel, panel->part, false);
    }
    panel->has_click = false;
    return had_click;
}

static void follow_pointer(struct fab_panel *panel, int32_t x, int32_t y)
{
    if (panel->has_click && panel->part == FAB_CONTROL_COUNT) {
        panel->x = fab_clamp(panel->x + x - panel->pointer_x, 0, FAB_SCREEN_WIDTH - WIDTH);
        panel->y = fab_clamp(panel->y + y - panel->pointer_y, 0, FAB_SCREEN_HEIGHT - HEIGHT);
        fab_mapper_signal(panel->mapper, FAB_EVENT_REDRAW);
    }
    panel->pointer_x = x;
    panel->pointer_y = y;
}

bool fab_panel_take(struct fab_panel *panel, const struct fab_event *event)
{
    if (event->kind == FAB_EVENT_POINTER) {
        follow_pointer(panel, event->x, event->y);
    } else if (event->kind == FAB_EVENT_PRESS || event->kind == FAB_EVENT_RELEASE) {
        if (event->control == FAB_CLICK) {
            return event->kind == FAB_EVENT_PRESS ? begin_click(panel) : end_click(panel);
        }
        if (event->control >= FAB_KEY0 && panel->visible) {
            fab_mapper_signal(panel->mapper, FAB_EVENT_REDRAW);
        }
    }
    return false;
}

void fab_panel_show(struct fab_panel *panel, const struct fab_lights *lights)
{
    if (panel->visible && memcmp(lights, &panel->lights, sizeof *lights) != 0) {
        fab_mapper_signal(panel->mapper, FAB_EVENT_REDRAW);
    }
    panel->lights = *lights;
}

/* Fill an area of the panel with the art that begins at (from_x, from_y). */
static void paint_from(const struct fab_panel *panel, uint32_t *picture, struct fab_rect area,
                       int32_t from_x, int32_t from_y)
{
    const uint8_t *from = (const uint8_t *)panel->art->pixels + from_y * WIDTH + from_x;
    uint32_t *to = &picture[(panel->y + area.y) * FAB_SCREEN_WIDTH + panel->x + area.x];
    for (int32_t y = 0; y < area.height; y++, from += WIDTH, to += FAB_SCREEN_WIDTH) {
        for (int32_t x = 0; x < area.width; x++) {
            const fab_colour colour = panel->art->palette.colours[from[x]];
            if (colour >> 24 != 0) {
                to[x] = colour & 0xFFFFFF;
            }
        }
    }
}

static void paint_on(const struct fab_panel *panel, uint32_t *picture, struct fab_rect area)
{
    paint_from(panel, picture, area, area.x, ON_ROW + area.y);
}

void fab_panel_paint(const struct fab_panel *panel, uint32_t *picture)
{
    paint_from(panel, picture, (struct fab_rect){0, 0, WIDTH, HEIGHT}, 0, 0);
    for (enum fab_control control = FAB_KEY0; control < FAB_CONTROL_COUNT; control++) {
        if ((panel->mapper->held >> control) & 1) {
            paint_on(panel, picture, control_area(control));
        }
    }
    for (int32_t led = 0; led < FAB_LED_COUNT; led++) {
        if ((panel->lights.leds >> led) & 1) {
            paint_on(panel, picture, led_area(led));
        }
    }
    for (int32_t place = 0; place < FAB_DIGIT_COUNT; place++) {
        const struct fab_rect area = digit_area(place);
        if (panel->lights.digits[place] != FAB_BLANK_DIGIT) {
            paint_from(panel, picture, area, panel->lights.digits[place] * area.width, DIGITS_ROW);
        }
    }
}

void fab_panel_release(struct fab_panel *panel)
{
    fab_image_free(panel->art);
    panel->art = NULL;
    panel->visible = false;
}
