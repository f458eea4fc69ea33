#include "qlearn/flappy.h"

enum { QUARTER = FAB_ONE / 4, FARTHEST = 511 };

const struct fab_flappy_rules fab_standard_rules = {
    .steps_per_second = 30,
    .ground = 404,
    .bird_x = 57,
    .bird_width = 34,
    .bird_height = 24,
    .start_y = 244,
    .flap_speed = -9 * FAB_ONE,
    .rise_gravity = FAB_ONE,
    .fall_gravity = FAB_ONE,
    .top_speed = 10 * FAB_ONE,
    .pipe_width = 52,
    .pipe_spacing = 144,
    .pipe_speed = 4,
    .first_pipe_x = 288,
    .gap = 100,
    .highest_gap_top = 80,
    .lowest_gap_top = 221,
};

#define WHOLE(member, low, high)                                                                   \
    FAB_NUMBER(struct fab_flappy_rules, member, FAB_RANGE(low, high), .optional = true)
#define SPEED(member, low, high)                                                                   \
    FAB_FIXED(struct fab_flappy_rules, member, FAB_RANGE(low, high), .optional = true)

FAB_TYPE(fab_flappy_rules_type, struct fab_flappy_rules, WHOLE(steps_per_second, 1, 60),
         WHOLE(ground, 32, 480), WHOLE(bird_x, 0, 256), WHOLE(bird_width, 1, 128),
         WHOLE(bird_height, 1, 128), WHOLE(start_y, 0, 479), SPEED(flap_speed, -24, 0),
         SPEED(rise_gravity, 0, 7), SPEED(fall_gravity, 0, 7), SPEED(top_speed, 0, 24),
         WHOLE(pipe_width, 1, 128), WHOLE(pipe_spacing, 48, FARTHEST), WHOLE(pipe_speed, 1, 16),
         WHOLE(first_pipe_x, 0, 767), WHOLE(gap, 1, 480), WHOLE(highest_gap_top, 0, 479),
         WHOLE(lowest_gap_top, 0, 479));

/* How far a pipe at x has to go before it is passed. */
static int32_t to_pass(const struct fab_flappy_rules *rules, int32_t x)
{
    return x + rules->pipe_width - rules->bird_x;
}

bool fab_flappy_rules_agree(const struct fab_flappy_rules *rules, struct fab_error *error)
{
    const char *const whole_quarters = "must be a multiple of 0.25";
    const int32_t first = to_pass(rules, rules->first_pipe_x);
    const struct {
        bool holds;
        const char *member, *cause;
    } conditions[] = {
        {rules->flap_speed % QUARTER == 0, "flap_speed", whole_quarters},
        {rules->rise_gravity % QUARTER == 0, "rise_gravity", whole_quarters},
        {rules->fall_gravity % QUARTER == 0, "fall_gravity", whole_quarters},
        {rules->top_speed % QUARTER == 0, "top_speed", whole_quarters},
        {rules->start_y + rules->bird_height <= rules->ground, "start_y",
         "puts the bird in the ground"},
        {rules->gap >= rules->bird_height, "gap", "is less than bird_height"},
        {rules->highest_gap_top <= rules->lowest_gap_top, "highest_gap_top",
         "is more than lowest_gap_top, but y grows downward"},
        {rules->lowest_gap_top + rules->gap <= rules->ground, "gap",
         "reaches into the ground from lowest_gap_top"},
        {rules->pipe_spacing >= rules->pipe_width + rules->bird_width, "pipe_spacing",
         "must be at least pipe_width + bird_width"},
        {rules->first_pipe_x >= rules->bird_x + rules->bird_width && first > 32, "first_pipe_x",
         "is too near the bird"},
        {first <= FARTHEST, "first_pipe_x", "+ pipe_width - bird_x must be at most 511"},
    };
    for (size_t i = 0; i < FAB_COUNT(conditions); i++) {
        if (!conditions[i].holds) {
            return fab_fail(error, "%s: %s", conditions[i].member, conditions[i].cause);
        }
    }
    return true;
}

static bool within(int32_t value, int32_t low, int32_t high)
{
    return value >= low && value <= high;
}

bool fab_bird_is_sound(const struct fab_flappy_rules *rules, const struct fab_bird *bird)
{
    const int32_t passed_at = rules->bird_x - rules->pipe_width;
    return within(bird->y, 0, rules->ground - rules->bird_height) &&
           within(bird->speed, rules->flap_speed, rules->top_speed) &&
           within(bird->pipe_x, passed_at + 1, passed_at + FARTHEST) &&
           within(bird->gap_top, rules->highest_gap_top, rules->lowest_gap_top) &&
           within(bird->next_gap_top, rules->highest_gap_top, rules->lowest_gap_top);
}

/* A xorshift generator would stay at 0 for ever. */
uint32_t fab_q_generator(uint32_t seed)
{
    const uint32_t state = fab_random(&seed);
    return state != 0 ? state : 1;
}

struct fab_q_physics fab_flappy_physics(const struct fab_flappy_rules *rules, int32_t turn)
{
    return (struct fab_q_physics){
        .sky = -rules->lowest_gap_top,
        .ground = rules->ground - rules->bird_height + 1 - rules->lowest_gap_top,
        .room = rules->gap - rules->bird_height + 1,
        .start_y = rules->start_y - rules->lowest_gap_top,
        .flap = rules->flap_speed / QUARTER,
        .rise_gravity = rules->rise_gravity / QUARTER,
        .fall_gravity = rules->fall_gravity / QUARTER,
        .top_speed = rules->top_speed / QUARTER,
        .drift = -rules->pipe_speed,
        .spacing = rules->pipe_spacing,
        .start_ahead = to_pass(rules, rules->first_pipe_x) - turn - 1,
        .near = rules->pipe_width + rules->bird_width - turn - 1,
        .passed = -turn,
        .gaps = rules->lowest_gap_top - rules->highest_gap_top + 1,
    };
}

void fab_bird_to_record(const struct fab_flappy_rules *rules, int32_t turn,
                        const struct fab_bird *bird, struct fab_q_record *lane)
{
    lane->word[FAB_QLEARN_LANE_RANDOM] = (int32_t)bird->generator;
    lane->word[FAB_QLEARN_LANE_Y] = bird->y - rules->lowest_gap_top;
    lane->word[FAB_QLEARN_LANE_SPEED] = bird->speed / QUARTER;
    lane->word[FAB_QLEARN_LANE_AHEAD] = to_pass(rules, bird->pipe_x) - turn - 1;
    lane->word[FAB_QLEARN_LANE_LIFT] = rules->lowest_gap_top - bird->gap_top;
    lane->word[FAB_QLEARN_LANE_NEXT_LIFT] = rules->lowest_gap_top - bird->next_gap_top;
}

struct fab_bird fab_bird_from_record(const struct fab_flappy_rules *rules, int32_t turn,
                                     const struct fab_q_record *lane)
{
    return (struct fab_bird){
        .y = lane->word[FAB_QLEARN_LANE_Y] + rules->lowest_gap_top,
        .speed = lane->word[FAB_QLEARN_LANE_SPEED] * QUARTER,
        .pipe_x = lane->word[FAB_QLEARN_LANE_AHEAD] + turn + 1 - to_pass(rules, 0),
        .gap_top = rules->lowest_gap_top - lane->word[FAB_QLEARN_LANE_LIFT],
        .next_gap_top = rules->lowest_gap_top - lane->word[FAB_QLEARN_LANE_NEXT_LIFT],
        .generator = (uint32_t)lane->word[FAB_QLEARN_LANE_RANDOM],
    };
}

struct fab_bird fab_bird_start(const struct fab_flappy_rules *rules, uint32_t seed)
{
    const struct fab_q_physics physics = fab_flappy_physics(rules, 0);
    struct fab_q_record lane = {{[FAB_QLEARN_LANE_RANDOM] = (int32_t)fab_q_generator(seed)}};
    fab_q_restart(&physics, &lane);
    return fab_bird_from_record(rules, 0, &lane);
}

bool fab_bird_step(const struct fab_flappy_rules *rules, struct fab_bird *bird, bool flap)
{
    const struct fab_q_physics physics = fab_flappy_physics(rules, 0);
    struct fab_q_record lane;
    fab_bird_to_record(rules, 0, bird, &lane);
    const bool dies = fab_q_step(&physics, &lane, flap);
    *bird = fab_bird_from_record(rules, 0, &lane);
    return dies;
}

uint64_t fab_flappy_score(const struct fab_flappy_rules *rules, uint64_t steps)
{
    const uint64_t first = (uint64_t)to_pass(rules, rules->first_pipe_x);
    const uint64_t flown = steps * (uint64_t)rules->pipe_speed;
    return flown < first ? 0 : (flown - first) / (uint64_t)rules->pipe_spacing + 1;
}

uint64_t fab_flappy_steps(const struct fab_flappy_rules *rules, uint64_t score)
{
    const uint64_t speed = (uint64_t)rules->pipe_speed;
    const uint64_t first = (uint64_t)to_pass(rules, rules->first_pipe_x);
    return score == 0 ? 0
                      : (first + (score - 1) * (uint64_t)rules->pipe_spacing + speed - 1) / speed;
}
