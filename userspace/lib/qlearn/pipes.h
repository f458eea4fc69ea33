/* Pipes made to order: the tops of a flight's first gaps, and the file that lists them. */
#ifndef QLEARN_PIPES_H
#define QLEARN_PIPES_H

#include <fabricade/qlearn.h>
#include <stdio.h>

struct fab_q_pipes {
    int32_t *gap_tops; /* for the owner to free */
    size_t count;
};

/** Every gap must be one that the rules allow. A failure leaves nothing to free. */
bool fab_q_read_pipes(struct fab_q_pipes *pipes, const char *path,
                      const struct fab_flappy_rules *rules, struct fab_error *error);

void fab_q_write_pipes(const struct fab_q_pipes *pipes, FILE *stream);

#endif
