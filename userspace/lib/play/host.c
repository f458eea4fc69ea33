#include "play/host.h"

#include "device/core_lock.h"
#include "play/child.h"
#include "play/run.h"

static struct fab_run *run_of(struct fab_play *play)
{
    return (struct fab_run *)((char *)play - offsetof(struct fab_run, session.play));
}

void fab_host_redraw(struct fab_play *play)
{
    run_of(play)->picture_stale = true;
}

void fab_host_open_settings(struct fab_play *play)
{
    fab_pause_menu_update(run_of(play), &(struct fab_input){.pressed = UINT64_C(1) << FAB_PAUSE});
}

void fab_host_launch(struct fab_play *play, const char *program, const char *title)
{
    struct fab_hosting *hosting = &run_of(play)->hosting;
    hosting->program = fab_path("%s", program);
    fab_fail(&hosting->title, "%s", title);
}

/* The menu stays on the screen meanwhile, drawn by the model. */
static void lend_draw_core(struct fab_run *run)
{
    struct fab_hosting *hosting = &run->hosting;
    const bool wanted = fab_core_is_wanted(hosting->offer);
    struct fab_error error;
    if (wanted != hosting->draw_core_is_lent) {
        hosting->draw_core_is_lent = wanted;
        fab_core_offer(hosting->offer, true);
        fab_canvas_close(run->canvas);
        if (!fab_run_open_canvas(run, &error)) {
            fab_run_fail(run, &error);
        }
    }
}

static void launch(struct fab_run *run)
{
    const struct fab_play_options *options = &run->options;
    const char *words[] = {run->hosting.program.text,
                           "play",
                           "--display",
                           fab_display_name(options->display),
                           options->common.backend != FAB_BACKEND_DEFAULT ? "--backend" : NULL,
                           fab_backend_name(options->common.backend),
                           NULL};
    struct fab_error error;
    if (!fab_run_child(words, &error)) {
        fab_notice("%s %s", run->hosting.title.message, error.message);
        fab_run_tell(run, "%s %s", run->hosting.title.message, error.message);
    }
}

static void step_aside(struct fab_run *run)
{
    struct fab_hosting *hosting = &run->hosting;
    fab_run_let_go(run);
    if (hosting->program.text[0] != '\0') {
        launch(run);
    }
    hosting->program.text[0] = '\0';
    hosting->yields = false;

    struct fab_error error;
    if (!fab_run_take_back(run, &error)) {
        run->leaving = true;
        if (!fab_interrupted()) {
            fab_run_fail(run, &error);
        }
    }
    /* Keys that were down at the launch came up elsewhere, and the time away is no delay. */
    run->input.held = 0;
    run->mirrored = false;
    run->pace.next_frame = fab_seconds();
    run->notice_ends = run->pace.next_frame + 2 * FAB_NOTICE_SECONDS;
}

void fab_host_attend(struct fab_run *run)
{
    struct fab_hosting *hosting = &run->hosting;
    struct fab_error error;
    if (hosting->shuts_down) {
        hosting->shuts_down = false;
        if (!fab_run_child((const char *[]){"sudo", "-n", "poweroff", NULL}, &error)) {
            fab_run_tell(run, "Shutting down %s", error.message);
        }
    }
    if (hosting->yields || hosting->program.text[0] != '\0') {
        step_aside(run);
    } else if (hosting->offer >= 0) {
        lend_draw_core(run);
    }
}
