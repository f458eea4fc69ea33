#include "tuning.h"

#include "state.h"

#define RATE(name) FAB_FIXED(struct tuning, name, FAB_RANGE(0, 64))
#define WHOLE(name, low, high) FAB_NUMBER(struct tuning, name, FAB_RANGE(low, high))

FAB_TYPE(tuning_type, struct tuning, RATE(walk_speed), RATE(run_speed), RATE(acceleration),
         RATE(air_acceleration), RATE(friction), RATE(skid), RATE(jump_speed), RATE(run_jump_bonus),
         RATE(air_jump_speed), RATE(rise_gravity), RATE(release_gravity), RATE(gravity),
         RATE(terminal_speed), WHOLE(grace_frames, 0, 60), WHOLE(buffer_frames, 0, 60),
         WHOLE(corner_nudge, 0, 16), RATE(stomp_speed), RATE(spring_speed), RATE(updraft_speed),
         WHOLE(look_ahead, 0, 240), WHOLE(camera_lag, 1, 60), WHOLE(classic_margin, 0, 300),
         RATE(enemy_speed), WHOLE(crumble_frames, 1, 120), WHOLE(mercy_frames, 1, 600),
         WHOLE(lives, 1, MAX_LIVES), WHOLE(coins_per_life, 1, 1000),
         WHOLE(boss_health, 1, MAX_BOSS_HEALTH));
