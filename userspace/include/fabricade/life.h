/* Life worlds on the Life core, and patterns from files.
 *
 *     struct fab_life *life = fab_life_open(setup->backend, error);
 *     fab_life_reset(life, 16, 12, error);
 *     fab_life_set(life, 5, 4, FAB_LIFE_TREE);
 *     fab_life_step(life, 1, error);
 *     bool alive = fab_life_get(life, 5, 4) != 0;
 *
 * The core holds one world, so a process has one struct fab_life open at a time. */
#ifndef FABRICADE_LIFE_H
#define FABRICADE_LIFE_H

#include <fabricade/backend.h>
#include <fabricade/draw.h>
#include <fabricade/error.h>
#include <stddef.h>

enum {
    FAB_LIFE_MIN_SIDE = 3,
    FAB_LIFE_MAX_SIDE = 16384,
    FAB_LIFE_FULL_DENSITY = 65536,
};

/** A cell's state is a bit for each species. Under a B/S rule a live cell is a tree. */
enum { FAB_LIFE_TREE = 1, FAB_LIFE_SQUIRREL = 2 };

enum fab_life_edges { FAB_LIFE_DEAD, FAB_LIFE_WRAP };

/* Rules */

/** A B/S rule if tree_birth is 0, else trees and squirrels. */
struct fab_life_rule {
    uint16_t birth;        /* bit n: a dead cell with n neighbours is born */
    uint16_t survive;      /* bit n: a live cell with n neighbours lives on */
    uint8_t tree_birth;    /* 1 to 4: a tree is born among exactly so many trees */
    uint8_t squirrel_need; /* 1 to 4: a squirrel's birth needs at least so many trees */
};

#define FAB_LIFE_CONWAY ((struct fab_life_rule){.birth = 1 << 3, .survive = 1 << 2 | 1 << 3})

struct fab_life_rule_name {
    char text[24];
};

/** Read "B3/S23", "23/3", "TS-3-2" and their like. Any other kind of rule is refused by name. */
bool fab_life_rule_parse(const char *text, struct fab_life_rule *rule, struct fab_error *error);

struct fab_life_rule_name fab_life_rule_name(struct fab_life_rule rule);

static inline int32_t fab_life_species(struct fab_life_rule rule)
{
    return rule.tree_birth != 0 ? 2 : 1;
}

/* Grids */

/** A rectangle of cells, a bit each, with bit 0 of a row's first word leftmost. Bits past the
 *  width are zero. */
struct fab_life_grid {
    int32_t width, height;
    int32_t stride;      /* words from row to row */
    uint64_t *planes[2]; /* trees and squirrels; the second is NULL with one species */
};

/** A cell's state; 0 outside the grid. */
uint32_t fab_life_grid_get(const struct fab_life_grid *grid, int32_t x, int32_t y);

/** The smallest rectangle that holds every live cell; all zeros if there is none. */
struct fab_rect fab_life_grid_box(const struct fab_life_grid *grid);

/** A plane, for fab_draw_cells once the place, zoom and colour are filled in. */
struct fab_cells fab_life_grid_cells(const struct fab_life_grid *grid, int32_t plane);

/* The world */

struct fab_life;

struct fab_life_census {
    uint32_t population; /* cells that are not empty */
    uint32_t trees;
    uint32_t squirrels;
};

/** Take the core. Its world starts empty and 3x3, with dead edges, under B3/S23. */
struct fab_life *fab_life_open(enum fab_backend backend, struct fab_error *error);

/** Let go of the core; NULL is allowed. */
void fab_life_close(struct fab_life *life);

/** The back end that serves the core: never FAB_BACKEND_DEFAULT. */
enum fab_backend fab_life_backend(const struct fab_life *life);

/** Make the world empty and of this size. The rule and the edges stay. */
bool fab_life_reset(struct fab_life *life, int32_t width, int32_t height, struct fab_error *error);

/** Change the size, moving the cells by (x, y). Those that then lie outside are dropped. */
bool fab_life_resize(struct fab_life *life, int32_t width, int32_t height, int32_t x, int32_t y,
                     struct fab_error *error);

/** These hold from the next generation. A rule for one species removes the squirrels. */
void fab_life_set_rule(struct fab_life *life, struct fab_life_rule rule);
void fab_life_set_edges(struct fab_life *life, enum fab_life_edges edges);

/** The cells where they lie, in the core's memory. A job moves them, so ask again after one. */
const struct fab_life_grid *fab_life_world(const struct fab_life *life);

/** One cell's state. Outside the world it is 0, and setting it does nothing. */
uint32_t fab_life_get(const struct fab_life *life, int32_t x, int32_t y);
void fab_life_set(struct fab_life *life, int32_t x, int32_t y, uint32_t state);

/** Add a grid's live cells, with its corner at (x, y). Those outside the world are dropped. */
void fab_life_stamp(struct fab_life *life, const struct fab_life_grid *grid, int32_t x, int32_t y);

/** Replace the world by a soup in which each species has `density` 65,536ths of the cells. */
bool fab_life_seed(struct fab_life *life, uint32_t density, uint32_t seed, struct fab_error *error);

/** Advance the world and count it. 0 generations only counts. */
bool fab_life_step(struct fab_life *life, uint32_t generations, struct fab_error *error);

/** fab_life_step in two halves. Between them, call nothing else here but fab_life_close. */
void fab_life_start(struct fab_life *life, uint32_t generations);
bool fab_life_wait(struct fab_life *life, struct fab_error *error);

/** What the last step or soup left. Later edits are not counted. */
struct fab_life_census fab_life_census(const struct fab_life *life);

/** The generations that the core makes of one trip through memory. Multiples of it are fastest. */
uint32_t fab_life_pass_generations(const struct fab_life *life);

/** The fabric clocks of all jobs so far; 0 on the model. */
uint64_t fab_life_clocks(const struct fab_life *life);

/** The cells as bytes, for a fab_buffer: each species' rows in turn, of (width + 7) / 8 bytes.
 *  Before restoring, give the world the size and the rule that it had. */
size_t fab_life_snapshot_size(const struct fab_life *life);
void fab_life_snapshot(const struct fab_life *life, uint8_t *bytes);
bool fab_life_restore(struct fab_life *life, const uint8_t *bytes, size_t size,
                      struct fab_error *error);

/* Patterns */

/** A world's size and edges. A width of 0 is the infinite plane. */
struct fab_life_bounds {
    int32_t width, height;
    enum fab_life_edges edges;
};

struct fab_life_pattern {
    struct fab_life_grid cells;    /* cut down to the box round the live ones */
    struct fab_life_rule rule;     /* B3/S23 if the file names none */
    struct fab_life_bounds bounds; /* from the rule's :P or :T suffix */
    struct fab_rect frame;         /* what the file draws, dead margins included, from that box */
    int64_t x, y;                  /* the box's corner, in Golly's coordinates */
    bool placed;                   /* the file gives that position in so many words */
    int64_t generation;
    char name[64];  /* "" if the file gives none */
    char note[200]; /* the start of its comments */
};

/** Read RLE, plaintext, Life 1.05, Life 1.06 or Macrocell, gzipped or not; "-" is standard input.
 *  `rule` replaces the file's, unless it is NULL. The caller releases what is loaded. */
bool fab_life_pattern_load(struct fab_life_pattern *pattern, const char *path,
                           const struct fab_life_rule *rule, struct fab_error *error);
void fab_life_pattern_release(struct fab_life_pattern *pattern);

/** Where the pattern's cells go in a world of this size: where the file puts them on a grid of its
 *  own, and otherwise in the middle. Fails if any would lie outside. */
bool fab_life_pattern_place(const struct fab_life_pattern *pattern, int32_t width, int32_t height,
                            struct fab_rect *place, struct fab_error *error);

#endif
