/* A finite world, with its table: every action of a state leads to one next state. */
#ifndef QLEARN_FINITE_H
#define QLEARN_FINITE_H

#include "model/qlearn/job.h"

#include <fabricade/qlearn.h>

enum { FAB_Q_LARGEST_REWARD = 1000000000 };

struct fab_q_move {
    int32_t line; /* that gave it; 0 if none did */
    int32_t next;
    bool ends;
    int16_t value;
    double reward;
};

/** All zeros is a world with no moves yet. */
struct fab_q_finite {
    int32_t states, actions, start;
    int32_t fraction_bits;
    struct fab_q_move moves[FAB_Q_STATES][FAB_Q_ACTIONS];
};

enum { FAB_Q_STATE, FAB_Q_ACTION, FAB_Q_NEXT, FAB_Q_REWARD, FAB_Q_DONE, FAB_Q_MOVE_FIELDS };

extern const char *const fab_q_move_fields[FAB_Q_MOVE_FIELDS];

/* The messages of these two give only the cause. */

/** Add a move from its five numbers. `line` is at least 1. */
bool fab_q_finite_add(struct fab_q_finite *world, const double fields[FAB_Q_MOVE_FIELDS],
                      int32_t line, struct fab_error *error);

/** Check that no move is missing, and start from the lowest state. A fault sets *line. */
bool fab_q_finite_complete(struct fab_q_finite *world, int32_t *line, struct fab_error *error);

/** Read a CSV into an empty world. The text is cut up. */
bool fab_q_finite_from_csv(struct fab_q_finite *world, const char *path, char *text,
                           struct fab_error *error);

bool fab_q_finite_has_state(const struct fab_q_finite *world, int32_t state);

/** Zero the table, and choose a range of values that suits the world at this gamma. */
void fab_q_finite_clear(struct fab_q_finite *world, double gamma);

struct fab_q_settings fab_q_finite_settings(void);

/** The greedy path from the start: to the episode's end, or until it meets a state again. */
struct fab_q_path {
    bool ends;
    double total; /* of its rewards */
    int32_t length;
    struct {
        int32_t state, action;
    } steps[FAB_Q_STATES];
};

void fab_q_finite_path(const struct fab_q_finite *world, struct fab_q_path *path);

#endif
