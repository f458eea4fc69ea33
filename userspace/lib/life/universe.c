#include "life/universe.h"

#include "base/command.h"

#include <fabricade/numbers.h>
#include <inttypes.h>
#include <sys/param.h>

enum {
    FIRST_SIDE = 1024,
    LEAST_MARGIN = 64, /* with less the plane's world is made anew */
    NEW_MARGIN = 192,
    LONGEST_JOB = 1 << 24,
    /* Cells of a job on the fabric, each counted once a pass: a million clocks, or 16 times that.
     */
    SIMULATED_JOB_CELLS = 1 << 25,
    BOARD_JOB_CELLS = 1 << 29,
    FIRST_MODEL_JOB_UPDATES = 1 << 30,
};

static const double model_job_seconds = 0.15;
/* A sparse world goes fast, but may fill up in the middle of a job. */
static const uint64_t most_model_job_updates = 1ULL << 37;

static void measure_margin(struct fab_universe *universe, struct fab_rect box)
{
    const struct fab_life_grid *world = fab_life_world(universe->life);
    universe->margin = box.width == 0
                           ? UINT32_MAX
                           : (uint32_t)fab_min(fab_min(box.x, world->width - box.x - box.width),
                                               fab_min(box.y, world->height - box.y - box.height));
}

/* Jobs on the fabric have a fixed length, so that the count of clocks can be repeated. */
static void size_jobs(struct fab_universe *universe)
{
    const struct fab_life_grid *world = fab_life_world(universe->life);
    const int32_t cells = fab_max(world->stride * 64, 1024) * world->height;
    const enum fab_backend backend = fab_life_backend(universe->life);
    const int32_t passes = backend == FAB_BACKEND_MODEL ? FIRST_MODEL_JOB_UPDATES / cells
                           : backend == FAB_BACKEND_RTL ? SIMULATED_JOB_CELLS / cells
                                                        : BOARD_JOB_CELLS / cells;
    /* An odd number of passes ends in the right buffer with no copy. */
    universe->job_generations = fab_life_pass_generations(universe->life) * (uint32_t)(passes | 1);
}

/* `seconds` is what a whole job has just taken. */
static void pace_model_jobs(struct fab_universe *universe, double seconds)
{
    const struct fab_life_grid *world = fab_life_world(universe->life);
    const uint64_t most = most_model_job_updates / ((uint64_t)world->width * world->height);
    const uint64_t job = universe->job_generations;
    const uint64_t paced = seconds < model_job_seconds / 4   ? job * 4
                           : seconds < model_job_seconds     ? job * 2
                           : seconds > model_job_seconds * 4 ? (job + 1) / 2
                                                             : job;
    universe->job_generations = (uint32_t)MIN(paced, MIN(most, LONGEST_JOB));
}

static int32_t side_for(int32_t cells)
{
    const int32_t side = cells + 2 * fab_max(NEW_MARGIN, cells / 16);
    return fab_clamp((side + 255) / 256 * 256, FIRST_SIDE, FAB_LIFE_MAX_SIDE);
}

static bool make_room(struct fab_universe *universe, struct fab_rect box, struct fab_error *error)
{
    const struct fab_life_grid *world = fab_life_world(universe->life);
    const int32_t width = side_for(box.width);
    const int32_t height = side_for(box.height);
    const int32_t x = (width - box.width) / 2 - box.x;
    const int32_t y = (height - box.height) / 2 - box.y;
    if (width != world->width || height != world->height || x != 0 || y != 0) {
        if (!fab_life_resize(universe->life, width, height, x, y, error)) {
            return false;
        }
        universe->x -= x;
        universe->y -= y;
        size_jobs(universe);
    }
    measure_margin(universe, (struct fab_rect){box.x + x, box.y + y, box.width, box.height});
    return true;
}

static bool on_the_plane(const struct fab_universe *universe)
{
    return universe->bounds.width == 0;
}

static void watch_edges(struct fab_universe *universe)
{
    if (!on_the_plane(universe) && universe->margin == 0 && !universe->touched_edge) {
        measure_margin(universe, fab_life_grid_box(fab_life_world(universe->life)));
        universe->touched_edge = universe->margin == 0;
    }
}

static bool begin(struct fab_universe *universe, int32_t width, int32_t height,
                  struct fab_error *error)
{
    if (!on_the_plane(universe)) {
        width = universe->bounds.width;
        height = universe->bounds.height;
    } else if (universe->bounds.edges == FAB_LIFE_WRAP) {
        universe->bounds.width = width;
        universe->bounds.height = height;
    }
    universe->x = -(width / 2);
    universe->y = -(height / 2);
    fab_life_set_rule(universe->life, universe->rule);
    fab_life_set_edges(universe->life, universe->bounds.edges);
    if (!fab_life_reset(universe->life, width, height, error)) {
        return false;
    }
    size_jobs(universe);
    return true;
}

bool fab_universe_load(struct fab_universe *universe, const struct fab_life_pattern *pattern,
                       struct fab_error *error)
{
    const struct fab_life_grid *cells = &pattern->cells;
    const struct fab_life_grid *world = fab_life_world(universe->life);
    struct fab_rect place;
    if (!begin(universe, cells->width > FIRST_SIDE ? side_for(cells->width) : FIRST_SIDE,
               cells->height > FIRST_SIDE ? side_for(cells->height) : FIRST_SIDE, error) ||
        !fab_life_pattern_place(pattern, world->width, world->height, &place, error)) {
        return false;
    }
    fab_life_stamp(universe->life, cells, place.x, place.y);
    if (on_the_plane(universe)) {
        universe->x = pattern->x - place.x;
        universe->y = pattern->y - place.y;
    }
    watch_edges(universe);
    return fab_life_step(universe->life, 0, error);
}

bool fab_universe_seed(struct fab_universe *universe, uint32_t density, uint32_t seed,
                       struct fab_error *error)
{
    if (!begin(universe, FIRST_SIDE, FIRST_SIDE, error) ||
        !fab_life_seed(universe->life, density, seed, error)) {
        return false;
    }
    watch_edges(universe);
    return true;
}

static bool follow_the_plane(struct fab_universe *universe, struct fab_error *error)
{
    const struct fab_rect box = fab_life_grid_box(fab_life_world(universe->life));
    measure_margin(universe, box);
    if (universe->margin < LEAST_MARGIN && !make_room(universe, box, error)) {
        return false;
    }
    universe->touched_edge = universe->margin == 0;
    return !universe->touched_edge ||
           fab_fail(error,
                    "stopped at generation %" PRIu64 ": the pattern has grown to %dx%d, and the "
                    "largest world is %dx%d; --size runs it within edges",
                    universe->generation, box.width, box.height, FAB_LIFE_MAX_SIDE,
                    FAB_LIFE_MAX_SIDE);
}

bool fab_universe_advance(struct fab_universe *universe, uint64_t generations,
                          struct fab_error *error)
{
    const double started = fab_seconds();
    const uint64_t clocks = fab_life_clocks(universe->life);
    if (on_the_plane(universe) && universe->margin == 0 && !follow_the_plane(universe, error)) {
        return false;
    }
    uint32_t job =
        generations < universe->job_generations ? (uint32_t)generations : universe->job_generations;
    if (!universe->touched_edge) {
        job = job < universe->margin ? job : universe->margin;
        universe->margin -= job;
    }
    if (!fab_life_step(universe->life, job, error)) {
        universe->broken = true;
        return false;
    }
    watch_edges(universe);
    const double seconds = fab_seconds() - started;
    if (fab_life_backend(universe->life) == FAB_BACKEND_MODEL && job == universe->job_generations) {
        pace_model_jobs(universe, seconds);
    }
    universe->generation += job;
    universe->seconds += seconds;
    universe->clocks += fab_life_clocks(universe->life) - clocks;
    return true;
}
