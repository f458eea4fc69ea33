/* A run's clock: wait for the next frame while serving `ctl`, take input, update, show. */
#include "play/login.h"
#include "play/run.h"

#include <string.h>

static const double frame_period = 1.0 / FAB_FRAMES_PER_SECOND;

/* Serving ends this long before a vertical blank is expected, and the display times the rest. */
static const double flip_margin = 0.003;

void fab_run_take_reload(struct fab_run *run)
{
    struct fab_reload reload;
    if (!fab_reloader_take(run->reloader, &reload)) {
        return;
    }
    run->picture_stale = true;
    if (!reload.succeeded) {
        if (strcmp(run->reload_error.message, reload.error.message) != 0) {
            fab_notice("%s", reload.error.message);
        }
        run->reload_error = reload.error;
        return;
    }
    run->reload_error = (struct fab_error){""};
    run->reloads++;
    fab_session_replace_assets(&run->session, reload.assets);
    fab_run_note_change(run);
}

static void take_events(struct fab_run *run)
{
    static const enum fab_action_kind actions[] = {[FAB_EVENT_PRESS] = FAB_ACTION_PRESS,
                                                   [FAB_EVENT_RELEASE] = FAB_ACTION_RELEASE,
                                                   [FAB_EVENT_POINTER] = FAB_ACTION_POINTER};
    struct fab_error unused;
    for (struct fab_event event; fab_console_next_event(run->console, &event);) {
        if (event.kind == FAB_EVENT_QUIT) {
            fab_run_quit(run);
        } else if (event.kind == FAB_EVENT_OVERLAY || event.kind == FAB_EVENT_REDRAW) {
            run->shows_pace ^= event.kind == FAB_EVENT_OVERLAY;
            run->picture_stale = true;
        } else {
            const struct fab_action action = {
                .kind = actions[event.kind], .control = event.control, .x = event.x, .y = event.y};
            fab_run_act(run, &action, &unused);
        }
    }
}

static bool is_stepping(const struct fab_run *run)
{
    return run->frame < run->step_until;
}

/* Serve clients and take reloads until `deadline`, or until there are frames to step through. */
static void serve_until(struct fab_run *run, double deadline)
{
    do {
        fab_server_serve(run->server, deadline, fab_reloader_descriptor(run->reloader),
                         fab_run_handle_request, run);
        fab_run_take_reload(run);
    } while (!run->leaving && !run->hosting.yields && !is_stepping(run) && !fab_interrupted() &&
             fab_seconds() < deadline);
}

static void count_frames(struct fab_pace *pace, int64_t frame, double now)
{
    const double span = now - pace->window_start;
    if (span >= 1 || (pace->window_frame == 0 && span > 0)) {
        pace->fps = (double)(frame - pace->window_frame) / span;
    }
    if (span >= 1) {
        pace->window_start = now;
        pace->window_frame = frame;
    }
}

/* Whether the time has come for the next frame on the screen. */
static bool await_frame(struct fab_run *run, bool flipping)
{
    struct fab_pace *pace = &run->pace;
    const bool hurried = is_stepping(run) || (run->flat_out && !run->paused);
    const double deadline = pace->next_frame - (flipping ? flip_margin : 0);
    if (run->server != NULL) {
        serve_until(run, hurried ? 0 : deadline);
    }
    if (fab_seconds() < deadline) {
        return false;
    }
    const bool flipped = flipping && fab_console_await_flip(run->console);
    const double now = fab_seconds();
    const double late = (now - pace->next_frame) / frame_period + (flipped ? 0.5 : 0);
    if (late >= 1 && !run->paused && !run->flat_out) {
        pace->dropped_frames += (int64_t)late;
    }
    pace->next_frame = (flipped || late >= 1 ? now : pace->next_frame) + frame_period;
    count_frames(pace, run->frame, now);
    return true;
}

static void expire_notice(struct fab_run *run)
{
    if (run->notice.message[0] != '\0' && fab_seconds() > run->notice_ends) {
        run->notice.message[0] = '\0';
        run->picture_stale = true;
    }
}

void fab_run_loop(struct fab_run *run)
{
    const struct fab_play_options *options = &run->options;
    bool flipping = false;
    run->pace.next_frame = run->pace.window_start = fab_seconds();
    while (!run->leaving && run->frame != options->frames) {
        const bool due = await_frame(run, flipping);
        const double began = fab_seconds();
        if (fab_interrupted() || (due && fab_login_has_dropped())) {
            return;
        }
        if (due) {
            take_events(run);
            expire_notice(run);
        }
        const bool advances =
            !run->leaving && (is_stepping(run) || (!run->paused && (due || run->flat_out)));
        if (advances) {
            fab_run_frame(run);
        }
        const bool shows = due && fab_run_has_viewer(run) && run->picture_stale;
        if (!run->failed && (advances || shows)) {
            fab_run_draw(run, advances && run->frame % options->draw_every == 0, shows);
            run->pace.frame_seconds += (fab_seconds() - began - run->pace.frame_seconds) / 16;
        }
        flipping = due ? shows && options->display == FAB_DISPLAY_DRM : flipping;
        fab_run_answer_waiting(run);
        if (run->hosting.on && !run->leaving) {
            fab_host_attend(run);
        }
    }
}
