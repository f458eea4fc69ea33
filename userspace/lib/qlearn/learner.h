/* The learners: their settings, their views, and both in the core's units. */
#ifndef QLEARN_LEARNER_H
#define QLEARN_LEARNER_H

#include "qlearn/flappy.h"

/** The steps that `replay` goes back over at a death, the last included. */
enum { FAB_Q_REPLAYED_STEPS = 24 };

/** By enum fab_learner, ending in NULL. */
extern const char *const fab_learner_names[];

extern const struct fab_type fab_q_view_type;

enum { FAB_Q_MOST_FRACTION_BITS = 40 };

/** The most bits of fraction with which a value of this size fits an entry. */
int32_t fab_q_fraction_bits(double largest_value);

/** A reward as the core adds it. */
int32_t fab_q_gain(double alpha, double reward, int32_t fraction_bits);

void fab_q_settings_to_record(const struct fab_q_settings *settings, int32_t fraction_bits,
                              struct fab_q_record *lane);
void fab_q_view_to_record(const struct fab_q_view *view, struct fab_q_record *lane);

#endif
