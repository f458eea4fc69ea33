/* What keys, the board and the toolbar's buttons ask for, and where those buttons are. */
#ifndef LIFE_ACTIONS_H
#define LIFE_ACTIONS_H

#include "game.h"

/* In the toolbar's order. */
enum action {
    ACTION_RUN,
    ACTION_STEP,
    ACTION_SLOWER,
    ACTION_FASTER,
    ACTION_TOOL, /* and one more for each further tool */
    ACTION_ZOOM_OUT = ACTION_TOOL + TOOLS,
    ACTION_ZOOM_IN,
    ACTION_RESTART,
    ACTION_SOW,
    ACTION_LAB,
    ACTIONS,
};

enum { TOP_BAR = 36, TOOLBAR_TOP = 444 };

struct fab_rect action_button(enum action action);

/** The button under the mouse; ACTIONS if there is none. */
enum action action_pointed_at(const struct cursor *cursor);

bool action_is_possible(const struct game *game, enum action action);

void action_do(const struct game *game, enum action action);

void action_set_speed(const struct game *game, int32_t speed);

#endif
