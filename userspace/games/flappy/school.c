#include "school.h"

#include <stdlib.h>
#include <string.h>

enum { SAVE_VERSION = 1 };

/* Little-endian, and the same on a PC and on the board. */
struct saved_lanes {
    uint64_t version;
    struct fab_q_lane lanes[PUPILS];
};

_Static_assert(sizeof(struct fab_q_lane) == 1680, "a new layout needs a new SAVE_VERSION");

void *school_open(const struct fab_setup *setup, struct fab_error *error)
{
    struct school *school = calloc(1, sizeof *school);
    if (school == NULL) {
        fab_fail_errno(error, "the learners");
        return NULL;
    }
    const char *table = setup->options[OPTION_TABLE];
    school->has_given = table != NULL;
    if (table == NULL || fab_q_table_read(&school->given, table, error)) {
        school->core = fab_qlearn_open(setup->backend, error);
    }
    if (school->core == NULL) {
        free(school);
        return NULL;
    }
    return school;
}

void school_close(void *store)
{
    struct school *school = store;
    fab_qlearn_close(school->core);
    free(school);
}

const struct fab_flappy_rules *school_rules(const struct school *school)
{
    return &school->lanes[0].table.rules;
}

static void fill_core(struct school *school)
{
    for (int32_t i = 0; i < PUPILS; i++) {
        const struct fab_q_settings settings =
            fab_q_default_settings(school->lanes[i].table.learner);
        fab_qlearn_put(school->core, i, &school->lanes[i], &settings);
    }
}

void school_enrol(struct school *school, enum fab_learner learner, bool from_given,
                  uint32_t *generator)
{
    const struct fab_flappy_rules *rules =
        school->has_given ? &school->given.rules : &fab_standard_rules;
    const struct fab_q_settings settings = fab_q_default_settings(learner);
    for (int32_t i = 0; i < PUPILS; i++) {
        struct fab_q_lane *lane = &school->lanes[i];
        *lane = (struct fab_q_lane){.bird = fab_bird_start(rules, fab_random(generator)),
                                    .table = school->given};
        if (!from_given || !school->has_given) {
            fab_q_table_clear(&lane->table, rules, &settings);
        }
    }
    fill_core(school);
}

bool school_run(struct school *school, int32_t steps, struct fab_error *error)
{
    for (int32_t i = 0; i < PUPILS; i++) {
        fab_qlearn_allow(school->core, i, steps, false);
    }
    if (!fab_qlearn_run(school->core, error)) {
        return false;
    }
    for (int32_t i = 0; i < PUPILS; i++) {
        fab_qlearn_get(school->core, i, &school->lanes[i]);
    }
    return true;
}

static size_t lanes_size(const struct fab_play *play)
{
    (void)play;
    return sizeof(struct saved_lanes);
}

static void read_lanes(const struct fab_play *play, uint8_t *bytes)
{
    const struct school *school = play->store;
    const uint64_t version = SAVE_VERSION;
    memcpy(bytes, &version, sizeof version);
    memcpy(bytes + offsetof(struct saved_lanes, lanes), school->lanes, sizeof school->lanes);
}

static bool write_lanes(struct fab_play *play, const uint8_t *bytes, size_t size,
                        struct fab_error *error)
{
    struct school *school = play->store;
    struct saved_lanes saved = {0};
    memcpy(&saved, bytes, size == sizeof saved ? size : 0);
    if (saved.version != SAVE_VERSION) {
        return fab_fail(error, "is damaged, or from a newer Fabricade");
    }
    const struct fab_q_table *first = &saved.lanes[0].table;
    for (int32_t i = 0; i < PUPILS; i++) {
        const struct fab_q_table *table = &saved.lanes[i].table;
        if (!fab_q_lane_check(&saved.lanes[i], error)) {
            return false;
        }
        if (memcmp(&table->rules, &first->rules, sizeof first->rules) != 0 ||
            table->learner != first->learner || table->view.turn != first->view.turn) {
            return fab_fail(error, "the learners are not all in one world");
        }
    }
    memcpy(school->lanes, saved.lanes, sizeof school->lanes);
    fill_core(school);
    return true;
}

const struct fab_buffer school_buffers[] = {{"lanes", lanes_size, read_lanes, write_lanes}, {0}};
