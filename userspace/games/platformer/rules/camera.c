#include "camera.h"

#include "boss.h"

enum {
    WIDTH = FAB_SCREEN_WIDTH * FAB_ONE,
    HEIGHT = FAB_SCREEN_HEIGHT * FAB_ONE,
    LEAD_RATE = 3 * FAB_ONE,
    TOP_MARGIN = 130 * FAB_ONE,
    BOTTOM_MARGIN = 170 * FAB_ONE,
    EYE_LEVEL = 290 * FAB_ONE,
};

/* Keep the hero at least these margins from the sides. */
static fab_fixed pan(const struct world *world, fab_fixed margin)
{
    const struct fab_body *hero = &world->state->player.body;
    return fab_clamp(world->state->camera.x, hero->x + HERO_WIDTH * FAB_ONE + margin - WIDTH,
                     hero->x - margin);
}

void camera_confine(struct world *world)
{
    struct camera *camera = &world->state->camera;
    const struct fab_body *hero = &world->state->player.body;
    const fab_fixed lowest = world->level->height * FAB_ONE - HEIGHT;
    camera->x = fab_clamp(pan(world, 0), 0, world->level->width * FAB_ONE - WIDTH);
    camera->y = fab_clamp(camera->y, fab_body_bottom(hero) - HEIGHT, hero->y);
    camera->y = fab_clamp(camera->y, fab_min(lowest, 0), lowest);
}

void camera_cut(struct world *world)
{
    struct camera *camera = &world->state->camera;
    const struct fab_body *hero = &world->state->player.body;
    *camera = (struct camera){.x = fab_body_centre_x(hero) - WIDTH / 2, .y = hero->y - EYE_LEVEL};
    camera_confine(world);
}

void camera_follow(struct world *world)
{
    const struct tuning *tuning = world->tuning;
    const struct hero *hero = &world->state->player;
    const struct fab_body *body = &hero->body;
    struct camera *camera = &world->state->camera;

    if (body->vx != 0) {
        const fab_fixed lead = facing_sign(hero->facing) * tuning->look_ahead * FAB_ONE;
        camera->lead = fab_approach(camera->lead, lead, LEAD_RATE);
    }
    if (world->state->mode == MODE_CLASSIC) {
        camera->x = pan(world, tuning->classic_margin * FAB_ONE);
    } else {
        const fab_fixed goal = boss_is_fighting(world)
                                   ? boss_arena_left(world->level) * FAB_ONE
                                   : fab_body_centre_x(body) + camera->lead - WIDTH / 2;
        camera->x += (goal - camera->x) / tuning->camera_lag;
    }

    /* It holds still through a jump, and finds its level again when he lands. */
    const fab_fixed goal = body->grounded ? body->y - EYE_LEVEL
                                          : fab_clamp(camera->y, body->y + BOTTOM_MARGIN - HEIGHT,
                                                      body->y - TOP_MARGIN);
    camera->y += (goal - camera->y) / (tuning->camera_lag * (body->grounded ? 2 : 1));
    camera_confine(world);
}
