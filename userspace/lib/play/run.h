/* One run of `fabricade play`: a session, and all that joins it to the world. The files of this
 * folder share this struct, and each has one part of the work. */
#ifndef PLAY_RUN_H
#define PLAY_RUN_H

#include "control/server.h"
#include "play/capture.h"
#include "play/host.h"
#include "play/options.h"
#include "play/pause_menu.h"
#include "replay/history.h"
#include "replay/recorder.h"
#include "replay/script.h"
#include "save/autosave.h"
#include "session/reloader.h"

enum { FAB_NOTICE_SECONDS = 3 };

/** How well the run keeps time. */
struct fab_pace {
    double next_frame;
    double window_start; /* `fps` is counted over a second at a time */
    int64_t window_frame;
    double fps;
    int64_t dropped_frames;
    double frame_seconds; /* work in a frame, smoothed */
};

struct fab_run {
    struct fab_play_options options;
    bool flat_out; /* --display none --frames N: no clock, and the user's saves left alone */
    bool saves;    /* it has an autosave, and keeps records */
    struct fab_hosting hosting;
    struct fab_session session;
    struct fab_reloader *reloader;
    struct fab_history *history; /* NULL if nothing can ask for a rewind */
    struct fab_script script;
    struct fab_recorder recorder;
    struct fab_autosave autosave;
    struct fab_capture capture;
    struct fab_server *server; /* NULL if the run has no socket */
    int screen_lock;
    enum fab_backend backend; /* the one that draws */
    struct fab_canvas *canvas;
    struct fab_console *console;

    int64_t frame;          /* frames so far, which is also the next one's number */
    struct fab_input input; /* gathered for the next frame */
    uint64_t held_in_game;  /* as the game last saw them */
    bool paused;
    int64_t step_until;
    bool was_on_title;
    bool rewinding;
    bool autosave_wanted;
    bool offers_autosave;
    struct fab_slot slot_to_load; /* chosen in the last frame, and loaded before the next */
    struct fab_pause_menu menu;
    struct fab_pace pace;

    bool picture_stale;
    bool canvas_is_bare; /* its last rendering has the game alone, with nothing over it */
    bool mirrored;
    bool shows_pace;
    struct fab_error notice; /* on the screen until `notice_ends` */
    double notice_ends;
    int64_t reloads;
    struct fab_error reload_error; /* each "" when all is well */
    struct fab_error save_error;

    bool leaving;
    bool saved_to_leave;
    bool failed;
};

/* run.c */

/** Play to the end, and return the exit status. */
int fab_play_command(const struct fab_game *game, int argc, char **argv);

/** Give up the display, input, sound, draw core and socket; and have them back once they are free.
 */
void fab_run_let_go(struct fab_run *run);
bool fab_run_take_back(struct fab_run *run, struct fab_error *error);

bool fab_run_open_canvas(struct fab_run *run, struct fab_error *error);

/** Report the error and end the run. */
void fab_run_fail(struct fab_run *run, const struct fab_error *error);

/* loop.c */

void fab_run_loop(struct fab_run *run);

/** Take in a finished reload, if there is one. */
void fab_run_take_reload(struct fab_run *run);

/* frame.c */

/** Carry out an action before the next frame, and record it. */
bool fab_run_act(struct fab_run *run, const struct fab_action *action, struct fab_error *error);

/** Note a change to the session that did not come from its input. */
void fab_run_note_change(struct fab_run *run);

/** Advance by one frame. */
void fab_run_frame(struct fab_run *run);

/* saving.c */

bool fab_run_save(struct fab_run *run, const char *slot, struct fab_path *path,
                  struct fab_error *error);
bool fab_run_load(struct fab_run *run, const char *slot, struct fab_path *path,
                  struct fab_error *error);

/** Load a save that is written in hexadecimal. */
bool fab_run_restore(struct fab_run *run, const char *digits, struct fab_error *error);

/** Bring in the best scores and times, and look for an autosave to offer. */
void fab_run_recall(struct fab_run *run);

/** After each frame: autosave when it is due, and show a failure. */
void fab_run_keep_saved(struct fab_run *run);

/** Save and end the run. If saving fails the run goes on, unless `regardless`. */
bool fab_run_leave(struct fab_run *run, bool regardless, struct fab_error *error);

/** The same for a player, who is shown the failure and may insist by asking again. */
void fab_run_quit(struct fab_run *run);

/* screen.c */

/** Show a line on the screen for a few seconds. */
void fab_run_tell(struct fab_run *run, const char *format, ...) FAB_PRINTF(2);

/** One of the library's phrases, in the game's language. */
const char *fab_run_phrase(const struct fab_run *run, const char *english);

/** Draw the game. With `capture` it is hashed and filmed, and with `show` it goes to the display.
 */
void fab_run_draw(struct fab_run *run, bool capture, bool show);

/** Whether there is a display, or a mirror of one. */
bool fab_run_has_viewer(const struct fab_run *run);

/** Write the screen as the player would see it now, and commit the file. */
bool fab_run_screenshot(struct fab_run *run, struct fab_output *output, struct fab_error *error);

/* requests.c */

bool fab_run_handle_request(void *context, struct fab_client *client, char *request_line);

/** Answer the clients that wait for this frame, or watch a value that has changed. */
void fab_run_answer_waiting(struct fab_run *run);

#endif
