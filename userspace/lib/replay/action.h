/* Something done to a running game from outside. A line of an input file holds one, and so do
 * several verbs of `ctl`. */
#ifndef REPLAY_ACTION_H
#define REPLAY_ACTION_H

#include <fabricade/error.h>
#include <fabricade/input.h>
#include <stdio.h>

enum fab_action_kind {
    FAB_ACTION_PRESS,
    FAB_ACTION_RELEASE,
    FAB_ACTION_TAP,
    FAB_ACTION_POINTER,
    FAB_ACTION_SET,
    FAB_ACTION_BACK,    /* rewind by a number of frames */
    FAB_ACTION_RESTORE, /* load a save, given in hexadecimal */
    FAB_ACTION_SEED,
    FAB_ACTION_VERSION,
};

struct fab_action {
    enum fab_action_kind kind;
    enum fab_control control;
    int32_t x, y;
    int64_t number;
    const char *path;
    const char *text; /* the value to set, or the save */
};

/** Cut the next word off a line, in place; "" at the line's end. */
char *fab_take_word(char **line);

/** What is left of a line, without the blanks at its ends. */
char *fab_take_rest(char **line);

/** Read an action from its verb and the rest of its line, into which it then points. */
bool fab_action_parse(const char *verb, char *rest, struct fab_action *action,
                      struct fab_error *error);

/** Write it as fab_action_parse reads it, with no line end. */
void fab_action_print(const struct fab_action *action, FILE *stream);

#endif
