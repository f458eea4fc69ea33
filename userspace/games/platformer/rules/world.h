/* The state together with the data that it refers to, and what every rule needs of them. */
#ifndef PLATFORMER_WORLD_H
#define PLATFORMER_WORLD_H

#include "../state.h"
#include "../tuning.h"

enum {
    STIRRED_FRAMES = 170, /* after which a crumbled ledge or a moth is back */
    EFFECT_FRAMES = 40,
};

struct world {
    struct state *state;
    const struct assets *assets;
    const struct tuning *tuning;
    const struct level *level;

    /* For this frame only. */
    fab_fixed feet_before; /* where the hero's feet were before he moved */
    uint32_t sounds;       /* a bit for each enum sound to play */
    bool worth_saving;
};

#define FOR_EACH_THING(thing, level)                                                               \
    for (const struct thing *thing = (level)->things;                                              \
         (thing) < (level)->things + (level)->thing_count; (thing)++)

struct world world_open(struct state *state, const struct assets *assets,
                        const struct tuning *tuning);

/** The level's cells, less the bricks that are broken. It refers to *world. */
struct fab_terrain world_terrain(const struct world *world);

enum ground world_ground_at(const struct world *world, fab_fixed x, fab_fixed y);

/** Whether a thing's path comes within `margin` pixels of the screen. */
static inline bool world_shows(const struct world *world, const struct thing *thing, int32_t margin)
{
    const int32_t x = thing->range.x - fab_whole(world->state->camera.x);
    const int32_t y = thing->range.y - fab_whole(world->state->camera.y);
    return x < FAB_SCREEN_WIDTH + margin && x + thing->range.width > -margin &&
           y < FAB_SCREEN_HEIGHT + margin && y + thing->range.height > -margin;
}

/** A quick test of whether the hero could be touching a thing. */
static inline bool world_hero_near(const struct world *world, const struct thing *thing)
{
    const int32_t x = thing->range.x - fab_whole(world->state->player.body.x);
    return x <= HERO_WIDTH && x + thing->range.width >= 0;
}

bool world_is_taken(const struct world *world, int32_t id);
void world_take(struct world *world, int32_t id);

/** Frames since a thing was stirred, or -1 if it is at rest. */
int32_t world_stirred_for(const struct world *world, int32_t id);
void world_stir(struct world *world, int32_t id);

void world_add_effect(struct world *world, enum effect_kind kind, fab_fixed x, fab_fixed y);
void world_add_effect_on(struct world *world, enum effect_kind kind, const struct fab_body *body);
void world_sound(struct world *world, enum sound sound);
void world_score(struct world *world, int32_t points);
void world_set_scene(struct world *world, enum scene scene);

/** Move on the effects and the stirred things by a frame. */
void world_age(struct world *world);

static inline void count_up(int32_t *frames)
{
    *frames = fab_min(*frames + 1, MAX_TIME);
}

static inline int32_t facing_sign(enum facing facing)
{
    return facing == FACING_LEFT ? -1 : 1;
}

#endif
