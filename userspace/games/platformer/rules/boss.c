#include "boss.h"

#include "actors.h"
#include "hero.h"

#include <stdlib.h>

enum {
    WAKE_DISTANCE = 200 * FAB_ONE,
    ROAM = 250 * FAB_ONE,
    CRUISE = 230 * FAB_ONE,
    RAIN_FRAMES = 220,
    FUME_FRAMES = 48,
    DAZE_FRAMES = 140,
    FURY_LIMIT = 3,
    HIT_POINTS = 300,
};

bool boss_is_fighting(const struct world *world)
{
    const enum boss_phase phase = world->state->boss.phase;
    return world->level->boss != NULL && phase != BOSS_ASLEEP && phase != BOSS_GONE;
}

bool boss_is_beaten(const struct world *world)
{
    return world->level->boss == NULL || world->state->boss.phase == BOSS_GONE;
}

struct fab_body boss_body(const struct world *world)
{
    struct fab_body body = thing_body(world->level->boss, 0);
    body.x += world->state->boss.x;
    body.y -= world->state->boss.altitude;
    return body;
}

int32_t boss_arena_left(const struct level *level)
{
    return level->boss->box.x + (level->boss->box.width - FAB_SCREEN_WIDTH) / 2;
}

static void enter_phase(struct boss *boss, enum boss_phase phase)
{
    boss->phase = phase;
    boss->timer = 0;
}

/* He gets quicker with each of the first few hits. */
static int32_t fury(const struct boss *boss)
{
    return fab_min(boss->hits, FURY_LIMIT);
}

static void throw_water(struct world *world, enum actor_kind kind, int32_t direction)
{
    const struct fab_body cloud = boss_body(world);
    const int32_t size = kind == ACTOR_WAVE ? 18 : 12;
    const fab_fixed speed = 3 * FAB_ONE + fury(&world->state->boss) * FAB_ONE / 2;
    actors_add(world, (struct actor){
                          .body = {.x = fab_body_centre_x(&cloud) - size * FAB_ONE / 2,
                                   .y = fab_body_bottom(&cloud) - size * FAB_ONE,
                                   .vx = direction * (kind == ACTOR_WAVE ? speed : 3 * FAB_ONE / 2),
                                   .width = size,
                                   .height = size},
                          .kind = kind,
                          .facing = direction < 0 ? FACING_LEFT : FACING_RIGHT,
                      });
}

static void rain(struct world *world, fab_fixed to_hero)
{
    struct boss *boss = &world->state->boss;
    const fab_fixed goal = fab_clamp(boss->x + to_hero, -ROAM, ROAM);
    boss->x = fab_approach(boss->x, goal, 3 * FAB_ONE / 2 + fury(boss) * FAB_ONE / 3);
    if (boss->timer % (50 - 5 * fury(boss)) == 0) {
        throw_water(world, ACTOR_RAINDROP, 0);
        if (boss->hits >= 2) {
            throw_water(world, ACTOR_RAINDROP, -1);
            throw_water(world, ACTOR_RAINDROP, 1);
        }
    }
    if (boss->timer >= RAIN_FRAMES) {
        enter_phase(boss, BOSS_FUMING);
    }
}

static void dive(struct world *world)
{
    struct boss *boss = &world->state->boss;
    boss->altitude = fab_approach(boss->altitude, 0, fab_min(boss->timer, 14) * FAB_ONE);
    if (boss->altitude == 0) {
        if (boss->hits >= 1) {
            throw_water(world, ACTOR_WAVE, -1);
            throw_water(world, ACTOR_WAVE, 1);
        }
        world->state->camera.shake = 16;
        world_sound(world, SOUND_THUNDER);
        enter_phase(boss, BOSS_DAZED);
    }
}

static void fade(struct world *world)
{
    struct boss *boss = &world->state->boss;
    const struct fab_body cloud = boss_body(world);
    boss->altitude = fab_approach(boss->altitude, CRUISE, FAB_ONE);
    if (boss->timer % 12 == 0) {
        const uint32_t scatter = fab_scramble((uint32_t)boss->timer);
        world_add_effect(world, EFFECT_BURST, cloud.x + (int32_t)(scatter % 76) * FAB_ONE,
                         cloud.y + (int32_t)(scatter / 76 % 48) * FAB_ONE);
        world_sound(world, SOUND_STOMP);
    }
    if (boss->timer >= BOSS_FADE_FRAMES) {
        world_sound(world, SOUND_POWER);
        enter_phase(boss, BOSS_GONE);
    }
}

static void act(struct world *world)
{
    struct boss *boss = &world->state->boss;
    const struct fab_body cloud = boss_body(world);
    const struct fab_body *hero = &world->state->player.body;
    const fab_fixed to_hero = fab_body_centre_x(hero) - fab_body_centre_x(&cloud);
    switch (boss->phase) {
    case BOSS_ASLEEP:
        if (abs(to_hero) < WAKE_DISTANCE && abs(hero->y - cloud.y) < CRUISE) {
            world_sound(world, SOUND_THUNDER);
            enter_phase(boss, BOSS_RISING);
        }
        break;
    case BOSS_RISING:
        boss->altitude = fab_approach(boss->altitude, CRUISE, 3 * FAB_ONE);
        if (boss->altitude == CRUISE) {
            enter_phase(boss, BOSS_RAINING);
        }
        break;
    case BOSS_RAINING:
        rain(world, to_hero);
        break;
    case BOSS_FUMING:
        if (boss->timer >= FUME_FRAMES) {
            enter_phase(boss, BOSS_DIVING);
        }
        break;
    case BOSS_DIVING:
        dive(world);
        break;
    case BOSS_DAZED:
        if (boss->timer >= DAZE_FRAMES - 15 * fury(boss)) {
            enter_phase(boss, BOSS_RISING);
        }
        break;
    case BOSS_FADING:
        fade(world);
        break;
    case BOSS_GONE:
        break;
    }
}

static void meet_hero(struct world *world)
{
    struct boss *boss = &world->state->boss;
    const struct fab_body cloud = boss_body(world);
    if (!fab_bodies_overlap(&cloud, &world->state->player.body)) {
        return;
    }
    if (boss->phase == BOSS_DAZED && hero_stomps(world, &cloud)) {
        boss->hits = fab_min(boss->hits + 1, MAX_BOSS_HEALTH);
        world->state->camera.shake = 10;
        world_score(world, HIT_POINTS);
        world_sound(world, SOUND_BREAK);
        enter_phase(boss, boss->hits >= world->tuning->boss_health ? BOSS_FADING : BOSS_RISING);
    } else if (boss->phase >= BOSS_RAINING && boss->phase <= BOSS_DIVING) {
        hero_hurt(world);
    }
}

static void keep_hero_in_arena(struct world *world)
{
    struct fab_body *hero = &world->state->player.body;
    const struct fab_terrain terrain = world_terrain(world);
    const fab_fixed left = boss_arena_left(world->level) * FAB_ONE;
    const fab_fixed right = left + (FAB_SCREEN_WIDTH - HERO_WIDTH) * FAB_ONE;
    fab_body_shift(hero, &terrain, fab_clamp(hero->x, left, right) - hero->x, 0);
}

void boss_update(struct world *world)
{
    if (boss_is_beaten(world)) {
        return;
    }
    count_up(&world->state->boss.timer);
    act(world);
    if (boss_is_fighting(world)) {
        keep_hero_in_arena(world);
        meet_hero(world);
    }
}
