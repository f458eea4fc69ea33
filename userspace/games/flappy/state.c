#include "state.h"

static const char *const scene_names[] = {"title", "hold", "play", "over", "learn", NULL};
static const char *const pilot_names[] = {"player", "learner", NULL};
static const char *const pace_names[] = {"normal", "fast", "flat_out", NULL};
static const char *const learner_names[] = {"replay", "classic", NULL};

/* The bird's members stand beside the flight's own, as in player.y. */
#define BIRD(member, field_kind, ...)                                                              \
    {                                                                                              \
        .name = #member, .kind = (field_kind), .offset = offsetof(struct flight, bird.member),     \
        .size = sizeof(int32_t), __VA_ARGS__                                                       \
    }

#define SCORE_RANGE FAB_RANGE(0, INT32_MAX)
#define TIMER_RANGE FAB_RANGE(0, LONG_AGO), .hidden = true

FAB_TYPE(flight_type, struct flight,
         FAB_NUMBER(struct flight, x, FAB_RANGE(-OFF_SCREEN, OFF_SCREEN)),
         BIRD(y, FAB_KIND_SIGNED, FAB_RANGE(-64, 640)),
         BIRD(speed, FAB_KIND_FIXED, FAB_RANGE(-32, 32)),
         BIRD(pipe_x, FAB_KIND_SIGNED, FAB_RANGE(-256, 1024)),
         BIRD(gap_top, FAB_KIND_SIGNED, FAB_RANGE(0, 479)),
         BIRD(next_gap_top, FAB_KIND_SIGNED, FAB_RANGE(0, 479)),
         BIRD(generator, FAB_KIND_UNSIGNED, .hidden = true),
         FAB_ARRAY(struct flight, behind, FAB_KIND_SIGNED, FAB_RANGE(NO_GAP, 479), .hidden = true),
         FAB_NUMBER(struct flight, score, SCORE_RANGE), FAB_NUMBER(struct flight, dead),
         FAB_NUMBER(struct flight, since_crash, TIMER_RANGE),
         FAB_NUMBER(struct flight, crash_y, FAB_RANGE(-64, 640), .hidden = true),
         FAB_NUMBER(struct flight, since_splash, TIMER_RANGE));

FAB_TYPE(pupil_type, struct pupil, FAB_STRUCT(struct pupil, flight, flight_type),
         FAB_NUMBER(struct pupil, best, SCORE_RANGE),
         FAB_LIST(struct pupil, curve, curve_length, FAB_KIND_UNSIGNED, .hidden = true));

FAB_TYPE(state_type, struct state, FAB_ENUM(struct state, scene, scene_names),
         FAB_NUMBER(struct state, timer, TIMER_RANGE), FAB_NUMBER(struct state, score, SCORE_RANGE),
         FAB_NUMBER(struct state, best, SCORE_RANGE, .kept = true),
         FAB_NUMBER(struct state, new_best), FAB_ENUM(struct state, pilot, pilot_names),
         FAB_ENUM(struct state, next_pilot, pilot_names),
         FAB_NUMBER(struct state, switch_up, .hidden = true), FAB_NUMBER(struct state, racing),
         FAB_STRUCT(struct state, player, flight_type),
         FAB_STRUCT(struct state, rival, flight_type), FAB_ENUM(struct state, pace, pace_names),
         FAB_NUMBER(struct state, followed, FAB_RANGE(0, PUPILS - 1)),
         FAB_NUMBER(struct state, episodes), FAB_NUMBER(struct state, steps),
         FAB_ARRAY(struct state, pupils, FAB_KIND_STRUCT, .type = &pupil_type),
         FAB_NUMBER(struct state, flap_wanted, .hidden = true),
         FAB_NUMBER(struct state, tick, FAB_RANGE(0, 59), .hidden = true),
         FAB_NUMBER(struct state, scroll, FAB_RANGE(0, 60 * SCROLL_PERIOD), .hidden = true),
         FAB_NUMBER(struct state, frame, .hidden = true),
         FAB_NUMBER(struct state, generator, .hidden = true));

FAB_TYPE(tuning_type, struct tuning, FAB_ENUM(struct tuning, learner, learner_names),
         FAB_NUMBER(struct tuning, fast_steps, FAB_RANGE(1, FAB_Q_MOST_STEPS)),
         FAB_NUMBER(struct tuning, flat_out_steps, FAB_RANGE(1, FAB_Q_MOST_STEPS)));
