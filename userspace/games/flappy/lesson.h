/* The scene in which the learners train.
 *
 * At the normal pace the birds on the screen are the lanes' own. Faster, those would be a blur, so
 * each bird shown flies at the normal pace by its lane's table as it stands. */
#ifndef FLAPPY_LESSON_H
#define FLAPPY_LESSON_H

#include "school.h"

/** Start the lanes, and what is shown of them, again. */
void lesson_reset(struct fab_play *play, bool from_given);

/** Show the lanes' own birds. */
void lesson_show_lanes(struct fab_play *play);

/** One frame. `step_due` says whether birds at the normal pace take a step in it. */
void lesson_update(struct fab_play *play, const struct fab_input *input, bool step_due);

/** The scale of the learning curve: about 8 x log2(value + 1). */
int32_t eighths_of(uint64_t value);

/** The curve's first point is at this many eighths_of() steps. */
enum { CURVE_START = 40 };

#endif
