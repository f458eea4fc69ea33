#include "reference.h"

#include <fabricade/numbers.h>
#include <sched.h>
#include <stdlib.h>
#include <string.h>

enum { SPARE_ROWS = 4 };

struct fab_life_rule random_rule(uint32_t *generator)
{
    const uint32_t bits = fab_random(generator);
    switch (fab_random_between(generator, 0, 2)) {
    case 0:
        return FAB_LIFE_CONWAY;
    case 1:
        return (struct fab_life_rule){.birth = bits & 0x1FE, .survive = bits >> 9 & 0x1FF};
    default:
        return (struct fab_life_rule){.tree_birth = (uint8_t)(1 + bits % 4),
                                      .squirrel_need = (uint8_t)(1 + bits / 4 % 4)};
    }
}

static void set_cell(const struct fab_life_grid *grid, int32_t x, int32_t y, uint32_t state)
{
    for (int32_t plane = 0; plane < fab_life_grid_planes(grid); plane++) {
        uint64_t *word = &fab_life_grid_row(grid, plane, y)[x / 64];
        *word = (*word & ~(1ULL << x % 64)) | (uint64_t)(state >> plane & 1) << x % 64;
    }
}

struct fab_life_grid random_grid(uint32_t *generator, int32_t width, int32_t height, int32_t planes)
{
    struct fab_life_grid grid;
    if (!fab_life_grid_create(&grid, width, height + SPARE_ROWS, planes)) {
        abort();
    }
    grid.height = height;
    /* From sparse to crowded, so that every count of neighbours comes up. */
    const uint32_t share = (uint32_t)fab_random_between(generator, 40, 220);
    for (int32_t y = 0; y < height; y++) {
        for (int32_t x = 0; x < width; x++) {
            const uint32_t bits = fab_random(generator);
            set_cell(&grid, x, y, ((bits & 0xFF) < share) + 2 * ((bits >> 8 & 0xFF) < 50));
        }
    }
    return grid;
}

static uint32_t next_state(struct fab_life_rule rule, uint32_t cell, int32_t trees,
                           int32_t squirrels)
{
    if (fab_life_species(rule) == 1) {
        return (cell ? rule.survive : rule.birth) >> trees & 1;
    }
    const bool tree = cell & FAB_LIFE_TREE ? trees == 2 || trees == 3 : trees == rule.tree_birth;
    const bool squirrel =
        cell & FAB_LIFE_SQUIRREL ? trees >= 1 : squirrels >= 2 && trees >= rule.squirrel_need;
    return tree * FAB_LIFE_TREE + squirrel * FAB_LIFE_SQUIRREL;
}

void reference_advance(const struct fab_life_grid *grid, struct fab_life_rule rule, bool wrap,
                       uint32_t generations)
{
    const int32_t pitch = grid->width + 2;
    uint8_t *framed = malloc((size_t)pitch * (grid->height + 2));
    for (; generations > 0; generations--) {
        for (int32_t y = -1; y <= grid->height; y++) {
            const int32_t row = wrap ? fab_floor_mod(y, grid->height) : y;
            for (int32_t x = -1; x <= grid->width; x++) {
                const int32_t column = wrap ? fab_floor_mod(x, grid->width) : x;
                framed[(y + 1) * pitch + x + 1] = (uint8_t)fab_life_grid_get(grid, column, row);
            }
        }
        const int32_t around[] = {-pitch - 1, -pitch,    -pitch + 1, -1,
                                  1,          pitch - 1, pitch,      pitch + 1};
        for (int32_t y = 0; y < grid->height; y++) {
            for (int32_t x = 0; x < grid->width; x++) {
                const uint8_t *cell = &framed[(y + 1) * pitch + x + 1];
                int32_t trees = 0;
                int32_t squirrels = 0;
                for (size_t i = 0; i < FAB_COUNT(around); i++) {
                    trees += cell[around[i]] & 1;
                    squirrels += cell[around[i]] >> 1;
                }
                set_cell(grid, x, y, next_state(rule, *cell, trees, squirrels));
            }
        }
    }
    free(framed);
}

struct fab_life_census reference_census(const struct fab_life_grid *grid)
{
    struct fab_life_census census = {0};
    for (int32_t y = 0; y < grid->height; y++) {
        for (int32_t x = 0; x < grid->width; x++) {
            const uint32_t state = fab_life_grid_get(grid, x, y);
            census.population += state != 0;
            census.trees += state & 1;
            census.squirrels += state >> 1;
        }
    }
    return census;
}

bool grids_equal(const struct fab_life_grid *one, const struct fab_life_grid *other)
{
    bool equal = one->width == other->width && one->height == other->height &&
                 fab_life_grid_planes(one) == fab_life_grid_planes(other);
    for (int32_t plane = 0; equal && plane < fab_life_grid_planes(one); plane++) {
        for (int32_t y = 0; equal && y < one->height; y++) {
            equal = memcmp(fab_life_grid_row(one, plane, y), fab_life_grid_row(other, plane, y),
                           fab_life_row_words(one->width) * sizeof(uint64_t)) == 0;
        }
    }
    return equal;
}

void keep_to_one_core(void)
{
    cpu_set_t one_core;
    CPU_ZERO(&one_core);
    CPU_SET(sched_getcpu(), &one_core);
    if (sched_setaffinity(0, sizeof one_core, &one_core) != 0) {
        abort();
    }
}
