/* The arguments of fabricade life run. */
#ifndef CLI_LIFE_OPTIONS_H
#define CLI_LIFE_OPTIONS_H

#include "base/command.h"

#include <fabricade/life.h>

enum output_kind { OUTPUT_RLE, OUTPUT_CELLS, OUTPUT_PNG, OUTPUT_GIF, OUTPUT_PLOT, OUTPUT_KINDS };

struct options {
    struct fab_common_options common;
    const char *pattern;
    bool soup;
    uint32_t density;
    uint32_t seed;
    bool seed_given;
    int64_t generations; /* -1: until it is stable */
    int64_t every;       /* or 0 */
    bool until_stable;
    bool rule_given;
    struct fab_life_rule rule;
    bool edges_given;
    struct fab_life_bounds bounds;
    struct fab_life_bounds rule_bounds; /* from a suffix to --rule */
    int32_t scale;                      /* or 0 */
    const char *outputs[OUTPUT_KINDS];
};

/** Wrong usage exits. */
void parse_options(struct options *options, int argc, char **argv);

bool writes_standard_output(const struct options *options);

#endif
