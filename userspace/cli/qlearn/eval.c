#include "base/file.h"
#include "qlearn/pipes.h"
#include "verbs.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { SEED = 256, MAX_SCORE, TRACE, PIPES };

struct evaluation {
    struct fab_common_options common;
    const char *table, *trace_path, *pipes_path;
    uint32_t seed;
    uint64_t max_score;

    struct fab_q_subject *subject;
    struct fab_output trace;
    struct fab_q_pipes pipes;
    enum fab_backend backend;
    struct fab_q_result result;
};

// NOLINTNEXTLINE(readability-non-const-parameter): argp fixes the signature
static error_t parse(int key, char *text, struct argp_state *state)
{
    struct evaluation *evaluation = state->input;
    switch (key) {
    case SEED:
        evaluation->seed = (uint32_t)fab_integer_argument(state, "--seed", text, 0, UINT32_MAX);
        return 0;
    case MAX_SCORE:
        evaluation->max_score =
            (uint64_t)fab_integer_argument(state, "--max-score", text, 1, (int64_t)LARGEST_SCORE);
        return 0;
    case TRACE:
        evaluation->trace_path = text;
        return 0;
    case PIPES:
        evaluation->pipes_path = text;
        return 0;
    case ARGP_KEY_END:
        if (evaluation->trace_path != NULL && strcmp(evaluation->trace_path, "-") == 0 &&
            evaluation->common.json) {
            argp_error(state, "--json needs standard output to itself");
        }
        return 0;
    default:
        return parse_table_argument(key, text, state, &evaluation->table);
    }
}

/* The core neither shows each step nor takes pipes to order, so this calls its model's step. */
static void fly_by_steps(struct evaluation *evaluation)
{
    const struct fab_q_table *table = &evaluation->subject->flappy;
    const struct fab_q_pipes *pipes = &evaluation->pipes;
    struct fab_q_result *result = &evaluation->result;
    struct fab_bird bird = fab_bird_start(&table->rules, evaluation->seed);
    FILE *trace = evaluation->trace.stream;
    if (trace != NULL) {
        fputs("step,flap,y,pipe_x,gap_top\n", trace);
    }
    *result = (struct fab_q_result){0};
    for (uint64_t score = 0, dead = 0; !dead && !result->reached && !result->interrupted;) {
        bird.gap_top = score < pipes->count ? pipes->gap_tops[score] : bird.gap_top;
        if (score + 1 < pipes->count) {
            bird.next_gap_top = pipes->gap_tops[score + 1];
        }
        const int32_t pipe_x = bird.pipe_x;
        const bool flap = fab_q_table_flaps(table, &bird);
        dead = fab_bird_step(&table->rules, &bird, flap);
        score += bird.pipe_x > pipe_x;
        result->total_steps++;
        result->score = (double)score;
        result->reached = score == evaluation->max_score;
        if (trace != NULL) {
            fprintf(trace, "%" PRIu64 ",%d,%d,%d,%d\n", result->total_steps, flap, bird.y,
                    bird.pipe_x, bird.gap_top);
        }
        if (result->total_steps % 65536 == 0 && !dead) {
            fab_progress("Flying", (double)score / (double)evaluation->max_score);
            result->interrupted = fab_interrupted() || (trace != NULL && ferror(trace));
        }
    }
    fab_progress("", 1);
}

static bool fly_in_core(struct evaluation *evaluation, struct fab_error *error)
{
    struct fab_qlearn *core = fab_qlearn_open(evaluation->common.backend, error);
    const bool flown = core != NULL && fab_q_fly(core, evaluation->subject, evaluation->seed,
                                                 evaluation->max_score, &evaluation->result, error);
    if (flown) {
        evaluation->backend = fab_qlearn_backend(core);
    }
    fab_qlearn_close(core);
    return flown;
}

static bool commit_trace(struct evaluation *evaluation, struct fab_error *error)
{
    return evaluation->trace_path == NULL || fab_output_commit(&evaluation->trace, error);
}

static bool evaluate_flappy(struct evaluation *evaluation, FILE *stream, struct fab_error *error)
{
    const bool to_order = evaluation->pipes_path != NULL;
    if (!(to_order ? fab_q_read_pipes(&evaluation->pipes, evaluation->pipes_path,
                                      &evaluation->subject->flappy.rules, error)
                   : fly_in_core(evaluation, error))) {
        return false;
    }
    if (to_order || evaluation->trace_path != NULL) {
        fly_by_steps(evaluation);
    }
    if (!commit_trace(evaluation, error)) {
        return false;
    }
    const struct fab_q_result *result = &evaluation->result;
    const bool died = !result->reached && !result->interrupted;
    if (evaluation->common.json) {
        fab_print_json(json_pack("{s:s, s:I, s:o, s:b, s:I}", "backend",
                                 fab_backend_name(evaluation->backend), "seed",
                                 (json_int_t)evaluation->seed, "score", json_number(result->score),
                                 "died", died, "steps", (json_int_t)result->total_steps));
    } else {
        fprintf(stream, "scored %.15g in %" PRIu64 " steps, and %s\n", result->score,
                result->total_steps, died ? "died" : "was still flying");
    }
    return true;
}

void report_path(const struct fab_q_path *path, bool json, FILE *stream)
{
    if (json) {
        json_t *states = json_array();
        for (int32_t i = 0; i < path->length; i++) {
            json_array_append_new(states, json_integer(path->steps[i].state));
        }
        fab_print_json(json_pack("{s:s, s:o, s:b, s:b, s:i, s:o}", "backend", "model", "score",
                                 json_number(path->ends ? path->total : NAN), "died", false, "ends",
                                 path->ends, "steps", path->length, "path", states));
    } else if (path->ends) {
        fprintf(stream, "the greedy path returns %.15g in %d steps\n", path->total, path->length);
    } else {
        fprintf(stream, "the greedy path never ends: it loops after %d steps\n", path->length);
    }
}

static bool evaluate_finite(struct evaluation *evaluation, FILE *stream, struct fab_error *error)
{
    if (evaluation->pipes_path != NULL) {
        return fab_fail(error, "%s: a finite world has no pipes", evaluation->table);
    }
    const struct fab_q_finite *world = &evaluation->subject->finite;
    struct fab_q_path path;
    fab_q_finite_path(world, &path);
    for (int32_t i = 0; evaluation->trace_path != NULL && i < path.length; i++) {
        const struct fab_q_move *move = &world->moves[path.steps[i].state][path.steps[i].action];
        fprintf(evaluation->trace.stream, "%s%d,%d,%d,%d,%.15g,%d\n",
                i == 0 ? "step,state,action,next,reward,done\n" : "", i + 1, path.steps[i].state,
                path.steps[i].action, move->next, move->reward, move->ends);
    }
    if (!commit_trace(evaluation, error)) {
        return false;
    }
    report_path(&path, evaluation->common.json, stream);
    return true;
}

int eval(int argc, char **argv)
{
    static const struct argp_option options[] = {
        {"seed", SEED, "N", 0, "The pipes' seed (0)", 0},
        {"max-score", MAX_SCORE, "N", 0, "Stop at this score (1000000)", 0},
        {"trace", TRACE, "FILE.csv", 0, "Write a row after each step", 0},
        {"pipes", PIPES, "FILE", 0, "The first gaps' tops, as `prove -o` writes them", 0},
        {0},
    };
    static const struct argp argp = {
        .options = options,
        .parser = parse,
        .args_doc = "TABLE",
        .doc =
            "Play one episode by a table, in the world that it was trained in.\v"
            "Example: fabricade qlearn eval bird.json --seed 7 --max-score 100 --trace flight.csv",
    };
    struct evaluation evaluation = {.max_score = 1000000, .backend = FAB_BACKEND_MODEL};
    struct fab_error error;
    fab_parse_arguments("fabricade qlearn eval", &argp, argc, argv, &evaluation,
                        &evaluation.common);
    evaluation.subject = fab_q_read_table(evaluation.table, &error);
    fab_catch_interrupts();
    bool done = evaluation.subject != NULL &&
                (evaluation.trace_path == NULL ||
                 fab_output_open(&evaluation.trace, evaluation.trace_path, &error));
    FILE *stream = evaluation.trace.stream == stdout ? stderr : stdout;
    done = done && (evaluation.subject->is_finite ? evaluate_finite
                                                  : evaluate_flappy)(&evaluation, stream, &error);
    fab_output_discard(&evaluation.trace);
    free(evaluation.pipes.gap_tops);
    free(evaluation.subject);
    return done ? FAB_EXIT_DONE : fab_report(&error);
}
