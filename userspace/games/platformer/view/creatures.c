/* Wick, his ghost, and the enemies that are awake. */
#include "painter.h"

#include "../rules/actors.h"
#include "../rules/boss.h"
#include "../rules/records.h"

static uint32_t flip_for(enum facing facing)
{
    return facing == FACING_LEFT ? FAB_FLIP_X : 0;
}

static int32_t actor_frame(const struct actor *actor)
{
    switch (actor->kind) {
    case ACTOR_SNAIL:
        return ART_SNAIL + actor->timer / 10 % 4;
    case ACTOR_BURR:
        return ART_BURR + actor->timer / 5 % 4;
    case ACTOR_FROG:
        return ART_FROG +
               (actor->body.grounded ? actor->timer >= FROG_REST_FRAMES - FROG_CROUCH_FRAMES : 2);
    case ACTOR_WAVE:
        return ART_WAVE + actor->timer / 5 % 2;
    default:
        return ART_DRIP + 2;
    }
}

void paint_actors(const struct painter *painter)
{
    for (int32_t index = 0; index < painter->state->actor_count; index++) {
        const struct actor *actor = &painter->state->actors[index];
        paint(painter, (struct fab_sprite){.image = painter->world->assets->things,
                                           .frame = actor_frame(actor),
                                           .x = fab_whole(fab_body_centre_x(&actor->body)),
                                           .y = fab_whole(fab_body_bottom(&actor->body)),
                                           .flip = flip_for(actor->facing)});
    }
}

void paint_boss(const struct painter *painter)
{
    if (boss_is_beaten(painter->world)) {
        return;
    }
    const struct boss *boss = &painter->state->boss;
    const struct fab_body body = boss_body(painter->world);
    struct fab_sprite sprite = {.image = painter->world->assets->props,
                                .frame = PROP_BOSS + painter->clock / 14 % 2,
                                .x = fab_whole(fab_body_centre_x(&body)),
                                .y = fab_whole(fab_body_bottom(&body)) + 4};
    if (boss->phase == BOSS_ASLEEP) {
        sprite.frame = PROP_BOSS_ASLEEP;
    } else if (boss->phase == BOSS_FUMING || boss->phase == BOSS_DIVING) {
        sprite.frame = PROP_BOSS_FUMING;
        sprite.x += boss->timer / 2 % 2 * 6 - 3;
    } else if (boss->phase == BOSS_DAZED) {
        sprite.frame = PROP_BOSS_DAZED;
        sprite.flip = boss->timer / 12 % 2 == 0 ? FAB_FLIP_X : 0;
    } else if (boss->phase == BOSS_FADING) {
        sprite.frame = PROP_BOSS_HIT;
        sprite.fade = (uint8_t)(fab_min(boss->timer, BOSS_FADE_FRAMES) * 255 / BOSS_FADE_FRAMES);
    } else if (boss->phase == BOSS_RISING && boss->hits > 0 && boss->timer < 30) {
        sprite.frame = PROP_BOSS_HIT;
    } else {
        sprite.y += fab_wave(painter->clock, 70, 4);
    }
    paint(painter, sprite);
}

void paint_ghost(const struct painter *painter)
{
    const int32_t time = painter->state->time;
    int32_t x, y, old_x, old_y;
    if (painter->state->scene != SCENE_PLAYING || !records_ghost_at(painter->world, time, &x, &y) ||
        !records_ghost_at(painter->world, time - GHOST_STRIDE, &old_x, &old_y)) {
        return;
    }
    const int32_t pose = y < old_y    ? POSE_RISE
                         : y > old_y  ? POSE_FALL
                         : x != old_x ? POSE_RUN + time / 4 % 6
                                      : POSE_STAND;
    paint(painter, (struct fab_sprite){.image = painter->world->assets->hero,
                                       .frame = ROW_GHOST * POSE_COUNT + pose,
                                       .x = x + HERO_WIDTH / 2,
                                       .y = y + HERO_HEIGHT,
                                       .flip = x < old_x ? FAB_FLIP_X : 0,
                                       .fade = 100});
}

static int32_t hero_pose(const struct painter *painter)
{
    const struct hero *hero = &painter->state->player;
    const enum scene scene = painter->state->scene;
    if (scene == SCENE_SNUFFED || scene == SCENE_GAME_OVER) {
        return POSE_SNUFFED;
    }
    if (!hero->body.grounded) {
        return hero->body.vy < -7 * FAB_ONE ? POSE_STRETCH
               : hero->body.vy < FAB_ONE    ? POSE_RISE
                                            : POSE_FALL;
    }
    if (hero->squash > 0) {
        return POSE_SQUASH;
    }
    if (hero->body.vx != 0) {
        return hero->skidding ? POSE_SKID : POSE_RUN + hero->stride / 192 % 6;
    }
    if (scene == SCENE_CLEARED || scene == SCENE_ENDING) {
        return painter->clock % 36 < 6 ? POSE_SQUASH : POSE_CHEER;
    }
    return painter->clock % 200 >= 192 ? POSE_BLINK : POSE_STAND + painter->clock / 32 % 2;
}

void paint_hero(const struct painter *painter)
{
    const struct hero *hero = &painter->state->player;
    const int32_t pose = hero_pose(painter);
    const int32_t row = (hero->ember ? ROW_EMBER : ROW_FLAME) + painter->clock / 6 % 3;
    struct fab_sprite sprite = {.image = painter->world->assets->hero,
                                .frame = row * POSE_COUNT + pose,
                                .x = fab_whole(fab_body_centre_x(&hero->body)),
                                .y = fab_whole(fab_body_bottom(&hero->body)),
                                .flip = flip_for(hero->facing),
                                .fade = hero->mercy / 4 % 2 == 1 ? 170 : 0};
    if (pose == POSE_CHEER) {
        sprite.y -= fab_wave(painter->clock % 36 - 6, 60, 16);
    } else if (painter->state->scene == SCENE_SNUFFED) {
        const int32_t flight = fab_clamp(painter->state->scene_time - 14, 0, 100);
        sprite.y += flight * flight / 4 - 8 * flight;
    } else if (painter->state->scene == SCENE_GAME_OVER) {
        return;
    }
    if (pose != POSE_SNUFFED && painter->world->level->weather >= WEATHER_FIREFLIES) {
        paint(painter,
              (struct fab_sprite){.image = painter->world->assets->props,
                                  .frame = PROP_GLOW,
                                  .x = sprite.x,
                                  .y = sprite.y + 14,
                                  .fade = (uint8_t)(110 + fab_wave(painter->clock, 40, 20))});
    }
    paint(painter, sprite);
}
