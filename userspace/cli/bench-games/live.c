#include "live.h"

#include "process.h"

#include "base/command.h"
#include "control/socket.h"

#include <glob.h>
#include <signal.h>
#include <time.h>
#include <unistd.h>

enum { RUNS = 21, PATIENCE_SECONDS = 60 };

struct live_game {
    pid_t process;
    FILE *answers;
    bool failed;
    struct fab_error *error;
};

/* The answer's number of this name. */
static double ask(struct live_game *live, const char *request, const char *key)
{
    if (live->failed) {
        return 0;
    }
    dprintf(fileno(live->answers), "%s\n", request);
    json_t *answer = json_loadf(live->answers, JSON_DISABLE_EOF_CHECK, NULL);
    const char *refusal = json_string_value(json_object_get(answer, "error"));
    if (answer == NULL || refusal != NULL) {
        live->failed = true;
        fab_fail(live->error, "%s: %s", request, refusal != NULL ? refusal : "no answer");
    }
    const double number = json_number_value(json_object_get(answer, key));
    json_decref(answer);
    return number;
}

static double time_request(struct live_game *live, const char *request)
{
    double seconds[RUNS];
    for (int i = 0; i < RUNS; i++) {
        const double began = fab_seconds();
        ask(live, request, "frame");
        seconds[i] = fab_seconds() - began;
    }
    return median(seconds, RUNS);
}

/* From closing an edited table to the game's playing it. */
static double time_reload(struct live_game *live, const char *data)
{
    glob_t tables = {0};
    glob(fab_path("%s/*.json", data).text, 0, NULL, &tables);
    double seconds[RUNS] = {0};
    for (int i = 0; i < RUNS && !live->failed; i++) {
        const double reloads = ask(live, "status", "reloads");
        FILE *table = tables.gl_pathc > 0 ? fopen(tables.gl_pathv[0], "ae") : NULL;
        live->failed = table == NULL || putc('\n', table) == EOF || fclose(table) != 0;
        const double began = fab_seconds();
        while (!live->failed && ask(live, "status", "reloads") == reloads) {
            live->failed = fab_seconds() - began > PATIENCE_SECONDS;
            usleep(250);
        }
        seconds[i] = fab_seconds() - began;
        if (live->failed) {
            fab_fail(live->error, "%s: an edit to a table there was not loaded", data);
        }
    }
    globfree(&tables);
    return median(seconds, RUNS);
}

static double processor_seconds(pid_t process)
{
    clockid_t clock;
    struct timespec used = {0};
    if (clock_getcpuclockid(process, &clock) == 0) {
        clock_gettime(clock, &used);
    }
    return (double)used.tv_sec + (double)used.tv_nsec * 1e-9;
}

static void add_idle_share(struct live_game *live, const char *name, json_t *figures)
{
    const double used = processor_seconds(live->process);
    const double began = fab_seconds();
    sleep(1);
    const double share = (processor_seconds(live->process) - used) / (fab_seconds() - began);
    json_object_set_new(figures, name, json_real(share * 100));
}

static void measure(struct live_game *live, const char *data, json_t *figures)
{
    enum { FRAMES = 500 };
    ask(live, "step 120", "frame");
    ask(live, "resume", "frame");
    const double status = time_fabricade((const char *[]){"ctl", "status", NULL}, RUNS);
    json_object_set_new(figures, "status_ms", json_real(status * 1000));

    const double dropped = ask(live, "status", "dropped_frames");
    json_object_set_new(figures, "reload_ms", json_real(time_reload(live, data) * 1000));
    json_object_set_new(figures, "reload_drops",
                        json_real(ask(live, "status", "dropped_frames") - dropped));

    const double began = fab_seconds();
    int frames = 0;
    for (; frames < FRAMES && (frames == 0 || fab_seconds() - began < 1); frames++) {
        ask(live, "step 1", "frame");
        ask(live, "get", "value");
    }
    json_object_set_new(figures, "requests_per_second",
                        json_real(2 * frames / (fab_seconds() - began)));
    json_object_set_new(figures, "save_ms", json_real(time_request(live, "save") * 1000));
    json_object_set_new(figures, "load_ms", json_real(time_request(live, "load") * 1000));
}

/* Start `fabricade` with these words, and wait until it listens. */
static struct live_game begin(const char *const *words, struct fab_error *error)
{
    struct live_game live = {.process = start_fabricade(words), .failed = true, .error = error};
    if (live.process < 0) {
        fab_fail_errno(error, "cannot start it");
        return live;
    }
    int socket;
    const double deadline = fab_seconds() + PATIENCE_SECONDS;
    while ((socket = fab_socket_find(0, error)) < 0 && fab_seconds() < deadline &&
           !has_ended(live.process)) {
        usleep(1000);
    }
    live.answers = socket >= 0 ? fdopen(socket, "r") : NULL;
    live.failed = live.answers == NULL;
    return live;
}

static bool end(struct live_game *live)
{
    if (live->process < 0) {
        return false;
    }
    if (live->answers != NULL) {
        fclose(live->answers);
    }
    kill(live->process, SIGTERM);
    return await_success(live->process) ? !live->failed : fab_fail(live->error, "it failed");
}

static struct live_game begin_game(const struct subject *subject, const char *option,
                                   struct fab_error *error)
{
    return begin((const char *[]){"play", subject->game, "--backend", subject->backend, "--display",
                                  "none", "--paused", "--data", subject->data.text, option, NULL},
                 error);
}

/* With no demo, whose presses would work the pause menu. */
static bool measure_paused(const struct subject *subject, const char *option, const char *name,
                           json_t *figures, struct fab_error *error)
{
    static const char *const requests[] = {"tap start", "step 2", "tap pause", "step 2", "resume"};
    struct live_game live = begin_game(subject, option, error);
    for (size_t i = 0; i < FAB_COUNT(requests); i++) {
        ask(&live, requests[i], "frame");
    }
    if (!live.failed) {
        add_idle_share(&live, name, figures);
    }
    return end(&live);
}

bool measure_live_game(const struct subject *subject, json_t *figures, struct fab_error *error)
{
    struct live_game live =
        begin_game(subject, fab_path("--input=%s", subject->demo.text).text, error);
    if (!live.failed) {
        measure(&live, subject->data.text, figures);
    }
    return end(&live) && measure_paused(subject, NULL, "paused_percent", figures, error) &&
           measure_paused(subject, "--json", "paused_json_percent", figures, error);
}

bool measure_menu(const char *backend, json_t *figures, struct fab_error *error)
{
    const double began = fab_seconds();
    struct live_game live =
        begin((const char *[]){"menu", "--backend", backend, "--display", "none", NULL}, error);
    ask(&live, "status", "frame");
    if (!live.failed) {
        json_object_set_new(figures, "start_ms", json_real((fab_seconds() - began) * 1000));
        add_idle_share(&live, "idle_percent", figures);
    }
    return end(&live);
}
