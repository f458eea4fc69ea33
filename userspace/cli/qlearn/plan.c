#include "plan.h"

#include "qlearn/learner.h"

#include <stdlib.h>
#include <string.h>

static const struct {
    const char *option;
    const char *key;
    double low, high;
    bool flappy_only;
} settings[SETTING_COUNT] = {
    [LEARNER] = {"--learner", "learner", 0, 0, true},
    [ALPHA] = {"--alpha", "alpha", 0, 1, false},
    [GAMMA] = {"--gamma", "gamma", 0, 1, false},
    [EPSILON] = {"--epsilon", "epsilon", 0, 1, false},
    [REWARD_ALIVE] = {"--reward-alive", "reward_alive", -1e6, 1e6, true},
    [REWARD_DEAD] = {"--reward-dead", "reward_dead", -1e6, 1e6, true},
    [BIN] = {"--bin", "bin", 1, FAB_Q_LARGEST_BIN, true},
    [SEED] = {"--seed", "seed", 0, UINT32_MAX, false},
};

static size_t count_of(const struct plan *plan, enum setting setting)
{
    return plan->counts[setting] > 0 ? plan->counts[setting] : 1;
}

size_t plan_runs(const struct plan *plan)
{
    size_t runs = 1;
    for (enum setting setting = 0; setting < SETTING_COUNT; setting++) {
        runs *= count_of(plan, setting);
    }
    return runs;
}

/* Add `first`, and the whole numbers after it up to `last`. */
static void add(struct plan *plan, enum setting setting, double first, double last,
                const struct argp_state *state)
{
    const size_t before = plan->counts[setting];
    const size_t others = plan_runs(plan) / count_of(plan, setting);
    if (((double)before + last - first + 1) * (double)others > MOST_RUNS) {
        argp_error(state, "a sweep has at most %d runs", MOST_RUNS);
    }
    for (size_t i = 0; i < before; i++) {
        if (plan->values[setting][i] >= first && plan->values[setting][i] <= last) {
            argp_error(state, "%s is given one value twice", settings[setting].option);
        }
    }
    const size_t added = (size_t)(last - first) + 1;
    double *values = reallocarray(plan->values[setting], before + added, sizeof *values);
    if (values == NULL) {
        argp_failure(state, FAB_EXIT_FAILED, ENOMEM, "%s", settings[setting].option);
        return;
    }
    for (size_t i = 0; i < added; i++) {
        values[before + i] = first + (double)i;
    }
    plan->values[setting] = values;
    plan->counts[setting] += added;
}

static double parse_learner(const char *text, const struct argp_state *state)
{
    for (int learner = 0; fab_learner_names[learner] != NULL; learner++) {
        if (strcmp(text, fab_learner_names[learner]) == 0) {
            return learner;
        }
    }
    argp_error(state, "--learner is replay or classic, not '%s'", text);
    return 0;
}

static double parse_value(enum setting setting, const char *text, const struct argp_state *state)
{
    const char *option = settings[setting].option;
    const double low = settings[setting].low;
    const double high = settings[setting].high;
    if (setting == BIN || setting == SEED) {
        return (double)fab_integer_argument(state, option, text, (int64_t)low, (int64_t)high);
    }
    return setting == LEARNER ? parse_learner(text, state)
                              : fab_decimal_argument(state, option, text, low, high);
}

void plan_parse(struct plan *plan, enum setting setting, const char *text,
                const struct argp_state *state)
{
    for (bool more = true; more;) {
        const char *end = text + strcspn(text, ",");
        text += strspn(text, " ");
        struct fab_path item = fab_path("%.*s", (int)(end - text), text);
        char *dots = setting == BIN || setting == SEED ? strstr(item.text, "..") : NULL;
        if (dots != NULL) {
            *dots = '\0';
        }
        const double first = parse_value(setting, item.text, state);
        const double last = dots != NULL ? parse_value(setting, dots + 2, state) : first;
        if (last < first) {
            argp_error(state, "the range %.0f..%.0f runs backward", first, last);
        }
        add(plan, setting, first, last, state);
        more = *end != '\0';
        text = end + more;
    }
}

const char *plan_flappy_option(const struct plan *plan)
{
    for (size_t i = 0; i < plan->counts[LEARNER]; i++) {
        if (plan->values[LEARNER][i] == FAB_LEARNER_REPLAY) {
            return "--learner replay";
        }
    }
    for (enum setting setting = ALPHA; setting < SETTING_COUNT; setting++) {
        if (settings[setting].flappy_only && plan->counts[setting] > 0) {
            return settings[setting].option;
        }
    }
    return NULL;
}

void plan_free(struct plan *plan)
{
    for (enum setting setting = 0; setting < SETTING_COUNT; setting++) {
        free(plan->values[setting]);
    }
}

static void resolve(const struct plan *plan, size_t index, double values[SETTING_COUNT])
{
    size_t places[SETTING_COUNT];
    for (int setting = SEED; setting >= 0; setting--) {
        places[setting] = index % count_of(plan, setting);
        index /= count_of(plan, setting);
    }
    const enum fab_learner learner = plan->counts[LEARNER] > 0
                                         ? (enum fab_learner)plan->values[LEARNER][places[LEARNER]]
                                         : FAB_LEARNER_REPLAY;
    const struct fab_q_settings usual =
        plan->finite ? fab_q_finite_settings() : fab_q_default_settings(learner);
    const double defaults[SETTING_COUNT] = {
        usual.learner,      usual.alpha,       usual.gamma, usual.epsilon,
        usual.reward_alive, usual.reward_dead, usual.bin,   0};
    for (enum setting setting = 0; setting < SETTING_COUNT; setting++) {
        values[setting] =
            plan->counts[setting] > 0 ? plan->values[setting][places[setting]] : defaults[setting];
    }
}

struct fab_q_run plan_run(const struct plan *plan, size_t index)
{
    double values[SETTING_COUNT];
    resolve(plan, index, values);
    return (struct fab_q_run){(uint32_t)values[SEED],
                              {(enum fab_learner)values[LEARNER], values[ALPHA], values[GAMMA],
                               values[EPSILON], values[REWARD_ALIVE], values[REWARD_DEAD],
                               (int32_t)values[BIN]}};
}

json_t *plan_describe(const struct plan *plan, size_t index)
{
    double values[SETTING_COUNT];
    resolve(plan, index, values);
    json_t *object = json_pack("{s:o, s:s}", "seed", json_number(values[SEED]), "learner",
                               fab_learner_names[(int)values[LEARNER]]);
    for (enum setting setting = ALPHA; setting < SEED; setting++) {
        if (!plan->finite || !settings[setting].flappy_only) {
            json_object_set_new(object, settings[setting].key, json_number(values[setting]));
        }
    }
    return object;
}

struct fab_path plan_label(const struct plan *plan, size_t index, const char *within,
                           const char *between)
{
    double values[SETTING_COUNT];
    resolve(plan, index, values);
    struct fab_path label = {""};
    if (plan->counts[LEARNER] > 1) {
        label = fab_path("%s%s", fab_learner_names[(int)values[LEARNER]], between);
    }
    for (enum setting setting = ALPHA; setting < SETTING_COUNT; setting++) {
        if (plan->counts[setting] > 1 || setting == SEED) {
            label = fab_path("%s%s%s%.15g%s", label.text, settings[setting].option + strlen("--"),
                             within, values[setting], setting == SEED ? "" : between);
        }
    }
    return label;
}
