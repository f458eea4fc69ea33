/* Boxes that move through a grid of cells: heroes, creatures and dropped things.
 *
 * A move is swept through every cell on its way, sideways first, so nothing passes through a wall
 * at any speed and a body stops flush with what it hits. */
#ifndef FABRICADE_BODY_H
#define FABRICADE_BODY_H

#include <fabricade/fields.h>
#include <fabricade/numbers.h>

enum {
    FAB_BODY_MAX_POSITION = 2000000, /* pixels from the origin; a body is held within this */
    FAB_BODY_MAX_SPEED = 4096,       /* pixels a frame */
    FAB_BODY_MAX_SIZE = 1024,
};

enum fab_cell {
    FAB_CELL_OPEN,
    FAB_CELL_SOLID,
    FAB_CELL_ONE_WAY, /* stops only a body that comes down on its top */
};

/** Square cells, with cell (0, 0) at the origin. `cell` is also asked about places off the map. */
struct fab_terrain {
    int32_t cell_size; /* in pixels */
    enum fab_cell (*cell)(const void *context, int32_t column, int32_t row);
    const void *context;
};

struct fab_body {
    fab_fixed x, y;        /* the top left corner, in pixels */
    fab_fixed vx, vy;      /* pixels a frame; y grows downwards */
    int32_t width, height; /* whole pixels */
    bool grounded;         /* its last step ended on a floor */
};

/** The sides of a body that a move ran into. */
enum fab_side { FAB_SIDE_LEFT = 1, FAB_SIDE_RIGHT = 2, FAB_SIDE_TOP = 4, FAB_SIDE_BOTTOM = 8 };

/** Add gravity, up to a terminal speed. */
void fab_body_fall(struct fab_body *body, fab_fixed gravity, fab_fixed terminal_speed);

/** Move by an offset, as when pushed or carried, and return the sides that hit. */
uint32_t fab_body_shift(struct fab_body *body, const struct fab_terrain *terrain, fab_fixed dx,
                        fab_fixed dy);

/** Move by one frame's speed, lose the speed that ran into something, and set `grounded`.
 *  Returns the sides that hit. */
uint32_t fab_body_step(struct fab_body *body, const struct fab_terrain *terrain);

/** Whether any part of the body is in a solid cell. */
bool fab_body_in_wall(const struct fab_body *body, const struct fab_terrain *terrain);

/** Move a body that is in a wall to the nearest free spot within `reach` cells, preferring up.
 *  False, with the body as it was, if there is none. */
bool fab_body_escape(struct fab_body *body, const struct fab_terrain *terrain, int32_t reach);

/** Whether two bodies share any area. Touching edges do not. */
static inline bool fab_bodies_overlap(const struct fab_body *a, const struct fab_body *b)
{
    return a->x < b->x + b->width * FAB_ONE && b->x < a->x + a->width * FAB_ONE &&
           a->y < b->y + b->height * FAB_ONE && b->y < a->y + a->height * FAB_ONE;
}

static inline fab_fixed fab_body_centre_x(const struct fab_body *body)
{
    return body->x + body->width * (FAB_ONE / 2);
}

static inline fab_fixed fab_body_centre_y(const struct fab_body *body)
{
    return body->y + body->height * (FAB_ONE / 2);
}

static inline fab_fixed fab_body_bottom(const struct fab_body *body)
{
    return body->y + body->height * FAB_ONE;
}

/** For FAB_TYPE: a member's fields as the owner's own, so that a path is `player.x`. */
#define FAB_BODY_FIELDS(owner, member)                                                             \
    FAB_BODY_FIELD_(owner, member, x, FAB_KIND_FIXED, -FAB_BODY_MAX_POSITION,                      \
                    FAB_BODY_MAX_POSITION),                                                        \
        FAB_BODY_FIELD_(owner, member, y, FAB_KIND_FIXED, -FAB_BODY_MAX_POSITION,                  \
                        FAB_BODY_MAX_POSITION),                                                    \
        FAB_BODY_FIELD_(owner, member, vx, FAB_KIND_FIXED, -FAB_BODY_MAX_SPEED,                    \
                        FAB_BODY_MAX_SPEED),                                                       \
        FAB_BODY_FIELD_(owner, member, vy, FAB_KIND_FIXED, -FAB_BODY_MAX_SPEED,                    \
                        FAB_BODY_MAX_SPEED),                                                       \
        FAB_BODY_FIELD_(owner, member, width, FAB_KIND_SIGNED, 0, FAB_BODY_MAX_SIZE),              \
        FAB_BODY_FIELD_(owner, member, height, FAB_KIND_SIGNED, 0, FAB_BODY_MAX_SIZE),             \
        FAB_BODY_FIELD_(owner, member, grounded, FAB_KIND_BOOL, 0, 0)

#define FAB_BODY_FIELD_(owner, member, part, field_kind, lowest, highest)                          \
    {                                                                                              \
        .name = #part, .kind = (field_kind),                                                       \
        .offset = offsetof(owner, member) + offsetof(struct fab_body, part),                       \
        .size = sizeof(FAB_MEMBER_(struct fab_body, part)), FAB_RANGE(lowest, highest)             \
    }

#endif
