/* The lab: a panel that changes the rule and the world while it runs. */
#ifndef LIFE_LAB_H
#define LIFE_LAB_H

#include "game.h"

enum lab_row {
    LAB_RULE,
    LAB_BIRTH,   /* or the trees' birth count */
    LAB_SURVIVE, /* or the squirrels' need */
    LAB_SPEED,
    LAB_SIZE,
    LAB_EDGES,
    LAB_DENSITY,
    LAB_SOW, /* from here on, the rows are buttons */
    LAB_RESTART,
    LAB_CLEAR,
    LAB_PATTERNS,
    LAB_ROWS,
};

enum { LAB_ROW_HEIGHT = 24, LAB_VALUE_X = 480, LAB_VALUE_WIDTH = 135, NEIGHBOUR_COUNTS = 9 };

#define LAB_BOX ((struct fab_rect){340, 44, 292, 392})
#define LAB_LIST ((struct fab_rect){352, 56, 268, LAB_ROWS * LAB_ROW_HEIGHT})

/** The present rule's entry in the book; NULL if it has none. */
const struct named_rule *lab_named_rule(const struct game *game);

/** Whether a row shows a switch for each count of neighbours. */
bool lab_row_has_counts(const struct game *game, enum lab_row row);

void lab_update(const struct game *game, const struct fab_input *input);

#endif
