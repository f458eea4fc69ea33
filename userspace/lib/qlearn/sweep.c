/* The core counts only steps. Since pipes come at a fixed pace, a score is an episode's length, and
 * a lane stops at the goal because it is never given more steps than would take it there. */
#include "qlearn/sweep.h"

#include "base/command.h"

#include <math.h>

/* A finite world's steps are slow in the fabric, and an interrupt waits for the job's end. */
enum { FINITE_JOB_STEPS = 8192 };

struct slot {
    bool busy;
    size_t run;
    bool one_episode;
    struct fab_q_progress before; /* the job under way */
    struct fab_q_result result;
};

struct sweeper {
    struct fab_qlearn *core;
    const struct fab_q_sweep *sweep;
    uint64_t goal_steps; /* the length of a Flappy episode that reaches the score */
    size_t begun, ended;
    enum fab_learner learner; /* of the runs under way */
    struct slot slots[FAB_Q_MOST_LANES];
};

static uint64_t least(uint64_t a, uint64_t b)
{
    return a < b ? a : b;
}

static void begin_next(struct sweeper *sweeper, int32_t lane)
{
    const struct fab_q_sweep *sweep = sweeper->sweep;
    const struct fab_q_run run = sweep->describe(sweep->context, sweeper->begun);
    if (sweeper->begun > sweeper->ended && run.settings.learner != sweeper->learner) {
        return;
    }
    if (sweep->subject->is_finite) {
        fab_q_finite_clear(&sweep->subject->finite, run.settings.gamma);
        fab_qlearn_put_finite(sweeper->core, &sweep->subject->finite, &run.settings, run.seed);
    } else {
        const struct fab_flappy_rules *rules = &sweep->subject->flappy.rules;
        struct fab_q_lane contents = {.bird = fab_bird_start(rules, run.seed)};
        if (sweep->initial != NULL) {
            contents.table = *sweep->initial;
        } else {
            fab_q_table_clear(&contents.table, rules, &run.settings);
        }
        fab_qlearn_put(sweeper->core, lane, &contents, &run.settings);
    }
    sweeper->learner = run.settings.learner;
    sweeper->slots[lane] = (struct slot){.busy = true, .run = sweeper->begun++};
}

static void allow(struct sweeper *sweeper, int32_t lane)
{
    const struct fab_q_sweep *sweep = sweeper->sweep;
    struct slot *slot = &sweeper->slots[lane];
    slot->before = fab_qlearn_progress(sweeper->core, lane);
    const uint64_t left = sweep->max_steps - least(slot->before.steps, sweep->max_steps);
    uint64_t steps;
    if (sweep->subject->is_finite) {
        slot->one_episode = sweep->episode != NULL || sweep->has_goal;
        steps = least(left, FINITE_JOB_STEPS);
    } else {
        slot->one_episode = sweep->episode != NULL || left == 0;
        steps = least(sweeper->goal_steps - slot->before.age, left > 0 ? left : UINT64_MAX);
    }
    fab_qlearn_allow(sweeper->core, lane, (int32_t)least(steps, FAB_Q_MOST_STEPS),
                     slot->one_episode);
}

/* Each of these two brings the score up to date, and says whether the run is over. */
static bool judge_flappy(const struct sweeper *sweeper, struct slot *slot,
                         const struct fab_q_progress *now)
{
    const uint64_t deaths = now->episodes - slot->before.episodes;
    const bool just_died = deaths == 1 && now->age == 0;
    const uint64_t length =
        just_died ? slot->before.age + now->steps - slot->before.steps : now->age;
    struct fab_q_result *result = &slot->result;
    result->reached = length == sweeper->goal_steps;
    result->score = (double)fab_flappy_score(&sweeper->sweep->subject->flappy.rules, length);
    result->steps = now->steps - (result->reached ? length : 0);
    return result->reached || (just_died && now->steps > sweeper->sweep->max_steps);
}

static bool judge_finite(const struct sweeper *sweeper, struct slot *slot,
                         const struct fab_q_progress *now)
{
    const struct fab_q_sweep *sweep = sweeper->sweep;
    struct fab_q_path path;
    fab_qlearn_get_finite(sweeper->core, &sweep->subject->finite);
    fab_q_finite_path(&sweep->subject->finite, &path);
    struct fab_q_result *result = &slot->result;
    result->reached =
        sweep->has_goal && now->age == 0 && path.ends && path.total >= sweep->until_score;
    result->score = path.ends ? path.total : NAN;
    result->steps = result->reached ? slot->before.steps - slot->before.age : now->steps;
    return result->reached || now->steps >= sweep->max_steps;
}

static bool review(struct sweeper *sweeper, int32_t lane, bool interrupted, struct fab_error *error)
{
    const struct fab_q_sweep *sweep = sweeper->sweep;
    struct slot *slot = &sweeper->slots[lane];
    const struct fab_q_progress now = fab_qlearn_progress(sweeper->core, lane);
    const bool over =
        (sweep->subject->is_finite ? judge_finite : judge_flappy)(sweeper, slot, &now);
    slot->result.interrupted = interrupted && !over;
    slot->result.episodes = now.episodes + (now.age > 0);
    slot->result.total_steps = now.steps;
    slot->result.updates = now.updates;
    slot->result.clocks = fab_qlearn_clocks(sweeper->core);
    if (sweep->episode != NULL && (over || interrupted || now.age == 0)) {
        sweep->episode(sweep->context, slot->run, &slot->result);
    }
    if (!over && !interrupted) {
        return true;
    }
    if (!sweep->subject->is_finite) {
        struct fab_q_lane contents;
        fab_qlearn_get(sweeper->core, lane, &contents);
        sweep->subject->flappy = contents.table;
    }
    slot->busy = false;
    sweeper->ended++;
    return sweep->finished(sweep->context, slot->run, &slot->result, error);
}

/* A run is as far along as the nearer of its two ends. */
static void show_progress(const struct sweeper *sweeper, int32_t lanes)
{
    double done = (double)sweeper->ended;
    for (int32_t lane = 0; lane < lanes; lane++) {
        const struct fab_q_progress *at = &sweeper->slots[lane].before;
        if (sweeper->slots[lane].busy) {
            done += fmax(
                (double)at->age / (double)sweeper->goal_steps,
                fmin((double)(at->steps - at->age) / ((double)sweeper->sweep->max_steps + 1), 1));
        }
    }
    fab_progress("Flying", fmin(done / (double)sweeper->sweep->runs, 0.999));
}

bool fab_q_sweep(struct fab_qlearn *core, const struct fab_q_sweep *sweep, struct fab_error *error)
{
    struct sweeper sweeper = {.core = core, .sweep = sweep, .goal_steps = UINT64_MAX};
    if (sweep->has_goal && !sweep->subject->is_finite) {
        sweeper.goal_steps =
            fab_flappy_steps(&sweep->subject->flappy.rules, (uint64_t)sweep->until_score);
    }
    /* Episodes are reported in the same order on every back end. */
    const int32_t lanes = sweep->subject->is_finite ? 1
                          : sweep->episode != NULL  ? FAB_Q_LEAST_LANES
                                                    : fab_qlearn_lanes(core);
    bool valid = true;
    for (bool interrupted = false; valid && !interrupted && sweeper.ended < sweep->runs;) {
        for (int32_t lane = 0; lane < lanes; lane++) {
            if (!sweeper.slots[lane].busy && sweeper.begun < sweep->runs) {
                begin_next(&sweeper, lane);
            }
            if (sweeper.slots[lane].busy) {
                allow(&sweeper, lane);
            }
        }
        show_progress(&sweeper, lanes);
        valid = fab_qlearn_run(core, error);
        interrupted = fab_interrupted();
        for (int32_t lane = 0; valid && lane < lanes; lane++) {
            valid = !sweeper.slots[lane].busy || review(&sweeper, lane, interrupted, error);
        }
    }
    fab_progress("", 1);
    return valid;
}

struct flight {
    uint32_t seed;
    struct fab_q_result *result;
};

/* Every setting is 0, alpha among them. */
static struct fab_q_run describe_flight(void *context, size_t run)
{
    (void)run;
    return (struct fab_q_run){.seed = ((const struct flight *)context)->seed};
}

static bool end_flight(void *context, size_t run, const struct fab_q_result *result,
                       struct fab_error *error)
{
    (void)run;
    (void)error;
    *((const struct flight *)context)->result = *result;
    return true;
}

bool fab_q_fly(struct fab_qlearn *core, struct fab_q_subject *subject, uint32_t seed,
               uint64_t max_score, struct fab_q_result *result, struct fab_error *error)
{
    struct flight flight = {seed, result};
    const struct fab_q_sweep sweep = {.subject = subject,
                                      .initial = &subject->flappy,
                                      .runs = 1,
                                      .has_goal = true,
                                      .until_score = (double)max_score,
                                      .context = &flight,
                                      .describe = describe_flight,
                                      .finished = end_flight};
    return fab_q_sweep(core, &sweep, error);
}
