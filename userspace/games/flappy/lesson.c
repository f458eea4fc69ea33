#include "lesson.h"

#include "assets.h"
#include "flight.h"
#include "layout.h"

#include <fabricade/ui.h>
#include <string.h>

int32_t eighths_of(uint64_t value)
{
    const uint64_t counted = value + (value < UINT64_MAX);
    const int zeros = __builtin_clzll(counted);
    return 8 * (63 - zeros) + (int32_t)(counted << zeros >> 60 & 7);
}

static int32_t score_of(const struct fab_q_lane *lane)
{
    const uint64_t score = fab_flappy_score(&lane->table.rules, lane->progress.age);
    return score < INT32_MAX ? (int32_t)score : INT32_MAX;
}

void lesson_show_lanes(struct fab_play *play)
{
    struct state *state = play->state;
    const struct school *school = play->store;
    for (int32_t i = 0; i < PUPILS; i++) {
        state->pupils[i].flight = flight_of(school_rules(school), school->lanes[i].bird);
        state->pupils[i].flight.score = score_of(&school->lanes[i]);
    }
}

void lesson_reset(struct fab_play *play, bool from_given)
{
    struct state *state = play->state;
    const struct tuning *tuning = play->tuning;
    school_enrol(play->store, tuning->learner, from_given, &state->generator);
    memset(state->pupils, 0, sizeof state->pupils);
    state->episodes = state->steps = 0;
    lesson_show_lanes(play);
}

static void take_marks(struct pupil *pupil, const struct fab_q_lane *lane)
{
    const int32_t score = score_of(lane);
    const int32_t point =
        fab_clamp(eighths_of(lane->progress.steps) - CURVE_START, 0, CURVE_POINTS - 1);
    const uint8_t height = (uint8_t)eighths_of((uint64_t)score);
    pupil->best = fab_max(pupil->best, score);
    while (pupil->curve_length <= point) {
        pupil->curve[pupil->curve_length++] = height;
    }
    pupil->curve[point] = height > pupil->curve[point] ? height : pupil->curve[point];
}

static bool train(struct fab_play *play, int32_t steps)
{
    struct state *state = play->state;
    struct school *school = play->store;
    struct fab_error error;
    if (!school_run(school, steps, &error)) {
        fab_abandon(play, &error);
        return false;
    }
    state->episodes = state->steps = 0;
    for (int32_t i = 0; i < PUPILS; i++) {
        state->episodes += school->lanes[i].progress.episodes;
        state->steps += school->lanes[i].progress.steps;
        take_marks(&state->pupils[i], &school->lanes[i]);
    }
    return true;
}

static void move_bird(struct state *state, struct flight *flight, const struct fab_q_lane *lane)
{
    const struct fab_flappy_rules *rules = &lane->table.rules;
    if (state->pace != PACE_NORMAL) {
        flight_step(flight, rules, fab_q_table_flaps(&lane->table, &flight->bird));
        if (flight->dead) {
            flight_replace(flight, rules, fab_bird_start(rules, fab_random(&state->generator)));
        }
    } else if (lane->progress.age == 0) {
        flight_replace(flight, rules, lane->bird);
    } else {
        flight_follow(flight, lane->bird);
        flight->score = score_of(lane);
    }
}

/* Whether a click chose a pace or a lane. */
static bool take_click(struct state *state, struct fab_input input)
{
    input.pointer_x -= FIELD_WIDTH;
    for (enum pace pace = PACE_NORMAL; pace < PACE_COUNT; pace++) {
        if (fab_clicked(&input, pace_button(pace))) {
            state->pace = pace;
            return true;
        }
    }
    for (int32_t lane = 0; lane < PUPILS; lane++) {
        if (fab_clicked(&input, lane_card(lane))) {
            state->followed = lane;
            return true;
        }
    }
    return false;
}

static void take_controls(struct fab_play *play, const struct fab_input *input)
{
    struct state *state = play->state;
    const enum pace pace = state->pace;
    const int32_t followed = state->followed;
    state->pace =
        fab_clamp((int32_t)pace + fab_pressed_axis(input, FAB_LEFT, FAB_RIGHT), 0, PACE_COUNT - 1);

    state->followed = fab_floor_mod(followed + fab_pressed_axis(input, FAB_UP, FAB_DOWN), PUPILS);
    for (int32_t i = 0; i < PUPILS; i++) {
        state->followed = fab_pressed(input, FAB_SLOT1 + i) ? i : state->followed;
    }
    if (!take_click(state, *input) && fab_pressed(input, FAB_A)) {
        state->pace = (pace + 1) % PACE_COUNT;
    }
    if (fab_pressed(input, FAB_Y)) {
        lesson_reset(play, false);
    } else if (state->pace == PACE_NORMAL && pace != PACE_NORMAL) {
        lesson_show_lanes(play);
    }
    if (state->pace != pace || state->followed != followed || fab_pressed(input, FAB_Y)) {
        fab_play_sound(play, ((const struct assets *)play->data)->sounds[SOUND_SWITCH]);
    }
}

void lesson_update(struct fab_play *play, const struct fab_input *input, bool step_due)
{
    struct state *state = play->state;
    const struct tuning *tuning = play->tuning;
    const struct school *school = play->store;
    take_controls(play, input);
    const int32_t steps[PACE_COUNT] = {step_due, tuning->fast_steps, tuning->flat_out_steps};
    if (steps[state->pace] > 0 && !train(play, steps[state->pace])) {
        return;
    }
    for (int32_t i = 0; i < PUPILS; i++) {
        flight_animate(&state->pupils[i].flight, school_rules(school));
        if (step_due) {
            move_bird(state, &state->pupils[i].flight, &school->lanes[i]);
        }
    }

    const struct flight *followed = &state->pupils[state->followed].flight;
    const struct fab_sound *const *sounds = ((const struct assets *)play->data)->sounds;
    if (followed->since_crash == 0 || followed->score - 1 == state->player.score) {
        fab_play_sound(play, sounds[followed->since_crash == 0 ? SOUND_FLAP : SOUND_PASS]);
    }
    state->player = *followed;
}
