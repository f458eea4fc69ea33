/* `fabricade play`: set a run up, play it, and take it down. */
#include "play/run.h"

#include "control/screen_lock.h"
#include "device/core_lock.h"
#include "play/login.h"
#include "text/font.h"

#include <inttypes.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

void fab_run_fail(struct fab_run *run, const struct fab_error *error)
{
    fab_report(error);
    run->failed = run->leaving = true;
}

static uint32_t choose_seed(const struct fab_run *run)
{
    const struct fab_play_options *options = &run->options;
    if (options->has_seed || run->script.has_seed) {
        return options->has_seed ? options->seed : run->script.seed;
    }
    return options->frames != FAB_ENDLESS || options->input != NULL ? 0 : arc4random();
}

/* Each desktop is a display of its own. */
static struct fab_path screen_name(enum fab_display_kind display)
{
    const char *desktop = getenv("WAYLAND_DISPLAY") ?: getenv("DISPLAY") ?: "";
    const char *last_part = strrchr(desktop, '/') != NULL ? strrchr(desktop, '/') + 1 : desktop;
    return fab_path("%s%s", fab_display_name(display),
                    display == FAB_DISPLAY_WINDOW ? last_part : "");
}

static bool serves_ctl(const struct fab_run *run)
{
    return !run->flat_out || fab_given_socket() != NULL;
}

static bool claim_screen_and_socket(struct fab_run *run, bool patient, struct fab_error *error)
{
    const enum fab_display_kind display = run->options.display;
    const bool on_screen = display != FAB_DISPLAY_NONE;
    const enum fab_listener listener = run->hosting.on ? FAB_LISTENER_MENU
                                       : on_screen     ? FAB_LISTENER_SCREEN
                                                       : FAB_LISTENER_HEADLESS;
    if (on_screen &&
        (run->screen_lock = fab_screen_lock_take(screen_name(display).text, patient, error)) < 0) {
        return false;
    }
    if (serves_ctl(run) && (run->server = fab_server_open(listener, error)) == NULL) {
        return false;
    }
    if (on_screen) {
        fab_screen_lock_sign(run->screen_lock, fab_server_path(run->server));
    }
    return true;
}

bool fab_run_open_canvas(struct fab_run *run, struct fab_error *error)
{
    const bool lent = run->hosting.draw_core_is_lent;
    run->canvas = fab_canvas_open(lent ? FAB_BACKEND_MODEL : run->options.common.backend, error);
    if (run->canvas == NULL) {
        return false;
    }
    run->backend = fab_canvas_backend(run->canvas);
    run->picture_stale = true;
    if (run->hosting.offer >= 0) {
        fab_core_offer(run->hosting.offer, run->backend == FAB_BACKEND_UIO);
    }
    return true;
}

static bool open_console(struct fab_run *run, struct fab_error *error)
{
    const struct fab_play_options *options = &run->options;
    const struct fab_console_options wishes = {
        .display = options->display,
        .title = run->session.game->title,
        .sound_file = options->sound,
        .frames_are_read = options->common.json || options->video != NULL,
    };
    if (!fab_run_open_canvas(run, error) ||
        (run->console = fab_console_open(&wishes, error)) == NULL) {
        return false;
    }
    fab_show_bound_keys(run);
    return true;
}

bool fab_run_take_back(struct fab_run *run, struct fab_error *error)
{
    return claim_screen_and_socket(run, true, error) && open_console(run, error);
}

void fab_run_let_go(struct fab_run *run)
{
    struct fab_error error;
    if (!fab_console_close(run->console, &error)) {
        fab_run_fail(run, &error);
    }
    fab_canvas_close(run->canvas);
    run->console = NULL;
    run->canvas = NULL;
    if (run->hosting.offer >= 0) {
        fab_core_offer(run->hosting.offer, false);
    }

    /* `ctl quit` is answered last, so that whatever its caller starts next finds all free. */
    fab_server_retire(run->server);
    if (run->screen_lock >= 0) {
        close(run->screen_lock);
    }
    fab_run_answer_waiting(run);
    fab_server_close(run->server);
    run->server = NULL;
    run->screen_lock = -1;
}

/* A game's `settle` replaces a name that its data lacks, such as a mistyped level's. */
static void note_if_overruled(struct fab_run *run, const struct fab_action *set)
{
    struct fab_error unused;
    json_t *value = fab_session_get(&run->session, set->path, &unused);
    const char *name = json_string_value(value);
    if (name != NULL && set->text[0] != '"' && strcasecmp(name, set->text) != 0) {
        fab_notice("--set %s: the game has taken '%s' in place of '%s'", set->path, name,
                   set->text);
    }
    json_decref(value);
}

/* The records, --load and --set, in that order. */
static bool prepare_state(struct fab_run *run, struct fab_error *error)
{
    const struct fab_play_options *options = &run->options;
    struct fab_path path;
    if (run->saves && options->input == NULL) {
        fab_run_recall(run);
    }
    if (options->load != NULL && !fab_run_load(run, options->load, &path, error)) {
        return false;
    }
    for (size_t i = 0; i < options->sets.count; i++) {
        const char *setting = options->sets.items[i];
        const char *equals = strchr(setting, '=');
        path = fab_path("%.*s", (int)(equals - setting), setting);
        const struct fab_action action = {
            .kind = FAB_ACTION_SET, .path = path.text, .text = equals[1] ? equals + 1 : "\"\""};
        if (!fab_run_act(run, &action, error)) {
            return fab_fail(error, "--set %s", error->message);
        }
        note_if_overruled(run, &action);
    }
    run->was_on_title = run->session.game->on_title(&run->session.play);
    return true;
}

/* Whatever can be found wrong alone comes first, before another game is asked to leave. */
static bool set_up(struct fab_run *run, const struct fab_game *game, struct fab_output *screenshot,
                   struct fab_error *error)
{
    const struct fab_play_options *options = &run->options;
    const bool serves = serves_ctl(run);
    struct fab_assets assets;
    if ((options->detach && !fab_login_detach(error)) || !fab_text_prepare(error) ||
        (options->input != NULL && !fab_script_read(&run->script, options->input, error)) ||
        (options->screenshot != NULL && !fab_output_open(screenshot, options->screenshot, error)) ||
        !fab_capture_open(&run->capture, options->common.json, options->video, options->preview,
                          error) ||
        (run->reloader = fab_reloader_open(game, options->data.text, serves, &assets, error)) ==
            NULL) {
        return false;
    }
    if (!claim_screen_and_socket(run, false, error)) {
        fab_loader_free(assets.loader);
        return false;
    }
    if ((serves || run->script.rewinds) && (run->history = fab_history_create()) == NULL) {
        fab_loader_free(assets.loader);
        return fab_fail(error, "no memory for rewinding");
    }
    const struct fab_setup setup = {options->common.backend, options->game_options};
    const uint32_t seed = choose_seed(run);
    return fab_session_open(&run->session, game, assets, &setup, seed, error) &&
           open_console(run, error) &&
           (options->record == NULL ||
            fab_recorder_open(&run->recorder, options->record, game->name, seed, error)) &&
           prepare_state(run, error);
}

static void print_result(struct fab_run *run)
{
    struct fab_error unused;
    fab_print_json(json_pack("{sssssIsIsoso}", "game", run->session.game->name, "backend",
                             fab_backend_name(run->backend), "seed", (json_int_t)run->session.seed,
                             "frames", (json_int_t)run->frame, "frame_hash",
                             json_sprintf("%016" PRIx64, fab_capture_hash(&run->capture)), "state",
                             fab_session_get(&run->session, "", &unused)));
}

static void play(struct fab_run *run, struct fab_output *screenshot)
{
    struct fab_error error;
    if (run->options.detach && run->options.common.json) {
        fab_print_json(json_pack("{sssssi}", "game", run->session.game->name, "backend",
                                 fab_backend_name(run->backend), "pid", (int)getpid()));
    } else if (run->options.detach) {
        fab_notice("%s is running as process %d; `fabricade ctl quit` ends it",
                   run->session.game->name, (int)getpid());
    }
    fab_login_let_go();
    fab_run_loop(run);
    /* A game that gave up may have lost the core that holds part of its state. */
    if (!run->session.abandoned && !fab_run_leave(run, true, &error)) {
        fab_run_fail(run, &error);
    }
    if (!run->failed && screenshot->stream != NULL && run->canvas != NULL &&
        !fab_run_screenshot(run, screenshot, &error)) {
        fab_run_fail(run, &error);
    }
    if (!run->failed && run->options.common.json) {
        print_result(run);
    }
}

static void take_down(struct fab_run *run)
{
    struct fab_error error;
    run->leaving = true;
    if (!fab_recorder_close(&run->recorder, run->frame, &error)) {
        fab_run_fail(run, &error);
    }
    if (!fab_capture_close(&run->capture, &error)) {
        fab_run_fail(run, &error);
    }
    fab_autosave_move_on(&run->autosave);
    json_decref(run->autosave.records);
    fab_pause_menu_close(&run->menu);
    fab_reloader_close(run->reloader);
    fab_history_free(run->history);
    fab_script_free(&run->script);
    fab_session_close(&run->session);
    fab_run_let_go(run);
    free(run->options.sets.items);
}

static int run_command(const struct fab_game *game, bool hosts, int argc, char **argv)
{
    struct fab_run run = {
        .hosting = {.on = hosts, .offer = -1},
        .screen_lock = -1,
        .input = {.pointer_x = -1, .pointer_y = -1},
    };
    fab_parse_play_options(game, hosts, argc, argv, &run.options);
    run.flat_out = run.options.display == FAB_DISPLAY_NONE && run.options.frames != FAB_ENDLESS;
    run.saves = !run.flat_out && !hosts;
    run.paused = run.options.paused;
    if (hosts && (run.options.common.backend == FAB_BACKEND_DEFAULT ||
                  run.options.common.backend == FAB_BACKEND_UIO)) {
        run.hosting.offer = fab_core_open_offer("draw");
    }
    fab_catch_interrupts();
    /* A closed pipe or a limit on file size is an error to report, not a reason to die unsaved. */
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);

    struct fab_error error;
    struct fab_output screenshot = {0};
    if (set_up(&run, game, &screenshot, &error)) {
        play(&run, &screenshot);
    } else {
        fab_run_fail(&run, &error);
    }
    fab_output_discard(&screenshot);
    take_down(&run);
    return run.failed ? FAB_EXIT_FAILED : FAB_EXIT_DONE;
}

int fab_play_command(const struct fab_game *game, int argc, char **argv)
{
    return run_command(game, false, argc, argv);
}

int fab_host_main(const struct fab_game *game, int argc, char **argv)
{
    return run_command(game, true, argc, argv);
}
