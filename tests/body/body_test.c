#include "support/suite.h"

#include <fabricade/body.h>

enum { SIDE = 12 };

/* A room whose cells are '#', '-' or anything else for open, with solid all round it. */
struct room {
    char cells[SIDE][SIDE + 1];
};

static enum fab_cell room_cell(const void *context, int32_t column, int32_t row)
{
    const struct room *room = context;
    if (column < 0 || row < 0 || column >= SIDE || row >= SIDE) {
        return FAB_CELL_SOLID;
    }
    const char cell = room->cells[row][column];
    return cell == '#' ? FAB_CELL_SOLID : cell == '-' ? FAB_CELL_ONE_WAY : FAB_CELL_OPEN;
}

static struct room random_room(uint32_t *seed, int32_t percent_solid)
{
    struct room room = {0};
    for (int32_t cell = 0; cell < SIDE * SIDE; cell++) {
        const int32_t roll = fab_random_between(seed, 0, 99);
        room.cells[cell / SIDE][cell % SIDE] = "# -"[(roll >= percent_solid) + (roll > 92)];
    }
    return room;
}

static struct fab_body random_body(uint32_t *seed, int32_t cell_size)
{
    struct fab_body body = {0};
    body.x = fab_random_between(seed, 0, SIDE * cell_size * FAB_ONE);
    body.y = fab_random_between(seed, 0, SIDE * cell_size * FAB_ONE);
    body.width = fab_random_between(seed, 1, 2 * cell_size);
    body.height = fab_random_between(seed, 1, 2 * cell_size);
    return body;
}

START_TEST(stops_flush_on_every_side_at_any_speed)
{
    const struct room room = {{[2] = "     #", [5] = "  #     #", [8] = "     #"}};
    const struct fab_terrain terrain = {10, room_cell, &room};
    const struct fab_body start = {.x = 51 * FAB_ONE, .y = 52 * FAB_ONE, .width = 6, .height = 7};
    for (fab_fixed speed = 25 * FAB_ONE; speed <= FAB_BODY_MAX_SPEED * FAB_ONE; speed += 99991) {
        struct fab_body body = start;
        ck_assert_uint_eq(fab_body_shift(&body, &terrain, speed, 0), FAB_SIDE_RIGHT);
        ck_assert_int_eq(body.x, 74 * FAB_ONE);
        ck_assert_uint_eq(fab_body_shift(&body, &terrain, -2 * speed, 0), FAB_SIDE_LEFT);
        ck_assert_int_eq(body.x, 30 * FAB_ONE);
        body = start;
        ck_assert_uint_eq(fab_body_shift(&body, &terrain, 0, speed), FAB_SIDE_BOTTOM);
        ck_assert_int_eq(body.y, 73 * FAB_ONE);
        ck_assert_uint_eq(fab_body_shift(&body, &terrain, 0, -2 * speed), FAB_SIDE_TOP);
        ck_assert_int_eq(body.y, 30 * FAB_ONE);
    }
}
END_TEST

START_TEST(a_one_way_cell_only_holds_from_above)
{
    const struct room room = {{[5] = "     -"}};
    const struct fab_terrain terrain = {8, room_cell, &room};
    struct fab_body body = {.x = 10 * FAB_ONE, .y = 41 * FAB_ONE, .width = 4, .height = 4};
    ck_assert_uint_eq(fab_body_shift(&body, &terrain, 32 * FAB_ONE, 20 * FAB_ONE), 0);
    body.vy = -40 * FAB_ONE;
    ck_assert_uint_eq(fab_body_step(&body, &terrain), 0);
    body.vy = 60 * FAB_ONE;
    ck_assert_uint_eq(fab_body_step(&body, &terrain), FAB_SIDE_BOTTOM);
    ck_assert(body.grounded);
    ck_assert_int_eq(body.y, 36 * FAB_ONE);
    ck_assert_int_eq(body.vy, 0);
}
END_TEST

START_TEST(falling_levels_off_at_the_terminal_speed)
{
    struct fab_body body = {0};
    for (int32_t frame = 1; frame <= 30; frame++) {
        fab_body_fall(&body, 100, 1050);
        ck_assert_int_eq(body.vy, frame <= 10 ? frame * 100 : 1050);
    }
}
END_TEST

/* The judge: creep by the smallest step until the next one would be in a wall. */
static void creep(struct fab_body *body, fab_fixed *position, const struct fab_terrain *terrain,
                  fab_fixed distance)
{
    const fab_fixed goal = *position + distance;
    while (*position != goal) {
        const fab_fixed before = *position;
        *position = fab_approach(before, goal, 1);
        if (fab_body_in_wall(body, terrain)) {
            *position = before;
            return;
        }
    }
}

START_TEST(a_sweep_ends_where_creeping_does)
{
    uint32_t seed = 1;
    for (int32_t trial = 0; trial < 1500; trial++) {
        const struct room room = random_room(&seed, 12);
        const struct fab_terrain terrain = {fab_random_between(&seed, 1, 9), room_cell, &room};
        struct fab_body swept = random_body(&seed, terrain.cell_size);
        ck_assert(fab_body_escape(&swept, &terrain, SIDE));
        struct fab_body crept = swept;
        const fab_fixed dx = fab_random_between(&seed, -9000, 9000);
        const fab_fixed up = fab_random_between(&seed, 0, 9000);
        fab_body_shift(&swept, &terrain, dx, -up);
        creep(&crept, &crept.x, &terrain, dx);
        creep(&crept, &crept.y, &terrain, -up);
        ck_assert(swept.x == crept.x && swept.y == crept.y);
    }
}
END_TEST

static int64_t distance_squared(const struct fab_body *a, const struct fab_body *b)
{
    return (int64_t)(a->x - b->x) * (a->x - b->x) + (int64_t)(a->y - b->y) * (a->y - b->y);
}

START_TEST(no_free_spot_is_nearer_than_the_escape)
{
    uint32_t seed = 2;
    for (int32_t trial = 0; trial < 400; trial++) {
        const struct room room = random_room(&seed, 45);
        const struct fab_terrain terrain = {5, room_cell, &room};
        const struct fab_body stuck = random_body(&seed, terrain.cell_size);
        struct fab_body freed = stuck;
        const bool found = fab_body_escape(&freed, &terrain, SIDE + 2);
        ck_assert(found != fab_body_in_wall(&freed, &terrain));
        bool nearer = false;
        struct fab_body other = stuck;
        for (other.y = 0; other.y < SIDE * 5 * FAB_ONE; other.y += FAB_ONE) {
            for (other.x = 0; other.x < SIDE * 5 * FAB_ONE; other.x += FAB_ONE) {
                nearer |=
                    !fab_body_in_wall(&other, &terrain) &&
                    (!found || distance_squared(&other, &stuck) < distance_squared(&freed, &stuck));
            }
        }
        ck_assert_msg(!nearer, "trial %d", trial);
    }
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, stops_flush_on_every_side_at_any_speed);
    tcase_add_test(tests, a_one_way_cell_only_holds_from_above);
    tcase_add_test(tests, falling_levels_off_at_the_terminal_speed);
    tcase_add_test(tests, a_sweep_ends_where_creeping_does);
    tcase_add_test(tests, no_free_spot_is_nearer_than_the_escape);
}
