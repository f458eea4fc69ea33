#include "outputs.h"

#include "life/bounds.h"
#include "life/pattern/write.h"
#include "pictures.h"
#include "plot/plot.h"

enum { USUAL_SAMPLES = 400 };

static bool open_plot(struct outputs *outputs, const struct fab_universe *universe,
                      struct fab_error *error)
{
    static const char *const one[] = {"population"};
    static const char *const two[] = {"trees", "squirrels"};
    const char *pattern = outputs->options->pattern;
    const int32_t species = fab_life_species(universe->rule);
    char title[320];
    snprintf(title, sizeof title, "%s under %s", pattern != NULL ? pattern : "A soup",
             fab_life_bounded_name(universe->rule, universe->bounds).text);
    outputs->plot = fab_plot_create(&(struct fab_plot_setup){
        .title = title,
        .x_label = "generation",
        .y_label = "live cells",
        .series_names = species == 2 ? two : one,
        .series_count = (size_t)species,
    });
    return outputs->plot != NULL || fab_fail(error, "no memory for the plot");
}

bool outputs_open(struct outputs *outputs, const struct options *options,
                  const struct fab_universe *universe, struct fab_error *error)
{
    outputs->options = options;
    if (options->outputs[OUTPUT_CELLS] != NULL && fab_life_species(universe->rule) == 2) {
        return fab_fail(error, "%s: plaintext cannot hold both species of %s; use .rle or .png",
                        options->outputs[OUTPUT_CELLS], fab_life_rule_name(universe->rule).text);
    }
    for (enum output_kind kind = OUTPUT_RLE; kind < OUTPUT_KINDS; kind++) {
        const char *path = options->outputs[kind];
        if (path != NULL && !fab_output_open(&outputs->files[kind], path, error)) {
            return false;
        }
    }
    return options->outputs[OUTPUT_PLOT] == NULL || open_plot(outputs, universe, error);
}

uint64_t outputs_interval(const struct outputs *outputs)
{
    const struct options *options = outputs->options;
    if (options->outputs[OUTPUT_PLOT] == NULL && options->outputs[OUTPUT_GIF] == NULL) {
        return 0;
    }
    if (options->every != 0) {
        return (uint64_t)options->every;
    }
    /* Odd, or else blinkers would seem to stand still. */
    return options->until_stable ? 1 : (uint64_t)options->generations / (USUAL_SAMPLES + 1) | 1;
}

bool outputs_sample(struct outputs *outputs, const struct fab_universe *universe, bool last,
                    struct fab_error *error)
{
    const struct fab_life_census census = fab_life_census(universe->life);
    for (int32_t i = 0; outputs->plot != NULL && i < fab_life_species(universe->rule); i++) {
        fab_plot_add(outputs->plot, (size_t)i, (double)universe->generation,
                     i == 0 ? census.trees : census.squirrels);
    }
    return outputs->files[OUTPUT_GIF].stream == NULL ||
           film_add(&outputs->film, universe, last, error);
}

static bool write_one(struct outputs *outputs, enum output_kind kind,
                      const struct fab_universe *universe, int64_t first_generation,
                      struct fab_error *error)
{
    const struct fab_life_record record = {
        .cells = fab_life_world(universe->life),
        .x = universe->x,
        .y = universe->y,
        .rule = universe->rule,
        .bounds = universe->bounds,
        .generation = first_generation + (int64_t)universe->generation,
    };
    FILE *stream = outputs->files[kind].stream;
    const int32_t scale = outputs->options->scale;
    if (kind == OUTPUT_RLE) {
        fab_life_write_rle(stream, &record);
    } else if (kind == OUTPUT_CELLS) {
        fab_life_write_plaintext(stream, &record);
    } else if (kind == OUTPUT_PLOT) {
        fab_plot_write(outputs->plot, stream);
    } else if (kind == OUTPUT_PNG ? !write_png(stream, universe, scale, error)
                                  : !film_write(&outputs->film, stream, scale, error)) {
        return fab_fail(error, "%s: %s", outputs->options->outputs[kind], error->message);
    }
    return fab_output_commit(&outputs->files[kind], error);
}

bool outputs_write(struct outputs *outputs, const struct fab_universe *universe,
                   int64_t first_generation, struct fab_error *error)
{
    bool all_written = true;
    for (enum output_kind kind = OUTPUT_RLE; kind < OUTPUT_KINDS; kind++) {
        struct fab_error cause;
        if (outputs->files[kind].stream != NULL &&
            !write_one(outputs, kind, universe, first_generation, &cause)) {
            if (!all_written) {
                fab_report(error);
            }
            *error = cause;
            all_written = false;
        }
    }
    return all_written;
}

void outputs_release(struct outputs *outputs)
{
    for (enum output_kind kind = OUTPUT_RLE; kind < OUTPUT_KINDS; kind++) {
        fab_output_discard(&outputs->files[kind]);
    }
    fab_plot_free(outputs->plot);
    film_release(&outputs->film);
}
