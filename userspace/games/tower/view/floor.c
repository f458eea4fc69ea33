/* The floor, with its things, the knight, the damage figures and the effects. */
#include "painter.h"

#include "../rules/path.h"
#include "../rules/show.h"
#include "../rules/walk.h"

#include <fabricade/game.h>
#include <stdlib.h>

static struct point corner_of(int32_t cell)
{
    return (struct point){cell % SIDE * TILE, cell / SIDE * TILE};
}

static void paint_thing(const struct painter *painter, const struct thing *thing, struct point at)
{
    if (thing->kind->picture.sheet != NULL) {
        const struct fab_sprite sprite = sprite_of(painter, thing->kind, at.x, at.y);
        fab_draw_sprite(painter->canvas, &sprite);
    } else if (thing->kind->role != ROLE_TRIGGER) {
        fab_draw_map_tile(painter->canvas, painter->world->floor->map, thing->gid, at.x, at.y,
                          fab_milliseconds(painter->state->time));
    }
}

static void paint_knight(const struct painter *painter)
{
    const struct player *player = &painter->state->player;
    const struct motion *motion = &painter->state->motion;
    int32_t ahead = 0, pose = 0;
    if (motion->kind == MOTION_STEP) {
        ahead = -TILE * fab_max(0, motion->left - 1) / fab_max(1, motion->length);
        pose = painter->state->time / 4 % WALKING_POSES;
    } else if (motion->kind == MOTION_STRIKE && motion->left > STRIKE_FRAMES / 4) {
        ahead = 3 + motion->left % 8;
        pose = STRIKING_POSE;
    }
    const int32_t x =
        player->x * TILE + ahead * ((player->facing == RIGHT) - (player->facing == LEFT));
    const int32_t y =
        player->y * TILE + ahead * ((player->facing == DOWN) - (player->facing == UP));
    fab_draw_sprite(painter->canvas,
                    &(struct fab_sprite){painter->art->knight,
                                         (int32_t)player->facing * KNIGHT_POSES + pose, x, .y = y});
}

static void paint_figures(const struct painter *painter)
{
    const struct world *world = painter->world;
    for (int32_t cell = 0; cell < CELLS; cell++) {
        const struct thing *thing = world->at[cell];
        const struct point at = corner_of(cell);
        if (thing != NULL && thing->kind->role == ROLE_MONSTER) {
            const struct forecast forecast = forecast_against(world, thing->kind);
            fab_draw_text(painter->canvas, at.x + 1, at.y + TILE - 8,
                          FAB_STYLE(.font = FAB_FONT_SMALL, .outline = FAB_INK,
                                    .colour = colour_of_forecast(painter, forecast)),
                          "%s",
                          forecast.verdict == VERDICT_TOO_HARD
                              ? "???"
                              : fab_figure_short(forecast.damage, 5).text);
            if (thing->guard) {
                fab_draw_text(
                    painter->canvas, at.x + 1, at.y + 1,
                    FAB_STYLE(.font = FAB_FONT_SMALL, .colour = FAB_GOLD, .outline = FAB_INK), "★");
            }
        } else if (can_stand_on(world, cell) && cell_harm(world, cell) > 0) {
            fab_draw_fill(painter->canvas,
                          (struct fab_rect){at.x + 1, at.y + 1, TILE - 2, TILE - 2},
                          FAB_RGBA(0xFF3050, 36));
            fab_draw_text(painter->canvas, at.x + TILE / 2, at.y + TILE - 9,
                          FAB_STYLE(.font = FAB_FONT_SMALL, .colour = FAB_RGB(0xFFA8A0),
                                    .outline = FAB_INK, .align = FAB_ALIGN_CENTRE),
                          "-%s", fab_figure_short(cell_harm(world, cell), 4).text);
        }
    }
}

static void paint_way(const struct painter *painter)
{
    const struct state *state = painter->state;
    const int32_t pointed = pointed_cell(state, painter->panels->floor);
    if (pointed != NOWHERE && state->scene == SCENE_WALKING) {
        const struct point at = corner_of(pointed);
        fab_draw_outline(painter->canvas, (struct fab_rect){at.x, at.y, TILE, TILE}, 1,
                         FAB_RGBA(0xFFFFFF, 150));
    }
    if (state->motion.goal != NOWHERE) {
        struct paths paths;
        paths_find(painter->world, &paths);
        for (int32_t cell = state->motion.goal; paths.from[cell] != NOWHERE;
             cell = paths.from[cell]) {
            const struct point at = corner_of(cell);
            fab_draw_fill(painter->canvas, (struct fab_rect){at.x + 13, at.y + 13, 6, 6}, FAB_INK);
            fab_draw_fill(painter->canvas, (struct fab_rect){at.x + 14, at.y + 14, 4, 4}, FAB_GOLD);
        }
    }
}

/* It begins at age 0, and shows each pose for `pace` frames. */
static void paint_burst(const struct painter *painter, enum burst burst, struct point at,
                        int32_t age, int32_t pace, uint32_t flip)
{
    if (age >= 0 && age < BURST_POSES * pace) {
        fab_draw_sprite(painter->canvas,
                        &(struct fab_sprite){painter->art->effects,
                                             (int32_t)burst * BURST_POSES + age / pace, at.x, at.y,
                                             .flip = flip});
    }
}

static void paint_loss(const struct painter *painter, struct point at, int32_t amount, int32_t age)
{
    if (amount > 0) {
        fab_draw_text(painter->canvas, fab_clamp(at.x + TILE / 2, 20, FLOOR_SIZE - 20),
                      fab_max(0, at.y - 4 - fab_min(age, 14)),
                      FAB_STYLE(.colour = FAB_CORAL, .outline = FAB_INK, .align = FAB_ALIGN_CENTRE),
                      "-%d", amount);
    }
}

static void paint_fight(const struct painter *painter, const struct effect *effect,
                        const struct thing *thing)
{
    const struct point at = corner_of(effect->cell);
    const int32_t age = effect->age, reeling = STRIKE_FRAMES - 4;
    if (age < reeling && thing->kind->picture.sheet != NULL) {
        struct fab_sprite sprite = sprite_of(painter, thing->kind, at.x, at.y);
        sprite.x += age / 2 % 2 * 4 - 2;
        if (age % 8 < 3) {
            fab_draw_flash(painter->canvas, &sprite);
        } else {
            fab_draw_sprite(painter->canvas, &sprite);
        }
    }
    paint_burst(painter, BURST_SLASH, at, age, 2, 0);
    paint_burst(painter, BURST_SLASH, at, age - 8, 2, FAB_FLIP_X);
    paint_burst(painter, BURST_SMOKE, at, age - reeling, 4, 0);
    for (int32_t coin = 0, flight = age - reeling; coin < 3 && flight >= 0 && flight < 24; coin++) {
        paint_icon(painter, coin == 1 ? STAT_EXPERIENCE : STAT_COINS,
                   at.x + 8 + (coin - 1) * flight,
                   at.y + 8 - flight * (22 - flight) / (coin == 1 ? 4 : 6));
    }
    paint_loss(painter, at, effect->amount, age);
}

static void paint_effect(const struct painter *painter, const struct effect *effect)
{
    const struct thing *thing = find_thing(painter->world->floor, effect->thing);
    const struct point at = corner_of(effect->cell);
    if (effect->kind == EFFECT_HURT) {
        paint_loss(painter, at, effect->age < 24 ? effect->amount : 0, effect->age);
    } else if (effect->kind == EFFECT_CHEER) {
        paint_burst(painter, BURST_RING, at, effect->age, 5, 0);
        paint_burst(painter, BURST_SPARKLE, at, effect->age - 10, 5, 0);
    } else if (thing == NULL) {
        return;
    } else if (effect->kind == EFFECT_FIGHT) {
        paint_fight(painter, effect, thing);
    } else if (effect->kind == EFFECT_OPEN && effect->age < OPEN_FRAMES + 2) {
        fab_push_panel(painter->canvas, (struct fab_rect){at.x, at.y, TILE, TILE});
        paint_thing(painter, thing, (struct point){0, -effect->age * effect->age / 4});
        fab_pop_panel(painter->canvas);
        paint_burst(painter, BURST_SMOKE, (struct point){at.x, at.y + 8}, effect->age + 6, 4, 0);
    } else if (effect->kind == EFFECT_TAKE && effect->age < 24 &&
               thing->kind->picture.sheet != NULL) {
        struct fab_sprite sprite = sprite_of(painter, thing->kind, at.x, at.y);
        sprite.y -= effect->age * (48 - effect->age) / 22;
        sprite.fade = (uint8_t)(fab_max(0, effect->age - 12) * 20);
        fab_draw_sprite(painter->canvas, &sprite);
        paint_burst(painter, BURST_SPARKLE, (struct point){at.x, sprite.y}, effect->age, 5, 0);
    }
}

/* A new floor opens out from the knight, cell by cell. */
static void paint_arrival(const struct painter *painter)
{
    const struct state *state = painter->state;
    const int32_t opened = (ARRIVE_FRAMES - state->motion.left) * 18;
    for (int32_t cell = 0; cell < CELLS; cell++) {
        const int32_t distance =
            abs(cell % SIDE - state->player.x) + abs(cell / SIDE - state->player.y);
        const int32_t half = fab_clamp(distance * 10 + 8 - opened, 0, TILE) / 2;
        const struct point at = corner_of(cell);
        fab_draw_fill(
            painter->canvas,
            (struct fab_rect){at.x + TILE / 2 - half, at.y + TILE / 2 - half, 2 * half, 2 * half},
            FAB_INK);
    }
}

void paint_floor(const struct painter *painter)
{
    const struct world *world = painter->world;
    const struct state *state = painter->state;
    const struct point origin = painter->panels->floor;
    fab_draw_box(painter->canvas,
                 placed(origin, (struct fab_rect){-4, -4, FLOOR_SIZE + 8, FLOOR_SIZE + 8}));
    fab_push_panel(painter->canvas,
                   placed(origin, (struct fab_rect){0, 0, FLOOR_SIZE, FLOOR_SIZE}));
    fab_draw_map(painter->canvas, world->floor->map,
                 &(struct fab_map_view){.milliseconds = fab_milliseconds(painter->state->time)});
    for (int32_t cell = 0; cell < CELLS; cell++) {
        if (world->at[cell] != NULL) {
            paint_thing(painter, world->at[cell], corner_of(cell));
        }
    }
    if (item_for(world, USE_BOOK) != NULL) {
        paint_figures(painter);
    }
    paint_way(painter);
    paint_knight(painter);
    for (size_t index = 0; index < MAX_EFFECTS; index++) {
        paint_effect(painter, &state->effects[index]);
    }
    if (state->motion.kind == MOTION_ARRIVE) {
        paint_arrival(painter);
    }
    fab_pop_panel(painter->canvas);
}
