#include "base/command.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { OPTION_BACKEND = 0x1000, OPTION_JSON };

const char *fab_backend_name(enum fab_backend backend)
{
    static const char *const names[] = {"default", "uio", "rtl", "model"};
    return names[backend];
}

// NOLINTNEXTLINE(readability-non-const-parameter): argp fixes the signature
static error_t parse_common(int key, char *text, struct argp_state *state)
{
    struct fab_common_options *common = state->input;
    if (key == OPTION_JSON) {
        common->json = true;
        return 0;
    }
    if (key == 'h') {
        argp_state_help(state, stdout, ARGP_HELP_STD_HELP);
    }
    if (key != OPTION_BACKEND) {
        return ARGP_ERR_UNKNOWN;
    }
    for (enum fab_backend backend = FAB_BACKEND_UIO; backend <= FAB_BACKEND_MODEL; backend++) {
        if (strcmp(text, fab_backend_name(backend)) == 0) {
            common->backend = backend;
            return 0;
        }
    }
    argp_error(state, "--backend is uio, rtl or model, not '%s'", text);
    return EINVAL;
}

// NOLINTNEXTLINE(readability-non-const-parameter): argp fixes the signature
static error_t hand_out_inputs(int key, char *text, struct argp_state *state)
{
    (void)text;
    if (key != ARGP_KEY_INIT) {
        return ARGP_ERR_UNKNOWN;
    }
    void *const *inputs = state->input;
    state->child_inputs[0] = inputs[0];
    state->child_inputs[1] = inputs[1];
    return 0;
}

void fab_parse_arguments(const char *name, const struct argp *argp, int argc, char **argv,
                         void *input, struct fab_common_options *common)
{
    static const struct argp_option options[] = {
        {"backend", OPTION_BACKEND, "NAME", 0, "uio, rtl or model", 0},
        {"json", OPTION_JSON, NULL, 0, "Print each result as a line of JSON", 0},
        {NULL, 'h', NULL, OPTION_HIDDEN, NULL, 0},
        {0},
    };
    static const struct argp common_argp = {.options = options, .parser = parse_common};
    const struct argp_child children[] = {{.argp = argp}, {.argp = &common_argp}, {0}};
    const struct argp whole = {.parser = hand_out_inputs, .children = children};
    void *inputs[] = {input, common};

    *common = (struct fab_common_options){0};
    argp_err_exit_status = FAB_EXIT_USAGE;
    argv[0] = (char *)name;
    argp_parse(&whole, argc, argv, 0, NULL, inputs);
}

bool fab_parse_integer(const char *text, int64_t low, int64_t high, int64_t *value)
{
    char *end;
    errno = 0;
    *value = strtoll(text, &end, 10);
    return errno == 0 && end != text && *end == '\0' && *value >= low && *value <= high;
}

int64_t fab_integer_argument(const struct argp_state *state, const char *option, const char *text,
                             int64_t low, int64_t high)
{
    int64_t value;
    if (!fab_parse_integer(text, low, high, &value)) {
        argp_error(state, "%s takes a whole number from %" PRId64 " to %" PRId64 ", not '%s'",
                   option, low, high, text);
    }
    return value;
}

double fab_decimal_argument(const struct argp_state *state, const char *option, const char *text,
                            double low, double high)
{
    char *end;
    const double value = strtod(text, &end);
    if (end == text || *end != '\0' || !(value >= low && value <= high)) {
        argp_error(state, "%s takes a number from %g to %g, not '%s'", option, low, high, text);
    }
    return value;
}

bool fab_asks_for_help(const char *word)
{
    return strcmp(word, "--help") == 0 || strcmp(word, "-h") == 0;
}

int fab_run_verb(const char *name, const struct fab_verb *verbs, size_t count, const char *example,
                 int argc, char **argv)
{
    const char *names[32];
    count = count < FAB_COUNT(names) ? count : FAB_COUNT(names);
    for (size_t i = 0; i < count; i++) {
        if (argc > 1 && strcmp(argv[1], verbs[i].name) == 0) {
            return verbs[i].run(argc - 1, argv + 1);
        }
        names[i] = verbs[i].name;
    }
    if (argc > 1 && argv[1][0] != '-') {
        fab_notice("`%s` has no verb '%s'; did you mean '%s'?", name, argv[1],
                   fab_nearest_name(argv[1], names, count));
        return FAB_EXIT_USAGE;
    }
    const bool asked = argc > 1 && fab_asks_for_help(argv[1]);
    FILE *stream = asked ? stdout : stderr;
    fprintf(stream, "Usage: %s VERB [OPTION...]\n\n", name);
    for (size_t i = 0; i < count; i++) {
        fprintf(stream, "  %-10s %s\n", verbs[i].name, verbs[i].summary);
    }
    fprintf(stream, "\nEach verb has its own --help.\nExample: %s\n", example);
    return asked ? FAB_EXIT_DONE : FAB_EXIT_USAGE;
}

void fab_flush_output(void)
{
    if (fflush(stdout) != 0 || ferror(stdout)) {
        fab_notice("standard output: %s", strerror(errno));
        exit(FAB_EXIT_FAILED);
    }
}

void fab_print_json(json_t *result)
{
    json_dumpf(result, stdout, JSON_COMPACT | JSON_ENCODE_ANY | JSON_REAL_PRECISION(15));
    json_decref(result);
    putchar('\n');
    fab_flush_output();
}

int fab_report(const struct fab_error *error)
{
    fab_notice("%s", error->message);
    return FAB_EXIT_FAILED;
}

void fab_progress(const char *what, double fraction)
{
    static const char bar[] = "##############################";
    static double next_time;
    static bool showing;
    if (fraction >= 1) {
        fputs(showing ? "\r\033[K" : "", stderr);
        showing = false;
        return;
    }
    const double now = fab_seconds();
    if (next_time == 0) {
        next_time = now + 2;
    } else if (now >= next_time) {
        next_time = now + 0.1;
        showing = isatty(STDERR_FILENO);
        if (showing) {
            fprintf(stderr, "\r%s [%-30.*s] %3d%%", what, (int)(fraction * 30), bar,
                    (int)(fraction * 100));
        }
    }
}
