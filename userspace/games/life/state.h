/* What is saved of a game of Life, but for the cells, and its tuning. */
#ifndef LIFE_STATE_H
#define LIFE_STATE_H

#include <fabricade/fields.h>
#include <fabricade/life.h>
#include <fabricade/numbers.h>

enum {
    SPEEDS = 8, /* the last is flat out */
    GRAPH_POINTS = 120,
    LEAST_ZOOM = -5,
    MOST_ZOOM = 5,
    STROKE_QUIET_FRAMES = 5,
    PATTERN_NAME_SIZE = 192,
};

enum scene { SCENE_TITLE, SCENE_WORLD, SCENE_LAB, SCENE_SHELF };

enum tool { TOOL_TREE, TOOL_SQUIRREL, TOOL_ERASER, TOOL_STAMP, TOOL_HAND, TOOLS };

enum shelf { SHELF_CLASSICS, SHELF_GOLLY, SHELVES };

/** The cell at the middle of the screen, and 2^zoom pixels to a cell. */
struct camera {
    fab_fixed x, y;
    int32_t zoom;
};

/** Where the tool is, in pixels: under the mouse, or in the middle for those who have none. */
struct cursor {
    int32_t x, y;
    bool is_mouse;
    bool stroking; /* a button went down over the world, and the tool was last at this cell */
    int32_t cell_x, cell_y;
    int32_t quiet_frames; /* until a stroke may sound again */
};

struct sample {
    int32_t trees, squirrels;
};

struct state {
    enum scene scene;
    int64_t generation;
    int32_t population, trees, squirrels;
    char rule[sizeof(struct fab_life_rule_name)];
    int32_t width, height;
    enum fab_life_edges edges;
    bool running;
    int32_t speed;   /* from 1 */
    bool flat_out;   /* KEY0 is held */
    int32_t owed;    /* sixtieths of a generation */
    int32_t density; /* of the next soup, in percent */
    uint32_t generator;
    bool switches_seen;
    bool rule_on_switches;

    struct camera camera;
    struct cursor cursor;
    enum tool tool;
    enum shelf shelf;
    char stamp[PATTERN_NAME_SIZE];
    int32_t stamp_turns; /* quarters, clockwise */
    int32_t lab_row, lab_count;
    int32_t repeat_frames; /* for which a direction has been held in a menu */

    struct sample graph[GRAPH_POINTS];
    int32_t graph_length;
    char notice[96];
    int32_t notice_frames;
};

struct tuning {
    int32_t density;
    int32_t speeds[SPEEDS - 1]; /* generations a second */
    int32_t frame_budget;       /* millions of cell updates: what flat out means */
    int32_t pan_speed;          /* pixels a frame */
    fab_colour ground, outside, tree, squirrel, cell;
};

extern const struct fab_type state_type;
extern const struct fab_type tuning_type;

#endif
