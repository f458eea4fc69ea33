/* tuning.json. Speeds are in pixels a frame, and accelerations in pixels a frame each frame. */
#ifndef PLATFORMER_TUNING_H
#define PLATFORMER_TUNING_H

#include <fabricade/fields.h>
#include <fabricade/numbers.h>

struct tuning {
    fab_fixed walk_speed, run_speed;
    fab_fixed acceleration, air_acceleration, friction, skid;
    fab_fixed jump_speed, run_jump_bonus, air_jump_speed;
    fab_fixed rise_gravity, release_gravity, gravity, terminal_speed;
    int32_t grace_frames, buffer_frames, corner_nudge;
    fab_fixed stomp_speed, spring_speed, updraft_speed;
    int32_t look_ahead, camera_lag, classic_margin;
    fab_fixed enemy_speed;
    int32_t crumble_frames, mercy_frames;
    int32_t lives, coins_per_life, boss_health;
};

extern const struct fab_type tuning_type;

#endif
