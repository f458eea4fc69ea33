/* The course of a game, from the title through the levels to the ending. */
#ifndef PLATFORMER_FLOW_H
#define PLATFORMER_FLOW_H

#include "boss.h"

#include <fabricade/input.h>

enum {
    SNUFFED_FRAMES = 70,
    CLEARED_FRAMES = 200,
    PATIENCE_FRAMES = 45, /* a card cannot be dismissed sooner, by a jump meant for the level */
};

/** Where the title's list of modes is, for the pointer. */
extern const struct fab_rect mode_list_area;

void flow_show_title(struct world *world);

/** Begin a new game in a level. */
void flow_begin(struct world *world, enum mode mode, const struct level *level);

void flow_update(struct world *world, const struct fab_input *input);

/** Make the state fit the data. Setting `level` from outside begins that level. */
void flow_settle(struct world *world);

#endif
