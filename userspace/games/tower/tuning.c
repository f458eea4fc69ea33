#include "tuning.h"

#define PANEL(member) FAB_STRUCT(struct panels, member, point_type)

// clang-format off
FAB_TYPE(point_type, struct point,
         FAB_NUMBER(struct point, x, FAB_RANGE(-640, 640)),
         FAB_NUMBER(struct point, y, FAB_RANGE(-480, 480)));

FAB_TYPE(panels_type, struct panels,
         PANEL(banner), PANEL(floor), PANEL(hero), PANEL(pack), PANEL(bar),
         PANEL(dialogue), PANEL(menu), PANEL(book), PANEL(puzzle));

FAB_TYPE(tuning_type, struct tuning,
         FAB_NUMBER(struct tuning, step_frames, FAB_RANGE(1, 60)),
         FAB_NUMBER(struct tuning, click_step_frames, FAB_RANGE(1, 60)),
         FAB_NUMBER(struct tuning, energy_per_fight, FAB_RANGE(0, 100)),
         FAB_STRUCT(struct tuning, panels, panels_type));
// clang-format on
