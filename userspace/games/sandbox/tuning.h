/* tuning.json. Speeds are in pixels a frame, and times in frames. */
#ifndef SANDBOX_TUNING_H
#define SANDBOX_TUNING_H

#include <fabricade/fields.h>
#include <fabricade/numbers.h>

struct tuning {
    fab_fixed walk_speed, sprint_speed, sneak_speed, acceleration;
    fab_fixed jump_speed, gravity, terminal_speed, climb_speed;
    int32_t reach, safe_fall, fall_per_heart; /* in blocks */
    int32_t mercy_frames, healing_frames, day_frames;
    int32_t hostile_cap, passive_cap, drop_cap, spawn_frames;
    int32_t sight; /* in blocks */
};

extern const struct fab_type tuning_type;

#endif
