#include "motion.h"

enum { SINKING_SPEED = FAB_ONE * 5 / 8 };

bool motion_fall(const struct game *game, struct fab_body *body)
{
    const bool swimming = world_block_round(game->world, body)->shape == SHAPE_LIQUID;
    fab_body_fall(body, game->tuning->gravity / (swimming ? 3 : 1),
                  swimming ? SINKING_SPEED : game->tuning->terminal_speed);
    return swimming;
}

uint32_t motion_walk(const struct passage *passage, struct fab_body *body)
{
    const struct fab_terrain terrain = world_terrain(passage);
    struct fab_body raised = *body;
    const uint32_t hit = fab_body_step(body, &terrain);
    if (!(hit & (FAB_SIDE_LEFT | FAB_SIDE_RIGHT)) || !raised.grounded || raised.vy < 0 ||
        fab_body_shift(&raised, &terrain, 0, -BLOCK * FAB_ONE) != 0 ||
        fab_body_shift(&raised, &terrain, raised.vx, 0) != 0) {
        return hit;
    }
    raised.vy = 0;
    *body = raised;
    return FAB_SIDE_BOTTOM;
}

bool motion_has_floor(const struct passage *passage, struct fab_body body, fab_fixed dx)
{
    const struct fab_terrain terrain = world_terrain(passage);
    return (fab_body_shift(&body, &terrain, dx, FAB_ONE) & FAB_SIDE_BOTTOM) != 0;
}
