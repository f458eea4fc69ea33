#include "curve.h"
#include "train_options.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

struct training {
    struct train_options options;
    struct fab_q_subject *subject;
    struct fab_qlearn *core;
    struct curve curve;
    struct fab_output table; /* a lone run's is held open from the start, since it may be a pipe */
    /* Runs end in any order and are printed in order. One that has not ended has no episodes. */
    struct fab_q_result *results;
    size_t printed;
};

/* A bare name that is no file may be one of the worlds that come with the game. */
static struct fab_q_subject *read_world(const char *name, struct fab_error *error)
{
    static const char *const endings[] = {"", ".json", ".csv"};
    if (name == NULL) {
        return fab_q_standard_world(error);
    }
    const bool bare = name[0] != '\0' && strchr(name, '/') == NULL && access(name, F_OK) != 0;
    for (size_t i = 0; bare && i < FAB_COUNT(endings); i++) {
        const struct fab_path included =
            fab_path("%s/share/fabricade/games/flappy/worlds/%s%s", fab_prefix(), name, endings[i]);
        if (access(included.text, F_OK) == 0) {
            return fab_q_read_world(included.text, error);
        }
    }
    return fab_q_read_world(name, error);
}

/* In a sweep, bird.json becomes bird-seed3.json, and a folder gets seed3.json. */
static struct fab_path table_path(const struct train_options *options, size_t run)
{
    const char *given = options->table;
    if (plan_runs(&options->plan) == 1) {
        return fab_path("%s", given);
    }
    const struct fab_path label = plan_label(&options->plan, run, "", "-");
    const char *name = basename(given);
    struct stat status;
    if (*name == '\0' || (stat(given, &status) == 0 && S_ISDIR(status.st_mode))) {
        return fab_path("%s%s%s.json", given, *name == '\0' ? "" : "/", label.text);
    }
    const char *ending = strrchr(name + 1, '.');
    ending = ending != NULL ? ending : name + strlen(name);
    return fab_path("%.*s-%s%s", (int)(ending - given), given, label.text, ending);
}

static bool open_outputs(struct training *training, struct fab_error *error)
{
    const struct train_options *options = &training->options;
    const size_t runs = plan_runs(&options->plan);
    for (size_t run = 0; options->table != NULL && run < runs; run++) {
        if (!fab_output_open(&training->table, table_path(options, run).text, error)) {
            return false;
        }
        if (runs > 1) {
            fab_output_discard(&training->table);
        }
    }
    return options->curve == NULL ||
           curve_open(&training->curve, options->curve, &options->plan, error);
}

/* A run's settings and the part of its result that is the same on every back end. */
static json_t *describe_result(const struct training *training, size_t run)
{
    const struct fab_q_result *result = &training->results[run];
    json_t *object = plan_describe(&training->options.plan, run);
    json_object_update_new(
        object, json_pack("{s:b, s:o, s:I, s:I, s:I, s:I}", "reached", result->reached, "score",
                          json_number(result->score), "episodes", (json_int_t)result->episodes,
                          "steps", (json_int_t)result->steps, "total_steps",
                          (json_int_t)result->total_steps, "updates", (json_int_t)result->updates));
    if (result->interrupted) {
        json_object_set_new(object, "interrupted", json_true());
    }
    return object;
}

static void print_json(const struct training *training, size_t run)
{
    const enum fab_backend backend = fab_qlearn_backend(training->core);
    json_t *object = json_pack("{s:s}", "backend", fab_backend_name(backend));
    json_object_update_new(object, describe_result(training, run));
    if (backend != FAB_BACKEND_MODEL) {
        json_object_set_new(object, "clocks",
                            json_integer((json_int_t)training->results[run].clocks));
    }
    if (training->options.table != NULL) {
        json_object_set_new(object, "table", json_string(table_path(&training->options, run).text));
    }
    fab_print_json(object);
}

static void print_words(const struct training *training, size_t run)
{
    const struct fab_q_result *result = &training->results[run];
    FILE *stream = writes_to_standard_output(&training->options) ? stderr : stdout;
    fprintf(stream, "%s: ", plan_label(&training->options.plan, run, " ", ", ").text);
    if (result->reached) {
        fprintf(stream, "scored %.15g in episode %" PRIu64 ", after %" PRIu64 " steps of learning",
                result->score, result->episodes, result->steps);
    } else {
        if (!training->subject->is_finite) {
            fprintf(stream, "did not score %.15g", training->options.until_score);
        } else if (isnan(result->score)) {
            fputs("the greedy path never ends", stream);
        } else {
            fprintf(stream, "the greedy path returns %.15g", result->score);
        }
        fprintf(stream, " (%" PRIu64 " episodes, %" PRIu64 " steps%s)", result->episodes,
                result->total_steps, result->interrupted ? ", interrupted" : "");
    }
    fputc('\n', stream);
    fflush(stream);
}

static void print_results(struct training *training, bool skip_unended)
{
    fab_progress("", 1);
    for (; training->printed < plan_runs(&training->options.plan); training->printed++) {
        if (training->results[training->printed].episodes > 0) {
            (training->options.common.json ? print_json : print_words)(training, training->printed);
        } else if (!skip_unended) {
            return;
        }
    }
}

static bool write_table(struct training *training, size_t run, struct fab_error *error)
{
    struct fab_output *output = &training->table;
    if (output->stream == NULL &&
        !fab_output_open(output, table_path(&training->options, run).text, error)) {
        return false;
    }
    json_t *note = describe_result(training, run);
    fab_q_write_table(training->subject, note, output->stream);
    json_decref(note);
    return fab_output_commit(output, error);
}

/* Entries have 16 bits, so beside a very large reward a small one can round to nothing. */
static void note_lost_rewards(const struct training *training)
{
    const struct plan *plan = &training->options.plan;
    for (size_t run = 0; !plan->finite && run < plan_runs(plan); run++) {
        const struct fab_q_settings settings = plan_run(plan, run).settings;
        const double rewards[] = {settings.reward_alive, settings.reward_dead};
        struct fab_q_table table;
        fab_q_table_clear(&table, &training->subject->flappy.rules, &settings);
        for (size_t i = 0; i < FAB_COUNT(rewards); i++) {
            const double steps = fabs(ldexp(settings.alpha * rewards[i], table.fraction_bits));
            if (steps > 0 && steps < 0.5) {
                fab_notice("alpha x a reward of %g is under half of this table's unit, %g, and may "
                           "round to nothing; bring the two rewards nearer in size",
                           rewards[i], ldexp(1, -table.fraction_bits));
                return;
            }
        }
    }
}

static struct fab_q_run describe(void *context, size_t run)
{
    return plan_run(&((struct training *)context)->options.plan, run);
}

static void note_episode(void *context, size_t run, const struct fab_q_result *so_far)
{
    curve_add(&((struct training *)context)->curve, run, so_far);
}

static bool finished(void *context, size_t run, const struct fab_q_result *result,
                     struct fab_error *error)
{
    struct training *training = context;
    training->results[run] = *result;
    if (training->options.table != NULL && !write_table(training, run, error)) {
        return false;
    }
    /* Ctrl-C ends the rest of a pipeline too, so then every file is written before any line. */
    if (!fab_interrupted()) {
        print_results(training, false);
    }
    return true;
}

static bool run_sweep(struct training *training, struct fab_error *error)
{
    const struct train_options *options = &training->options;
    const struct fab_q_sweep sweep = {
        .subject = training->subject,
        .runs = plan_runs(&options->plan),
        .has_goal = !isnan(options->until_score),
        .until_score = options->until_score,
        .max_steps = (uint64_t)options->max_steps,
        .context = training,
        .describe = describe,
        .episode = options->curve != NULL ? note_episode : NULL,
        .finished = finished,
    };
    training->results = calloc(sweep.runs, sizeof *training->results);
    if (training->results == NULL) {
        return fab_fail_errno(error, "the sweep");
    }
    fab_catch_interrupts();
    if (!open_outputs(training, error)) {
        return false;
    }
    note_lost_rewards(training);
    training->core = fab_qlearn_open(options->common.backend, error);
    if (training->core == NULL || !fab_q_sweep(training->core, &sweep, error) ||
        (options->curve != NULL && !curve_commit(&training->curve, error))) {
        return false;
    }
    print_results(training, true);
    return true;
}

int train(int argc, char **argv)
{
    struct training training = {0};
    struct fab_error error;
    parse_train_options(argc, argv, &training.options);
    training.subject = read_world(training.options.world, &error);
    int status = FAB_EXIT_DONE;
    if (training.subject != NULL &&
        !fit_options_to_world(&training.options, training.subject, &error)) {
        fab_report(&error);
        status = FAB_EXIT_USAGE;
    } else if (training.subject == NULL || !run_sweep(&training, &error)) {
        status = fab_report(&error);
    }
    fab_output_discard(&training.table);
    curve_close(&training.curve);
    fab_qlearn_close(training.core);
    plan_free(&training.options.plan);
    free(training.results);
    free(training.subject);
    return status;
}
