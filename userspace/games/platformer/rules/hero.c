#include "hero.h"

#include "ledges.h"
#include "things.h"

#include <stdlib.h>

enum {
    HARD_LANDING = 5 * FAB_ONE,
    SQUASH_FRAMES = 6,
    STOMP_DEPTH = 12 * FAB_ONE, /* how far below an enemy's top the feet may start and still win */
    SPIKE_HEIGHT = 14 * FAB_ONE,
};

void hero_place(struct world *world, const struct thing *spot)
{
    const struct fab_rect box = spot->box;
    struct hero *hero = &world->state->player;
    *hero = (struct hero){
        .body = {.x = (box.x + (box.width - HERO_WIDTH) / 2) * FAB_ONE,
                 .y = (box.y + box.height - HERO_HEIGHT) * FAB_ONE,
                 .width = HERO_WIDTH,
                 .height = HERO_HEIGHT},
        .ember = hero->ember,
    };
    const struct fab_terrain terrain = world_terrain(world);
    fab_body_escape(&hero->body, &terrain, MAX_ROWS);
    struct fab_body probe = hero->body;
    hero->body.grounded = fab_body_shift(&probe, &terrain, 0, 1) != 0;
}

static void kick_up_dust(struct world *world, int32_t offset)
{
    const struct fab_body *body = &world->state->player.body;
    world_add_effect(world, EFFECT_DUST, fab_body_centre_x(body) + offset * FAB_ONE,
                     fab_body_bottom(body) - 6 * FAB_ONE);
}

static void steer(struct world *world, const struct fab_input *input)
{
    const struct tuning *tuning = world->tuning;
    struct hero *hero = &world->state->player;
    struct fab_body *body = &hero->body;
    const int32_t direction = fab_axis(input, FAB_LEFT, FAB_RIGHT);
    const bool running = fab_held(input, FAB_B) || fab_held(input, FAB_L);
    const bool turning = direction * body->vx < 0;

    fab_fixed rate = tuning->acceleration;
    if (!body->grounded) {
        rate = tuning->air_acceleration;
    } else if (turning) {
        rate = tuning->skid;
    } else if (direction == 0) {
        rate = tuning->friction;
    }
    const bool skidding =
        body->grounded && turning && (hero->skidding || abs(body->vx) >= tuning->walk_speed);
    if (skidding && !hero->skidding) {
        world_sound(world, SOUND_SKID);
    }
    hero->skidding = skidding;
    body->vx = fab_approach(body->vx,
                            direction * (running ? tuning->run_speed : tuning->walk_speed), rate);
    if (direction != 0) {
        hero->facing = direction < 0 ? FACING_LEFT : FACING_RIGHT;
    }

    hero->stride = (uint16_t)(hero->stride + abs(body->vx) / 16);
    const bool sprinting = body->grounded && abs(body->vx) > tuning->walk_speed;
    if (world->state->time % (skidding ? 3 : 9) == 0 && (skidding || sprinting)) {
        kick_up_dust(world, -8 * direction);
    }
}

void hero_launch(struct world *world, fab_fixed speed, bool thrown)
{
    struct hero *hero = &world->state->player;
    hero->body.vy = -speed;
    hero->body.grounded = false;
    hero->thrown = thrown;
    hero->air_jump = true;
    hero->skidding = false;
    hero->grace = hero->buffer = hero->squash = hero->riding = 0;
}

static void jump(struct world *world, const struct fab_input *input)
{
    const struct tuning *tuning = world->tuning;
    struct hero *hero = &world->state->player;
    const bool pressed = fab_pressed(input, FAB_A);
    const bool repeating = world->state->mode == MODE_CLASSIC && fab_held(input, FAB_A);
    const bool wanted = pressed || hero->buffer > 0 || repeating;

    if (wanted && (hero->body.grounded || hero->grace > 0)) {
        const bool sprinting = abs(hero->body.vx) > tuning->walk_speed;
        hero_launch(world, tuning->jump_speed + (sprinting ? tuning->run_jump_bonus : 0), false);
        world_sound(world, SOUND_JUMP);
        kick_up_dust(world, 0);
    } else if (pressed && hero->ember && hero->air_jump &&
               hero->body.vy > -tuning->air_jump_speed) {
        hero_launch(world, tuning->air_jump_speed, false);
        hero->air_jump = false;
        world_sound(world, SOUND_AIR_JUMP);
        world_add_effect_on(world, EFFECT_BURST, &hero->body);
    } else {
        hero->grace = fab_max(hero->grace - !hero->body.grounded, 0);
        hero->buffer = pressed ? tuning->buffer_frames : fab_max(hero->buffer - 1, 0);
    }
}

static fab_fixed gravity_on(const struct world *world, const struct fab_input *input)
{
    const struct hero *hero = &world->state->player;
    if (hero->body.vy >= 0) {
        return world->tuning->gravity;
    }
    return hero->thrown || fab_held(input, FAB_A) ? world->tuning->rise_gravity
                                                  : world->tuning->release_gravity;
}

/* If his head is about to clip a corner, slide him round it. */
static void nudge_round_corner(struct world *world, const struct fab_terrain *terrain)
{
    struct fab_body *body = &world->state->player.body;
    struct fab_body trial = *body;
    if (body->vy >= 0 || !(fab_body_shift(&trial, terrain, body->vx, body->vy) & FAB_SIDE_TOP)) {
        return;
    }
    for (int32_t pixels = 1; pixels <= world->tuning->corner_nudge; pixels++) {
        for (int32_t side = -1; side <= 1; side += 2) {
            const fab_fixed nudge = side * pixels * FAB_ONE;
            trial = *body;
            if (side * body->vx >= 0 &&
                fab_body_shift(&trial, terrain, body->vx + nudge, body->vy) == 0) {
                fab_body_shift(body, terrain, nudge, 0);
                return;
            }
        }
    }
}

static void move(struct world *world)
{
    struct hero *hero = &world->state->player;
    struct fab_body *body = &hero->body;
    const struct fab_terrain terrain = world_terrain(world);
    const fab_fixed speed = body->vy;

    nudge_round_corner(world, &terrain);
    if (fab_body_step(body, &terrain) & FAB_SIDE_TOP) {
        things_bump_above_hero(world);
    }
    ledges_catch_hero(world);
    if (body->grounded) {
        hero->grace = world->tuning->grace_frames;
        hero->air_jump = true;
        hero->thrown = false;
    }
    if (body->grounded && speed >= HARD_LANDING) {
        hero->squash = SQUASH_FRAMES;
        world_sound(world, SOUND_LAND);
        kick_up_dust(world, -14);
        kick_up_dust(world, 14);
    }
}

static void snuff(struct world *world)
{
    if (world->state->scene == SCENE_PLAYING) {
        world->state->player.ember = false;
        world->state->camera.shake = 10;
        world_sound(world, SOUND_SNUFF);
        world_set_scene(world, SCENE_SNUFFED);
    }
}

static void meet_hazards(struct world *world)
{
    const struct fab_body *body = &world->state->player.body;
    const fab_fixed middle = fab_body_centre_x(body);
    const fab_fixed feet = fab_body_bottom(body) - 1;
    if (world_ground_at(world, middle, body->y + 8 * FAB_ONE) == GROUND_WATER ||
        body->y > world->level->height * FAB_ONE) {
        world_add_effect(world, EFFECT_SPLASH, middle, body->y - 4 * FAB_ONE);
        snuff(world);
    } else if (world_ground_at(world, middle, feet) == GROUND_SPIKES &&
               fab_floor_mod(feet, TILE * FAB_ONE) >= TILE * FAB_ONE - SPIKE_HEIGHT) {
        hero_hurt(world);
    }
}

void hero_update(struct world *world, const struct fab_input *input)
{
    struct hero *hero = &world->state->player;
    fab_count_down(&hero->mercy);
    fab_count_down(&hero->squash);

    ledges_carry_hero(world);
    world->feet_before = fab_body_bottom(&hero->body);
    steer(world, input);
    jump(world, input);
    fab_body_fall(&hero->body, gravity_on(world, input), world->tuning->terminal_speed);
    move(world);
    meet_hazards(world);
}

bool hero_stomps(struct world *world, const struct fab_body *body)
{
    const struct fab_body *hero = &world->state->player.body;
    const bool descending = fab_body_bottom(hero) - world->feet_before > body->vy;
    if (!descending || world->feet_before > body->y - body->vy + STOMP_DEPTH) {
        return false;
    }
    hero_launch(world, world->tuning->stomp_speed, false);
    world_sound(world, SOUND_STOMP);
    world_add_effect(world, EFFECT_BURST, fab_body_centre_x(hero), body->y);
    return true;
}

void hero_hurt(struct world *world)
{
    struct hero *hero = &world->state->player;
    if (hero->mercy > 0 || world->state->scene != SCENE_PLAYING) {
        return;
    }
    if (!hero->ember) {
        snuff(world);
        return;
    }
    hero->ember = false;
    hero->mercy = world->tuning->mercy_frames;
    world->state->camera.shake = 8;
    world_sound(world, SOUND_HURT);
    world_add_effect_on(world, EFFECT_BURST, &hero->body);
}
