#include "base/file.h"
#include "qlearn/proof.h"
#include "verbs.h"

#include <stdlib.h>
#include <string.h>

struct options {
    struct fab_common_options common;
    const char *table, *pipes;
};

// NOLINTNEXTLINE(readability-non-const-parameter): argp fixes the signature
static error_t parse(int key, char *text, struct argp_state *state)
{
    struct options *options = state->input;
    if (key == 'o') {
        options->pipes = text;
        return 0;
    }
    if (key == ARGP_KEY_END && options->pipes != NULL && strcmp(options->pipes, "-") == 0 &&
        options->common.json) {
        argp_error(state, "--json needs standard output to itself");
    }
    return parse_table_argument(key, text, state, &options->table);
}

static void report(const struct fab_q_proof *proof, bool json, FILE *stream)
{
    if (json) {
        json_t *pipes = proof->never_dies ? json_null() : json_array();
        for (size_t i = 0; i < proof->pipes.count; i++) {
            json_array_append_new(pipes, json_integer(proof->pipes.gap_tops[i]));
        }
        fab_print_json(json_pack("{s:s, s:b, s:I, s:o}", "backend", "model", "never_dies",
                                 proof->never_dies, "states", (json_int_t)proof->states, "pipes",
                                 pipes));
    } else if (proof->never_dies) {
        fprintf(stream, "the table never dies, whatever the pipes (%zu states searched)\n",
                proof->states);
    } else {
        fputs("the table dies if the gaps' tops are: ", stream);
        fab_q_write_pipes(&proof->pipes, stream);
    }
}

static bool prove_flappy(const struct fab_q_table *table, const struct options *options,
                         struct fab_error *error)
{
    /* Tried first and written later, so that a search that is killed leaves nothing behind. */
    struct fab_output output = {0};
    if (options->pipes != NULL && !fab_output_open(&output, options->pipes, error)) {
        return false;
    }
    FILE *stream = output.stream == stdout ? stderr : stdout;
    fab_output_discard(&output);

    struct fab_q_proof proof;
    bool done = fab_q_prove(table, &proof, error);
    if (done && options->pipes != NULL) {
        done = fab_output_open(&output, options->pipes, error);
        if (done) {
            fab_q_write_pipes(&proof.pipes, output.stream);
            done = fab_output_commit(&output, error);
        }
    }
    if (done) {
        report(&proof, options->common.json, stream);
    }
    free(proof.pipes.gap_tops);
    return done;
}

int prove(int argc, char **argv)
{
    static const struct argp_option option_list[] = {
        {"output", 'o', "FILE", 0, "Write the pipes that kill it, if any, for `eval --pipes`", 0},
        {0},
    };
    static const struct argp argp = {
        .options = option_list,
        .parser = parse,
        .args_doc = "TABLE",
        .doc = "Search every state that a table can reach, under every sequence of pipes. Say that "
               "it never dies, or give the fewest pipes that kill it. The search runs on the CPU.\v"
               "Example: fabricade qlearn prove bird.json",
    };
    struct options options = {0};
    struct fab_error error;
    fab_parse_arguments("fabricade qlearn prove", &argp, argc, argv, &options, &options.common);
    struct fab_q_subject *subject = fab_q_read_table(options.table, &error);
    if (subject != NULL && subject->is_finite) {
        struct fab_q_path path;
        fab_q_finite_path(&subject->finite, &path);
        report_path(&path, options.common.json, stdout);
    }
    const bool done =
        subject != NULL && (subject->is_finite || prove_flappy(&subject->flappy, &options, &error));
    free(subject);
    return done ? FAB_EXIT_DONE : fab_report(&error);
}
