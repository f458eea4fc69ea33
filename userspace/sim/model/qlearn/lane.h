/* Flappy and the update, on a vector of lanes. `lane` is an array laid out as a record. */
#ifndef MODEL_QLEARN_LANE_H
#define MODEL_QLEARN_LANE_H

#include "model/qlearn/job.h"
#include "model/qlearn/vector.h"

#define LANE(name) lane[FAB_QLEARN_LANE_##name]

/* Marsaglia's xorshift. */
INLINE words advance(words random)
{
    random ^= shift_left(random, 13);
    random ^= shift_right(random, 17);
    return random ^ shift_left(random, 5);
}

/* The generator's top half draws gaps and a finite world's actions. Its bottom half explores. */
INLINE words draw(words random, int32_t choices)
{
    return shift_right(times(shift_right(random, 16), spread(choices)), 16);
}

INLINE words explores(const words *lane)
{
    return (LANE(RANDOM) >> 1 & 0x7FFF) < LANE(EPSILON);
}

INLINE void move_gaps_up(const struct fab_q_physics *physics, words *lane, words mask)
{
    LANE(LIFT) = pick(mask, LANE(NEXT_LIFT), LANE(LIFT));
    LANE(NEXT_LIFT) = pick(mask, draw(LANE(RANDOM), physics->gaps), LANE(NEXT_LIFT));
    LANE(RANDOM) = advance(LANE(RANDOM));
}

/** Returns the mask of the birds that die. */
INLINE words fly(const struct fab_q_physics *physics, words *lane, words flaps)
{
    const words gravity =
        pick(LANE(SPEED) >> 31, spread(physics->rise_gravity), spread(physics->fall_gravity));
    LANE(SPEED) = pick(flaps, spread(physics->flap),
                       least(LANE(SPEED) + gravity, spread(physics->top_speed)));
    LANE(Y) += LANE(SPEED) >> 2;

    LANE(AHEAD) += physics->drift;
    const words passed = LANE(AHEAD) < physics->passed;
    LANE(AHEAD) += passed & physics->spacing;
    move_gaps_up(physics, lane, passed);

    /* Each term is negative when its limit is broken. */
    const words in_gap = LANE(Y) + LANE(LIFT);
    const words hit = (LANE(AHEAD) - physics->near) & (in_gap | (physics->room - 1 - in_gap));
    return (hit | (LANE(Y) - physics->sky) | (physics->ground - 1 - LANE(Y))) >> 31;
}

INLINE words look(const struct fab_q_physics *physics, const words *lane)
{
    const words turned = LANE(AHEAD) >> 31;
    const words distance = LANE(AHEAD) + (turned & physics->spacing);
    const words height = LANE(Y) + LANE(Y_OFFSET) + pick(turned, LANE(NEXT_LIFT), LANE(LIFT));
    const words x = least(shift_right(times(distance, LANE(X_SCALE)), 16), LANE(LAST_X));
    const words y = least(most(times(height, LANE(Y_SCALE)) >> 16, spread(0)), LANE(LAST_Y));
    return x * FAB_QLEARN_COLUMN_ROWS + y;
}

INLINE words updated(const words *lane, words value, words best, words gain)
{
    enum { DROPPED = FAB_QLEARN_RATE_BITS - FAB_QLEARN_GAIN_BITS };
    const words sum =
        (times(LANE(KEEP), value) >> DROPPED) + (times(LANE(LOOK), best) >> DROPPED) + gain;
    return least(most(sum >> FAB_QLEARN_GAIN_BITS, spread(INT16_MIN)), spread(INT16_MAX));
}

INLINE words glide_value(words row)
{
    return shift_left(row, 16) >> 16;
}

INLINE words flap_value(words row)
{
    return row >> 16;
}

/** The row with one of its values updated. The entry's lowest bit says which. */
INLINE words learn(const words *lane, words row, words entry, words best, words gain)
{
    const words flapped = -(entry & 1);
    const words value = updated(lane, pick(flapped, row, shift_left(row, 16)) >> 16, best, gain);
    return pick(flapped ^ 0xFFFF, shift_left(value, 16) | (value & 0xFFFF), row);
}

#endif
