/* The light against its definition: relax every cell from its neighbours until none changes. */
#include "rig.h"

#include "sandbox/view/light.h"

enum { MARGIN = 20, WIDTH = LIT_COLUMNS + 2 * MARGIN, HEIGHT = LIT_ROWS + 2 * MARGIN };

static int32_t steps[WIDTH][HEIGHT];
static int32_t levels[WIDTH][HEIGHT];

static int32_t source_at(enum channel channel, int32_t x, int32_t y)
{
    const struct item *block = world_block(game.world, x, y);
    if (channel == CHANNEL_COOL) {
        return block->warm ? 0 : block->light * LIGHT_STEP;
    }
    const bool open = world_cell(game.world, x, y).wall == 0 ||
                      fab_clamp(y, 0, ROWS - 1) < world_roof(game.world, x);
    return open && !stops_light(block) ? BRIGHTEST : 0;
}

static bool relax(int32_t x, int32_t y)
{
    const int32_t before = levels[x][y];
    for (int32_t side = 0; side < 9; side++) {
        const int32_t dx = side % 3 - 1;
        const int32_t dy = side / 3 - 1;
        const int32_t lost = dx != 0 && dy != 0 ? steps[x][y] * 11 / 8 : steps[x][y];
        levels[x][y] = fab_max(levels[x][y], levels[x + dx][y + dy] - lost);
    }
    return levels[x][y] != before;
}

static void work_out(enum channel channel, int32_t left, int32_t top)
{
    for (int32_t x = 0; x < WIDTH; x++) {
        for (int32_t y = 0; y < HEIGHT; y++) {
            const struct item *block = world_block(game.world, left + x, top + y);
            levels[x][y] = source_at(channel, left + x, top + y);
            steps[x][y] = stops_light(block)             ? ROCK_STEP
                          : block->shape == SHAPE_LIQUID ? LIQUID_STEP
                                                         : LIGHT_STEP;
        }
    }
    for (bool changed = true; changed;) {
        changed = false;
        for (int32_t x = 1; x < WIDTH - 1; x++) {
            for (int32_t y = 1; y < HEIGHT - 1; y++) {
                changed |= relax(x, y);
            }
        }
    }
}

/* Returns how many cells are partly lit. */
static int32_t compare(const struct light *light, enum channel channel, int32_t left, int32_t top)
{
    int32_t partly_lit = 0;
    work_out(channel, left - MARGIN, top - MARGIN);
    for (int32_t y = 0; y < LIT_ROWS; y++) {
        for (int32_t x = 0; x < LIT_COLUMNS; x++) {
            const int32_t level = light_row(light, channel, y)[x];
            if (level != levels[MARGIN + x][MARGIN + y]) {
                ck_abort_msg("channel %d at %d.%d is %d, not %d", channel, left + x, top + y, level,
                             levels[MARGIN + x][MARGIN + y]);
            }
            partly_lit += level > 0 && level < BRIGHTEST;
        }
    }
    return partly_lit;
}

START_TEST(light_takes_the_best_path_anywhere_in_a_world)
{
    static struct light light;
    uint32_t random = 5;
    int32_t sky = 0;
    int32_t cool = 0;
    rig_world(3);
    const int32_t last_left = world_columns(game.world) - LIT_COLUMNS + 1;
    for (int32_t place = 0; place < 100; place++) {
        const int32_t left = fab_clamp(fab_random_between(&random, -99, 1099), -1, last_left);
        const int32_t top =
            fab_clamp(fab_random_between(&random, -9, 109), -1, ROWS - LIT_ROWS + 1);
        /* A shaft from the sky, and a gallery from that. */
        fill(left + place % 60 - 14, 0, left + place % 60 - 14, top + 9, "air");
        fill(left + place % 60 - 14, top + 9, left + 30, top + 9, "air");
        light_view(&light, &game, left, top);
        sky += compare(&light, CHANNEL_SKY, left, top);
        cool += compare(&light, CHANNEL_COOL, left, top);
    }
    ck_assert_int_gt(sky, 10000);
    ck_assert_int_gt(cool, 1000);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, light_takes_the_best_path_anywhere_in_a_world);
}
