#include "state.h"

#define SIDE FAB_RANGE(FAB_LIFE_MIN_SIDE, FAB_LIFE_MAX_SIDE)
#define CELLS FAB_RANGE(0, (int64_t)FAB_LIFE_MAX_SIDE *FAB_LIFE_MAX_SIDE)
#define ANY_CELL FAB_RANGE(-2 * FAB_LIFE_MAX_SIDE, 2 * FAB_LIFE_MAX_SIDE)
#define HIDDEN .hidden = true

static const char *const scene_names[] = {"title", "world", "lab", "shelf", NULL};
static const char *const tool_names[] = {"tree", "squirrel", "eraser", "stamp", "hand", NULL};
static const char *const shelf_names[] = {"classics", "golly", NULL};
static const char *const edge_names[] = {"dead", "wrap", NULL};

FAB_TYPE(camera_type, struct camera, FAB_FIXED(struct camera, x, FAB_RANGE(0, FAB_LIFE_MAX_SIDE)),
         FAB_FIXED(struct camera, y, FAB_RANGE(0, FAB_LIFE_MAX_SIDE)),
         FAB_NUMBER(struct camera, zoom, FAB_RANGE(LEAST_ZOOM, MOST_ZOOM)));

FAB_TYPE(cursor_type, struct cursor, FAB_NUMBER(struct cursor, x, FAB_RANGE(0, FAB_SCREEN_WIDTH)),
         FAB_NUMBER(struct cursor, y, FAB_RANGE(0, FAB_SCREEN_HEIGHT)),
         FAB_NUMBER(struct cursor, is_mouse), FAB_NUMBER(struct cursor, stroking),
         FAB_NUMBER(struct cursor, cell_x, ANY_CELL), FAB_NUMBER(struct cursor, cell_y, ANY_CELL),
         FAB_NUMBER(struct cursor, quiet_frames, FAB_RANGE(0, STROKE_QUIET_FRAMES)));

FAB_TYPE(sample_type, struct sample, FAB_NUMBER(struct sample, trees, CELLS),
         FAB_NUMBER(struct sample, squirrels, CELLS));

// clang-format off
FAB_TYPE(state_type, struct state,
         FAB_ENUM(struct state, scene, scene_names),
         FAB_NUMBER(struct state, generation, FAB_RANGE(0, INT64_MAX / 2)),
         FAB_NUMBER(struct state, population, CELLS),
         FAB_NUMBER(struct state, trees, CELLS),
         FAB_NUMBER(struct state, squirrels, CELLS),
         FAB_TEXT(struct state, rule),
         FAB_NUMBER(struct state, width, SIDE),
         FAB_NUMBER(struct state, height, SIDE),
         FAB_ENUM(struct state, edges, edge_names),
         FAB_NUMBER(struct state, running),
         FAB_NUMBER(struct state, speed, FAB_RANGE(1, SPEEDS)),
         FAB_NUMBER(struct state, flat_out),
         FAB_NUMBER(struct state, owed, FAB_RANGE(0, 59), HIDDEN),
         FAB_NUMBER(struct state, density, FAB_RANGE(0, 100)),
         FAB_NUMBER(struct state, generator, HIDDEN),
         FAB_NUMBER(struct state, switches_seen, HIDDEN),
         FAB_NUMBER(struct state, rule_on_switches),
         FAB_STRUCT(struct state, camera, camera_type),
         FAB_STRUCT(struct state, cursor, cursor_type, HIDDEN),
         FAB_ENUM(struct state, tool, tool_names),
         FAB_ENUM(struct state, shelf, shelf_names, HIDDEN),
         FAB_TEXT(struct state, stamp),
         FAB_NUMBER(struct state, stamp_turns, FAB_RANGE(0, 3), HIDDEN),
         FAB_NUMBER(struct state, lab_row, FAB_RANGE(0, 31), HIDDEN),
         FAB_NUMBER(struct state, lab_count, FAB_RANGE(0, 8), HIDDEN),
         FAB_NUMBER(struct state, repeat_frames, FAB_RANGE(0, 60), HIDDEN),
         FAB_LIST(struct state, graph, graph_length, FAB_KIND_STRUCT, .type = &sample_type, HIDDEN),
         FAB_TEXT(struct state, notice, HIDDEN),
         FAB_NUMBER(struct state, notice_frames, FAB_RANGE(0, 3600), HIDDEN));

FAB_TYPE(tuning_type, struct tuning,
         FAB_NUMBER(struct tuning, density, FAB_RANGE(0, 100)),
         FAB_ARRAY(struct tuning, speeds, FAB_KIND_SIGNED, FAB_RANGE(1, 60000)),
         FAB_NUMBER(struct tuning, frame_budget, FAB_RANGE(1, 2000)),
         FAB_NUMBER(struct tuning, pan_speed, FAB_RANGE(1, 64)),
         FAB_COLOUR(struct tuning, ground),
         FAB_COLOUR(struct tuning, outside),
         FAB_COLOUR(struct tuning, tree),
         FAB_COLOUR(struct tuning, squirrel),
         FAB_COLOUR(struct tuning, cell));
// clang-format on
