#include "show.h"

#include <fabricade/numbers.h>
#include <string.h>

static void halt(struct motion *motion)
{
    motion->goal = NOWHERE;
    motion->queued = NO_DIRECTION;
    motion->halted = true;
}

void show_scene(struct world *world, enum scene scene)
{
    world->state->scene = scene;
    world->state->scene_time = 0;
    world->state->choice = 0;
    halt(&world->state->motion);
}

void show_sound(struct world *world, enum sound sound)
{
    world->sounds |= 1U << sound;
}

void show_motion(struct world *world, enum motion_kind kind, int32_t frames)
{
    world->state->motion.kind = kind;
    world->state->motion.left = world->state->motion.length = frames;
}

void show_effect(struct world *world, struct effect effect)
{
    struct effect *effects = world->state->effects;
    memmove(effects, effects + 1, (MAX_EFFECTS - 1) * sizeof *effects);
    effects[MAX_EFFECTS - 1] = effect;
}

void show_notice(struct world *world, enum notice_kind kind, const struct kind *subject,
                 int64_t amount)
{
    struct notice *notice = &world->state->notice;
    *notice = (struct notice){kind, .amount = amount < MAX_STAT ? (int32_t)amount : MAX_STAT};
    copy_name(notice->subject, subject != NULL ? subject->id : "");
}

void show_refusal(struct world *world, enum notice_kind kind, const struct kind *subject,
                  int64_t amount)
{
    show_notice(world, kind, subject, amount);
    show_sound(world, SOUND_REFUSE);
    halt(&world->state->motion);
}

void show_arrival(struct world *world)
{
    memset(world->state->effects, 0, sizeof world->state->effects);
    show_motion(world, MOTION_ARRIVE, ARRIVE_FRAMES);
    halt(&world->state->motion);
}

void show_advance(struct world *world)
{
    struct state *state = world->state;
    state->time = (state->time + 1) % MAX_TIME;
    state->scene_time = fab_min(state->scene_time + 1, MAX_TIME);
    state->notice.age = fab_min(state->notice.age + 1, MAX_TIME);
    state->shown_energy = fab_approach(state->shown_energy, state->player.stats[STAT_ENERGY], 1);
    if (state->motion.left > 0 && --state->motion.left == 0) {
        state->motion.kind = MOTION_STILL;
    }
    for (struct effect *effect = state->effects; effect < state->effects + MAX_EFFECTS; effect++) {
        if (effect->kind != EFFECT_NONE && ++effect->age >= EFFECT_FRAMES) {
            *effect = (struct effect){0};
        }
    }
}
