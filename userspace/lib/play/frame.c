/* One frame of a run: the actions that are due, then the pause menu, a rewind or the game. */
#include "play/run.h"

enum { REWIND_SPEED = 2 };

static const uint64_t library_controls = UINT64_C(1) << FAB_PAUSE | UINT64_C(1) << FAB_REWIND;

void fab_run_note_change(struct fab_run *run)
{
    run->picture_stale = true;
    if (run->history != NULL) {
        fab_history_note_edit(run->history);
    }
}

/* False if the action changes nothing, so that it need not be recorded. */
static bool change_input(struct fab_input *input, const struct fab_action *action)
{
    const struct fab_input before = *input;
    const uint64_t bit = UINT64_C(1) << action->control;
    if (action->kind == FAB_ACTION_POINTER) {
        input->pointer_x = action->x;
        input->pointer_y = action->y;
        const bool moved = before.pointer_x != action->x || before.pointer_y != action->y;
        input->pointer_moved |= moved;
        return moved;
    }
    if (action->kind != FAB_ACTION_RELEASE) {
        input->pressed |= action->kind == FAB_ACTION_TAP ? bit : bit & ~input->held;
        input->held |= bit;
    }
    if (action->kind != FAB_ACTION_PRESS) {
        input->released |= bit & input->held;
        input->held &= ~bit;
    }
    return action->kind == FAB_ACTION_TAP || input->held != before.held;
}

bool fab_run_act(struct fab_run *run, const struct fab_action *action, struct fab_error *error)
{
    switch (action->kind) {
    case FAB_ACTION_SET:
        if (!fab_session_set(&run->session, action->path, action->text, error)) {
            return false;
        }
        fab_run_note_change(run);
        break;
    case FAB_ACTION_RESTORE:
        if (!fab_run_restore(run, action->text, error)) {
            return false;
        }
        break;
    case FAB_ACTION_BACK:
        fab_history_rewind(run->history, &run->session, (int32_t)action->number);
        run->picture_stale = true;
        break;
    default:
        if (!change_input(&run->input, action)) {
            return true;
        }
    }
    fab_recorder_add(&run->recorder, run->frame, action);
    return true;
}

static void act_on_script(struct fab_run *run)
{
    struct fab_error error;
    for (const struct fab_script_line *line;
         !run->failed && (line = fab_script_next(&run->script, run->frame)) != NULL;) {
        if (!fab_run_act(run, &line->action, &error)) {
            fab_fail(&error, "%s:%d: %s", run->options.input, line->number, error.message);
            fab_run_fail(run, &error);
        }
    }
}

static void load_chosen_slot(struct fab_run *run)
{
    struct fab_error error;
    struct fab_path path;
    if (run->slot_to_load.name[0] != '\0' &&
        !fab_run_load(run, run->slot_to_load.name, &path, &error)) {
        fab_notice("%s", error.message);
        fab_run_tell(run, "%s", error.message);
    }
    run->slot_to_load = (struct fab_slot){0};
}

static void update_game(struct fab_run *run, struct fab_input input)
{
    /* Tell the game of what changed while the menu or a rewind had the input. A switch that was
     * raised meanwhile counts as a press, but the button that closed the menu does not. */
    const uint64_t switches = ((UINT64_C(1) << (FAB_SW9 - FAB_SW0 + 1)) - 1) << FAB_SW0;
    input.held &= ~library_controls;
    input.pressed =
        (input.pressed | (input.held & ~run->held_in_game & switches)) & ~library_controls;
    input.released = (input.released | (run->held_in_game & ~input.held)) & ~library_controls;
    run->held_in_game = input.held;

    if (run->history != NULL) {
        fab_history_add(run->history, &run->session, &input);
    }
    fab_session_update(&run->session, &input);
    const struct fab_effects *effects = &run->session.effects;
    for (size_t i = 0; i < effects->sound_count; i++) {
        fab_console_play_sound(run->console, effects->sounds[i]);
    }
    fab_console_play_music(run->console, effects->music);
}

static void press_also(struct fab_input *input, enum fab_control key, enum fab_control control)
{
    input->pressed |= (uint64_t)fab_pressed(input, key) << control;
}

/* So that the board's four keys alone can start, pause and leave any game. */
static void add_board_keys(const struct fab_run *run, struct fab_input *input)
{
    const enum fab_control key1 = FAB_KEY0 + 1;
    const enum fab_control key2 = FAB_KEY0 + 2;
    if (run->menu.open) {
        press_also(input, FAB_KEY3, FAB_UP);
        press_also(input, key2, FAB_DOWN);
        press_also(input, key1, FAB_B);
        press_also(input, FAB_KEY0, FAB_A);
    } else if (fab_held(input, FAB_KEY3) && fab_held(input, key2)) {
        press_also(input, FAB_KEY3, FAB_PAUSE);
        press_also(input, key2, FAB_PAUSE);
    } else if (run->was_on_title) {
        press_also(input, FAB_KEY0, FAB_START);
    }
}

static void advance(struct fab_run *run, const struct fab_input *input)
{
    run->rewinding = false;
    if (run->menu.open || fab_pressed(input, FAB_PAUSE)) {
        fab_pause_menu_update(run, input);
        return;
    }
    run->picture_stale |= !run->hosting.on;
    if (run->history != NULL && !run->hosting.on && fab_held(input, FAB_REWIND)) {
        run->rewinding = true;
        fab_history_rewind(run->history, &run->session, REWIND_SPEED);
        return;
    }
    if (run->offers_autosave && run->was_on_title && fab_pressed(input, FAB_SELECT)) {
        run->slot_to_load = (struct fab_slot){"auto"};
    }
    update_game(run, *input);
}

void fab_run_frame(struct fab_run *run)
{
    load_chosen_slot(run);
    act_on_script(run);
    if (run->failed) {
        return;
    }
    struct fab_input input = run->input;
    add_board_keys(run, &input);
    run->input.pressed = run->input.released = 0;
    run->input.pointer_moved = false;
    advance(run, &input);
    run->frame++;
    if (run->session.abandoned) {
        fab_run_fail(run, &run->session.cause);
        return;
    }
    fab_console_end_frame(run->console, run->session.effects.score, run->session.effects.leds);
    fab_run_keep_saved(run);
}
