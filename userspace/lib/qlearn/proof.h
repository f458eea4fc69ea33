/* Whether a Flappy table can ever die, by searching every state that it can reach. */
#ifndef QLEARN_PROOF_H
#define QLEARN_PROOF_H

#include "qlearn/pipes.h"

struct fab_q_proof {
    bool never_dies;
    size_t states;            /* searched, counting those where a new gap comes into play */
    struct fab_q_pipes pipes; /* if it dies: as few as do it */
};

/** Fails only if the world has too many states to search. */
bool fab_q_prove(const struct fab_q_table *table, struct fab_q_proof *proof,
                 struct fab_error *error);

#endif
