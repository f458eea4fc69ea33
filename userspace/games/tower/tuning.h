/* tuning.json: the pace of play, and where each panel lies. */
#ifndef TOWER_TUNING_H
#define TOWER_TUNING_H

#include <fabricade/fields.h>

struct point {
    int32_t x, y;
};

struct panels {
    struct point banner, floor, hero, pack, bar;
    struct point dialogue, menu, book, puzzle;
};

struct tuning {
    int32_t step_frames;
    int32_t click_step_frames;
    int32_t energy_per_fight;
    struct panels panels;
};

extern const struct fab_type tuning_type;

#endif
