/* The files of a run. They are opened before it, and appear after it. */
#ifndef CLI_LIFE_OUTPUTS_H
#define CLI_LIFE_OUTPUTS_H

#include "base/file.h"
#include "film.h"
#include "options.h"

/** Start with all zeros. */
struct outputs {
    const struct options *options;
    struct fab_output files[OUTPUT_KINDS];
    struct fab_plot *plot;
    struct film film;
};

bool outputs_open(struct outputs *outputs, const struct options *options,
                  const struct fab_universe *universe, struct fab_error *error);

/** Generations from one sample to the next; 0 if no file needs any. */
uint64_t outputs_interval(const struct outputs *outputs);

/** Take a point of the plot and a frame of the film. */
bool outputs_sample(struct outputs *outputs, const struct fab_universe *universe, bool last,
                    struct fab_error *error);

/** Write every file that can be. `first_generation` is the pattern's own. */
bool outputs_write(struct outputs *outputs, const struct fab_universe *universe,
                   int64_t first_generation, struct fab_error *error);

void outputs_release(struct outputs *outputs);

#endif
