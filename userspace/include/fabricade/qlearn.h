/* Flappy, tables that have learned it, and the lanes of the Q-learning core.
 * Positions are in pixels, and y grows downward. */
#ifndef FABRICADE_QLEARN_H
#define FABRICADE_QLEARN_H

#include <fabricade/backend.h>
#include <fabricade/data.h>
#include <fabricade/numbers.h>

/** The numbers of a Flappy world. Speeds are whole quarters of a pixel a step. */
struct fab_flappy_rules {
    int32_t steps_per_second;
    int32_t ground;
    int32_t bird_x, bird_width, bird_height, start_y;
    fab_fixed flap_speed, rise_gravity, fall_gravity, top_speed;
    int32_t pipe_width, pipe_spacing, pipe_speed, first_pipe_x;
    int32_t gap, highest_gap_top, lowest_gap_top;
};

extern const struct fab_flappy_rules fab_standard_rules;

/** A bird and the pipes before it. */
struct fab_bird {
    int32_t y;
    fab_fixed speed;
    int32_t pipe_x, gap_top; /* of the nearest pipe that it has not passed */
    int32_t next_gap_top;
    uint32_t generator;
};

/** Birds of the same seed meet the same pipes, however they fly. */
struct fab_bird fab_bird_start(const struct fab_flappy_rules *rules, uint32_t seed);

/** Take a step with the core's own physics, and say whether the bird dies. */
bool fab_bird_step(const struct fab_flappy_rules *rules, struct fab_bird *bird, bool flap);

/** The pipes passed in an episode's first steps, and the steps that a score takes. */
uint64_t fab_flappy_score(const struct fab_flappy_rules *rules, uint64_t steps);
uint64_t fab_flappy_steps(const struct fab_flappy_rules *rules, uint64_t score);

enum fab_learner { FAB_LEARNER_REPLAY, FAB_LEARNER_CLASSIC };

struct fab_q_settings {
    enum fab_learner learner;
    double alpha, gamma, epsilon; /* 0 to 1 */
    double reward_alive, reward_dead;
    int32_t bin; /* 1 to FAB_Q_LARGEST_BIN pixels */
};

struct fab_q_settings fab_q_default_settings(enum fab_learner learner);

enum { FAB_Q_COLUMNS = 14, FAB_Q_ROWS = 26, FAB_Q_LARGEST_BIN = 64 };

/** How a learner sees. What lies outside the bins counts as the nearest one. */
struct fab_q_view {
    int32_t turn;           /* it looks at the next pipe this many pixels before passing one */
    int32_t width, columns; /* bins of the distance still to go before it turns */
    int32_t height, rows;   /* bins of the bird's top less the gap's top */
    int32_t top;            /* where the first of those starts */
};

/** All that is needed to fly. It holds no pointers and no padding. */
struct fab_q_table {
    struct fab_flappy_rules rules;
    enum fab_learner learner;
    struct fab_q_view view;
    int32_t fraction_bits;                        /* a value is a reward times 2 to this power */
    int16_t values[FAB_Q_COLUMNS][FAB_Q_ROWS][2]; /* to glide, and to flap */
};

/** Make a table of zeros, with the view and the range of values that the settings call for. */
void fab_q_table_clear(struct fab_q_table *table, const struct fab_flappy_rules *rules,
                       const struct fab_q_settings *settings);

/** Read a Flappy table from a file, or from a game's data. */
bool fab_q_table_read(struct fab_q_table *table, const char *path, struct fab_error *error);
const struct fab_q_table *fab_load_q_table(struct fab_loader *loader, const char *name);

/** Whether the core can run a table that came from elsewhere, such as a save. */
bool fab_q_table_check(const struct fab_q_table *table, struct fab_error *error);

struct fab_q_cell {
    int32_t column, row;
};

/** The bins that the bird is in, and whether flapping is strictly better there. */
struct fab_q_cell fab_q_table_cell(const struct fab_q_table *table, const struct fab_bird *bird);
bool fab_q_table_flaps(const struct fab_q_table *table, const struct fab_bird *bird);

/** The core. Lanes are numbered from 0, and every back end has at least FAB_Q_LEAST_LANES. */
struct fab_qlearn;

enum { FAB_Q_LEAST_LANES = 32, FAB_Q_MOST_STEPS = 65535, FAB_Q_MEMORY = 32 };

struct fab_qlearn *fab_qlearn_open(enum fab_backend backend, struct fab_error *error);

/** Let go of the core; NULL is allowed. */
void fab_qlearn_close(struct fab_qlearn *core);

struct fab_q_progress {
    uint64_t steps;
    uint64_t episodes; /* those that have ended */
    uint64_t updates;
    uint64_t age; /* the steps of the episode under way */
};

/** The whole of a lane but for its settings. It holds no pointers and no padding. */
struct fab_q_lane {
    struct fab_q_progress progress;
    struct fab_bird bird;
    /* The entries that the episode last used and has yet to learn from, newest first. An entry is
     * (column x FAB_Q_ROWS + row) x 2 + action. */
    int32_t memory_length;
    int16_t memory[FAB_Q_MEMORY];
    struct fab_q_table table;
};

/** Fill a lane. Of the settings, `learner` and `bin` give way to the table's own. Lanes that run
 *  together must agree in their rules, their learner and their view's `turn`. */
void fab_qlearn_put(struct fab_qlearn *core, int32_t lane, const struct fab_q_lane *contents,
                    const struct fab_q_settings *settings);

/** Whether contents that came from elsewhere are fit to be put in a lane. */
bool fab_q_lane_check(const struct fab_q_lane *contents, struct fab_error *error);

void fab_qlearn_get(const struct fab_qlearn *core, int32_t lane, struct fab_q_lane *contents);

/** A part of that, which is quicker to fetch. */
struct fab_q_progress fab_qlearn_progress(const struct fab_qlearn *core, int32_t lane);

/** Give a lane up to FAB_Q_MOST_STEPS steps in the next run. The result of a number of steps does
 *  not depend on how they are shared among runs. */
void fab_qlearn_allow(struct fab_qlearn *core, int32_t lane, int32_t steps, bool one_episode);

/** Run every lane that has been given steps, and wait for them. */
bool fab_qlearn_run(struct fab_qlearn *core, struct fab_error *error);

#endif
