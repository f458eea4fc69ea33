/* A job of the Q-learning core as the model sees it, and what the model offers to software that
 * flies a bird by itself. Names and units are those of the register map. */
#ifndef MODEL_QLEARN_JOB_H
#define MODEL_QLEARN_JOB_H

#include "qlearn_registers.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/** The registers that describe Flappy. */
struct fab_q_physics {
    int32_t sky, ground, room, start_y;
    int32_t flap, rise_gravity, fall_gravity, top_speed;
    int32_t drift, spacing, start_ahead, near, passed, gaps;
};

struct fab_q_job {
    struct fab_q_physics physics;
    bool replay;
    int32_t history;
    uint8_t *region;
};

/** A lane's record, indexed by the FAB_QLEARN_LANE constants. Signed words are extended. */
struct fab_q_record {
    int32_t word[FAB_QLEARN_RECORD_WORDS];
};

/** A finite world's word. */
struct fab_q_choice {
    int16_t value;
    uint16_t next; /* with FAB_Q_ENDS */
    int32_t gain;
};

enum { FAB_Q_STATES = 512, FAB_Q_ACTIONS = 8, FAB_Q_ENDS = FAB_Q_STATES };

static inline struct fab_q_record *fab_q_record_at(uint8_t *region, int32_t lane)
{
    return (struct fab_q_record *)(region + FAB_QLEARN_RECORDS_AT) + lane;
}

/** A lane's row n is at index 2n. */
static inline int32_t *fab_q_table_at(uint8_t *region, int32_t lane)
{
    return (int32_t *)(region + FAB_QLEARN_TABLES_AT + lane / 2 * FAB_QLEARN_PAIR_BYTES) + lane % 2;
}

static inline struct fab_q_choice *fab_q_world_at(uint8_t *region)
{
    return (struct fab_q_choice *)(region + FAB_QLEARN_WORLD_AT);
}

/** The low bits of a word as a signed number. */
static inline int32_t fab_q_signed(int32_t word, int bits)
{
    return (int32_t)((uint32_t)word << (32 - bits)) >> (32 - bits);
}

/** A record with only the bits that the core has registers for, and its tallies at zero. */
struct fab_q_record fab_q_record_load(const struct fab_q_record *stored);

/** Write back the first `count` words, as the core does. */
void fab_q_record_store(const struct fab_q_record *lane, struct fab_q_record *stored, size_t count);

/** Put the bird at the start, with new pipes. */
void fab_q_restart(const struct fab_q_physics *physics, struct fab_q_record *lane);

/** Take one step of the world, and say whether the bird dies. */
bool fab_q_step(const struct fab_q_physics *physics, struct fab_q_record *lane, bool flap);

/** The row of the table that the bird's view falls in. */
int32_t fab_q_look(const struct fab_q_physics *physics, const struct fab_q_record *lane);

/** Learn from the death that the last step brought, and restart. `rows` is the lane's table. */
void fab_q_die(const struct fab_q_job *job, struct fab_q_record *lane, int32_t *rows);

/** Run a finite world's lane. */
void fab_q_walk(uint8_t *region, int32_t actions, int32_t start_state);

/** Run the listed Flappy lanes: one, four or eight at a time. The results are the same. */
typedef void fab_q_kernel(const struct fab_q_job *job, const int32_t *lanes, int32_t count);
fab_q_kernel fab_q_run_by_one, fab_q_run_by_four, fab_q_run_by_eight;

#endif
