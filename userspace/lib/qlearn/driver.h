/* The core's driver, beyond what games see. */
#ifndef QLEARN_DRIVER_H
#define QLEARN_DRIVER_H

#include "qlearn/finite.h"

enum { FAB_Q_MOST_LANES = 256 };

enum fab_backend fab_qlearn_backend(const struct fab_qlearn *core);

/** The lanes that this back end and build have. */
int32_t fab_qlearn_lanes(const struct fab_qlearn *core);

/** The fabric's clocks over all runs so far; 0 on the model. */
uint64_t fab_qlearn_clocks(const struct fab_qlearn *core);

/** Put a finite world and its table in lane 0, which is then the only lane. */
void fab_qlearn_put_finite(struct fab_qlearn *core, const struct fab_q_finite *world,
                           const struct fab_q_settings *settings, uint32_t seed);

/** Fetch that table into the same world. */
void fab_qlearn_get_finite(const struct fab_qlearn *core, struct fab_q_finite *world);

#endif
