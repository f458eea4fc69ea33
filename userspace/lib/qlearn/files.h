/* Worlds and tables as files. docs/qlearn.md describes the formats. */
#ifndef QLEARN_FILES_H
#define QLEARN_FILES_H

#include "qlearn/finite.h"

#include <stdio.h>

#define FAB_Q_TABLE_FORMAT "fabricade-qtable"

enum { FAB_Q_FILE_VERSION = 1 };

/** A world of either kind with its table. Of a Flappy world's file, only `flappy.rules` is set. */
struct fab_q_subject {
    bool is_finite;
    struct fab_q_table flappy;
    struct fab_q_finite finite;
};

/** Each returns a subject for the caller to free. A world's content tells its kind. */
struct fab_q_subject *fab_q_standard_world(struct fab_error *error);
struct fab_q_subject *fab_q_read_world(const char *path, struct fab_error *error);
struct fab_q_subject *fab_q_read_table(const char *path, struct fab_error *error);

/** `training` is kept in the file as a note of how it was made. Errors stay on the stream. */
void fab_q_write_table(const struct fab_q_subject *subject, const json_t *training, FILE *stream);

#endif
