/* The Life core's model: its registers in front of the CPU engine. */
#include "model/core.h"

#include "life_registers.h"
#include "model/life/sparse.h"

#include <fabricade/numbers.h>

#define REGISTER(name) registers[FAB_LIFE_##name / 4]
#define FIELD(name, field)                                                                         \
    ((REGISTER(name) & FAB_LIFE_##name##_##field##_MASK) >> FAB_LIFE_##name##_##field##_SHIFT)

static struct fab_life_rule read_rule(const uint32_t *registers)
{
    if (FIELD(RULE, TWO_SPECIES)) {
        return (struct fab_life_rule){.tree_birth = (uint8_t)(FIELD(RULE, TREE_BIRTH) + 1),
                                      .squirrel_need = (uint8_t)(FIELD(RULE, SQUIRREL_NEED) + 1)};
    }
    return (struct fab_life_rule){.birth = FIELD(RULE, BIRTH), .survive = FIELD(RULE, SURVIVE)};
}

static struct fab_life_grid locate_buffer(const uint32_t *registers, uint8_t *window,
                                          uint32_t buffer)
{
    const int32_t width = (int32_t)FIELD(SIZE, WIDTH);
    uint8_t *trees = window + FAB_LIFE_PLANES + (size_t)buffer * 2 * FAB_LIFE_PLANE_SIZE;
    uint8_t *squirrels = FIELD(RULE, TWO_SPECIES) ? trees + FAB_LIFE_PLANE_SIZE : NULL;
    return (struct fab_life_grid){width,
                                  (int32_t)FIELD(SIZE, HEIGHT),
                                  (width + 127) / 128 * 2,
                                  {(void *)trees, (void *)squirrels}};
}

static bool advance(struct life_job job, struct fab_life_census *census)
{
    const uint32_t done = fab_life_advance_sparse(&job, census);
    if (done != 0) {
        job.source = job.target;
        job.generations -= done;
    }
    return (done != 0 && job.generations == 0) ||
           fab_life_advance(&job, fab_life_kernels()[0], fab_life_threads(&job), census);
}

static uint32_t run(uint32_t registers[FAB_PAGE_WORDS], uint8_t *window, void *chip)
{
    (void)chip;
    const struct life_job job = {
        .source = locate_buffer(registers, window, FIELD(COMMAND, TARGET) ^ 1),
        .target = locate_buffer(registers, window, FIELD(COMMAND, TARGET)),
        .rule = read_rule(registers),
        .wrap = FIELD(COMMAND, WRAP),
        .generations = REGISTER(GENERATIONS),
    };
    struct fab_life_census census = {0};
    uint32_t status = 0;
    if (fab_min(job.target.width, job.target.height) < FAB_LIFE_SMALLEST_SIDE ||
        fab_max(job.target.width, job.target.height) > FAB_LIFE_LARGEST_SIDE) {
        status = FAB_LIFE_ERROR_SIZE;
    } else if (FIELD(RULE, BIRTH) & 1) {
        status = FAB_LIFE_ERROR_RULE;
    } else if (FIELD(COMMAND, SOUP)) {
        census = fab_life_fill_soup(&job.target, REGISTER(SEED), REGISTER(DENSITY));
    } else if (!advance(job, &census)) {
        status = FAB_LIFE_ERROR_MEMORY;
    }
    REGISTER(POPULATION) = census.population;
    REGISTER(TREES) = census.trees;
    REGISTER(SQUIRRELS) = census.squirrels;
    return status;
}

const struct fab_core fab_life_core = {
    .name = "life",
    .id = FAB_LIFE_CORE_ID,
    .region_offset = FAB_LIFE_REGION_OFFSET,
    .region_size = FAB_LIFE_REGION_SIZE,
    .run = run,
};
