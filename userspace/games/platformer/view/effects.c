/* Dust, sparkles and weather. Each is worked out from its age, so the state holds no particles. */
#include "painter.h"

#include "../rules/boss.h"

enum { BURST_RAYS = 8, WEATHER_SPECKS = 28, WEATHER_MARGIN = 32 };

/* Four frames of an animation, each shown for `pace` frames. */
static void paint_puff(const struct painter *painter, struct fab_sprite sprite, int32_t first,
                       int32_t age, int32_t pace)
{
    if (age >= 0 && age < 4 * pace) {
        sprite.frame = first + age / pace;
        paint(painter, sprite);
    }
}

static struct fab_sprite tossed(struct fab_sprite sprite, int32_t age, int32_t vx, int32_t vy)
{
    sprite.x += vx * age;
    sprite.y += vy * age + age * age / 4;
    sprite.fade = (uint8_t)fab_clamp((age - EFFECT_FRAMES + 10) * 25, 0, 255);
    return sprite;
}

static void paint_effect(const struct painter *painter, const struct effect *effect)
{
    const int32_t age = effect->age;
    struct fab_sprite sprite = {
        .image = painter->world->assets->things, .x = effect->x, .y = effect->y + TILE / 2};
    switch (effect->kind) {
    case EFFECT_DUST:
        sprite.y -= age / 3;
        paint_puff(painter, sprite, ART_DUST, age, 5);
        break;
    case EFFECT_SPARKLE:
        paint_puff(painter, sprite, ART_SPARKLE, age, 4);
        break;
    case EFFECT_SPLASH:
        paint_puff(painter, sprite, ART_SPLASH, age, 4);
        break;
    case EFFECT_BURST:
        for (int32_t ray = 0; ray < BURST_RAYS; ray++) {
            const int32_t radius = 8 + age * (40 - age) / 12;
            struct fab_sprite spark = sprite;
            spark.x += fab_wave(ray + 2, BURST_RAYS, radius);
            spark.y += fab_wave(ray, BURST_RAYS, radius);
            paint_puff(painter, spark, ART_SPARKLE, age + 6, 6);
        }
        break;
    case EFFECT_SHARDS:
        sprite.frame = ART_SHARD;
        for (int32_t shard = 0; shard < 4; shard++) {
            sprite.flip = (uint32_t)(age / 4 + shard) % 4;
            paint(painter, tossed(sprite, age, shard % 2 * 4 - 2, shard / 2 * 3 - 7));
        }
        break;
    case EFFECT_COIN:
        sprite = tossed(sprite, fab_min(age, 22), 0, -8);
        sprite.y -= TILE / 2;
        sprite.frame = ART_COIN + age / 2 % 6;
        if (age < 22) {
            paint(painter, sprite);
        }
        paint_puff(painter, sprite, ART_SPARKLE, age - 22, 4);
        break;
    case EFFECT_SNAIL:
    case EFFECT_FROG:
    case EFFECT_MOTH:
        sprite.frame = effect->kind == EFFECT_SNAIL  ? ART_SNAIL
                       : effect->kind == EFFECT_FROG ? ART_FROG + 2
                                                     : ART_MOTH;
        sprite.flip = FAB_FLIP_Y;
        paint(painter, tossed(sprite, age, 1, -4));
        break;
    }
}

void paint_effects(const struct painter *painter)
{
    for (int32_t index = 0; index < painter->state->effect_count; index++) {
        paint_effect(painter, &painter->state->effects[index]);
    }
}

/* A speck's place on the screen, round which the weather wraps. */
static struct fab_rect speck_at(const struct painter *painter, int32_t x, int32_t y, int32_t width,
                                int32_t height)
{
    return (struct fab_rect){
        fab_floor_mod(x - painter->camera_x, FAB_SCREEN_WIDTH + WEATHER_MARGIN) - WEATHER_MARGIN,
        fab_floor_mod(y - painter->camera_y, FAB_SCREEN_HEIGHT + WEATHER_MARGIN) - WEATHER_MARGIN,
        width, height};
}

void paint_weather(const struct painter *painter)
{
    const enum weather weather = painter->world->level->weather;
    const bool dried_up = painter->world->level->boss != NULL && boss_is_beaten(painter->world);
    for (int32_t speck = 0; speck < WEATHER_SPECKS; speck++) {
        const uint32_t seed = fab_scramble((uint32_t)speck + 1);
        const int32_t x = (int32_t)(seed % 1024);
        const int32_t y = (int32_t)(seed >> 10 & 1023);
        const int32_t clock = painter->clock % 1000000 + (int32_t)(seed >> 22);
        if (weather == WEATHER_PETALS && speck % 2 == 0) {
            fab_draw_fill(painter->canvas,
                          speck_at(painter, x - clock / 2 + fab_wave(clock, 140, 14), y + clock / 2,
                                   4, clock / 12 % 2 * 2 + 2),
                          speck % 4 == 0 ? FAB_RGB(0xFFD3E0) : FAB_RGB(0xFFF8E8));
        } else if (weather == WEATHER_FIREFLIES) {
            const int32_t glow = 130 + fab_wave(clock, 130, 120);
            const struct fab_rect fly = speck_at(painter, x + fab_wave(clock, 310, 30),
                                                 y - clock / 6 + fab_wave(clock, 190, 12), 2, 2);
            fab_draw_fill(painter->canvas, (struct fab_rect){fly.x - 2, fly.y - 2, 6, 6},
                          FAB_RGBA(0xB8F58A, glow / 4));
            fab_draw_fill(painter->canvas, fly, FAB_RGBA(0xEFFFC0, glow));
        } else if (weather == WEATHER_RAIN && !dried_up) {
            fab_draw_fill(painter->canvas, speck_at(painter, x - clock, y + clock * 9, 2, 14),
                          FAB_RGBA(0xD8D4FF, 80));
        }
    }
}
