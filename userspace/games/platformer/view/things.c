/* The things of the map. */
#include "painter.h"

#include "../rules/actors.h"
#include "../rules/ledges.h"

enum { BLINK_WARNING_FRAMES = 40, RETURN_FRAMES = 24, GUST_SPACING = 36 };

static void paint_flame_holder(const struct painter *painter, const struct thing *thing,
                               struct fab_sprite sprite)
{
    const bool beacon = thing->kind == THING_GOAL;
    sprite.image = painter->world->assets->props;
    sprite.frame = beacon ? PROP_BEACON : PROP_LAMP;
    if (world_is_taken(painter->world, thing->id)) {
        paint(painter,
              (struct fab_sprite){.image = sprite.image,
                                  .frame = PROP_GLOW,
                                  .x = sprite.x,
                                  .y = sprite.y - 18,
                                  .fade = (uint8_t)(30 + fab_wave(painter->clock, 50, 30))});
        sprite.frame += 1 + painter->clock / 7 % (beacon ? 3 : 2);
    }
    paint(painter, sprite);
}

static void paint_updraft(const struct painter *painter, const struct thing *thing,
                          struct fab_sprite sprite)
{
    sprite.frame = ART_VENT;
    paint(painter, sprite);
    const int32_t height = thing->box.height;
    for (int32_t gust = 0; gust * GUST_SPACING < 2 * height; gust++) {
        const int32_t risen = (gust * GUST_SPACING / 2 + painter->clock * (3 + gust % 2)) % height;
        paint(painter, (struct fab_sprite){
                           .image = sprite.image,
                           .frame = ART_GUST,
                           .x = sprite.x + (gust * 19 % 48 - 24) * fab_min(risen + 16, 64) / 64,
                           .y = sprite.y - risen,
                           .flip = gust % 2 == 0 ? FAB_FLIP_X : 0,
                           .fade = (uint8_t)fab_clamp(255 - (height - risen) * 4, 70, 255),
                       });
    }
}

/* Something that was knocked away shows faintly just before it is back. */
static uint8_t returning_fade(int32_t stirred)
{
    return (uint8_t)fab_min(255, 100 + (STIRRED_FRAMES - stirred) * 155 / RETURN_FRAMES);
}

static void dress_crumble(const struct painter *painter, int32_t stirred, struct fab_sprite *sprite)
{
    const int32_t falling = stirred - painter->world->tuning->crumble_frames;
    sprite->frame = ART_CRUMBLE + (stirred >= 0 && falling < 20);
    if (falling >= 20) {
        sprite->fade = returning_fade(stirred);
    } else if (falling >= 0) {
        sprite->y += falling * falling / 4;
        sprite->fade = (uint8_t)(falling * 12);
    } else if (stirred >= 0) {
        sprite->x += stirred / 2 % 2 * 4 - 2;
    }
}

static void dress_blinker(const struct painter *painter, const struct thing *thing,
                          struct fab_sprite *sprite)
{
    const int32_t left = blinker_frames_left(thing, painter->state->time);
    sprite->frame = ART_BLINKER + (2 * thing->phase >= thing->period ? 2 : 0) + (left <= 0);
    if (left > 0 && left < BLINK_WARNING_FRAMES && left / 5 % 2 == 0) {
        sprite->fade = 130;
    }
}

static void dress_drip(const struct painter *painter, const struct thing *thing,
                       struct fab_sprite *sprite)
{
    const int32_t beat = thing_beat(thing, painter->state->time);
    int32_t fall_frames = 0;
    while (fall_frames * fall_frames / 6 < thing->dy) {
        fall_frames++;
    }
    const int32_t landed = beat - DRIP_SWELL_FRAMES - fall_frames;
    paint(painter, (struct fab_sprite){.image = sprite->image,
                                       .frame = ART_DRIP + (beat > DRIP_SWELL_FRAMES / 3 &&
                                                            beat < DRIP_SWELL_FRAMES),
                                       .x = sprite->x,
                                       .y = thing->box.y + TILE - 2});
    sprite->frame = landed < 0 ? ART_DRIP + 2 : ART_SPLASH + landed / 4;
    sprite->fade = beat < DRIP_SWELL_FRAMES || landed >= 16 ? 255 : 0;
}

static void dress_moth(const struct painter *painter, const struct thing *thing, int32_t stirred,
                       struct fab_sprite *sprite)
{
    sprite->frame = ART_MOTH + (painter->clock / 5 + thing->id % 4) % 4;
    sprite->y += 6;
    sprite->fade = stirred >= 0 ? returning_fade(stirred) : 0;
}

static void paint_thing(const struct painter *painter, const struct thing *thing)
{
    const struct world *world = painter->world;
    const struct fab_body body = thing_body(thing, painter->state->time);
    const int32_t clock = painter->clock;
    const int32_t stirred = world_stirred_for(world, thing->id);
    const bool taken = world_is_taken(world, thing->id);
    struct fab_sprite sprite = {.image = world->assets->things,
                                .x = fab_whole(fab_body_centre_x(&body)),
                                .y = fab_whole(fab_body_bottom(&body))};
    switch (thing->kind) {
    case THING_GOAL:
    case THING_CHECKPOINT:
        paint_flame_holder(painter, thing, sprite);
        return;
    case THING_UPDRAFT:
        paint_updraft(painter, thing, sprite);
        return;
    case THING_SIGN:
        sprite.frame = ART_SIGN;
        break;
    case THING_COIN:
        sprite.frame = ART_COIN + fab_floor_mod(clock / 6 - sprite.x / TILE, 6);
        sprite.y += 2;
        sprite.fade = taken ? 255 : 0;
        break;
    case THING_EMBER:
    case THING_LIFE:
        sprite.frame = thing->kind == THING_LIFE ? ART_LIFE : ART_EMBER + clock / 7 % 4;
        sprite.y += fab_wave(clock, 90, 3);
        sprite.fade = taken ? 255 : 0;
        break;
    case THING_COIN_BLOCK:
        sprite.frame = taken ? ART_SPENT_BLOCK : ART_COIN_BLOCK + fab_max(clock / 5 % 20 - 16, 0);
        sprite.y -= stirred >= 0 && stirred < 10 ? fab_wave(stirred, 20, 10) : 0;
        break;
    case THING_BRICK:
        sprite.frame = ART_BRICK;
        sprite.fade = taken ? 255 : 0;
        break;
    case THING_SPRING:
        sprite.frame = ART_SPRING + (stirred >= 0 && stirred < 16 ? 1 + stirred / 4 % 2 : 0);
        break;
    case THING_PLATFORM:
        sprite.image = world->assets->props;
        sprite.frame = PROP_PLATFORM;
        break;
    case THING_CRUMBLE:
        dress_crumble(painter, stirred, &sprite);
        break;
    case THING_BLINKER:
        dress_blinker(painter, thing, &sprite);
        break;
    case THING_MOTH:
        dress_moth(painter, thing, stirred, &sprite);
        break;
    case THING_SNAIL:
    case THING_BURR:
    case THING_FROG:
        /* One that is not awake yet, as when it was added to the map of a paused game. */
        sprite.frame = thing->kind == THING_SNAIL  ? ART_SNAIL
                       : thing->kind == THING_BURR ? ART_BURR
                                                   : ART_FROG;
        sprite.flip = FAB_FLIP_X;
        sprite.fade = taken || actors_has(world, thing->id) ? 255 : 0;
        break;
    case THING_DRIP:
        dress_drip(painter, thing, &sprite);
        break;
    default:
        return;
    }
    if (sprite.fade < 255) {
        paint(painter, sprite);
    }
}

void paint_things(const struct painter *painter)
{
    FOR_EACH_THING (thing, painter->world->level) {
        if (world_shows(painter->world, thing, PROP_SIZE / 2)) {
            paint_thing(painter, thing);
        }
    }
}
