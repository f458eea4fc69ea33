/* `fabricade bench qlearn`: a sweep of equal runs with each learner, as `qlearn train` makes it,
 * and then a trained table as `qlearn eval` flies it and `qlearn prove` searches it. */
#include "base/command.h"
#include "base/paths.h"
#include "qlearn/learner.h"
#include "qlearn/proof.h"
#include "qlearn/sweep.h"

#include <stdlib.h>
#include <time.h>

enum { SEEDS = 256, STEPS };

struct bench {
    struct fab_common_options common;
    int64_t seeds, steps;
    enum fab_learner learner;
    uint64_t total_steps, updates;
};

// NOLINTNEXTLINE(readability-non-const-parameter): argp fixes the signature
static error_t parse(int key, char *text, struct argp_state *state)
{
    struct bench *bench = state->input;
    if (key == SEEDS) {
        bench->seeds = fab_integer_argument(state, "--seeds", text, 1, 100000);
    } else if (key == STEPS) {
        bench->steps = fab_integer_argument(state, "--steps", text, 1000, 1000000000);
    }
    return key == SEEDS || key == STEPS ? 0 : ARGP_ERR_UNKNOWN;
}

static struct fab_q_run describe(void *context, size_t run)
{
    const struct bench *bench = context;
    return (struct fab_q_run){(uint32_t)run + 1, fab_q_default_settings(bench->learner)};
}

static bool finished(void *context, size_t run, const struct fab_q_result *result,
                     struct fab_error *error)
{
    (void)run;
    (void)error;
    struct bench *bench = context;
    bench->total_steps += result->total_steps;
    bench->updates += result->updates;
    return true;
}

static void report(const struct bench *bench, enum fab_backend backend, double seconds,
                   double cpu_seconds, uint64_t clocks)
{
    const char *learner = fab_learner_names[bench->learner];
    const double steps = (double)bench->total_steps;
    if (bench->common.json) {
        json_t *result =
            json_pack("{s:s, s:s, s:s, s:s, s:I, s:I, s:I, s:f}", "benchmark", "qlearn", "verb",
                      "train", "backend", fab_backend_name(backend), "learner", learner, "seeds",
                      (json_int_t)bench->seeds, "steps", (json_int_t)bench->total_steps, "updates",
                      (json_int_t)bench->updates, "steps_per_second", steps / seconds);
        json_object_update_new(
            result, backend == FAB_BACKEND_MODEL
                        ? json_pack("{s:f}", "steps_per_cpu_second", steps / cpu_seconds)
                        : json_pack("{s:I, s:f, s:f}", "clocks", (json_int_t)clocks,
                                    "steps_per_clock", steps / (double)clocks, "updates_per_clock",
                                    (double)bench->updates / (double)clocks));
        fab_print_json(result);
        return;
    }
    printf("qlearn %s on %s, %d seeds: %.1f M steps a second", learner, fab_backend_name(backend),
           (int)bench->seeds, steps / seconds / 1e6);
    if (backend == FAB_BACKEND_MODEL) {
        printf(", %.1f M a second of CPU time\n", steps / cpu_seconds / 1e6);
    } else {
        printf(", %.2f steps and %.2f updates a clock\n", steps / (double)clocks,
               (double)bench->updates / (double)clocks);
    }
}

static uint64_t steps_for(const struct bench *bench, enum fab_backend backend)
{
    const int64_t usual = backend == FAB_BACKEND_RTL ? 100000 : 4000000;
    return (uint64_t)(bench->steps > 0 ? bench->steps : usual);
}

static bool measure_training(struct bench *bench, struct fab_qlearn *core,
                             struct fab_q_subject *subject, struct fab_error *error)
{
    const enum fab_backend backend = fab_qlearn_backend(core);
    const uint64_t steps = steps_for(bench, backend);
    /* A bird that has stopped dying stops at an episode of that length. */
    const struct fab_q_sweep sweep = {
        .subject = subject,
        .runs = (size_t)bench->seeds,
        .has_goal = true,
        .until_score = (double)fab_flappy_score(&fab_standard_rules, steps),
        .max_steps = steps,
        .context = bench,
        .describe = describe,
        .finished = finished,
    };
    bench->total_steps = bench->updates = 0;
    const uint64_t first_clock = fab_qlearn_clocks(core);
    const double began = fab_seconds();
    const clock_t cpu_began = clock();
    if (!fab_q_sweep(core, &sweep, error)) {
        return false;
    }
    report(bench, backend, fab_seconds() - began, (double)(clock() - cpu_began) / CLOCKS_PER_SEC,
           fab_qlearn_clocks(core) - first_clock);
    return true;
}

static void report_verb(const struct bench *bench, const char *verb, enum fab_backend backend,
                        const char *unit, uint64_t count, double seconds)
{
    if (bench->common.json) {
        fab_print_json(json_pack("{s:s, s:s, s:s, s:I, s:f}", "benchmark", "qlearn", "verb", verb,
                                 "backend", fab_backend_name(backend), unit, (json_int_t)count,
                                 "seconds", seconds));
    } else {
        printf("qlearn %s on %s: %.0f %s in %.3f s\n", verb, fab_backend_name(backend),
               (double)count, unit, seconds);
    }
}

static bool measure_table(struct bench *bench, struct fab_qlearn *core, struct fab_error *error)
{
    struct fab_q_subject *subject = fab_q_read_table(
        fab_path("%s/champion.json", fab_installed_data("flappy").text).text, error);
    if (subject == NULL) {
        return false;
    }
    const enum fab_backend backend = fab_qlearn_backend(core);
    const uint64_t score = fab_flappy_score(&subject->flappy.rules, steps_for(bench, backend));
    struct fab_q_result flight;
    double began = fab_seconds();
    bool done = fab_q_fly(core, subject, 1, score, &flight, error);
    if (done) {
        report_verb(bench, "eval", backend, "steps", flight.total_steps, fab_seconds() - began);
    }
    struct fab_q_proof proof = {0};
    began = fab_seconds();
    done = done && fab_q_prove(&subject->flappy, &proof, error);
    if (done) {
        report_verb(bench, "prove", FAB_BACKEND_MODEL, "states", proof.states,
                    fab_seconds() - began);
    }
    free(proof.pipes.gap_tops);
    free(subject);
    return done;
}

int main(int argc, char **argv)
{
    static const struct argp_option options[] = {
        {"seeds", SEEDS, "N", 0, "The runs in the sweep (32)", 0},
        {"steps", STEPS, "N", 0, "Each run's --max-steps (4000000, or 100000 on rtl)", 0},
        {0},
    };
    static const struct argp argp = {
        .options = options,
        .parser = parse,
        .doc = "Time a training sweep with each learner, under the standard rules. Then time the "
               "flight and the proof of a trained table.\v"
               "Example: fabricade bench qlearn --backend rtl",
    };
    struct bench bench = {.seeds = 32};
    struct fab_error error;
    fab_parse_arguments("fabricade bench qlearn", &argp, argc, argv, &bench, &bench.common);
    struct fab_q_subject *subject = fab_q_standard_world(&error);
    struct fab_qlearn *core =
        subject != NULL ? fab_qlearn_open(bench.common.backend, &error) : NULL;
    bool done = core != NULL;
    for (bench.learner = 0; done && fab_learner_names[bench.learner] != NULL; bench.learner++) {
        done = measure_training(&bench, core, subject, &error);
    }
    done = done && measure_table(&bench, core, &error);
    fab_qlearn_close(core);
    free(subject);
    return done ? FAB_EXIT_DONE : fab_report(&error);
}
