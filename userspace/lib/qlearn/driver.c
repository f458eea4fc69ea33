/* Lanes live in the memory window between jobs, so a run copies nothing but a few counts. */
#include "qlearn/driver.h"

#include "device/device.h"
#include "qlearn/learner.h"

#include <stdlib.h>
#include <string.h>

#define WORD(name) word[FAB_QLEARN_LANE_##name]

/* Far more than a step can take: eight turns of four clocks, or two reads of memory. */
enum { FLAPPY_STEP_CLOCKS = 64, FINITE_STEP_CLOCKS = 4096, TRANSFER_CLOCKS = 10000000 };

struct lane {
    struct fab_q_progress progress;
    int32_t allowed;
    struct fab_q_view view;
    int32_t fraction_bits;
};

struct fab_qlearn {
    struct fab_device *device;
    uint8_t *region;
    int32_t lane_count;
    uint64_t clocks;
    bool finite;
    struct fab_flappy_rules rules;
    enum fab_learner learner;
    uint32_t written[FAB_QLEARN_START_STATE / 4 + 1]; /* each register, plus 1; 0 if unknown */
    struct lane lanes[FAB_Q_MOST_LANES];
};

struct fab_qlearn *fab_qlearn_open(enum fab_backend backend, struct fab_error *error)
{
    struct fab_qlearn *core = calloc(1, sizeof *core);
    if (core == NULL) {
        fab_fail_errno(error, "the qlearn core");
        return NULL;
    }
    core->device = fab_device_open(&fab_qlearn_core, backend, error);
    if (core->device == NULL) {
        free(core);
        return NULL;
    }
    core->region = fab_device_window(core->device) + FAB_QLEARN_REGION_OFFSET;
    core->lane_count =
        fab_clamp((int32_t)fab_device_read(core->device, FAB_QLEARN_SLOTS), 1, FAB_Q_MOST_LANES);
    /* The last user may have left steps in any record. */
    memset(fab_q_record_at(core->region, 0), 0, core->lane_count * sizeof(struct fab_q_record));
    return core;
}

void fab_qlearn_close(struct fab_qlearn *core)
{
    if (core != NULL) {
        fab_device_close(core->device);
    }
    free(core);
}

enum fab_backend fab_qlearn_backend(const struct fab_qlearn *core)
{
    return fab_device_backend(core->device);
}

int32_t fab_qlearn_lanes(const struct fab_qlearn *core)
{
    return core->lane_count;
}

uint64_t fab_qlearn_clocks(const struct fab_qlearn *core)
{
    return core->clocks;
}

/* Registers are slow to reach, and seldom change. None is wider than 10 bits. */
static void set(struct fab_qlearn *core, uint32_t offset, int32_t value)
{
    const uint32_t bits = (uint32_t)value & 0x3FF;
    if (core->written[offset / 4] != bits + 1) {
        core->written[offset / 4] = bits + 1;
        fab_device_write(core->device, offset, bits);
    }
}

static void set_flappy(struct fab_qlearn *core, const struct fab_q_table *table)
{
    const struct fab_q_physics physics = fab_flappy_physics(&table->rules, table->view.turn);
    core->finite = false;
    core->rules = table->rules;
    core->learner = table->learner;
    set(core, FAB_QLEARN_MODE,
        table->learner == FAB_LEARNER_REPLAY ? FAB_QLEARN_MODE_REPLAY : FAB_QLEARN_MODE_ONE_STEP);
    set(core, FAB_QLEARN_HISTORY, FAB_Q_REPLAYED_STEPS - 1);
    set(core, FAB_QLEARN_SKY, physics.sky);
    set(core, FAB_QLEARN_GROUND, physics.ground);
    set(core, FAB_QLEARN_ROOM, physics.room);
    set(core, FAB_QLEARN_START_Y, physics.start_y);
    set(core, FAB_QLEARN_FLAP, physics.flap);
    set(core, FAB_QLEARN_RISE_GRAVITY, physics.rise_gravity);
    set(core, FAB_QLEARN_FALL_GRAVITY, physics.fall_gravity);
    set(core, FAB_QLEARN_TOP_SPEED, physics.top_speed);
    set(core, FAB_QLEARN_DRIFT, physics.drift);
    set(core, FAB_QLEARN_SPACING, physics.spacing);
    set(core, FAB_QLEARN_START_AHEAD, physics.start_ahead);
    set(core, FAB_QLEARN_NEAR, physics.near);
    set(core, FAB_QLEARN_PASSED, physics.passed);
    set(core, FAB_QLEARN_GAPS, physics.gaps);
}

bool fab_q_lane_check(const struct fab_q_lane *contents, struct fab_error *error)
{
    const struct fab_q_table *table = &contents->table;
    if (!fab_q_table_check(table, error)) {
        return false;
    }
    const int32_t longest = table->learner == FAB_LEARNER_REPLAY ? FAB_Q_REPLAYED_STEPS : 1;
    bool sound = fab_bird_is_sound(&table->rules, &contents->bird) &&
                 contents->memory_length >= 0 && contents->memory_length <= longest;
    for (int32_t i = 0; sound && i < contents->memory_length; i++) {
        sound =
            contents->memory[i] >= 0 && contents->memory[i] < table->view.columns * FAB_Q_ROWS * 2;
    }
    return sound || fab_fail(error, "a learner is in a state that play cannot reach");
}

void fab_qlearn_put(struct fab_qlearn *core, int32_t lane, const struct fab_q_lane *contents,
                    const struct fab_q_settings *settings)
{
    const struct fab_q_table *table = &contents->table;
    set_flappy(core, table);
    core->lanes[lane] = (struct lane){contents->progress, 0, table->view, table->fraction_bits};

    int32_t rows[FAB_QLEARN_TABLE_ROWS] = {0};
    memcpy(rows, table->values, sizeof table->values);
    struct fab_q_record record = {{0}};
    fab_bird_to_record(&table->rules, table->view.turn, &contents->bird, &record);
    fab_q_view_to_record(&table->view, &record);
    fab_q_settings_to_record(settings, table->fraction_bits, &record);
    if (contents->memory_length > 0) {
        const int32_t earlier = contents->memory_length - 1;
        record.WORD(HOLDING) = 1;
        record.WORD(HELD) = contents->memory[0];
        record.WORD(NEWEST) = record.WORD(REMEMBERED) = earlier;
        for (int32_t i = 1; i <= earlier; i++) {
            rows[FAB_QLEARN_HISTORY_ROW + earlier + 1 - i] = contents->memory[i];
        }
    }
    *fab_q_record_at(core->region, lane) = record;
    int32_t *stored = fab_q_table_at(core->region, lane);
    for (int32_t row = 0; row < FAB_QLEARN_TABLE_ROWS; row++) {
        stored[2 * row] = rows[row];
    }
}

struct fab_q_progress fab_qlearn_progress(const struct fab_qlearn *core, int32_t lane)
{
    return core->lanes[lane].progress;
}

void fab_qlearn_get(const struct fab_qlearn *core, int32_t lane, struct fab_q_lane *contents)
{
    const struct lane *own = &core->lanes[lane];
    const struct fab_q_record record = fab_q_record_load(fab_q_record_at(core->region, lane));
    *contents = (struct fab_q_lane){
        .progress = own->progress,
        .bird = fab_bird_from_record(&core->rules, own->view.turn, &record),
        .table = {core->rules, core->learner, own->view, own->fraction_bits, {{{0}}}},
    };
    const int32_t *stored = fab_q_table_at(core->region, lane);
    for (int32_t column = 0; column < own->view.columns; column++) {
        for (int32_t row = 0; row < own->view.rows; row++) {
            memcpy(contents->table.values[column][row], &stored[2 * (column * FAB_Q_ROWS + row)],
                   sizeof *stored);
        }
    }
    const int32_t newest = record.WORD(NEWEST);
    contents->memory_length = record.WORD(HOLDING) != 0 ? 1 + record.WORD(REMEMBERED) : 0;
    contents->memory[0] = (int16_t)record.WORD(HELD);
    for (int32_t i = 1; i < contents->memory_length; i++) {
        contents->memory[i] =
            (int16_t)stored[2 * (FAB_QLEARN_HISTORY_ROW + ((newest + 1 - i) & 31))];
    }
}

void fab_qlearn_put_finite(struct fab_qlearn *core, const struct fab_q_finite *world,
                           const struct fab_q_settings *settings, uint32_t seed)
{
    core->finite = true;
    core->lanes[0] = (struct lane){.fraction_bits = world->fraction_bits};
    set(core, FAB_QLEARN_MODE, FAB_QLEARN_MODE_FINITE);
    set(core, FAB_QLEARN_ACTIONS, world->actions);
    set(core, FAB_QLEARN_START_STATE, world->start);

    struct fab_q_record record = {{0}};
    record.WORD(RANDOM) = (int32_t)fab_q_generator(seed);
    record.WORD(HELD) = world->start;
    fab_q_settings_to_record(settings, world->fraction_bits, &record);
    *fab_q_record_at(core->region, 0) = record;
    for (int32_t state = 0; state < world->states; state++) {
        for (int32_t action = 0; action < world->actions; action++) {
            const struct fab_q_move *move = &world->moves[state][action];
            fab_q_world_at(core->region)[state * FAB_Q_ACTIONS + action] = (struct fab_q_choice){
                move->value, (uint16_t)(move->next | (move->ends ? FAB_Q_ENDS : 0)),
                fab_q_gain(settings->alpha, move->reward, world->fraction_bits)};
        }
    }
}

void fab_qlearn_get_finite(const struct fab_qlearn *core, struct fab_q_finite *world)
{
    const struct fab_q_choice *choices = fab_q_world_at(core->region);
    for (int32_t state = 0; state < world->states; state++) {
        for (int32_t action = 0; action < world->actions; action++) {
            world->moves[state][action].value = choices[state * FAB_Q_ACTIONS + action].value;
        }
    }
}

void fab_qlearn_allow(struct fab_qlearn *core, int32_t lane, int32_t steps, bool one_episode)
{
    struct fab_q_record *record = fab_q_record_at(core->region, lane);
    core->lanes[lane].allowed = fab_clamp(steps, 0, FAB_Q_MOST_STEPS);
    record->WORD(STEPS_LEFT) = core->lanes[lane].allowed;
    record->WORD(ONE_EPISODE) = one_episode;
}

static void count(struct lane *lane, struct fab_q_record *record)
{
    const uint32_t deaths = (uint32_t)record->WORD(DEATHS);
    lane->progress.steps += (uint32_t)(lane->allowed - record->WORD(STEPS_LEFT));
    lane->progress.episodes += deaths;
    lane->progress.updates += (uint32_t)record->WORD(UPDATES);
    lane->progress.age = (deaths > 0 ? 0 : lane->progress.age) + (uint32_t)record->WORD(AGE);
    lane->allowed = record->WORD(STEPS_LEFT) = 0;
}

bool fab_qlearn_run(struct fab_qlearn *core, struct fab_error *error)
{
    int32_t lanes = 0;
    int32_t steps = 0;
    for (int32_t lane = 0; lane < core->lane_count; lane++) {
        lanes = core->lanes[lane].allowed > 0 ? lane + 1 : lanes;
        steps = fab_max(steps, core->lanes[lane].allowed);
    }
    if (lanes == 0) {
        return true;
    }
    set(core, FAB_QLEARN_LANES, lanes);
    fab_device_start(core->device);
    const uint64_t step_clocks = core->finite ? FINITE_STEP_CLOCKS : FLAPPY_STEP_CLOCKS;
    if (!fab_device_wait(core->device, TRANSFER_CLOCKS + (uint64_t)steps * step_clocks, error)) {
        return false;
    }
    core->clocks += fab_device_clocks(core->device);
    for (int32_t lane = 0; lane < lanes; lane++) {
        if (core->lanes[lane].allowed > 0) {
            count(&core->lanes[lane], fab_q_record_at(core->region, lane));
        }
    }
    return true;
}
