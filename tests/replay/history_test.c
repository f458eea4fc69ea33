/* Rewind and saves, on a game whose state and growing buffer depend on every input so far. */
#include "support/suite.h"

#include "replay/history.h"
#include "save/format.h"

#include <fabricade/numbers.h>
#include <stdlib.h>

enum { LARGEST_WORLD = 700000, UPDATES = 6000 };

struct state {
    uint32_t mix;
    int32_t world_size;
    int32_t best;
};

FAB_TYPE(state_type, struct state, FAB_NUMBER(struct state, mix),
         FAB_NUMBER(struct state, world_size, FAB_RANGE(1, LARGEST_WORLD)),
         FAB_NUMBER(struct state, best, .kept = true));

static uint8_t world[LARGEST_WORLD];
static int32_t updates_run;
static struct fab_error error;

static size_t world_size(const struct fab_play *play)
{
    return (size_t)((const struct state *)play->state)->world_size;
}

static void read_world(const struct fab_play *play, uint8_t *bytes)
{
    memcpy(bytes, world, world_size(play));
}

static bool write_world(struct fab_play *play, const uint8_t *bytes, size_t size,
                        struct fab_error *failure)
{
    if (size != world_size(play)) {
        return fab_fail(failure, "has the wrong size");
    }
    memset(world, 0, sizeof world);
    memcpy(world, bytes, size);
    return true;
}

static void start(struct fab_play *play, uint32_t seed)
{
    *(struct state *)play->state = (struct state){seed, 1000, 0};
}

static void update(struct fab_play *play, const struct fab_input *input)
{
    struct state *state = play->state;
    uint8_t *cell = &world[state->mix % 1000];
    state->mix = fab_scramble(state->mix + (uint32_t)input->held + (*cell)++);
    state->world_size = fab_min(state->world_size + (int32_t)(state->mix % 100), LARGEST_WORLD);
    updates_run++;
}

static const struct fab_game game = {
    .name = "mixer",
    .state = &state_type,
    .buffers = (const struct fab_buffer[]){{"world", world_size, read_world, write_world}, {0}},
    .start = start,
    .update = update,
};

static struct fab_session session;
static struct fab_history *history;
static uint32_t mixes[UPDATES + 1]; /* before each update */
static int32_t now;

static uint32_t mix(void)
{
    return ((const struct state *)session.play.state)->mix;
}

static void set_up(void)
{
    ck_assert(fab_session_open(&session, &game, (struct fab_assets){0}, NULL, 7, &error));
    history = fab_history_create();
}

static void take_down(void)
{
    fab_history_free(history);
    fab_session_close(&session);
}

static void play(int32_t count, uint32_t *seed)
{
    for (; count > 0 && now < UPDATES; count--) {
        const struct fab_input input = {.held = fab_random(seed)};
        mixes[now++] = mix();
        fab_history_add(history, &session, &input);
        fab_session_update(&session, &input);
    }
}

START_TEST(rewinding_returns_to_the_very_state_among_random_edits)
{
    uint32_t seed = (uint32_t)_i;
    for (int32_t round = 0; round < 150 && now < UPDATES; round++) {
        play(fab_random_between(&seed, 1, 200), &seed);
        if (fab_random(&seed) % 3 == 0) {
            ck_assert(fab_session_set(&session, "mix", "12345", &error));
            fab_history_note_edit(history);
        } else {
            const int32_t back =
                fab_history_rewind(history, &session, fab_random_between(&seed, 1, 150));
            ck_assert_int_gt(back, 0);
            now -= back;
            ck_assert_uint_eq(mix(), mixes[now]);
        }
    }
}
END_TEST

START_TEST(a_held_button_goes_back_thirty_seconds_at_a_small_cost)
{
    uint32_t seed = 1;
    play(4000, &seed);
    updates_run = 0;
    for (int32_t back; (back = fab_history_rewind(history, &session, 2)) > 0;) {
        now -= back;
        ck_assert_uint_eq(mix(), mixes[now]);
    }
    ck_assert_int_eq(now, 4000 - FAB_LONGEST_REWIND);
    ck_assert_int_lt(updates_run, 6 * FAB_LONGEST_REWIND);
}
END_TEST

static struct fab_bytes save_now(void)
{
    struct fab_bytes save;
    struct fab_snapshot *snapshot = fab_snapshot_create(&session, &error);
    ck_assert(fab_save_encode(&game, snapshot, &save, &error));
    free(snapshot);
    return save;
}

START_TEST(a_save_goes_on_as_the_game_would_have_and_keeps_the_newer_record)
{
    uint32_t seed = 1;
    play(500, &seed);
    const struct fab_bytes save = save_now();
    uint32_t same_seed = seed;
    play(500, &seed);
    const uint32_t expected = mix();
    ck_assert(fab_session_set(&session, "best", "9", &error));

    ck_assert_msg(fab_save_restore(&session, "s", save, &error), "%s", error.message);
    play(500, &same_seed);
    ck_assert_uint_eq(mix(), expected);
    ck_assert_int_eq(((const struct state *)session.play.state)->best, 9);
    free(save.bytes);
}
END_TEST

START_TEST(damage_anywhere_in_a_save_is_noticed_or_harmless)
{
    uint32_t seed = 1;
    play(50, &seed);
    const uint32_t saved = mix();
    const struct fab_bytes save = save_now();
    for (size_t i = 0; i < save.size; i++) {
        play(1, &seed);
        const uint32_t before = mix();
        ck_assert(!fab_save_restore(&session, "s", (struct fab_bytes){save.bytes, i}, &error));
        assert_contains(error.message, "s: is damaged");
        save.bytes[i] ^= 0x04;
        const bool opened = fab_save_restore(&session, "s", save, &error);
        ck_assert_uint_eq(mix(), opened ? saved : before);
        save.bytes[i] ^= 0x04;
    }
    free(save.bytes);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, set_up, take_down);
    tcase_add_loop_test(tests, rewinding_returns_to_the_very_state_among_random_edits, 0, 4);
    tcase_add_test(tests, a_held_button_goes_back_thirty_seconds_at_a_small_cost);
    tcase_add_test(tests, a_save_goes_on_as_the_game_would_have_and_keeps_the_newer_record);
    tcase_add_test(tests, damage_anywhere_in_a_save_is_noticed_or_harmless);
}
