/* State that is in range but that play would never reach. An input is a list of steps: change
 * fields as a save could, or one as `ctl set` could, spoil a buffer, or play some frames. */
#include "fields/fields.h"
#include "fuzz/fuzz.h"
#include "fuzz/rig.h"

#include <fabricade/numbers.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_STEPS = 24, SEEDS = 24 };

struct choices {
    const uint8_t *at, *end;
};

static uint32_t choose(struct choices *choices, size_t count)
{
    uint32_t number = 0;
    for (size_t span = count - 1; span > 0 && choices->at < choices->end; span >>= 8) {
        number = number << 8 | *choices->at++;
    }
    return count > 0 ? (uint32_t)(number % count) : 0;
}

static void prepare(void)
{
    for (uint32_t seed = 0; seed < SEEDS; seed++) {
        uint32_t words[32];
        uint32_t generator = seed;
        for (size_t i = 0; i < FAB_COUNT(words); i++) {
            words[i] = fab_random(&generator);
        }
        fuzz_seed(words, sizeof words);
    }
}

static json_t *some_number(struct choices *choices, const struct fab_field *field)
{
    const bool ranged = field->low != 0 || field->high != 0;
    const int32_t fraction_bits = field->kind == FAB_KIND_FIXED ? 8 : 0;
    const bool is_signed = field->kind != FAB_KIND_UNSIGNED;
    const int64_t most = field->size == 8
                             ? INT64_MAX
                             : (INT64_C(1) << (8 * field->size - is_signed - fraction_bits)) - 1;
    const int64_t low = ranged ? field->low : is_signed ? -most - 1 : 0;
    const int64_t high = ranged ? field->high : most;
    const int64_t near[] = {low, high, low + 1, high - 1, 0, -1};
    const uint32_t pick = choose(choices, FAB_COUNT(near) + 3);
    const int64_t any = choose(choices, pick == FAB_COUNT(near) ? 65536 : 40);
    return json_integer(pick < FAB_COUNT(near) ? near[pick]
                        : high > 0             ? any % (high < 65536 ? high + 1 : 65536)
                                               : high - any);
}

static json_t *some_value(struct choices *choices, const struct fab_field *field)
{
    size_t count = 0;
    switch (field->kind) {
    case FAB_KIND_BOOL:
        return json_boolean(choose(choices, 2));
    case FAB_KIND_ENUM:
        while (field->names[count] != NULL) {
            count++;
        }
        return json_string(field->names[choose(choices, count)]);
    case FAB_KIND_TEXT: {
        char text[16] = "";
        for (size_t left = choose(choices, sizeof text); count < left; count++) {
            text[count] = (char)choose(choices, 128);
        }
        return json_string(text);
    }
    case FAB_KIND_COLOUR:
        return json_sprintf("#%08x", choose(choices, 256) * 0x01010101U);
    case FAB_KIND_STRUCT:
        return json_object();
    default:
        return some_number(choices, field);
    }
}

/* Walk down from a struct to one of its values, adding each step to the path, and make a new one.
 */
static json_t *some_change(struct choices *choices, const struct fab_type *type,
                           const uint8_t *object, struct fab_path *path)
{
    const struct fab_field *field = &type->fields[choose(choices, type->field_count)];
    *path = fab_path("%s.%s", path->text, field->name);
    size_t index = 0;
    if (field->capacity != 0) {
        const size_t used = (size_t)fab_used_length(field, object);
        if (used == 0 || (field->length_after != 0 && choose(choices, 4) == 0)) {
            const size_t lengths[] = {0, used / 2, used + 1, field->capacity};
            json_t *element = some_value(choices, field);
            json_t *list = json_array();
            for (size_t left = lengths[choose(choices, FAB_COUNT(lengths))]; left > 0; left--) {
                json_array_append(list, element);
            }
            json_decref(element);
            return list;
        }
        index = choose(choices, 2) ? choose(choices, used) : 0;
        *path = fab_path("%s.%zu", path->text, index);
    }
    return field->kind == FAB_KIND_STRUCT
               ? some_change(choices, field->type, object + field->offset + index * field->size,
                             path)
               : some_value(choices, field);
}

static void set_one(struct choices *choices, bool in_tuning)
{
    struct fab_session *session = &rig.session;
    struct fab_error unused;
    struct fab_path path = fab_path("%s", in_tuning ? "tuning" : "");
    json_t *value = some_change(choices, in_tuning ? session->game->tuning : session->game->state,
                                in_tuning ? session->play.tuning : session->play.state, &path);
    char *text = json_dumps(value, JSON_ENCODE_ANY);
    if (getenv("FUZZ_TRACE") != NULL) {
        fab_notice("set %s %s", path.text, text);
    }
    fab_session_set(session, path.text, text, &unused);
    free(text);
    json_decref(value);
}

static void change_in_save(struct choices *choices, uint8_t *state)
{
    const struct fab_type *type = rig.session.game->state;
    struct fab_error unused;
    struct fab_path path = {""};
    struct fab_field root;
    struct fab_place place;
    json_t *value = some_change(choices, type, state, &path);
    if (getenv("FUZZ_TRACE") != NULL) {
        fprintf(stderr, "in a save: %s ", path.text);
        json_dumpf(value, stderr, JSON_ENCODE_ANY);
        fputc('\n', stderr);
    }
    if (fab_find_place(type, state, path.text, &root, &place, &unused)) {
        fab_place_from_json(place, path.text, value, FAB_READ_SAVE, &unused);
    }
    json_decref(value);
}

static void load_changed(struct choices *choices)
{
    struct fab_session *session = &rig.session;
    struct fab_error error;
    struct fab_snapshot *before = fab_snapshot_create(session, &error);
    struct fab_snapshot *save = memcpy(malloc(before->size), before, before->size);
    for (uint32_t left = 1 + choose(choices, 6); left > 0; left--) {
        change_in_save(choices, save->bytes);
    }
    uint8_t *buffer = save->bytes + session->game->state->size;
    for (size_t i = 0; i < fab_buffer_count(session->game); buffer += save->buffer_sizes[i++]) {
        for (uint32_t left = choose(choices, 3); left > 0 && save->buffer_sizes[i] > 0; left--) {
            /* A buffer's start often describes the rest. */
            const size_t size = save->buffer_sizes[i];
            const size_t at = choose(choices, size > 64 && choose(choices, 2) ? 64 : size);
            buffer[at] = (uint8_t)choose(choices, 256);
        }
    }
    fuzz_require(fab_snapshot_restore(session, save, &error) ||
                     fab_snapshot_restore(session, before, &error),
                 "%s", error.message);
    fab_session_settle(session);
    free(save);
    free(before);
}

static void try_input(const uint8_t *bytes, size_t size)
{
    struct choices choices = {bytes, bytes + size};
    rig_reset(choose(&choices, RIG_MOMENTS));
    for (int32_t step = 0; step < MOST_STEPS && choices.at < choices.end; step++) {
        const uint32_t kind = choose(&choices, 8);
        if (kind == 0) {
            const uint32_t seed = choose(&choices, 256);
            rig_play(seed, (int32_t)choose(&choices, 64));
        } else if (kind == 1) {
            load_changed(&choices);
        } else {
            set_one(&choices, kind <= 3 && rig.session.game->tuning != NULL);
        }
    }
    rig_play((uint32_t)size, 8);
    rig_check((uint32_t)size);
}

const struct fuzz_target fuzz_game_state = {prepare, try_input, false};
