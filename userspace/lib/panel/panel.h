/* A picture of the board's keys, switches, LEDs and digits, worked by the pointer. It is painted
 * over a copy of the frame, so the game's own picture and hash never hold it. */
#ifndef PANEL_PANEL_H
#define PANEL_PANEL_H

#include "input/mapper.h"
#include "panel/lights.h"

#include <fabricade/image.h>

/** Zero it and set `mapper` and `lights`. */
struct fab_panel {
    struct fab_mapper *mapper;
    struct fab_lights lights;
    bool visible;

    struct fab_image *art; /* loaded when it is first shown */
    int32_t x, y;
    int32_t pointer_x, pointer_y;
    uint64_t switches;     /* a bit for each control */
    bool has_click;        /* the click that is down began on the panel */
    enum fab_control part; /* what that click is on; FAB_CONTROL_COUNT for the bare board */
};

/** Show or hide it. The switches stay as they are. */
void fab_panel_toggle(struct fab_panel *panel);

/** Let it see each event in turn; true if the event was for the panel and not the game. */
bool fab_panel_take(struct fab_panel *panel, const struct fab_event *event);

void fab_panel_show(struct fab_panel *panel, const struct fab_lights *lights);

/** Paint a visible panel on a 640x480 picture. */
void fab_panel_paint(const struct fab_panel *panel, uint32_t *picture);

void fab_panel_release(struct fab_panel *panel);

#endif
