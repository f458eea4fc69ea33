/* Reads worlds and tables. */
#include "qlearn/files.h"

#include "base/file.h"
#include "base/json.h"
#include "data/cache.h"
#include "data/loader.h"
#include "qlearn/learner.h"

#include <stdlib.h>
#include <string.h>

enum { LARGEST_FILE = 4 << 20 };

/* Below, a message starts with the path of the value at fault, as "view.rows: ". */
typedef bool json_reader(struct fab_q_subject *subject, json_t *root, struct fab_error *error);

static bool read_integer(const json_t *json, int32_t low, int32_t high, int32_t *value,
                         struct fab_error *error)
{
    const double given = json_number_value(json);
    *value = given >= low && given <= high ? (int32_t)given : low;
    return (json_is_number(json) && *value == given) ||
           fab_fail(error, "must be a whole number from %d to %d%s", low, high,
                    json_is_string(json) ? ", with no quotes" : "");
}

static bool read_member(const json_t *root, const char *name, int32_t low, int32_t high,
                        int32_t *value, struct fab_error *error)
{
    return read_integer(json_object_get(root, name), low, high, value, error) ||
           fab_fail(error, "%s: %s", name, error->message);
}

static bool is_list(const json_t *json, int32_t length, struct fab_error *error)
{
    return (json_is_array(json) && json_array_size(json) == (size_t)length) ||
           fab_fail(error, "must be a list of %d, in [ ]", length);
}

static bool read_values(const json_t *list, int32_t count, int16_t *values, struct fab_error *error)
{
    if (!is_list(list, count, error)) {
        return false;
    }
    for (int32_t i = 0, value; i < count; i++) {
        if (!read_integer(json_array_get(list, (size_t)i), INT16_MIN, INT16_MAX, &value, error)) {
            return fab_fail(error, "each value %s", error->message);
        }
        values[i] = (int16_t)value;
    }
    return true;
}

static bool read_struct(const json_t *root, const char *name, const struct fab_type *type,
                        void *object, struct fab_error *error)
{
    const json_t *json = json_object_get(root, name);
    if (!json_is_object(json)) {
        return fab_fail(error, "%s: must be an object, in { }", name);
    }
    return fab_fields_from_json(type, object, json, error) ||
           fab_fail(error, "%s.%s", name, error->message);
}

static bool check_version(const json_t *root, struct fab_error *error)
{
    int32_t version;
    return read_member(root, "version", 1, INT32_MAX, &version, error) &&
           (version <= FAB_Q_FILE_VERSION ||
            fab_fail(error, "version: %d is from a newer Fabricade; this one reads %d", version,
                     FAB_Q_FILE_VERSION));
}

static bool read_rules(struct fab_q_subject *subject, json_t *root, struct fab_error *error)
{
    if (!json_is_object(root)) {
        return fab_fail(error, "a world in JSON is an object, in { }");
    }
    if (json_object_get(root, "values") != NULL) {
        return fab_fail(error, "values: this is a table, not a world");
    }
    if (json_object_get(root, "version") != NULL && !check_version(root, error)) {
        return false;
    }
    json_object_del(root, "version");
    return fab_fields_from_json(&fab_flappy_rules_type, &subject->flappy.rules, root, error) &&
           fab_flappy_rules_agree(&subject->flappy.rules, error);
}

static bool read_flappy_table(struct fab_q_table *table, const json_t *root,
                              struct fab_error *error)
{
    const char *learner = json_string_value(json_object_get(root, "learner"));
    while (fab_learner_names[table->learner] != NULL &&
           (learner == NULL || strcmp(learner, fab_learner_names[table->learner]) != 0)) {
        table->learner++;
    }
    if (!read_struct(root, "world", &fab_flappy_rules_type, &table->rules, error) ||
        !read_struct(root, "view", &fab_q_view_type, &table->view, error) ||
        !fab_q_table_check(table, error)) {
        return false;
    }
    const json_t *columns = json_object_get(root, "values");
    if (!is_list(columns, table->view.columns, error)) {
        return fab_fail(error, "values: %s", error->message);
    }
    for (int32_t column = 0; column < table->view.columns; column++) {
        const json_t *rows = json_array_get(columns, (size_t)column);
        if (!is_list(rows, table->view.rows, error)) {
            return fab_fail(error, "values.%d: %s", column, error->message);
        }
        for (int32_t row = 0; row < table->view.rows; row++) {
            if (!read_values(json_array_get(rows, (size_t)row), 2, table->values[column][row],
                             error)) {
                return fab_fail(error, "values.%d.%d: %s", column, row, error->message);
            }
        }
    }
    return true;
}

static bool read_move(struct fab_q_finite *world, const json_t *move, int32_t index,
                      struct fab_error *error)
{
    double fields[FAB_Q_MOVE_FIELDS];
    for (size_t i = 0; i < FAB_Q_MOVE_FIELDS; i++) {
        if (json_array_size(move) != FAB_Q_MOVE_FIELDS ||
            !json_is_number(json_array_get(move, i))) {
            return fab_fail(error, "must be five numbers: [state, action, next, reward, done]");
        }
        fields[i] = json_number_value(json_array_get(move, i));
    }
    return fab_q_finite_add(world, fields, index + 1, error);
}

static bool read_finite_table(struct fab_q_finite *world, const json_t *root,
                              struct fab_error *error)
{
    const json_t *moves = json_object_get(root, "moves");
    for (int32_t i = 0; (size_t)i < json_array_size(moves); i++) {
        if (!read_move(world, json_array_get(moves, (size_t)i), i, error)) {
            return fab_fail(error, "moves.%d: %s", i, error->message);
        }
    }
    int32_t place;
    if (!fab_q_finite_complete(world, &place, error)) {
        return fab_fail(error, "moves.%d: %s", place - 1, error->message);
    }
    if (!read_member(root, "start", 0, world->states - 1, &world->start, error)) {
        return false;
    }
    if (!fab_q_finite_has_state(world, world->start)) {
        return fab_fail(error, "start: state %d has no moves", world->start);
    }
    const json_t *states = json_object_get(root, "values");
    if (!is_list(states, world->states, error)) {
        return fab_fail(error, "values: %s", error->message);
    }
    for (int32_t state = 0; state < world->states; state++) {
        int16_t values[FAB_Q_ACTIONS] = {0};
        if (!read_values(json_array_get(states, (size_t)state), world->actions, values, error)) {
            return fab_fail(error, "values.%d: %s", state, error->message);
        }
        for (int32_t action = 0; action < world->actions; action++) {
            world->moves[state][action].value = values[action];
        }
    }
    return true;
}

static bool read_table(struct fab_q_subject *subject, json_t *root, struct fab_error *error)
{
    const char *format = json_string_value(json_object_get(root, "format"));
    if (format == NULL || strcmp(format, FAB_Q_TABLE_FORMAT) != 0) {
        return fab_fail(error, "format: must be \"%s\"; `fabricade qlearn train -o` writes tables",
                        FAB_Q_TABLE_FORMAT);
    }
    subject->is_finite = json_object_get(root, "moves") != NULL;
    return check_version(root, error) &&
           read_member(root, "fraction_bits", -FAB_Q_MOST_FRACTION_BITS, FAB_Q_MOST_FRACTION_BITS,
                       subject->is_finite ? &subject->finite.fraction_bits
                                          : &subject->flappy.fraction_bits,
                       error) &&
           (subject->is_finite ? read_finite_table(&subject->finite, root, error)
                               : read_flappy_table(&subject->flappy, root, error));
}

static bool read_json(struct fab_q_subject *subject, const char *path, const char *text,
                      json_reader *reader, struct fab_error *error)
{
    json_t *root = fab_parse_json(path, text, strlen(text), error);
    if (root == NULL) {
        return false;
    }
    const bool valid = reader(subject, root, error);
    json_decref(root);
    if (!valid) {
        struct fab_error place = *error;
        place.message[strcspn(place.message, ":")] = '\0';
        fab_fail(error, "%s:%d: %s", path, fab_json_line(text, strlen(text), place.message),
                 error->message);
    }
    return valid;
}

struct fab_q_subject *fab_q_standard_world(struct fab_error *error)
{
    struct fab_q_subject *subject = calloc(1, sizeof *subject);
    if (subject == NULL) {
        fab_fail_errno(error, "a world");
        return NULL;
    }
    subject->flappy.rules = fab_standard_rules;
    return subject;
}

static struct fab_q_subject *read_file(const char *path, json_reader *reader,
                                       struct fab_error *error)
{
    size_t size;
    char *text = fab_read_text(path, LARGEST_FILE, &size, error);
    struct fab_q_subject *subject = text != NULL ? fab_q_standard_world(error) : NULL;
    if (subject != NULL) {
        const char first = text[strspn(text, " \t\r\n")];
        subject->is_finite = reader == read_rules && first != '{' && first != '[' && first != '/';
        if (!(subject->is_finite ? fab_q_finite_from_csv(&subject->finite, path, text, error)
                                 : read_json(subject, path, text, reader, error))) {
            free(subject);
            subject = NULL;
        }
    }
    free(text);
    return subject;
}

struct fab_q_subject *fab_q_read_world(const char *path, struct fab_error *error)
{
    return read_file(path, read_rules, error);
}

struct fab_q_subject *fab_q_read_table(const char *path, struct fab_error *error)
{
    return read_file(path, read_table, error);
}

static bool take_flappy(struct fab_q_table *table, const struct fab_q_subject *subject,
                        const char *path, struct fab_error *error)
{
    *table = subject->flappy;
    return !subject->is_finite ||
           fab_fail(error, "%s: is the table of a finite world, not of Flappy", path);
}

bool fab_q_table_read(struct fab_q_table *table, const char *path, struct fab_error *error)
{
    struct fab_q_subject *subject = fab_q_read_table(path, error);
    const bool valid = subject != NULL && take_flappy(table, subject, path, error);
    free(subject);
    return valid;
}

static void *decode_table(const char *path, const char *bytes, size_t size, void *context,
                          struct fab_error *error)
{
    (void)context;
    struct fab_q_table *table = malloc(sizeof *table);
    struct fab_q_subject *subject = fab_q_standard_world(error);
    if (table == NULL || subject == NULL || !fab_take_text(path, &bytes, &size, error) ||
        !read_json(subject, path, bytes, read_table, error) ||
        !take_flappy(table, subject, path, error)) {
        free(table);
        table = NULL;
    }
    free(subject);
    return table;
}

const struct fab_q_table *fab_load_q_table(struct fab_loader *loader, const char *name)
{
    static const struct fab_decoder decoder = {LARGEST_FILE, decode_table, free};
    return fab_load_cached(loader, name, NULL, &decoder, NULL);
}
