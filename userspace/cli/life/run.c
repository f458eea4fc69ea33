/* fabricade life run: sets a world up, advances it and reports on it. */
#include "history.h"
#include "life/bounds.h"
#include "outputs.h"
#include "verbs.h"

#include <inttypes.h>
#include <string.h>

struct run {
    struct options options;
    struct fab_universe universe;
    int64_t first_generation;
    struct history history;
    struct outputs outputs;
};

static bool load_pattern(struct run *run, struct fab_error *error)
{
    const struct options *options = &run->options;
    struct fab_universe *universe = &run->universe;
    struct fab_life_pattern pattern;
    if (!fab_life_pattern_load(&pattern, options->pattern,
                               options->rule_given ? &options->rule : NULL, error)) {
        return false;
    }
    universe->rule = pattern.rule;
    universe->bounds = options->bounds.width != 0 ? options->bounds : pattern.bounds;
    universe->bounds.edges = options->edges_given ? options->bounds.edges : pattern.bounds.edges;
    run->first_generation = pattern.generation;
    const char *name = strcmp(options->pattern, "-") == 0 ? "standard input" : options->pattern;
    const bool loaded = fab_universe_load(universe, &pattern, error) ||
                        fab_fail(error, "%s: %s", name, error->message);
    fab_life_pattern_release(&pattern);
    return loaded;
}

static bool set_up(struct run *run, struct fab_error *error)
{
    const struct options *options = &run->options;
    struct fab_universe *universe = &run->universe;
    universe->life = fab_life_open(options->common.backend, error);
    universe->rule = options->rule;
    universe->bounds = options->bounds;
    return universe->life != NULL &&
           (options->soup ? fab_universe_seed(universe, options->density, options->seed, error)
                          : load_pattern(run, error)) &&
           outputs_open(&run->outputs, options, universe, error);
}

static void print_json(const struct run *run, struct fab_rect box, bool last)
{
    const struct fab_universe *universe = &run->universe;
    const struct fab_life_census census = fab_life_census(universe->life);
    const enum fab_backend backend = fab_life_backend(universe->life);
    json_t *result =
        json_pack("{ss ss sI sI si si sb sf}", "backend", fab_backend_name(backend), "rule",
                  fab_life_bounded_name(universe->rule, universe->bounds).text, "generations",
                  (json_int_t)universe->generation, "population", (json_int_t)census.population,
                  "width", box.width, "height", box.height, "touched_edge", universe->touched_edge,
                  "seconds", universe->seconds);
    if (fab_life_species(universe->rule) == 2) {
        json_object_set_new(result, "trees", json_integer(census.trees));
        json_object_set_new(result, "squirrels", json_integer(census.squirrels));
    }
    if (backend != FAB_BACKEND_MODEL) {
        json_object_set_new(result, "clocks", json_integer((json_int_t)universe->clocks));
    }
    if (last && run->options.until_stable) {
        const bool stable = run->history.period != 0;
        json_object_set_new(result, "stable", json_boolean(stable));
        json_object_set_new(result, "period",
                            stable ? json_integer((json_int_t)run->history.period) : json_null());
        json_object_set_new(result, "period_start",
                            stable ? json_integer((json_int_t)run->history.period_start)
                                   : json_null());
    }
    fab_print_json(result);
}

static void print_words(const struct run *run, struct fab_rect box, bool last)
{
    const struct fab_universe *universe = &run->universe;
    const struct fab_life_census census = fab_life_census(universe->life);
    FILE *stream = writes_standard_output(&run->options) ? stderr : stdout;
    fprintf(stream, "generation %" PRIu64 ": population %u", universe->generation,
            census.population);
    if (fab_life_species(universe->rule) == 2) {
        fprintf(stream, " (%u trees, %u squirrels)", census.trees, census.squirrels);
    }
    fprintf(stream, " in %dx%d%s\n", box.width, box.height,
            last && universe->touched_edge ? ", having touched an edge" : "");
    if (last && run->history.period != 0) {
        fprintf(stream, "stable with period %" PRIu64 " since generation %" PRIu64 "\n",
                run->history.period, run->history.period_start);
    } else if (last && run->options.until_stable) {
        fprintf(stream, "not stable yet\n");
    }
    fflush(stream);
}

static void report(const struct run *run, bool last)
{
    const struct fab_rect box = fab_life_grid_box(fab_life_world(run->universe.life));
    fab_progress("Life", 1);
    (run->options.common.json ? print_json : print_words)(run, box, last);
}

static uint64_t sooner(uint64_t generations, uint64_t now, uint64_t interval)
{
    return interval != 0 && interval - now % interval < generations ? interval - now % interval
                                                                    : generations;
}

/* Whatever stops it, the world is left whole at the generation reached. */
static bool advance(struct run *run, struct fab_error *error)
{
    const struct options *options = &run->options;
    struct fab_universe *universe = &run->universe;
    const uint64_t goal = (uint64_t)options->generations;
    const uint64_t every = (uint64_t)options->every;
    const uint64_t interval = outputs_interval(&run->outputs);
    for (;;) {
        const uint64_t now = universe->generation;
        if (options->until_stable && !history_add(&run->history, universe, error)) {
            return false;
        }
        if (now == goal || run->history.period != 0) {
            return true;
        }
        if (fab_interrupted()) {
            return fab_fail(error, "interrupted at generation %" PRIu64, now);
        }
        if (every != 0 && now % every == 0 && now != 0) {
            report(run, false);
        }
        if (interval != 0 && now % interval == 0 &&
            !outputs_sample(&run->outputs, universe, false, error)) {
            return false;
        }
        fab_progress("Life", (double)now / (double)goal);
        const uint64_t ahead = sooner(sooner(goal - now, now, every), now, interval);
        if (!fab_universe_advance(universe, options->until_stable ? 1 : ahead, error)) {
            return false;
        }
    }
}

static int finish(struct run *run)
{
    struct fab_error error;
    fab_catch_interrupts();
    int status = FAB_EXIT_DONE;
    if (!advance(run, &error)) {
        fab_progress("Life", 1);
        status = fab_report(&error);
        if (run->universe.broken) {
            return status;
        }
    }
    if (!outputs_sample(&run->outputs, &run->universe, true, &error) ||
        !outputs_write(&run->outputs, &run->universe, run->first_generation, &error)) {
        status = fab_report(&error);
    }
    report(run, true);
    return status;
}

int run_experiment(int argc, char **argv)
{
    static struct run run;
    struct fab_error error;
    parse_options(&run.options, argc, argv);
    const int status = set_up(&run, &error) ? finish(&run) : fab_report(&error);
    outputs_release(&run.outputs);
    history_release(&run.history);
    fab_life_close(run.universe.life);
    return status;
}
