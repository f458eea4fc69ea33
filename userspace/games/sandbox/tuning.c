#include "tuning.h"

#include "state.h"

#define RATE(name) FAB_FIXED(struct tuning, name, FAB_RANGE(0, 1024))
#define WHOLE(name, low, high) FAB_NUMBER(struct tuning, name, FAB_RANGE(low, high))

FAB_TYPE(tuning_type, struct tuning, RATE(walk_speed), RATE(sprint_speed), RATE(sneak_speed),
         RATE(acceleration), RATE(jump_speed), RATE(gravity), RATE(terminal_speed),
         RATE(climb_speed), WHOLE(reach, 1, 16), WHOLE(safe_fall, 0, ROWS),
         WHOLE(fall_per_heart, 1, ROWS), WHOLE(mercy_frames, 1, MAX_TIMER),
         WHOLE(healing_frames, 1, MAX_TIMER), WHOLE(day_frames, 60, MAX_TIMER),
         WHOLE(hostile_cap, 0, MAX_CREATURES), WHOLE(passive_cap, 0, MAX_CREATURES),
         WHOLE(drop_cap, 1, MAX_DROPS), WHOLE(spawn_frames, 1, MAX_TIMER), WHOLE(sight, 0, 1000));
