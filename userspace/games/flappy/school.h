/* The learners: eight lanes of the Q-learning core, and a copy of them to draw and save from. */
#ifndef FLAPPY_SCHOOL_H
#define FLAPPY_SCHOOL_H

#include "state.h"

#include <fabricade/game.h>

struct school {
    struct fab_qlearn *core;
    struct fab_q_lane lanes[PUPILS];
    bool has_given;
    struct fab_q_table given; /* by --table */
};

enum { OPTION_TABLE };

extern const struct fab_buffer school_buffers[];

void *school_open(const struct fab_setup *setup, struct fab_error *error);
void school_close(void *store);

/** The rules of the whole game are those of the lanes. */
const struct fab_flappy_rules *school_rules(const struct school *school);

/** Start every lane again: from the given table if `from_given` and there is one, else empty. */
void school_enrol(struct school *school, enum fab_learner learner, bool from_given,
                  uint32_t *generator);

/** Let every lane take this many steps. */
bool school_run(struct school *school, int32_t steps, struct fab_error *error);

#endif
