#include "qlearn/learner.h"

#include <math.h>

const char *const fab_learner_names[] = {"replay", "classic", NULL};

#define VIEW(member, low, high) FAB_NUMBER(struct fab_q_view, member, FAB_RANGE(low, high))

FAB_TYPE(fab_q_view_type, struct fab_q_view, VIEW(turn, 0, 32), VIEW(width, 1, FAB_Q_LARGEST_BIN),
         VIEW(columns, 1, FAB_Q_COLUMNS), VIEW(height, 1, FAB_Q_LARGEST_BIN),
         VIEW(rows, 1, FAB_Q_ROWS), VIEW(top, -480, 480));

/* The core keeps `replay`'s history in the rows of the last column. */
enum { REPLAY_COLUMNS = FAB_QLEARN_HISTORY_ROW / FAB_Q_ROWS };

struct fab_q_settings fab_q_default_settings(enum fab_learner learner)
{
    if (learner == FAB_LEARNER_CLASSIC) {
        return (struct fab_q_settings){learner, 0.6, 0.8, 0, 1000, -100000, 20};
    }
    return (struct fab_q_settings){learner, 0.08, 1, 0, 0, -1000, 12};
}

static int32_t bins_over(int32_t pixels, int32_t bin, int32_t most)
{
    return fab_min((pixels + bin - 1) / bin, most);
}

static struct fab_q_view view_for(const struct fab_flappy_rules *rules,
                                  const struct fab_q_settings *settings)
{
    const int32_t bin = settings->bin;
    if (settings->learner == FAB_LEARNER_CLASSIC) {
        const int32_t rows = bins_over(520, bin, FAB_Q_ROWS);
        return (struct fab_q_view){0,   bin,  bins_over(280, bin, FAB_Q_COLUMNS),
                                   bin, rows, -(rows / 2) * bin};
    }
    /* Few states, so that each is met often: the way through a pipe, and the heights round a gap's
     * floor. Where pipes come too fast to change height between them, it looks ahead early. */
    const int32_t passage = rules->pipe_width + rules->bird_width;
    const int32_t notice = 37 * rules->pipe_speed / 2;
    const int32_t turn = fab_clamp(notice - (rules->pipe_spacing - passage), 0, 32);
    const int32_t width = (3 * bin + 3) / 4;
    return (struct fab_q_view){
        .turn = turn,
        .width = width,
        .columns = bins_over(fab_max(passage + 20 - turn, 1), width, REPLAY_COLUMNS),
        .height = bin,
        .rows = bins_over(84, bin, FAB_Q_ROWS),
        .top = rules->gap - rules->bird_height - 54,
    };
}

int32_t fab_q_fraction_bits(double largest_value)
{
    int exponent;
    frexp(largest_value, &exponent);
    return fab_clamp(15 - exponent, -FAB_Q_MOST_FRACTION_BITS, FAB_Q_MOST_FRACTION_BITS);
}

void fab_q_table_clear(struct fab_q_table *table, const struct fab_flappy_rules *rules,
                       const struct fab_q_settings *settings)
{
    /* With gamma at 1 a life's rewards have no bound: leave room for 256 steps, then saturate. */
    const double life = settings->reward_alive / fmax(1 - settings->gamma, 1.0 / 256);
    const double largest =
        fmax(fmax(fabs(life), fabs(settings->reward_dead)), fabs(life + settings->reward_dead));
    *table = (struct fab_q_table){.rules = *rules,
                                  .learner = settings->learner,
                                  .view = view_for(rules, settings),
                                  .fraction_bits = fab_q_fraction_bits(largest)};
}

/* The one test of ranges is that of the field tables, which works on JSON. */
static bool in_range(const struct fab_type *type, const void *object, void *spare,
                     struct fab_error *error)
{
    json_t *json = fab_fields_to_json(type, object);
    const bool valid = fab_fields_from_json(type, spare, json, error);
    json_decref(json);
    return valid;
}

bool fab_q_table_check(const struct fab_q_table *table, struct fab_error *error)
{
    struct fab_flappy_rules rules;
    struct fab_q_view view;
    if (!in_range(&fab_flappy_rules_type, &table->rules, &rules, error) ||
        !fab_flappy_rules_agree(&table->rules, error)) {
        return fab_fail(error, "world.%s", error->message);
    }
    if (!in_range(&fab_q_view_type, &table->view, &view, error)) {
        return fab_fail(error, "view.%s", error->message);
    }
    if (table->learner != FAB_LEARNER_REPLAY && table->learner != FAB_LEARNER_CLASSIC) {
        return fab_fail(error, "learner: must be replay or classic");
    }
    if (table->learner == FAB_LEARNER_REPLAY && view.columns > REPLAY_COLUMNS) {
        return fab_fail(error, "view.columns: replay has at most %d", REPLAY_COLUMNS);
    }
    return (table->fraction_bits >= -FAB_Q_MOST_FRACTION_BITS &&
            table->fraction_bits <= FAB_Q_MOST_FRACTION_BITS) ||
           fab_fail(error, "fraction_bits: is out of range");
}

static int32_t rate(double value)
{
    return (int32_t)lround(ldexp(value, FAB_QLEARN_RATE_BITS));
}

int32_t fab_q_gain(double alpha, double reward, int32_t fraction_bits)
{
    enum { HALF = 1 << (FAB_QLEARN_GAIN_BITS - 1), LARGEST = INT16_MAX << FAB_QLEARN_GAIN_BITS };
    const double gain =
        ldexp(rate(alpha) * reward, fraction_bits + FAB_QLEARN_GAIN_BITS - FAB_QLEARN_RATE_BITS);
    return (int32_t)lround(fmax(-LARGEST, fmin(gain, LARGEST))) + HALF;
}

void fab_q_settings_to_record(const struct fab_q_settings *settings, int32_t fraction_bits,
                              struct fab_q_record *lane)
{
    const double alpha = settings->alpha;
    lane->word[FAB_QLEARN_LANE_KEEP] = rate(1) - rate(alpha);
    lane->word[FAB_QLEARN_LANE_LOOK] = (int32_t)lround(rate(alpha) * settings->gamma);
    lane->word[FAB_QLEARN_LANE_GAIN_ALIVE] =
        fab_q_gain(alpha, settings->reward_alive, fraction_bits);
    lane->word[FAB_QLEARN_LANE_GAIN_DEAD] =
        fab_q_gain(alpha, settings->reward_dead, fraction_bits) >> FAB_QLEARN_GAIN_BITS;
    lane->word[FAB_QLEARN_LANE_EPSILON] = (int32_t)lround(ldexp(settings->epsilon, 15));
}

void fab_q_view_to_record(const struct fab_q_view *view, struct fab_q_record *lane)
{
    lane->word[FAB_QLEARN_LANE_X_SCALE] = (65535 + view->width) / view->width;
    lane->word[FAB_QLEARN_LANE_Y_SCALE] = (65535 + view->height) / view->height;
    lane->word[FAB_QLEARN_LANE_LAST_X] = view->columns - 1;
    lane->word[FAB_QLEARN_LANE_LAST_Y] = view->rows - 1;
    lane->word[FAB_QLEARN_LANE_Y_OFFSET] = -view->top;
}

struct fab_q_cell fab_q_table_cell(const struct fab_q_table *table, const struct fab_bird *bird)
{
    const struct fab_q_physics physics = fab_flappy_physics(&table->rules, table->view.turn);
    struct fab_q_record lane;
    fab_bird_to_record(&table->rules, table->view.turn, bird, &lane);
    fab_q_view_to_record(&table->view, &lane);
    const int32_t row = fab_q_look(&physics, &lane);
    return (struct fab_q_cell){row / FAB_Q_ROWS, row % FAB_Q_ROWS};
}

bool fab_q_table_flaps(const struct fab_q_table *table, const struct fab_bird *bird)
{
    const struct fab_q_cell cell = fab_q_table_cell(table, bird);
    return table->values[cell.column][cell.row][1] > table->values[cell.column][cell.row][0];
}
