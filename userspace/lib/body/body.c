#include <fabricade/body.h>

#include <stdlib.h>

enum {
    POSITION_LIMIT = FAB_BODY_MAX_POSITION * FAB_ONE,
    SPEED_LIMIT = FAB_BODY_MAX_SPEED * FAB_ONE,
};

enum axis { ACROSS, DOWN };

/* The cells that a body covers along one axis, both included. */
struct span {
    int32_t first, last;
};

/* The Cortex-A9 cannot divide, and cells are nearly always a power of two wide. */
static int32_t cell_at(const struct fab_terrain *terrain, fab_fixed position)
{
    const int32_t size = terrain->cell_size;
    return (size & (size - 1)) == 0 ? fab_whole(position) >> __builtin_ctz((uint32_t)size)
                                    : fab_floor_div(fab_whole(position), size);
}

static struct span span_of(const struct fab_terrain *terrain, fab_fixed start, int32_t pixels)
{
    return (struct span){cell_at(terrain, start), cell_at(terrain, start + pixels * FAB_ONE - 1)};
}

/* Whether a column or a row of cells, which the body is about to enter, stops it. */
static bool line_stops(const struct fab_terrain *terrain, enum axis axis, int32_t line,
                       struct span breadth, bool falling)
{
    for (int32_t other = breadth.first; other <= breadth.last; other++) {
        const enum fab_cell cell = axis == ACROSS ? terrain->cell(terrain->context, line, other)
                                                  : terrain->cell(terrain->context, other, line);
        if (cell == FAB_CELL_SOLID || (cell == FAB_CELL_ONE_WAY && falling)) {
            return true;
        }
    }
    return false;
}

/* Move along one axis as far as the cells allow; true if one was in the way. */
static bool sweep(struct fab_body *body, const struct fab_terrain *terrain, enum axis axis,
                  fab_fixed distance)
{
    if (distance == 0) {
        return false;
    }
    fab_fixed *position = axis == ACROSS ? &body->x : &body->y;
    const int32_t length = axis == ACROSS ? body->width : body->height;
    const struct span breadth = axis == ACROSS ? span_of(terrain, body->y, body->height)
                                               : span_of(terrain, body->x, body->width);
    const fab_fixed goal = fab_clamp(*position + fab_clamp(distance, -SPEED_LIMIT, SPEED_LIMIT),
                                     -POSITION_LIMIT, POSITION_LIMIT);
    const struct span from = span_of(terrain, *position, length);
    const struct span to = span_of(terrain, goal, length);

    for (int32_t line = from.last + 1; line <= to.last; line++) {
        if (line_stops(terrain, axis, line, breadth, axis == DOWN)) {
            *position = (line * terrain->cell_size - length) * FAB_ONE;
            return true;
        }
    }
    for (int32_t line = from.first - 1; line >= to.first; line--) {
        if (line_stops(terrain, axis, line, breadth, false)) {
            *position = (line + 1) * terrain->cell_size * FAB_ONE;
            return true;
        }
    }
    *position = goal;
    return false;
}

void fab_body_fall(struct fab_body *body, fab_fixed gravity, fab_fixed terminal_speed)
{
    body->vy = fab_clamp(fab_min(body->vy + gravity, terminal_speed), -SPEED_LIMIT, SPEED_LIMIT);
}

uint32_t fab_body_shift(struct fab_body *body, const struct fab_terrain *terrain, fab_fixed dx,
                        fab_fixed dy)
{
    uint32_t hit = 0;
    if (sweep(body, terrain, ACROSS, dx)) {
        hit |= dx < 0 ? FAB_SIDE_LEFT : FAB_SIDE_RIGHT;
    }
    if (sweep(body, terrain, DOWN, dy)) {
        hit |= dy < 0 ? FAB_SIDE_TOP : FAB_SIDE_BOTTOM;
    }
    return hit;
}

uint32_t fab_body_step(struct fab_body *body, const struct fab_terrain *terrain)
{
    const uint32_t hit = fab_body_shift(body, terrain, body->vx, body->vy);
    if (hit & (FAB_SIDE_LEFT | FAB_SIDE_RIGHT)) {
        body->vx = 0;
    }
    if (hit & (FAB_SIDE_TOP | FAB_SIDE_BOTTOM)) {
        body->vy = 0;
    }
    body->grounded = (hit & FAB_SIDE_BOTTOM) != 0;
    return hit;
}

bool fab_body_in_wall(const struct fab_body *body, const struct fab_terrain *terrain)
{
    const struct span columns = span_of(terrain, body->x, body->width);
    const struct span rows = span_of(terrain, body->y, body->height);
    for (int32_t row = rows.first; row <= rows.last; row++) {
        if (line_stops(terrain, DOWN, row, columns, false)) {
            return true;
        }
    }
    return false;
}

/* The nearest free spot is, on each axis, where the body is or flush with a cell's edge. These are
 * those places: 0 stays, and each further cell in either direction gives two. */
static fab_fixed resting_place(const struct fab_terrain *terrain, fab_fixed start, int32_t length,
                               int32_t choice)
{
    if (choice == 0) {
        return start;
    }
    const int32_t cells = (abs(choice) - 1) / 2;
    const int32_t lead = abs(choice) % 2 == 0 ? length : 0;
    const int32_t cell = cell_at(terrain, start + lead * FAB_ONE);
    const int32_t edge = choice < 0 ? cell - cells : cell + 1 + cells;
    return fab_clamp((edge * terrain->cell_size - lead) * FAB_ONE, -POSITION_LIMIT, POSITION_LIMIT);
}

bool fab_body_escape(struct fab_body *body, const struct fab_terrain *terrain, int32_t reach)
{
    if (!fab_body_in_wall(body, terrain)) {
        return true;
    }
    const struct fab_body stuck = *body;
    int64_t nearest = INT64_MAX;
    for (int32_t ring = 1; ring <= 2 * reach; ring++) {
        const int64_t closest = (int64_t)((ring - 1) / 2) * terrain->cell_size * FAB_ONE;
        if (closest * closest > nearest) {
            break;
        }
        for (int32_t down = -ring; down <= ring; down++) {
            const int32_t stride = abs(down) == ring ? 1 : 2 * ring;
            for (int32_t across = -ring; across <= ring; across += stride) {
                struct fab_body trial = stuck;
                trial.x = resting_place(terrain, stuck.x, stuck.width, across);
                trial.y = resting_place(terrain, stuck.y, stuck.height, down);
                const int64_t dx = trial.x - stuck.x;
                const int64_t dy = trial.y - stuck.y;
                const int64_t distance = dx * dx + dy * dy + (dy >= 0);
                if (distance < nearest && !fab_body_in_wall(&trial, terrain)) {
                    nearest = distance;
                    *body = trial;
                }
            }
        }
    }
    return nearest != INT64_MAX;
}
