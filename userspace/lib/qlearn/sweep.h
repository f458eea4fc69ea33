/* Many training runs through the core's lanes. A run's result depends only on its own seed and
 * settings: not on the back end, nor on the runs beside it. */
#ifndef QLEARN_SWEEP_H
#define QLEARN_SWEEP_H

#include "qlearn/driver.h"
#include "qlearn/files.h"

struct fab_q_run {
    uint32_t seed;
    struct fab_q_settings settings;
};

struct fab_q_result {
    bool reached;
    bool interrupted;
    double score; /* of the last episode; in a finite world, the greedy path's return */
    uint64_t episodes;
    uint64_t steps; /* before the episode that reached the score; all, if none did */
    uint64_t total_steps;
    uint64_t updates;
    uint64_t clocks; /* since the core was opened */
};

struct fab_q_sweep {
    /** The world. While `finished` is being called, it holds that run's table. */
    struct fab_q_subject *subject;
    /** Every run starts from this Flappy table; NULL for an empty one. */
    const struct fab_q_table *initial;
    size_t runs;
    bool has_goal;
    double until_score;
    uint64_t max_steps;

    void *context;
    struct fab_q_run (*describe)(void *context, size_t run);
    /** Optional, and slower: called as each episode ends, the last included. */
    void (*episode)(void *context, size_t run, const struct fab_q_result *so_far);
    bool (*finished)(void *context, size_t run, const struct fab_q_result *result,
                     struct fab_error *error);
};

/** Runs begin in order, and end in any. After an interrupt (base/command.h), those that have begun
 *  finish as they stand, and the rest never begin. */
bool fab_q_sweep(struct fab_qlearn *core, const struct fab_q_sweep *sweep, struct fab_error *error);

/** One episode by the subject's Flappy table, without learning, to a death or to the score. */
bool fab_q_fly(struct fab_qlearn *core, struct fab_q_subject *subject, uint32_t seed,
               uint64_t max_score, struct fab_q_result *result, struct fab_error *error);

#endif
