/* What is done a lane at a time: records, deaths, finite worlds, and flight by hand. */
#define WIDTH 1
#include "model/qlearn/lane.h"

/* A vector of one word has the layout of that word. */
typedef words __attribute__((may_alias)) record_words;

/* The bits of each word that the core keeps: negative if the word is signed. */
static const int8_t widths[FAB_QLEARN_RECORD_WORDS] = {
    [FAB_QLEARN_LANE_RANDOM] = 32,      [FAB_QLEARN_LANE_STEPS_LEFT] = 16,
    [FAB_QLEARN_LANE_DEATHS] = 16,      [FAB_QLEARN_LANE_AGE] = 16,
    [FAB_QLEARN_LANE_UPDATES] = 17,     [FAB_QLEARN_LANE_HELD] = 10,
    [FAB_QLEARN_LANE_NEWEST] = 5,       [FAB_QLEARN_LANE_HOLDING] = 1,
    [FAB_QLEARN_LANE_Y] = -10,          [FAB_QLEARN_LANE_SPEED] = -8,
    [FAB_QLEARN_LANE_AHEAD] = -10,      [FAB_QLEARN_LANE_LIFT] = 9,
    [FAB_QLEARN_LANE_NEXT_LIFT] = 9,    [FAB_QLEARN_LANE_REMEMBERED] = 5,
    [FAB_QLEARN_LANE_KEEP] = 15,        [FAB_QLEARN_LANE_LOOK] = 15,
    [FAB_QLEARN_LANE_GAIN_ALIVE] = -20, [FAB_QLEARN_LANE_GAIN_DEAD] = -16,
    [FAB_QLEARN_LANE_EPSILON] = 16,     [FAB_QLEARN_LANE_ONE_EPISODE] = 1,
    [FAB_QLEARN_LANE_X_SCALE] = 17,     [FAB_QLEARN_LANE_Y_SCALE] = 17,
    [FAB_QLEARN_LANE_LAST_X] = 4,       [FAB_QLEARN_LANE_LAST_Y] = 5,
    [FAB_QLEARN_LANE_Y_OFFSET] = -10,
};

static int32_t low_bits(int32_t word, int bits)
{
    return (int32_t)((uint32_t)word & ((UINT64_C(1) << bits) - 1));
}

struct fab_q_record fab_q_record_load(const struct fab_q_record *stored)
{
    struct fab_q_record lane;
    for (int i = 0; i < FAB_QLEARN_RECORD_WORDS; i++) {
        lane.word[i] = widths[i] < 0 ? fab_q_signed(stored->word[i], -widths[i])
                                     : low_bits(stored->word[i], widths[i]);
    }
    lane.word[FAB_QLEARN_LANE_DEATHS] = 0;
    lane.word[FAB_QLEARN_LANE_AGE] = 0;
    lane.word[FAB_QLEARN_LANE_UPDATES] = 0;
    return lane;
}

void fab_q_record_store(const struct fab_q_record *lane, struct fab_q_record *stored, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        stored->word[i] = low_bits(lane->word[i], widths[i] < 0 ? -widths[i] : widths[i]);
    }
}

void fab_q_restart(const struct fab_q_physics *physics, struct fab_q_record *record)
{
    record_words *lane = (record_words *)record->word;
    move_gaps_up(physics, lane, spread(-1));
    move_gaps_up(physics, lane, spread(-1));
    LANE(Y) = spread(physics->start_y);
    LANE(AHEAD) = spread(physics->start_ahead);
    LANE(SPEED) = LANE(HELD) = LANE(HOLDING) = spread(0);
}

bool fab_q_step(const struct fab_q_physics *physics, struct fab_q_record *lane, bool flap)
{
    return any(fly(physics, (record_words *)lane->word, spread(-(int32_t)flap)));
}

int32_t fab_q_look(const struct fab_q_physics *physics, const struct fab_q_record *lane)
{
    return look(physics, (const record_words *)lane->word)[0];
}

void fab_q_die(const struct fab_q_job *job, struct fab_q_record *record, int32_t *rows)
{
    record_words *lane = (record_words *)record->word;
    int32_t entry = LANE(HELD)[0];
    int32_t newest = LANE(NEWEST)[0];
    words best = spread(0);
    words gain = shift_left(2 * LANE(GAIN_DEAD) + 1, FAB_QLEARN_GAIN_BITS - 1);
    for (int32_t remembered = LANE(REMEMBERED)[0];; remembered--) {
        const words row = learn(lane, spread(rows[entry >> 1]), spread(entry), best, gain);
        rows[entry >> 1] = row[0];
        if (remembered == 0) {
            break;
        }
        entry = rows[FAB_QLEARN_HISTORY_ROW + newest] & 0x3FF;
        newest = (newest - 1) & 31;
        best = most(flap_value(row), glide_value(row));
        gain = LANE(GAIN_ALIVE);
    }
    LANE(UPDATES) += 1 + LANE(REMEMBERED);
    LANE(REMEMBERED) = spread(0);
    LANE(NEWEST) = spread(newest);
    LANE(DEATHS) += 1;
    LANE(AGE) = spread(0);
    fab_q_restart(&job->physics, record);
}

static int32_t best_action(const struct fab_q_choice *choices, int32_t actions)
{
    int32_t best = 0;
    for (int32_t action = 1; action < actions; action++) {
        best = choices[action].value > choices[best].value ? action : best;
    }
    return best;
}

void fab_q_walk(uint8_t *region, int32_t actions, int32_t start_state)
{
    struct fab_q_record record = fab_q_record_load(fab_q_record_at(region, 0));
    record_words *lane = (record_words *)record.word;
    struct fab_q_choice *world = fab_q_world_at(region);
    int32_t state = LANE(HELD)[0] % FAB_Q_STATES;
    for (bool stop = false; LANE(STEPS_LEFT)[0] > 0 && !stop; LANE(STEPS_LEFT) -= 1) {
        /* The drawn action is taken when exploring, and also when no other is better. */
        struct fab_q_choice *choices = &world[state * FAB_Q_ACTIONS];
        struct fab_q_choice *drawn = &choices[draw(LANE(RANDOM), actions)[0]];
        struct fab_q_choice *best = &choices[best_action(choices, actions)];
        struct fab_q_choice *chosen =
            any(explores(lane)) || drawn->value == best->value ? drawn : best;

        const bool ends = (chosen->next & FAB_Q_ENDS) != 0;
        const int32_t next = chosen->next % FAB_Q_STATES;
        const struct fab_q_choice *onward = &world[next * FAB_Q_ACTIONS];
        chosen->value =
            (int16_t)updated(lane, spread(chosen->value),
                             spread(ends ? 0 : onward[best_action(onward, actions)].value),
                             spread(fab_q_signed(chosen->gain, 20)))[0];
        state = ends ? start_state : next;
        LANE(RANDOM) = advance(LANE(RANDOM));
        LANE(UPDATES) += 1;
        LANE(DEATHS) += (int32_t)ends;
        LANE(AGE) = spread(ends ? 0 : LANE(AGE)[0] + 1);
        stop = ends && LANE(ONE_EPISODE)[0] != 0;
    }
    LANE(HELD) = spread(state);
    fab_q_record_store(&record, fab_q_record_at(region, 0), FAB_QLEARN_LANE_HOLDING);
}
