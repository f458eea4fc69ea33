#include "scenes.h"

#include "assets.h"
#include "flight.h"
#include "lesson.h"

#include <string.h>

enum { SCORE_TO_QUALIFY = 20 };

static void sound(struct fab_play *play, enum sound effect)
{
    fab_play_sound(play, ((const struct assets *)play->data)->sounds[effect]);
}

int32_t scenes_rival(const struct fab_play *play)
{
    const struct state *state = play->state;
    const struct school *school = play->store;
    const struct assets *assets = play->data;
    int32_t best = 0;
    for (int32_t i = 1; i < PUPILS; i++) {
        best = state->pupils[i].best > state->pupils[best].best ? i : best;
    }
    const bool champion_fits = memcmp(&assets->champion->rules, school_rules(school),
                                      sizeof(struct fab_flappy_rules)) == 0;
    return school->has_given                                              ? RIVAL_GIVEN
           : champion_fits && state->pupils[best].best < SCORE_TO_QUALIFY ? RIVAL_CHAMPION
                                                                          : best;
}

static const struct fab_q_table *rival_table(const struct fab_play *play)
{
    const struct school *school = play->store;
    const int32_t rival = scenes_rival(play);
    return rival == RIVAL_GIVEN      ? &school->given
           : rival == RIVAL_CHAMPION ? ((const struct assets *)play->data)->champion
                                     : &school->lanes[rival].table;
}

static void enter(struct state *state, enum scene scene)
{
    state->scene = scene;
    state->timer = 0;
    state->pilot = scene == SCENE_LEARN ? PILOT_LEARNER : PILOT_PLAYER;
}

static void hold(struct fab_play *play)
{
    struct state *state = play->state;
    const struct fab_flappy_rules *rules = school_rules(play->store);
    state->player = flight_of(rules, fab_bird_start(rules, fab_random(&state->generator)));
    state->rival = state->player;
    state->new_best = false;
    enter(state, SCENE_HOLD);
}

void scenes_start(struct fab_play *play, uint32_t seed)
{
    struct state *state = play->state;
    state->generator = seed;
    state->racing = ((const struct school *)play->store)->has_given;
    lesson_reset(play, true);
    hold(play);
    enter(state, SCENE_TITLE);
}

void scenes_settle(struct fab_play *play)
{
    struct state *state = play->state;
    const struct school *school = play->store;
    const enum fab_learner learner = ((const struct tuning *)play->tuning)->learner;
    if (!school->has_given && school->lanes[0].progress.steps == 0 &&
        school->lanes[0].table.learner != learner) {
        lesson_reset(play, false);
    }
    state->pilot = state->scene == SCENE_LEARN ? PILOT_LEARNER : PILOT_PLAYER;
}

static void update_hold(struct fab_play *play, const struct fab_input *input)
{
    struct state *state = play->state;
    if (fab_pressed(input, FAB_Y)) {
        state->racing = !state->racing;
        sound(play, SOUND_SWITCH);
    }
    if (state->next_pilot == PILOT_LEARNER) {
        enter(state, SCENE_LEARN);
        lesson_show_lanes(play);
        sound(play, SOUND_SWITCH);
    } else if (fab_pressed(input, FAB_A)) {
        enter(state, SCENE_PLAY);
        state->flap_wanted = true;
        sound(play, SOUND_FLAP);
    }
}

/* The view keeps pace with the player, so a rival falls behind when dead, and flies off when the
 * player is. */
static void step_rival(struct fab_play *play)
{
    struct state *state = play->state;
    struct flight *rival = &state->rival;
    const struct fab_flappy_rules *rules = school_rules(play->store);
    const int32_t gain = (state->player.dead - rival->dead) * rules->pipe_speed;
    rival->x = fab_clamp(rival->x + gain, -OFF_SCREEN, OFF_SCREEN);
    if (!rival->dead && rival->x < OFF_SCREEN) {
        flight_step(rival, rules, fab_q_table_flaps(rival_table(play), &rival->bird));
    }
}

static void update_play(struct fab_play *play, const struct fab_input *input, bool step_due)
{
    struct state *state = play->state;
    const struct fab_flappy_rules *rules = school_rules(play->store);
    if (fab_pressed(input, FAB_A)) {
        state->flap_wanted = true;
        sound(play, SOUND_FLAP);
    }
    if (!step_due) {
        return;
    }
    const int32_t score = state->player.score;
    flight_step(&state->player, rules, state->flap_wanted);
    state->flap_wanted = false;
    if (state->player.score > score) {
        const bool record = state->player.score > state->best;
        sound(play, record && !state->new_best && state->best > 0 ? SOUND_BEST : SOUND_PASS);
        state->new_best = state->new_best || record;
        state->best = fab_max(state->best, state->player.score);
    }
    if (state->player.dead) {
        enter(state, SCENE_OVER);
        sound(play, SOUND_HIT);
        if (state->new_best) {
            fab_request_autosave(play);
        }
    }
}

/* The mouse and the board's keys are enough to play with. */
static const struct fab_alias aliases[] = {
    {FAB_CLICK, FAB_A}, {FAB_KEY0, FAB_A}, {FAB_KEY0 + 1, FAB_Y}, {FAB_KEY0 + 2, FAB_DOWN}};

static void choose_pilot(struct state *state, const struct fab_input *input)
{
    if (fab_held(input, FAB_SW0) != state->switch_up) {
        state->switch_up = !state->switch_up;
        state->next_pilot = state->switch_up ? PILOT_LEARNER : PILOT_PLAYER;
    } else if (fab_pressed(input, FAB_X)) {
        state->next_pilot = state->next_pilot == PILOT_PLAYER ? PILOT_LEARNER : PILOT_PLAYER;
    }
}

/* Returns whether a step is due. */
static bool keep_time(struct state *state, const struct fab_flappy_rules *rules)
{
    state->frame++;
    state->timer = fab_min(state->timer + 1, LONG_AGO);
    if (state->scene != SCENE_OVER && state->scene != SCENE_HOLD) {
        state->scroll = (state->scroll + rules->pipe_speed * rules->steps_per_second) %
                        (FAB_FRAMES_PER_SECOND * SCROLL_PERIOD);
    }
    state->tick += rules->steps_per_second;
    const bool due = state->tick >= FAB_FRAMES_PER_SECOND;
    state->tick %= FAB_FRAMES_PER_SECOND;
    return due;
}

void scenes_update(struct fab_play *play, const struct fab_input *raw_input)
{
    struct state *state = play->state;
    const struct fab_flappy_rules *rules = school_rules(play->store);
    const struct fab_input input = fab_with_aliases(raw_input, aliases, FAB_COUNT(aliases));

    const bool step_due = keep_time(state, rules);
    choose_pilot(state, &input);
    if (flight_animate(&state->player, rules)) {
        sound(play, SOUND_SPLASH);
    }
    flight_animate(&state->rival, rules);
    if (state->racing && step_due && (state->scene == SCENE_PLAY || state->scene == SCENE_OVER)) {
        step_rival(play);
    }

    if (state->scene == SCENE_TITLE && (fab_pressed(&input, FAB_X) || fab_pressed(&input, FAB_Y))) {
        state->racing = state->racing || fab_pressed(&input, FAB_Y);
        hold(play);
    } else if (state->scene == SCENE_HOLD) {
        update_hold(play, &input);
    } else if (state->scene == SCENE_PLAY) {
        update_play(play, &input, step_due);
    } else if (state->scene == SCENE_LEARN && state->next_pilot == PILOT_LEARNER) {
        lesson_update(play, &input, step_due);
    } else if (state->scene == SCENE_LEARN ||
               (fab_confirmed(&input) &&
                (state->scene == SCENE_TITLE || state->timer >= OVER_FRAMES))) {
        hold(play);
        sound(play, SOUND_SWITCH);
    }

    state->score = state->player.score;
    fab_play_music(play, ((const struct assets *)play->data)->sounds[SOUND_MUSIC]);
    fab_show_score(play, (uint32_t)state->score);
    fab_show_leds(play, (uint8_t)((state->scene == SCENE_LEARN) << state->followed));
}
