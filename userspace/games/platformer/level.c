#include "level.h"

const struct cell *level_cell(const struct level *level, int32_t column, int32_t row)
{
    static const struct cell wall = {GROUND_SOLID, NULL};
    const struct fab_map *map = level->map;
    if (column < 0 || column >= map->columns) {
        return &wall;
    }
    return &level->cells[fab_clamp(row, 0, map->rows - 1) * map->columns + column];
}

const struct thing *level_thing(const struct level *level, int32_t id)
{
    for (int32_t index = 0; index < level->thing_count; index++) {
        if (level->things[index].id == id) {
            return &level->things[index];
        }
    }
    return NULL;
}

int32_t thing_beat(const struct thing *thing, int32_t time)
{
    return fab_floor_mod(time + thing->phase, thing->period);
}

struct fab_body thing_body(const struct thing *thing, int32_t time)
{
    struct fab_body body = {.x = thing->box.x * FAB_ONE,
                            .y = thing->box.y * FAB_ONE,
                            .width = thing->box.width,
                            .height = thing->box.height};
    if (thing->kind == THING_DRIP) {
        const int32_t falling = fab_max(thing_beat(thing, time) - DRIP_SWELL_FRAMES, 0);
        body.y += fab_min(falling * falling / 6, thing->dy) * FAB_ONE;
    } else if (thing->dx != 0 || thing->dy != 0) {
        /* There and back along a cosine, which lingers at each end for the hero to step on. */
        const int32_t angle = thing_beat(thing, time) * 65536 / thing->period;
        const int32_t along = (65536 - fab_sine(angle + 16384) + 32) / 64;
        body.x += thing->dx * along / 2048 * FAB_ONE;
        body.y += thing->dy * along / 2048 * FAB_ONE;
    }
    return body;
}
