/* The places in the lesson that drawing and the pointer must agree on. */
#ifndef FLAPPY_LAYOUT_H
#define FLAPPY_LAYOUT_H

#include <fabricade/draw.h>

enum {
    FIELD_WIDTH = 312, /* the board of lanes and charts takes the rest of the screen */
    MARGIN = 10,
    WINDOW_WIDTH = 71,
    WINDOW_HEIGHT = 84,
};

/* These two are in the board's coordinates. */

static inline struct fab_rect pace_button(int32_t pace)
{
    return (struct fab_rect){MARGIN + pace * 104, 6, 101, 24};
}

/** A lane's window, with its rim and its caption. */
static inline struct fab_rect lane_card(int32_t lane)
{
    return (struct fab_rect){MARGIN + lane % 4 * (WINDOW_WIDTH + 7),
                             64 + lane / 4 * (WINDOW_HEIGHT + 22), WINDOW_WIDTH + 4,
                             WINDOW_HEIGHT + 16};
}

#endif
