/* The verbs of `fabricade ctl`, at the game's end. */
#include "play/run.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

struct request {
    struct fab_run *run;
    struct fab_client *client;
    const char *verb;
    char *rest;
    json_t *answer; /* to add to */
    struct fab_error error;
    bool misused;
};

static json_t *text_or_null(const char *text)
{
    return text[0] != '\0' ? json_string(text) : json_null();
}

static void add(struct request *request, const char *key, json_t *value)
{
    json_object_set_new(request->answer, key, value);
}

/* The answer to a verb whose only result is that it has happened. */
static json_t *acknowledge(const struct fab_run *run, json_t *answer)
{
    json_object_update_new(answer, json_pack("{sbsIsbss}", "ok", true, "frame",
                                             (json_int_t)run->frame, "paused", run->paused,
                                             "backend", fab_backend_name(run->backend)));
    return answer;
}

static bool misuse(struct request *request, const char *usage)
{
    request->misused = true;
    return fab_fail(&request->error, "usage: %s %s", request->verb, usage);
}

static bool takes_nothing(struct request *request)
{
    return fab_take_rest(&request->rest)[0] == '\0' || misuse(request, "(and nothing more)");
}

/* A file is named from the client's working folder, not the game's. */
static struct fab_path client_path(const struct request *request, const char *name)
{
    struct fab_path folder;
    const bool relative =
        name[0] != '/' &&
        realpath(fab_path("/proc/%d/cwd", (int)request->client->pid).text, folder.text) != NULL;
    return relative ? fab_path("%s/%s", folder.text, name) : fab_path("%s", name);
}

/* A pipe would stop the game, and /dev/stdout would be the game's and not the client's. */
static bool is_for_a_file(struct request *request, const char *path)
{
    struct stat status;
    return stat(path, &status) != 0 || S_ISREG(status.st_mode) ||
           fab_fail(&request->error, "%s: is not an ordinary file", path);
}

static bool status(struct request *request)
{
    const struct fab_run *run = request->run;
    add(request, "game", json_string(run->session.game->name));
    add(request, "pid", json_integer(getpid()));
    add(request, "display", json_string(fab_display_name(run->options.display)));
    add(request, "seed", json_integer(run->session.seed));
    add(request, "fps", json_real(round(run->pace.fps * 10) / 10));
    add(request, "dropped_frames", json_integer(run->pace.dropped_frames));
    add(request, "reloads", json_integer(run->reloads));
    add(request, "reload_error", text_or_null(run->reload_error.message));
    add(request, "save_error", text_or_null(run->save_error.message));
    return takes_nothing(request);
}

static bool pause_or_resume(struct request *request)
{
    if (!takes_nothing(request)) {
        return false;
    }
    request->run->paused = strcmp(request->verb, "pause") == 0;
    request->run->step_until = 0;
    return true;
}

static bool step(struct request *request)
{
    struct fab_run *run = request->run;
    const char *text = fab_take_rest(&request->rest);
    int64_t count = 1;
    if (text[0] != '\0' && !fab_parse_integer(text, 0, INT32_MAX, &count)) {
        return misuse(request, "N, where N is a count of frames");
    }
    run->paused = true;
    if (count > 0) {
        run->step_until = (run->step_until > run->frame ? run->step_until : run->frame) + count;
        request->client->until_frame = run->step_until;
    }
    return true;
}

static bool reload(struct request *request)
{
    struct fab_run *run = request->run;
    if (!takes_nothing(request)) {
        return false;
    }
    fab_reloader_force(run->reloader);
    fab_run_take_reload(run);
    add(request, "reloads", json_integer(run->reloads));
    return run->reload_error.message[0] == '\0' ||
           fab_fail(&request->error, "%s", run->reload_error.message);
}

static bool quit(struct request *request)
{
    const char *how = fab_take_rest(&request->rest);
    const bool forced = strcmp(how, "force") == 0;
    if (how[0] != '\0' && !forced) {
        return misuse(request, "[force]");
    }
    if (!fab_run_leave(request->run, forced, &request->error) && !forced) {
        return fab_fail(&request->error, "%s; `fabricade ctl quit force` leaves regardless",
                        request->error.message);
    }
    request->client->until_frame = INT64_MAX;
    return true;
}

/* What a game that wants this display asks. */
static bool yield(struct request *request)
{
    if (!request->run->hosting.on) {
        return quit(request);
    }
    request->run->hosting.yields = true;
    request->client->until_frame = INT64_MAX;
    return true;
}

static bool act(struct request *request)
{
    struct fab_run *run = request->run;
    struct fab_action action;
    request->misused = !fab_action_parse(request->verb, request->rest, &action, &request->error);
    if (request->misused || !fab_run_act(run, &action, &request->error)) {
        return false;
    }
    if (action.kind == FAB_ACTION_SET) {
        add(request, "value", fab_session_get(&run->session, action.path, &request->error));
    } else if (!run->paused) {
        request->client->until_frame = run->frame + 1;
    }
    return true;
}

static bool get(struct request *request)
{
    json_t *value =
        fab_session_get(&request->run->session, fab_take_rest(&request->rest), &request->error);
    add(request, "value", value);
    return value != NULL;
}

static bool watch(struct request *request)
{
    const char *path = fab_take_rest(&request->rest);
    json_t *value = fab_session_get(&request->run->session, path, &request->error);
    if (value != NULL) {
        json_decref(request->client->watch);
        request->client->watch = json_pack("{sssO}", "path", path, "value", value);
        add(request, "frame", json_integer(request->run->frame));
        add(request, "value", value);
    }
    return value != NULL;
}

static bool screenshot(struct request *request)
{
    const char *name = fab_take_rest(&request->rest);
    if (name[0] == '\0' || strcmp(name, "-") == 0) {
        return misuse(request, "FILE.png");
    }
    const struct fab_path path = client_path(request, name);
    struct fab_output output;
    add(request, "file", json_string(path.text));
    return fab_check_suffix(name, ".png", &request->error) && is_for_a_file(request, path.text) &&
           fab_output_open(&output, path.text, &request->error) &&
           fab_run_screenshot(request->run, &output, &request->error);
}

static bool save_or_load(struct request *request)
{
    const char *name = fab_take_rest(&request->rest);
    if (strcmp(name, "-") == 0) {
        return misuse(request, "[SLOT or FILE.save]");
    }
    const struct fab_path slot =
        fab_slot_is_path(name) ? client_path(request, name) : fab_path("%s", name[0] ? name : "1");
    if (fab_slot_is_path(name) && !is_for_a_file(request, slot.text)) {
        return false;
    }
    struct fab_path path;
    const bool done = strcmp(request->verb, "save") == 0
                          ? fab_run_save(request->run, slot.text, &path, &request->error)
                          : fab_run_load(request->run, slot.text, &path, &request->error);
    if (done) {
        add(request, "file", json_string(path.text));
    }
    return done;
}

static bool rewind_seconds(struct request *request)
{
    struct fab_run *run = request->run;
    const char *text = fab_take_rest(&request->rest);
    char *end;
    const double frames = round(strtod(text, &end) * FAB_FRAMES_PER_SECOND);
    if (end == text || *end != '\0' || !(frames >= 0)) {
        return misuse(request, "SECONDS, of which up to 30 are kept");
    }
    const int32_t rewound =
        fab_history_rewind(run->history, &run->session, (int32_t)fmin(frames, FAB_LONGEST_REWIND));
    fab_recorder_add(&run->recorder, run->frame,
                     &(struct fab_action){.kind = FAB_ACTION_BACK, .number = rewound});
    run->picture_stale = true;
    add(request, "rewound_frames", json_integer(rewound));
    return true;
}

static bool vnc(struct request *request)
{
    struct fab_run *run = request->run;
    const char *setting = fab_take_rest(&request->rest);
    const bool on = strcmp(setting, "on") == 0;
    if (!on && strcmp(setting, "off") != 0) {
        return misuse(request, "on|off");
    }
    const int32_t port = fab_console_set_vnc(run->console, on, &request->error);
    if (port >= 0) {
        run->mirrored = on;
        run->picture_stale = true;
        add(request, "port", on ? json_integer(port) : json_null());
    }
    return port >= 0;
}

static const struct verb {
    const char *name;
    bool (*carry_out)(struct request *request);
} verbs[] = {
    {"status", status},
    {"pause", pause_or_resume},
    {"resume", pause_or_resume},
    {"step", step},
    {"reload", reload},
    {"quit", quit},
    {"yield", yield},
    {"press", act},
    {"release", act},
    {"tap", act},
    {"pointer", act},
    {"get", get},
    {"set", act},
    {"screenshot", screenshot},
    {"save", save_or_load},
    {"load", save_or_load},
    {"rewind", rewind_seconds},
    {"watch", watch},
    {"vnc", vnc},
};

static bool carry_out(struct request *request)
{
    const char *names[FAB_COUNT(verbs)];
    for (size_t i = 0; i < FAB_COUNT(verbs); i++) {
        if (strcmp(request->verb, verbs[i].name) == 0) {
            return verbs[i].carry_out(request);
        }
        names[i] = verbs[i].name;
    }
    request->misused = true;
    return fab_fail(&request->error, "there is no verb '%s'; did you mean '%s'?", request->verb,
                    fab_nearest_name(request->verb, names, FAB_COUNT(names)));
}

bool fab_run_handle_request(void *context, struct fab_client *client, char *request_line)
{
    struct fab_run *run = context;
    struct request request = {.run = run, .client = client, .answer = json_object()};
    request.verb = fab_take_word(&request_line);
    request.rest = request_line;
    const bool blank = request.verb[0] == '\0' || request.verb[0] == '#';
    if (!blank && !carry_out(&request)) {
        json_object_clear(request.answer);
        add(&request, "error", json_string(request.error.message));
        add(&request, "usage", request.misused ? json_true() : NULL);
        fab_client_answer(client, request.answer);
    } else if (blank || client->until_frame != 0) {
        json_decref(request.answer);
    } else {
        const bool is_value =
            strcmp(request.verb, "get") == 0 || strcmp(request.verb, "watch") == 0;
        fab_client_answer(client, is_value ? request.answer : acknowledge(run, request.answer));
    }
    return !run->leaving && !run->hosting.yields && run->frame >= run->step_until;
}

static void report_change(struct fab_run *run, struct fab_client *client)
{
    struct fab_error unused;
    const char *path = json_string_value(json_object_get(client->watch, "path"));
    json_t *value = fab_session_get(&run->session, path, &unused);
    value = value != NULL ? value : json_null();
    if (!json_equal(value, json_object_get(client->watch, "value"))) {
        json_object_set(client->watch, "value", value);
        fab_client_answer(client,
                          json_pack("{sIsO}", "frame", (json_int_t)run->frame, "value", value));
    }
    json_decref(value);
}

static json_t *end_of_wait(const struct fab_run *run, int64_t awaited)
{
    const bool awaits_end = awaited == INT64_MAX;
    const bool cut_short = run->leaving && run->frame < awaited && !awaits_end;
    return cut_short
               ? json_pack("{so}", "error",
                           json_sprintf("the game ended at frame %lld", (long long)run->frame))
               : acknowledge(run, json_object());
}

void fab_run_answer_waiting(struct fab_run *run)
{
    /* A pause from another client ends the wait too, since that frame may never come. */
    const bool stands_still =
        run->paused && run->frame >= run->step_until && !run->leaving && !run->hosting.yields;
    struct fab_client *client;
    for (size_t i = 0; (client = fab_server_client(run->server, i)) != NULL; i++) {
        if (client->until_frame != 0 &&
            (run->frame >= client->until_frame || stands_still || run->console == NULL)) {
            fab_client_answer(client, end_of_wait(run, client->until_frame));
            client->until_frame = 0;
        }
        /* A watcher that falls behind misses values; it never makes the game wait. */
        if (client->watch != NULL && run->console != NULL && !fab_client_is_behind(client)) {
            report_change(run, client);
        }
    }
}
