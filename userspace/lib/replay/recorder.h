/* `--record`: writes an input file as the run goes. */
#ifndef REPLAY_RECORDER_H
#define REPLAY_RECORDER_H

#include "replay/action.h"

/** Zeroed, it records nothing. */
struct fab_recorder {
    FILE *stream;
    const char *path;
};

bool fab_recorder_open(struct fab_recorder *recorder, const char *path, const char *game,
                       uint32_t seed, struct fab_error *error);

/** Each line goes to the system at once, so that the file survives a kill. */
void fab_recorder_add(struct fab_recorder *recorder, int64_t frame,
                      const struct fab_action *action);

/** It fails if any line was lost. */
bool fab_recorder_close(struct fab_recorder *recorder, int64_t frames, struct fab_error *error);

#endif
