/* The inner loop of a Flappy job, for a file that sets WIDTH and KERNEL, the function's name.
 *
 * A step is a long chain from one table row to the next, so two vectors of lanes take turns and
 * the processor overlaps them. Deaths are rare, and are dealt with a lane at a time. A lane that
 * has finished gives its place to one that is waiting. */
#include "model/qlearn/lane.h"

#include <string.h>

enum {
    GROUPS = 2,
    USED_WORDS = FAB_QLEARN_LANE_Y_OFFSET + 1,
    CHANGING_WORDS = FAB_QLEARN_LANE_KEEP,
    /* Past any row that a record can name. It takes the writes of lanes that hold no entry. */
    SPARE_ROW = 527,
};

struct group {
    words lane[USED_WORDS];
    words held_row; /* both values of the held entry's row */
    words running;  /* a mask */
    words dead;     /* a mask */
    int32_t numbers[WIDTH];
    int32_t rows[WIDTH][SPARE_ROW + 1];
};

struct queue {
    const int32_t *lanes;
    int32_t waiting;
};

INLINE words gather(const struct group *group, words index)
{
    words row = {0};
#pragma GCC unroll 8
    for (int i = 0; i < WIDTH; i++) {
        row[i] = group->rows[i][(uint32_t)index[i]];
    }
    return row;
}

INLINE void scatter(struct group *group, words index, words row)
{
#pragma GCC unroll 8
    for (int i = 0; i < WIDTH; i++) {
        group->rows[i][(uint32_t)index[i]] = row[i];
    }
}

/** Returns the mask of the lanes that need attention. Here HOLDING is a mask. */
INLINE words step(const struct fab_q_job *job, struct group *group, bool replay)
{
    words *lane = group->lane;
    const words index = look(&job->physics, lane);
    const words row = gather(group, index);
    const words flaps =
        pick(explores(lane), -(LANE(RANDOM) & 1), flap_value(row) > glide_value(row));

    if (replay) {
        LANE(NEWEST) = (LANE(NEWEST) - LANE(HOLDING)) & 31;
        LANE(REMEMBERED) -= LANE(HOLDING) & (LANE(REMEMBERED) != job->history);
        scatter(group,
                pick(LANE(HOLDING), LANE(NEWEST) + FAB_QLEARN_HISTORY_ROW, spread(SPARE_ROW)),
                LANE(HELD) | shift_left(LANE(HELD), 16));
    } else {
        const words target = pick(LANE(HOLDING), LANE(HELD) >> 1, spread(SPARE_ROW));
        const words written = learn(lane, group->held_row, LANE(HELD),
                                    most(flap_value(row), glide_value(row)), LANE(GAIN_ALIVE));
        scatter(group, target, written);
        group->held_row = pick(target == index, written, row);
        LANE(UPDATES) -= LANE(HOLDING);
    }
    LANE(HELD) = index + index - flaps;
    LANE(HOLDING) = spread(-1);
    LANE(AGE) += 1;
    LANE(STEPS_LEFT) -= 1;
    group->dead = fly(&job->physics, lane, flaps);
    return (group->dead | (LANE(STEPS_LEFT) == 0)) & group->running;
}

static void put(struct group *group, int slot, const struct fab_q_record *record, int count)
{
    words *lane = group->lane;
    for (int word = 0; word < count; word++) {
        lane[word][slot] = record->word[word];
    }
    group->held_row[slot] = group->rows[slot][LANE(HELD)[slot] >> 1];
    LANE(HOLDING)[slot] *= -1;
}

static void get(const struct group *group, int slot, struct fab_q_record *record)
{
    const words *lane = group->lane;
    for (int word = 0; word < USED_WORDS; word++) {
        record->word[word] = lane[word][slot];
    }
    record->word[FAB_QLEARN_LANE_HOLDING] &= 1;
}

static void admit(const struct fab_q_job *job, struct group *group, int slot, struct queue *queue)
{
    group->running[slot] = queue->waiting > 0 ? -1 : 0;
    if (queue->waiting > 0) {
        const int32_t number = queue->lanes[--queue->waiting];
        const int32_t *table = fab_q_table_at(job->region, number);
        for (int row = 0; row < FAB_QLEARN_TABLE_ROWS; row++) {
            group->rows[slot][row] = table[2 * row];
        }
        const struct fab_q_record record = fab_q_record_load(fab_q_record_at(job->region, number));
        put(group, slot, &record, USED_WORDS);
        group->numbers[slot] = number;
    }
}

static void attend(const struct fab_q_job *job, struct group *group, int slot, struct queue *queue)
{
    struct fab_q_record record;
    get(group, slot, &record);
    const bool dead = group->dead[slot] != 0;
    if (dead) {
        fab_q_die(job, &record, group->rows[slot]);
    }
    if (record.word[FAB_QLEARN_LANE_STEPS_LEFT] > 0 &&
        record.word[FAB_QLEARN_LANE_ONE_EPISODE] == 0) {
        put(group, slot, &record, CHANGING_WORDS);
        return;
    }
    const int32_t number = group->numbers[slot];
    int32_t *table = fab_q_table_at(job->region, number);
    for (int row = 0; row < FAB_QLEARN_TABLE_ROWS; row++) {
        table[2 * row] = group->rows[slot][row];
    }
    fab_q_record_store(&record, fab_q_record_at(job->region, number), CHANGING_WORDS);
    admit(job, group, slot, queue);
}

INLINE void run(const struct fab_q_job *job, struct group *groups, struct queue *queue, bool replay)
{
    while (any(groups[0].running | groups[1].running)) {
        words wanting[GROUPS] = {{0}};
        if (any(groups[0].running) && any(groups[1].running)) {
            do {
                wanting[0] = step(job, &groups[0], replay);
                wanting[1] = step(job, &groups[1], replay);
            } while (!any(wanting[0] | wanting[1]));
        } else {
            const int only = any(groups[1].running);
            do {
                wanting[only] = step(job, &groups[only], replay);
            } while (!any(wanting[only]));
        }
        for (int i = 0; i < GROUPS * WIDTH; i++) {
            if (wanting[i / WIDTH][i % WIDTH] != 0) {
                attend(job, &groups[i / WIDTH], i % WIDTH, queue);
            }
        }
    }
}

void KERNEL(const struct fab_q_job *shared_job, const int32_t *lanes, int32_t count)
{
    /* A copy of its own, so that the compiler knows that no write to a table changes it. */
    const struct fab_q_job job = *shared_job;
    struct queue queue = {lanes, count};
    struct group groups[GROUPS];
    memset(groups, 0, sizeof groups);
    for (int i = 0; i < GROUPS * WIDTH; i++) {
        admit(&job, &groups[i / WIDTH], i % WIDTH, &queue);
    }
    if (job.replay) {
        run(&job, groups, &queue, true);
    } else {
        run(&job, groups, &queue, false);
    }
}
