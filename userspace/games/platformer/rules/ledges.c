#include "ledges.h"

int32_t blinker_frames_left(const struct thing *blinker, int32_t time)
{
    /* Lit for over half the cycle, so that two in opposite phase are both lit for a while. */
    return blinker->period * 7 / 10 - thing_beat(blinker, time);
}

/* Whether a thing is a ledge and can be stood on now. */
static bool ledge_holds(const struct world *world, const struct thing *thing)
{
    switch (thing->kind) {
    case THING_PLATFORM:
        return true;
    case THING_CRUMBLE:
        return world_stirred_for(world, thing->id) < world->tuning->crumble_frames;
    case THING_BLINKER:
        return blinker_frames_left(thing, world->state->time) > 0;
    default:
        return false;
    }
}

void ledges_carry_hero(struct world *world)
{
    struct hero *hero = &world->state->player;
    const struct thing *ledge = hero->riding != 0 ? level_thing(world->level, hero->riding) : NULL;
    if (ledge != NULL) {
        const struct fab_body before = thing_body(ledge, world->state->time - 1);
        const struct fab_body now = thing_body(ledge, world->state->time);
        const struct fab_terrain terrain = world_terrain(world);
        fab_body_shift(&hero->body, &terrain, now.x - before.x, now.y - before.y);
    }
}

void ledges_catch_hero(struct world *world)
{
    struct hero *hero = &world->state->player;
    struct fab_body *body = &hero->body;
    const struct fab_terrain terrain = world_terrain(world);
    hero->riding = 0;

    FOR_EACH_THING (thing, world->level) {
        if (!world_hero_near(world, thing) || body->vy < 0 || !ledge_holds(world, thing)) {
            continue;
        }
        const struct fab_body ledge = thing_body(thing, world->state->time);
        const fab_fixed lowest_top = fab_max(ledge.y, thing_body(thing, world->state->time - 1).y);
        const bool over =
            body->x < ledge.x + ledge.width * FAB_ONE && ledge.x < body->x + body->width * FAB_ONE;
        if (!over || world->feet_before > lowest_top || fab_body_bottom(body) < ledge.y ||
            fab_body_shift(body, &terrain, 0, ledge.y - fab_body_bottom(body)) != 0) {
            continue;
        }
        body->vy = 0;
        body->grounded = true;
        hero->riding = thing->id;
        if (thing->kind == THING_CRUMBLE && world_stirred_for(world, thing->id) < 0) {
            world_stir(world, thing->id);
            world_sound(world, SOUND_SKID);
        }
    }
}
