#include "actors.h"

#include "hero.h"

enum {
    WAKE_MARGIN = 64,
    SLEEP_MARGIN = 256,
    STOMP_POINTS = 50,
    FROG_LEAP = 8 * FAB_ONE,
    FROG_REACH = 2 * TILE * FAB_ONE, /* about the length of a leap */
    RAIN_SPEED = 5 * FAB_ONE,
};

/* The kind of actor that a thing becomes; false if it stays a thing. */
static bool actor_kind_of(const struct thing *thing, enum actor_kind *kind)
{
    *kind = thing->kind == THING_SNAIL  ? ACTOR_SNAIL
            : thing->kind == THING_BURR ? ACTOR_BURR
                                        : ACTOR_FROG;
    return thing->kind == THING_SNAIL || thing->kind == THING_BURR || thing->kind == THING_FROG;
}

void actors_add(struct world *world, struct actor actor)
{
    struct state *state = world->state;
    if (state->actor_count < MAX_ACTORS) {
        state->actors[state->actor_count++] = actor;
    }
}

bool actors_has(const struct world *world, int32_t id)
{
    for (int32_t index = 0; index < world->state->actor_count; index++) {
        if (world->state->actors[index].id == id) {
            return true;
        }
    }
    return false;
}

static void wake_nearby(struct world *world)
{
    FOR_EACH_THING (thing, world->level) {
        enum actor_kind kind;
        if (actor_kind_of(thing, &kind) && world_shows(world, thing, WAKE_MARGIN) &&
            !actors_has(world, thing->id) && !world_is_taken(world, thing->id)) {
            actors_add(world, (struct actor){.body = thing_body(thing, 0),
                                             .kind = kind,
                                             .id = thing->id,
                                             .home_x = thing->box.x,
                                             .home_y = thing->box.y,
                                             .facing = FACING_LEFT});
        }
    }
}

static bool is_far_away(const struct world *world, int32_t x)
{
    const int32_t left = fab_whole(world->state->camera.x);
    return x < left - SLEEP_MARGIN || x > left + FAB_SCREEN_WIDTH + SLEEP_MARGIN;
}

/* False once it has fallen for good, or can go back to its home unseen. */
static bool stays_awake(struct world *world, const struct actor *actor)
{
    if (fab_whole(actor->body.y) > world->level->height) {
        if (actor->id != 0) {
            world_take(world, actor->id);
        }
        return false;
    }
    return !is_far_away(world, fab_whole(actor->body.x)) || !is_far_away(world, actor->home_x);
}

static bool has_floor_at(const struct fab_terrain *terrain, const struct actor *actor,
                         fab_fixed ahead)
{
    const fab_fixed x = fab_body_centre_x(&actor->body) + facing_sign(actor->facing) * ahead;
    return terrain->cell(terrain->context, fab_floor_div(x, TILE * FAB_ONE),
                         fab_floor_div(fab_body_bottom(&actor->body), TILE * FAB_ONE)) !=
           FAB_CELL_OPEN;
}

static void patrol(const struct world *world, const struct fab_terrain *terrain,
                   struct actor *actor, fab_fixed speed)
{
    struct fab_body *body = &actor->body;
    const fab_fixed nose = body->width * FAB_ONE / 2;
    body->vx = facing_sign(actor->facing) * speed;
    fab_body_fall(body, world->tuning->gravity, world->tuning->terminal_speed);
    const bool blocked = fab_body_step(body, terrain) & (FAB_SIDE_LEFT | FAB_SIDE_RIGHT);
    const enum ground ahead =
        world_ground_at(world, fab_body_centre_x(body) + facing_sign(actor->facing) * nose,
                        fab_body_centre_y(body));
    if (blocked || ahead == GROUND_SPIKES ||
        (body->grounded && !has_floor_at(terrain, actor, nose))) {
        actor->facing = actor->facing == FACING_LEFT ? FACING_RIGHT : FACING_LEFT;
    }
}

static void hop(const struct world *world, const struct fab_terrain *terrain, struct actor *frog)
{
    struct fab_body *body = &frog->body;
    if (body->grounded) {
        body->vx = 0;
        frog->facing = world->state->player.body.x < body->x ? FACING_LEFT : FACING_RIGHT;
    }
    if (body->grounded && frog->timer >= FROG_REST_FRAMES) {
        const bool safe = has_floor_at(terrain, frog, FROG_REACH);
        body->vx = safe ? facing_sign(frog->facing) * 3 * world->tuning->enemy_speed : 0;
        body->vy = -FROG_LEAP;
    }
    if (!body->grounded) {
        frog->timer = 0;
    }
    fab_body_fall(body, world->tuning->gravity, world->tuning->terminal_speed);
    fab_body_step(body, terrain);
}

/* False once it has splashed. */
static bool move(struct world *world, struct actor *actor)
{
    const struct fab_terrain terrain = world_terrain(world);
    count_up(&actor->timer);
    switch (actor->kind) {
    case ACTOR_SNAIL:
        patrol(world, &terrain, actor, world->tuning->enemy_speed);
        break;
    case ACTOR_BURR:
        patrol(world, &terrain, actor, 2 * world->tuning->enemy_speed);
        break;
    case ACTOR_FROG:
        hop(world, &terrain, actor);
        break;
    case ACTOR_RAINDROP:
        fab_body_fall(&actor->body, FAB_ONE / 8, RAIN_SPEED);
        return fab_body_step(&actor->body, &terrain) == 0;
    case ACTOR_WAVE:
        return fab_body_step(&actor->body, &terrain) == 0;
    }
    return true;
}

/* False if the hero beat it. */
static bool meet_hero(struct world *world, const struct actor *actor)
{
    if (!fab_bodies_overlap(&actor->body, &world->state->player.body) ||
        world->state->scene != SCENE_PLAYING) {
        return true;
    }
    const bool soft = actor->kind == ACTOR_SNAIL || actor->kind == ACTOR_FROG;
    if (!soft || !hero_stomps(world, &actor->body)) {
        hero_hurt(world);
        return true;
    }
    world_take(world, actor->id);
    world_score(world, STOMP_POINTS);
    world_add_effect_on(world, actor->kind == ACTOR_SNAIL ? EFFECT_SNAIL : EFFECT_FROG,
                        &actor->body);
    return false;
}

void actors_update(struct world *world)
{
    struct state *state = world->state;
    wake_nearby(world);
    for (int32_t index = state->actor_count - 1; index >= 0; index--) {
        struct actor *actor = &state->actors[index];
        const bool whole = move(world, actor);
        if (!whole) {
            world_add_effect(world, EFFECT_SPLASH, fab_body_centre_x(&actor->body),
                             fab_body_bottom(&actor->body) - TILE / 2 * FAB_ONE);
        }
        if (!whole || !meet_hero(world, actor) || !stays_awake(world, actor)) {
            *actor = state->actors[--state->actor_count];
        }
    }
}

void actors_settle(struct world *world)
{
    struct state *state = world->state;
    const struct fab_terrain terrain = world_terrain(world);
    for (int32_t index = state->actor_count - 1; index >= 0; index--) {
        struct actor *actor = &state->actors[index];
        const struct thing *thing = level_thing(world->level, actor->id);
        enum actor_kind kind;
        const bool belongs = actor->id == 0 ||
                             (thing != NULL && actor_kind_of(thing, &kind) && kind == actor->kind &&
                              thing->box.x == actor->home_x && thing->box.y == actor->home_y);
        if (!belongs || !fab_body_escape(&actor->body, &terrain, 2)) {
            *actor = state->actors[--state->actor_count];
        }
    }
}
