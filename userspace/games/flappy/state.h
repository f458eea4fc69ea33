/* The game's state and tuning. The learners' lanes are apart, in school.h. */
#ifndef FLAPPY_STATE_H
#define FLAPPY_STATE_H

#include <fabricade/qlearn.h>

enum scene { SCENE_TITLE, SCENE_HOLD, SCENE_PLAY, SCENE_OVER, SCENE_LEARN };
enum pilot { PILOT_PLAYER, PILOT_LEARNER };
enum pace { PACE_NORMAL, PACE_FAST, PACE_FLAT_OUT, PACE_COUNT };

enum {
    PUPILS = 8,
    CURVE_POINTS = 192, /* eight for each doubling of the steps taken */
    NO_GAP = -1,
    OFF_SCREEN = 640,         /* a bird with x this far from 0 is out of sight */
    LONG_AGO = 1000,          /* frames: where the timers stop */
    OVER_FRAMES = 40,         /* before a game that is over takes input */
    SCROLL_PERIOD = 640 * 96, /* pixels after which every layer of scenery is back where it began */
};

/** A bird as it is shown. */
struct flight {
    int32_t x;
    struct fab_bird bird;
    int32_t behind[2]; /* the gaps of the last pipes passed, or NO_GAP */
    int32_t score;
    bool dead;
    int32_t since_crash; /* frames */
    int32_t crash_y;
    int32_t since_splash;
};

/** What is shown of one lane. */
struct pupil {
    struct flight flight;
    int32_t best;
    int32_t curve_length;
    uint8_t curve[CURVE_POINTS]; /* the eighths_of() the best score in each stretch */
};

struct state {
    enum scene scene;
    int32_t timer; /* frames in this scene */
    int32_t score, best;
    bool new_best;
    enum pilot pilot;
    enum pilot next_pilot; /* takes over in the hold state */
    bool switch_up;
    bool racing;
    struct flight player, rival;

    enum pace pace;
    int32_t followed;
    uint64_t episodes, steps; /* of all lanes together */
    struct pupil pupils[PUPILS];

    bool flap_wanted;
    int32_t tick;   /* grows by the steps a second, and a step is due at 60 */
    int32_t scroll; /* in 60ths of a pixel */
    uint32_t frame;
    uint32_t generator;
};

struct tuning {
    enum fab_learner learner;           /* for lanes that start afresh */
    int32_t fast_steps, flat_out_steps; /* of each lane in a frame */
};

extern const struct fab_type state_type;
extern const struct fab_type tuning_type;

#endif
