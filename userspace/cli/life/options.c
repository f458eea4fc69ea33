#include "options.h"

#include "base/file.h"
#include "life/bounds.h"
#include "verbs.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

#define MOST_GENERATIONS INT64_C(1000000000000000)

enum {
    OPTION_GENERATIONS = 'g',
    OPTION_OUTPUT = 'o',
    OPTION_SIZE = 256,
    OPTION_EDGES,
    OPTION_RULE,
    OPTION_SOUP,
    OPTION_SEED,
    OPTION_EVERY,
    OPTION_UNTIL_STABLE,
    OPTION_PLOT,
    OPTION_SCALE,
};

static const struct argp_option option_table[] = {
    {"generations", OPTION_GENERATIONS, "N", 0, "How far to run", 0},
    {"until-stable", OPTION_UNTIL_STABLE, NULL, 0, "Stop once the world repeats itself", 0},
    {"every", OPTION_EVERY, "N", 0, "Report, plot and film each Nth generation", 0},
    {"size", OPTION_SIZE, "WxH", 0, "3x3 to 16384x16384 (default: the file's, else no limit)", 0},
    {"edges", OPTION_EDGES, "KIND", 0, "dead or wrap", 0},
    {"rule", OPTION_RULE, "RULE", 0, "Such as B36/S23, or TS-3-2 for trees and squirrels", 0},
    {"soup", OPTION_SOUP, "DENSITY", 0, "Start at random, with 0 to 1 of the cells alive", 0},
    {"seed", OPTION_SEED, "N", 0, "Which soup (default 0)", 0},
    {"output", OPTION_OUTPUT, "FILE", 0, ".rle, .cells, .png or .gif, one of each; - is RLE", 0},
    {"plot", OPTION_PLOT, "FILE.svg", 0, "Chart the population", 0},
    {"scale", OPTION_SCALE, "N", 0, "Pixels to a cell in pictures, 1 to 32", 0},
    {0},
};

static void parse_size(struct argp_state *state, const char *text, struct fab_life_bounds *bounds)
{
    char first[32];
    const size_t length = strcspn(text, "xX");
    snprintf(first, length < sizeof first ? length + 1 : sizeof first, "%s", text);
    int64_t width = 0;
    int64_t height = 0;
    if (text[length] == '\0' ||
        !fab_parse_integer(first, FAB_LIFE_MIN_SIDE, FAB_LIFE_MAX_SIDE, &width) ||
        !fab_parse_integer(text + length + 1, FAB_LIFE_MIN_SIDE, FAB_LIFE_MAX_SIDE, &height)) {
        argp_error(state, "--size is WxH with each side from %d to %d, not '%s'", FAB_LIFE_MIN_SIDE,
                   FAB_LIFE_MAX_SIDE, text);
    }
    bounds->width = (int32_t)width;
    bounds->height = (int32_t)height;
}

static void parse_output(struct argp_state *state, const char *path, struct options *options)
{
    static const char *const suffixes[OUTPUT_PLOT] = {".rle", ".cells", ".png", ".gif"};
    const bool is_stream = strcmp(path, "-") == 0 || strncmp(path, "/dev/", 5) == 0;
    for (enum output_kind kind = OUTPUT_RLE; kind < OUTPUT_PLOT; kind++) {
        if (is_stream || fab_has_suffix(path, suffixes[kind])) {
            if (options->outputs[kind] != NULL) {
                argp_error(state, "-o names two %s files", suffixes[kind]);
            }
            options->outputs[kind] = path;
            return;
        }
    }
    argp_error(state, "-o takes a name that ends in .rle, .cells, .png or .gif, not '%s'", path);
}

static int32_t count_standard_outputs(const struct options *options)
{
    int32_t count = 0;
    for (enum output_kind kind = OUTPUT_RLE; kind < OUTPUT_KINDS; kind++) {
        count += options->outputs[kind] != NULL && strcmp(options->outputs[kind], "-") == 0;
    }
    return count;
}

bool writes_standard_output(const struct options *options)
{
    return count_standard_outputs(options) > 0;
}

static void check_together(struct argp_state *state, struct options *options)
{
    if (options->soup == (options->pattern != NULL)) {
        argp_error(state, "name either a pattern or --soup DENSITY, as in: " RUN_EXAMPLE);
    } else if (options->generations < 0 && !options->until_stable) {
        argp_error(state, "say how far to run, with --generations N or --until-stable");
    } else if (options->seed_given && !options->soup) {
        argp_error(state, "--seed chooses a soup, so it needs --soup DENSITY");
    } else if (count_standard_outputs(options) + options->common.json > 1) {
        argp_error(state, "only one of --json, -o - and --plot - can have standard output");
    }
    if (options->rule_bounds.width != 0 && options->bounds.width == 0) {
        options->bounds.width = options->rule_bounds.width;
        options->bounds.height = options->rule_bounds.height;
    }
    if (options->rule_bounds.width != 0 && !options->edges_given) {
        options->bounds.edges = options->rule_bounds.edges;
        options->edges_given = true;
    }
}

// NOLINTNEXTLINE(readability-non-const-parameter): argp fixes the signature
static error_t parse_option(int key, char *text, struct argp_state *state)
{
    struct options *options = state->input;
    struct fab_error error;
    switch (key) {
    case OPTION_GENERATIONS:
        options->generations =
            fab_integer_argument(state, "--generations", text, 0, MOST_GENERATIONS);
        break;
    case OPTION_EVERY:
        options->every = fab_integer_argument(state, "--every", text, 1, MOST_GENERATIONS);
        break;
    case OPTION_UNTIL_STABLE:
        options->until_stable = true;
        break;
    case OPTION_SIZE:
        parse_size(state, text, &options->bounds);
        break;
    case OPTION_EDGES:
        if (strcmp(text, "dead") != 0 && strcmp(text, "wrap") != 0) {
            argp_error(state, "--edges is dead or wrap, not '%s'", text);
        }
        options->bounds.edges = strcmp(text, "wrap") == 0 ? FAB_LIFE_WRAP : FAB_LIFE_DEAD;
        options->edges_given = true;
        break;
    case OPTION_RULE:
        if (!fab_life_parse_bounded_rule(text, &options->rule, &options->rule_bounds, &error)) {
            argp_error(state, "%s", error.message);
        }
        options->rule_given = true;
        break;
    case OPTION_SOUP:
        options->density = (uint32_t)lround(fab_decimal_argument(state, "--soup", text, 0, 1) *
                                            FAB_LIFE_FULL_DENSITY);
        options->soup = true;
        break;
    case OPTION_SEED:
        options->seed = (uint32_t)fab_integer_argument(state, "--seed", text, 0, UINT32_MAX);
        options->seed_given = true;
        break;
    case OPTION_SCALE:
        options->scale = (int32_t)fab_integer_argument(state, "--scale", text, 1, 32);
        break;
    case OPTION_OUTPUT:
        parse_output(state, text, options);
        break;
    case OPTION_PLOT:
        if (strchr(basename(text), '.') != NULL && !fab_has_suffix(text, ".svg")) {
            argp_error(state, "the plot is an SVG file, so it cannot be named '%s'", text);
        }
        options->outputs[OUTPUT_PLOT] = text;
        break;
    case ARGP_KEY_ARG:
        if (options->pattern != NULL) {
            return ARGP_ERR_UNKNOWN;
        }
        options->pattern = text;
        break;
    case ARGP_KEY_END:
        check_together(state, options);
        break;
    default:
        return ARGP_ERR_UNKNOWN;
    }
    return 0;
}

void parse_options(struct options *options, int argc, char **argv)
{
    static const struct argp argp = {
        .options = option_table,
        .parser = parse_option,
        .args_doc = "[PATTERN]",
        .doc =
            "Run a pattern (RLE, plaintext, Life 1.05 or 1.06, or Macrocell) or a random soup."
            "\vExamples:\n  " RUN_EXAMPLE
            "\n  fabricade life run --soup 0.4 --size 64x64 --edges wrap --until-stable"
            "\n  fabricade life run --soup 0.3 --size 320x240 --rule TS-3-2 -g 200 -o forest.gif",
    };
    *options = (struct options){.generations = -1, .rule = FAB_LIFE_CONWAY};
    fab_parse_arguments("fabricade life run", &argp, argc, argv, options, &options->common);
}
