/* The Q-learning core's model: it reads the registers, and shares the lanes among the CPUs. */
#include "model/core.h"

#include "base/thread.h"
#include "model/qlearn/job.h"

#include <fabricade/numbers.h>

enum {
    SLOTS = 256,
    LANES_A_THREAD = 8,      /* fewer would not fill a vector */
    STEPS_A_THREAD = 200000, /* fewer take less time than it does to start one */
};

struct share {
    const struct fab_q_job *job;
    const int32_t *lanes;
    int32_t count;
    bool on_thread;
    pthread_t thread;
};

static void *run_share(void *argument)
{
    const struct share *share = argument;
    fab_q_kernel *kernel = fab_q_run_by_four;
#ifdef __x86_64__
    if (__builtin_cpu_supports("avx2")) {
        kernel = fab_q_run_by_eight;
    }
#endif
    (share->count == 1 ? fab_q_run_by_one : kernel)(share->job, share->lanes, share->count);
    return NULL;
}

static int32_t count_threads(int32_t lanes, int32_t steps)
{
    const int32_t by_lanes = (lanes + LANES_A_THREAD - 1) / LANES_A_THREAD;
    return fab_threads_for(fab_min(by_lanes, steps / STEPS_A_THREAD));
}

static void run_flappy(const struct fab_q_job *job, int32_t lane_count)
{
    int32_t lanes[SLOTS];
    int32_t count = 0;
    int32_t steps = 0;
    for (int32_t number = 0; number < lane_count; number++) {
        struct fab_q_record *stored = fab_q_record_at(job->region, number);
        const struct fab_q_record lane = fab_q_record_load(stored);
        if (lane.word[FAB_QLEARN_LANE_STEPS_LEFT] == 0) {
            fab_q_record_store(&lane, stored, FAB_QLEARN_LANE_KEEP);
            continue;
        }
        lanes[count++] = number;
        steps += lane.word[FAB_QLEARN_LANE_ONE_EPISODE] ? 0 : lane.word[FAB_QLEARN_LANE_STEPS_LEFT];
    }

    struct share shares[SLOTS / LANES_A_THREAD];
    const int32_t threads = count_threads(count, steps);
    for (int32_t i = threads - 1; i >= 0; i--) {
        const int32_t first = count * i / threads;
        shares[i] = (struct share){
            .job = job, .lanes = lanes + first, .count = count * (i + 1) / threads - first};
        shares[i].on_thread = i > 0 && fab_start_worker(&shares[i].thread, run_share, &shares[i]);
        if (!shares[i].on_thread) {
            run_share(&shares[i]);
        }
    }
    for (int32_t i = 1; i < threads; i++) {
        if (shares[i].on_thread) {
            pthread_join(shares[i].thread, NULL);
        }
    }
}

#define UNSIGNED(name, bits) ((int32_t)(registers[FAB_QLEARN_##name / 4] & ((1U << (bits)) - 1)))
#define SIGNED(name, bits) fab_q_signed(UNSIGNED(name, bits), bits)

// NOLINTNEXTLINE(readability-non-const-parameter): struct fab_core fixes the signature
static uint32_t run(uint32_t registers[FAB_PAGE_WORDS], uint8_t *window, void *chip)
{
    (void)chip;
    uint8_t *region = window + FAB_QLEARN_REGION_OFFSET;
    const int32_t mode = UNSIGNED(MODE, 2);
    const int32_t lanes = UNSIGNED(LANES, 9);
    const int32_t actions = UNSIGNED(ACTIONS, 4);
    if (mode == FAB_QLEARN_MODE_FINITE && lanes == 1 && actions >= 1 && actions <= FAB_Q_ACTIONS) {
        fab_q_walk(region, actions, UNSIGNED(START_STATE, 9));
        return 0;
    }
    if (mode >= FAB_QLEARN_MODE_FINITE || lanes < 1 || lanes > SLOTS) {
        return FAB_QLEARN_BAD_JOB;
    }
    const struct fab_q_job job = {
        .physics = {.sky = SIGNED(SKY, 10),
                    .ground = SIGNED(GROUND, 10),
                    .room = UNSIGNED(ROOM, 9),
                    .start_y = SIGNED(START_Y, 10),
                    .flap = SIGNED(FLAP, 8),
                    .rise_gravity = UNSIGNED(RISE_GRAVITY, 5),
                    .fall_gravity = UNSIGNED(FALL_GRAVITY, 5),
                    .top_speed = UNSIGNED(TOP_SPEED, 7),
                    .drift = SIGNED(DRIFT, 5),
                    .spacing = UNSIGNED(SPACING, 9),
                    .start_ahead = UNSIGNED(START_AHEAD, 9),
                    .near = SIGNED(NEAR, 10),
                    .passed = SIGNED(PASSED, 10),
                    .gaps = UNSIGNED(GAPS, 9)},
        .replay = mode == FAB_QLEARN_MODE_REPLAY,
        .history = UNSIGNED(HISTORY, 5),
        .region = region,
    };
    run_flappy(&job, lanes);
    return 0;
}

static void reset(uint32_t registers[FAB_PAGE_WORDS])
{
    registers[FAB_QLEARN_SLOTS / 4] = SLOTS;
}

const struct fab_core fab_qlearn_core = {
    .name = "qlearn",
    .id = FAB_QLEARN_CORE_ID,
    .region_offset = FAB_QLEARN_REGION_OFFSET,
    .region_size = FAB_QLEARN_REGION_SIZE,
    .reset = reset,
    .run = run,
};
