#include "qlearn/finite.h"

#include "qlearn/learner.h"

#include <math.h>

const char *const fab_q_move_fields[] = {"state", "action", "next", "reward", "done"};

bool fab_q_finite_add(struct fab_q_finite *world, const double fields[FAB_Q_MOVE_FIELDS],
                      int32_t line, struct fab_error *error)
{
    static const int32_t highest[] = {FAB_Q_STATES - 1, FAB_Q_ACTIONS - 1, FAB_Q_STATES - 1,
                                      FAB_Q_LARGEST_REWARD, 1};
    for (int i = 0; i < FAB_Q_MOVE_FIELDS; i++) {
        const bool whole = i != FAB_Q_REWARD;
        const int32_t lowest = whole ? 0 : -highest[i];
        if (!(fields[i] >= lowest && fields[i] <= highest[i]) ||
            (whole && fields[i] != floor(fields[i]))) {
            return fab_fail(error, "%s must be a %snumber from %d to %d, not %.15g",
                            fab_q_move_fields[i], whole ? "whole " : "", lowest, highest[i],
                            fields[i]);
        }
    }
    const int32_t state = (int32_t)fields[FAB_Q_STATE];
    const int32_t action = (int32_t)fields[FAB_Q_ACTION];
    struct fab_q_move *move = &world->moves[state][action];
    if (move->line != 0) {
        return fab_fail(error, "action %d of state %d is given twice", action, state);
    }
    *move = (struct fab_q_move){.line = line,
                                .next = (int32_t)fields[FAB_Q_NEXT],
                                .ends = fields[FAB_Q_DONE] != 0,
                                .reward = fields[FAB_Q_REWARD]};
    world->states = fab_max(world->states, state + 1);
    world->actions = fab_max(world->actions, action + 1);
    return true;
}

/* The line of any of a state's moves, or 0. */
static int32_t line_of_state(const struct fab_q_finite *world, int32_t state)
{
    int32_t line = 0;
    for (int32_t action = 0; action < world->actions && line == 0; action++) {
        line = world->moves[state][action].line;
    }
    return line;
}

bool fab_q_finite_has_state(const struct fab_q_finite *world, int32_t state)
{
    return state >= 0 && state < world->states && line_of_state(world, state) != 0;
}

bool fab_q_finite_complete(struct fab_q_finite *world, int32_t *line, struct fab_error *error)
{
    *line = 1;
    if (world->states == 0) {
        return fab_fail(error, "there are no rows of state,action,next,reward,done");
    }
    for (int32_t state = 0; state < world->states; state++) {
        for (int32_t action = 0; action < world->actions && line_of_state(world, state); action++) {
            const struct fab_q_move *move = &world->moves[state][action];
            *line = move->line != 0 ? move->line : line_of_state(world, state);
            if (move->line == 0) {
                return fab_fail(error, "state %d lacks action %d; every state needs all of 0 to %d",
                                state, action, world->actions - 1);
            }
            if (!move->ends && !fab_q_finite_has_state(world, move->next)) {
                return fab_fail(error, "next state %d has no rows of its own, and done is 0",
                                move->next);
            }
        }
    }
    while (!fab_q_finite_has_state(world, world->start)) {
        world->start++;
    }
    return true;
}

/* Rewards alone say little about the size of values, so find that by value iteration. Only the
 * size is kept. No shortest way is longer than there are states. */
static double largest_value(const struct fab_q_finite *world, double gamma)
{
    double worth[FAB_Q_STATES] = {0};
    double largest = 0;
    bool settled = false;
    for (int32_t round = 0; round < fab_max(world->states, 256) && !settled; round++) {
        settled = true;
        for (int32_t state = 0; state < world->states; state++) {
            double best = -INFINITY;
            for (int32_t action = 0; action < world->actions; action++) {
                const struct fab_q_move *move = &world->moves[state][action];
                const double value = move->reward + (move->ends ? 0 : gamma * worth[move->next]);
                best = value > best ? value : best;
                largest = fabs(value) > largest ? fabs(value) : largest;
            }
            settled = settled && worth[state] == best;
            worth[state] = best;
        }
    }
    return largest;
}

void fab_q_finite_clear(struct fab_q_finite *world, double gamma)
{
    world->fraction_bits = fab_q_fraction_bits(largest_value(world, gamma));
    for (int32_t state = 0; state < world->states; state++) {
        for (int32_t action = 0; action < world->actions; action++) {
            world->moves[state][action].value = 0;
        }
    }
}

struct fab_q_settings fab_q_finite_settings(void)
{
    return (struct fab_q_settings){
        .learner = FAB_LEARNER_CLASSIC, .alpha = 0.5, .gamma = 0.99, .epsilon = 0.1};
}

void fab_q_finite_path(const struct fab_q_finite *world, struct fab_q_path *path)
{
    bool seen[FAB_Q_STATES] = {false};
    path->ends = false;
    path->total = 0;
    path->length = 0;
    for (int32_t state = world->start; !path->ends && !seen[state]; path->length++) {
        const struct fab_q_move *moves = world->moves[state];
        int32_t best = 0;
        for (int32_t action = 1; action < world->actions; action++) {
            best = moves[action].value > moves[best].value ? action : best;
        }
        seen[state] = true;
        path->steps[path->length].state = state;
        path->steps[path->length].action = best;
        path->total += moves[best].reward;
        path->ends = moves[best].ends;
        state = moves[best].next;
    }
}
