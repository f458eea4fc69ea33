#include "things.h"

#include "boss.h"
#include "hero.h"
#include "records.h"

enum { COIN_POINTS = 10, BRICK_POINTS = 5, EMBER_POINTS = 100, GOAL_POINTS = 500 };

static void gain_life(struct world *world)
{
    world->state->lives = fab_min(world->state->lives + 1, MAX_LIVES);
    world_sound(world, SOUND_LIFE);
}

static void gain_coin(struct world *world)
{
    struct state *state = world->state;
    state->coins = fab_min(state->coins + 1, MAX_SCORE);
    world_score(world, COIN_POINTS);
    world_sound(world, SOUND_COIN);
    if (state->coins % world->tuning->coins_per_life == 0) {
        gain_life(world);
    }
}

static void collect(struct world *world, const struct thing *thing, const struct fab_body *body)
{
    if (world_is_taken(world, thing->id)) {
        return;
    }
    world_take(world, thing->id);
    world_add_effect_on(world, thing->kind == THING_COIN ? EFFECT_SPARKLE : EFFECT_BURST, body);
    if (thing->kind == THING_COIN) {
        gain_coin(world);
    } else if (thing->kind == THING_LIFE) {
        gain_life(world);
    } else {
        world->state->player.ember = true;
        world_score(world, EMBER_POINTS);
        world_sound(world, SOUND_POWER);
    }
}

static void light_lamp(struct world *world, const struct thing *lamp, const struct fab_body *body)
{
    if (world_is_taken(world, lamp->id)) {
        return;
    }
    world_take(world, lamp->id);
    world->state->checkpoint = lamp->id;
    world->worth_saving = true;
    world_sound(world, SOUND_CHECKPOINT);
    world_add_effect(world, EFFECT_BURST, fab_body_centre_x(body),
                     fab_body_bottom(body) - 66 * FAB_ONE);
}

static void light_beacon(struct world *world, const struct thing *goal, const struct fab_body *body)
{
    if (!boss_is_beaten(world)) {
        return;
    }
    world_take(world, goal->id);
    world_score(world, GOAL_POINTS);
    records_finish(world);
    world->worth_saving = true;
    world_sound(world, SOUND_GOAL);
    world_add_effect(world, EFFECT_BURST, fab_body_centre_x(body),
                     fab_body_bottom(body) - 66 * FAB_ONE);
    world_set_scene(world, SCENE_CLEARED);
}

static void spring(struct world *world, const struct thing *thing)
{
    if (world->state->player.body.vy >= 0) {
        hero_launch(world, world->tuning->spring_speed, true);
        world_stir(world, thing->id);
        world_sound(world, SOUND_SPRING);
    }
}

static void blow_upwards(struct world *world)
{
    const struct tuning *tuning = world->tuning;
    const fab_fixed speed = -world->state->player.body.vy;
    if (speed < tuning->updraft_speed) {
        const fab_fixed push = tuning->gravity + tuning->updraft_speed / 6;
        hero_launch(world, fab_approach(speed, tuning->updraft_speed, push), true);
    }
}

static void meet_moth(struct world *world, const struct thing *moth, const struct fab_body *body)
{
    /* It flutters back after a while, since it may be the only way over a gap. */
    if (world_stirred_for(world, moth->id) >= 0) {
        return;
    }
    struct fab_body moving = *body;
    moving.vy = body->y - thing_body(moth, world->state->time - 1).y;
    if (hero_stomps(world, &moving)) {
        world_stir(world, moth->id);
        world_add_effect_on(world, EFFECT_MOTH, body);
    } else {
        hero_hurt(world);
    }
}

static void touch(struct world *world, const struct thing *thing, const struct fab_body *body)
{
    switch (thing->kind) {
    case THING_COIN:
    case THING_EMBER:
    case THING_LIFE:
        collect(world, thing, body);
        break;
    case THING_CHECKPOINT:
        light_lamp(world, thing, body);
        break;
    case THING_GOAL:
        light_beacon(world, thing, body);
        break;
    case THING_SPRING:
        spring(world, thing);
        break;
    case THING_UPDRAFT:
        blow_upwards(world);
        break;
    case THING_MOTH:
        meet_moth(world, thing, body);
        break;
    case THING_DRIP:
        if (fab_whole(body->y) > thing->box.y && fab_whole(body->y) < thing->box.y + thing->dy) {
            hero_hurt(world);
        }
        break;
    default:
        break;
    }
}

void things_touch_hero(struct world *world)
{
    FOR_EACH_THING (thing, world->level) {
        if (world_hero_near(world, thing) && world->state->scene == SCENE_PLAYING) {
            const struct fab_body body = thing_body(thing, world->state->time);
            if (fab_bodies_overlap(&body, &world->state->player.body)) {
                touch(world, thing, &body);
            }
        }
    }
}

static bool bump(struct world *world, const struct thing *block)
{
    if (block == NULL || world_is_taken(world, block->id)) {
        return false;
    }
    const struct fab_body body = thing_body(block, 0);
    world_take(world, block->id);
    if (block->kind == THING_BRICK) {
        world_score(world, BRICK_POINTS);
        world_sound(world, SOUND_BREAK);
        world_add_effect_on(world, EFFECT_SHARDS, &body);
    } else {
        world_stir(world, block->id);
        world_add_effect_on(world, EFFECT_COIN, &body);
        gain_coin(world);
    }
    return true;
}

void things_bump_above_hero(struct world *world)
{
    const struct fab_body *hero = &world->state->player.body;
    const int32_t row = fab_floor_div(hero->y - 1, TILE * FAB_ONE);
    const fab_fixed points[] = {fab_body_centre_x(hero), hero->x,
                                hero->x + hero->width * FAB_ONE - 1};
    for (size_t index = 0; index < FAB_COUNT(points); index++) {
        const int32_t column = fab_floor_div(points[index], TILE * FAB_ONE);
        if (bump(world, level_cell(world->level, column, row)->block)) {
            return;
        }
    }
    world_sound(world, SOUND_BUMP);
}

void things_restock(struct world *world)
{
    struct state *state = world->state;
    for (int32_t index = state->taken_count - 1; index >= 0; index--) {
        const struct thing *thing = level_thing(world->level, state->taken[index]);
        if (thing != NULL && (thing->kind == THING_EMBER || thing->kind == THING_SNAIL ||
                              thing->kind == THING_FROG)) {
            state->taken[index] = state->taken[--state->taken_count];
        }
    }
}
