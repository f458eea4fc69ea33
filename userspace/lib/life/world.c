/* The Life core's driver. */
#include "device/device.h"
#include "life/grid.h"
#include "life_registers.h"

#include <fabricade/numbers.h>
#include <stdlib.h>
#include <string.h>

_Static_assert(FAB_LIFE_SMALLEST_SIDE == FAB_LIFE_MIN_SIDE, "the header agrees with the core");
_Static_assert(FAB_LIFE_LARGEST_SIDE == FAB_LIFE_MAX_SIDE, "the header agrees with the core");

/* Far more clocks than any build takes: for a job, for a row's transfer and for 64 cells. */
enum { JOB_CLOCKS = 10000000, ROW_CLOCKS = 1024, WORD_CLOCKS = 32 };

struct fab_life {
    struct fab_device *device;
    struct fab_life_grid world;
    uint32_t buffer; /* the one that holds the world */
    struct fab_life_rule rule;
    enum fab_life_edges edges;
    uint32_t fixed_rule;
    uint32_t generations; /* of the job under way */
    struct fab_life_census census;
    uint64_t clocks;
};

static void locate_world(struct fab_life *life, int32_t width, int32_t height)
{
    life->world = (struct fab_life_grid){width, height, fab_life_stride(width), {NULL, NULL}};
    for (int32_t plane = 0; plane < fab_life_species(life->rule); plane++) {
        const size_t offset = FAB_LIFE_PLANES + (life->buffer * 2 + plane) * FAB_LIFE_PLANE_SIZE;
        life->world.planes[plane] = (void *)(fab_device_window(life->device) + offset);
    }
}

struct fab_life *fab_life_open(enum fab_backend backend, struct fab_error *error)
{
    struct fab_life *life = calloc(1, sizeof *life);
    if (life == NULL) {
        fab_fail_errno(error, "the life core");
        return NULL;
    }
    life->rule = FAB_LIFE_CONWAY;
    life->device = fab_device_open(&fab_life_core, backend, error);
    if (life->device == NULL ||
        !fab_life_reset(life, FAB_LIFE_MIN_SIDE, FAB_LIFE_MIN_SIDE, error)) {
        fab_life_close(life);
        return NULL;
    }
    life->fixed_rule = fab_device_read(life->device, FAB_LIFE_FIXED_RULE);
    return life;
}

void fab_life_close(struct fab_life *life)
{
    if (life != NULL) {
        fab_device_close(life->device);
    }
    free(life);
}

enum fab_backend fab_life_backend(const struct fab_life *life)
{
    return fab_device_backend(life->device);
}

bool fab_life_reset(struct fab_life *life, int32_t width, int32_t height, struct fab_error *error)
{
    if (fab_min(width, height) < FAB_LIFE_MIN_SIDE || fab_max(width, height) > FAB_LIFE_MAX_SIDE) {
        return fab_fail(error, "a world of %dx%d is not possible; each side is from %d to %d",
                        width, height, FAB_LIFE_MIN_SIDE, FAB_LIFE_MAX_SIDE);
    }
    life->buffer ^= 1;
    locate_world(life, width, height);
    for (int32_t plane = 0; plane < fab_life_species(life->rule); plane++) {
        fab_life_grid_clear(&life->world, plane);
    }
    life->census = (struct fab_life_census){0};
    return true;
}

bool fab_life_resize(struct fab_life *life, int32_t width, int32_t height, int32_t x, int32_t y,
                     struct fab_error *error)
{
    /* A reset moves to the other buffer, so the old cells are still there. */
    const struct fab_life_grid old = life->world;
    const struct fab_life_census census = life->census;
    if (!fab_life_reset(life, width, height, error)) {
        return false;
    }
    fab_life_stamp(life, &old, x, y);
    life->census = census;
    return true;
}

void fab_life_set_rule(struct fab_life *life, struct fab_life_rule rule)
{
    const bool gains_squirrels = fab_life_species(rule) > fab_life_species(life->rule);
    life->rule = rule;
    locate_world(life, life->world.width, life->world.height);
    if (gains_squirrels) {
        fab_life_grid_clear(&life->world, 1);
    }
}

void fab_life_set_edges(struct fab_life *life, enum fab_life_edges edges)
{
    life->edges = edges;
}

const struct fab_life_grid *fab_life_world(const struct fab_life *life)
{
    return &life->world;
}

uint32_t fab_life_get(const struct fab_life *life, int32_t x, int32_t y)
{
    return fab_life_grid_get(&life->world, x, y);
}

void fab_life_set(struct fab_life *life, int32_t x, int32_t y, uint32_t state)
{
    if (x < 0 || y < 0 || x >= life->world.width || y >= life->world.height) {
        return;
    }
    for (int32_t plane = 0; plane < fab_life_species(life->rule); plane++) {
        uint64_t *word = &fab_life_grid_row(&life->world, plane, y)[x / 64];
        *word = (*word & ~(1ULL << x % 64)) | (uint64_t)(state >> plane & 1) << x % 64;
    }
}

void fab_life_stamp(struct fab_life *life, const struct fab_life_grid *grid, int32_t x, int32_t y)
{
    fab_life_grid_add(&life->world, grid, x, y);
}

static uint32_t rule_register(struct fab_life_rule rule)
{
    if (fab_life_species(rule) == 2) {
        return FAB_LIFE_RULE_TWO_SPECIES_MASK |
               ((rule.tree_birth - 1U) & 3) << FAB_LIFE_RULE_TREE_BIRTH_SHIFT |
               ((rule.squirrel_need - 1U) & 3) << FAB_LIFE_RULE_SQUIRREL_NEED_SHIFT;
    }
    return (rule.birth & FAB_LIFE_RULE_BIRTH_MASK) |
           ((uint32_t)rule.survive << FAB_LIFE_RULE_SURVIVE_SHIFT & FAB_LIFE_RULE_SURVIVE_MASK);
}

static void start_job(struct fab_life *life, uint32_t command, uint32_t generations)
{
    command |= (life->buffer ^ 1) << FAB_LIFE_COMMAND_TARGET_SHIFT;
    command |= life->edges == FAB_LIFE_WRAP ? FAB_LIFE_COMMAND_WRAP_MASK : 0;
    fab_device_write(life->device, FAB_LIFE_COMMAND, command);
    fab_device_write(life->device, FAB_LIFE_SIZE,
                     (uint32_t)(life->world.height << FAB_LIFE_SIZE_HEIGHT_SHIFT) |
                         (uint32_t)life->world.width);
    fab_device_write(life->device, FAB_LIFE_RULE, rule_register(life->rule));
    fab_device_write(life->device, FAB_LIFE_GENERATIONS, generations);
    life->generations = generations;
    fab_device_start(life->device);
}

void fab_life_start(struct fab_life *life, uint32_t generations)
{
    start_job(life, 0, generations);
}

static bool explain_fixed_rule(const struct fab_life *life, struct fab_error *error)
{
    const struct fab_life_rule fixed = {
        .birth = life->fixed_rule & FAB_LIFE_RULE_BIRTH_MASK,
        .survive = (life->fixed_rule & FAB_LIFE_RULE_SURVIVE_MASK) >> FAB_LIFE_RULE_SURVIVE_SHIFT,
    };
    return fab_fail(error,
                    "this fabric's life core is built for %s alone; run %s with --backend model",
                    fab_life_rule_name(fixed).text, fab_life_rule_name(life->rule).text);
}

bool fab_life_wait(struct fab_life *life, struct fab_error *error)
{
    const uint64_t pass = (uint64_t)life->world.height * fab_life_species(life->rule) *
                          (ROW_CLOCKS + WORD_CLOCKS * life->world.stride);
    if (!fab_device_wait(life->device, JOB_CLOCKS + pass * (life->generations + 2ULL), error)) {
        const bool other_rule =
            life->fixed_rule != 0 && life->fixed_rule != rule_register(life->rule);
        return other_rule && explain_fixed_rule(life, error);
    }
    life->buffer ^= 1;
    locate_world(life, life->world.width, life->world.height);
    life->clocks += fab_device_clocks(life->device);
    life->census = (struct fab_life_census){
        fab_device_read(life->device, FAB_LIFE_POPULATION),
        fab_device_read(life->device, FAB_LIFE_TREES),
        fab_device_read(life->device, FAB_LIFE_SQUIRRELS),
    };
    return true;
}

bool fab_life_step(struct fab_life *life, uint32_t generations, struct fab_error *error)
{
    fab_life_start(life, generations);
    return fab_life_wait(life, error);
}

bool fab_life_seed(struct fab_life *life, uint32_t density, uint32_t seed, struct fab_error *error)
{
    fab_device_write(life->device, FAB_LIFE_SEED, fab_scramble(seed));
    fab_device_write(life->device, FAB_LIFE_DENSITY,
                     density < FAB_LIFE_FULL_DENSITY ? density : FAB_LIFE_FULL_DENSITY);
    start_job(life, FAB_LIFE_COMMAND_SOUP_MASK, 0);
    return fab_life_wait(life, error);
}

struct fab_life_census fab_life_census(const struct fab_life *life)
{
    return life->census;
}

uint32_t fab_life_pass_generations(const struct fab_life *life)
{
    const uint32_t stages = fab_device_read(life->device, FAB_LIFE_STAGES);
    return stages != 0 ? stages : 1;
}

uint64_t fab_life_clocks(const struct fab_life *life)
{
    return life->clocks;
}

static size_t row_bytes(const struct fab_life *life)
{
    return ((size_t)life->world.width + 7) / 8;
}

size_t fab_life_snapshot_size(const struct fab_life *life)
{
    return row_bytes(life) * life->world.height * fab_life_species(life->rule);
}

void fab_life_snapshot(const struct fab_life *life, uint8_t *bytes)
{
    for (int32_t plane = 0; plane < fab_life_species(life->rule); plane++) {
        for (int32_t y = 0; y < life->world.height; y++) {
            bytes = mempcpy(bytes, fab_life_grid_row(&life->world, plane, y), row_bytes(life));
        }
    }
}

bool fab_life_restore(struct fab_life *life, const uint8_t *bytes, size_t size,
                      struct fab_error *error)
{
    const struct fab_life_grid *world = &life->world;
    if (size != fab_life_snapshot_size(life)) {
        return fab_fail(error, "the world has %zu bytes, but one of %dx%d under %s has %zu", size,
                        world->width, world->height, fab_life_rule_name(life->rule).text,
                        fab_life_snapshot_size(life));
    }
    const size_t last = (size_t)fab_life_row_words(world->width) - 1;
    for (int32_t plane = 0; plane < fab_life_species(life->rule); plane++) {
        for (int32_t y = 0; y < world->height; y++, bytes += row_bytes(life)) {
            uint64_t *row = fab_life_grid_row(world, plane, y);
            uint64_t tail = 0;
            memcpy(row, bytes, last * 8);
            memcpy(&tail, bytes + last * 8, row_bytes(life) - last * 8);
            row[last] = tail & UINT64_MAX >> (-world->width & 63);
        }
    }
    return true;
}
