/* Input files: lines of a frame number and an action. */
#ifndef REPLAY_SCRIPT_H
#define REPLAY_SCRIPT_H

#include "replay/action.h"

enum { FAB_SCRIPT_VERSION = 1, FAB_LARGEST_SCRIPT = 256 << 20, FAB_MOST_ACTIONS = 4000000 };

struct fab_script_line {
    int64_t frame;
    int32_t number;
    struct fab_action action;
};

/** Zeroed, it is empty. */
struct fab_script {
    char *text;
    struct fab_script_line *lines; /* by frame, and within a frame as in the file */
    size_t count;
    size_t next;
    bool is_recording; /* it came from --record, and holds the result of each load in the menu */
    bool has_seed;
    uint32_t seed;
    bool rewinds;
};

/** Free the script after a failure too. */
bool fab_script_read(struct fab_script *script, const char *path, struct fab_error *error);
void fab_script_free(struct fab_script *script);

/** The next line that is due by this frame; NULL if there is none. */
const struct fab_script_line *fab_script_next(struct fab_script *script, int64_t frame);

#endif
