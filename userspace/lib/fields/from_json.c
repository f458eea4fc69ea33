#include "fields/fields.h"

#include <fabricade/numbers.h>
#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

struct reader {
    enum fab_strictness strictness;
    struct fab_error *error;
};

static bool read_place(const struct reader *reader, struct fab_place place, const json_t *json);

/* Failures come up as ": cause", and each level puts its own step in front. */
static bool add_step(const struct reader *reader, const char *step)
{
    return fab_fail(reader->error, ".%s%s", step, reader->error->message);
}

static bool is_quoted_number(const json_t *json)
{
    const char *text = json_string_value(json);
    return text != NULL && strpbrk(text, "0123456789") != NULL;
}

static bool read_number(const struct reader *reader, const struct fab_field *field,
                        const json_t *json, int64_t *number)
{
    const int64_t unit = field->kind == FAB_KIND_FIXED ? FAB_ONE : 1;
    const bool is_signed = field->kind != FAB_KIND_UNSIGNED;
    int64_t high = field->size == 8 ? INT64_MAX : (INT64_C(1) << (8 * field->size - is_signed)) - 1;
    int64_t low = is_signed ? -high - 1 : 0;
    if (field->low != 0 || field->high != 0) {
        low = field->low > low / unit ? field->low * unit : low;
        high = field->high <= high / unit ? field->high * unit : high;
    }
    const double scaled = json_number_value(json) * (double)unit;
    const bool exact = json_is_integer(json) && unit == 1;
    if (exact ||
        (json_is_number(json) && fabs(scaled) < 0x1p62 && (unit != 1 || scaled == round(scaled)))) {
        *number = exact ? json_integer_value(json) : llround(scaled);
        if (reader->strictness == FAB_READ_SAVE) {
            *number = *number < low ? low : *number > high ? high : *number;
        }
        if (*number >= low && *number <= high) {
            return true;
        }
    }
    return fab_fail(reader->error, ": must be a %snumber from %" PRId64 " to %" PRId64 "%s",
                    unit == 1 ? "whole " : "", low / unit, high / unit,
                    is_quoted_number(json) ? ", with no quotes" : "");
}

static bool read_enum(const struct reader *reader, const struct fab_field *field,
                      const json_t *json, int64_t *number)
{
    struct fab_error choices = {""};
    for (*number = 0; field->names[*number] != NULL; (*number)++) {
        if (json_is_string(json) && strcmp(json_string_value(json), field->names[*number]) == 0) {
            return true;
        }
    }
    for (size_t i = 0; field->names[i] != NULL; i++) {
        fab_fail(&choices, "%s%s%s", choices.message, i == 0 ? "" : ", ", field->names[i]);
    }
    return fab_fail(reader->error, ": must be one of %s", choices.message);
}

static bool read_colour(const struct reader *reader, const json_t *json, int64_t *number)
{
    const char *text = json_is_string(json) ? json_string_value(json) : "";
    const size_t digits = text[0] == '#' ? strspn(text + 1, "0123456789abcdefABCDEF") : 0;
    if ((digits != 6 && digits != 8) || text[digits + 1] != '\0') {
        return fab_fail(reader->error, ": must be a colour, \"#rrggbb\" or \"#aarrggbb\"");
    }
    *number = strtoll(text + 1, NULL, 16) | (digits == 6 ? 0xFF000000U : 0);
    return true;
}

static bool read_text(const struct reader *reader, char *text, size_t size, const json_t *json)
{
    char digits[24];
    const char *given = json_string_value(json);
    /* A shell cannot tell `set level 2` from a name. */
    if (json_is_integer(json) && reader->strictness == FAB_READ_EDIT) {
        snprintf(digits, sizeof digits, "%" JSON_INTEGER_FORMAT, json_integer_value(json));
        given = digits;
    }
    if (given == NULL || strlen(given) >= size) {
        return fab_fail(reader->error, ": must be text of at most %zu bytes", size - 1);
    }
    memset(text, 0, size);
    memcpy(text, given, strlen(given) + 1);
    return true;
}

static bool read_struct(const struct reader *reader, const struct fab_type *type, uint8_t *object,
                        const json_t *json)
{
    if (!json_is_object(json)) {
        return fab_fail(reader->error, ": must be an object, in { }");
    }
    const char *key;
    const json_t *value;
    json_object_foreach ((json_t *)json, key, value) {
        const struct fab_field *field = fab_find_field(type, key, reader->error);
        if (field == NULL && reader->strictness != FAB_READ_SAVE) {
            return fab_fail(reader->error, ".%s: %s", key, reader->error->message);
        }
        if (field != NULL &&
            !read_place(reader, (struct fab_place){field, object, FAB_WHOLE_FIELD}, value)) {
            return add_step(reader, key);
        }
    }
    for (size_t i = 0; i < type->field_count && reader->strictness == FAB_READ_FILE; i++) {
        if (!type->fields[i].optional && json_object_get(json, type->fields[i].name) == NULL) {
            return fab_fail(reader->error, ".%s: is missing", type->fields[i].name);
        }
    }
    return true;
}

static bool read_array(const struct reader *reader, struct fab_place place, const json_t *json)
{
    const struct fab_field *field = place.field;
    const size_t given = json_array_size(json);
    const bool may_be_short = field->length_after != 0 || reader->strictness == FAB_READ_SAVE;
    if (!json_is_array(json) || given > field->capacity ||
        (given < field->capacity && !may_be_short)) {
        return fab_fail(reader->error, ": must be a list of %s%zu, in [ ]",
                        may_be_short ? "at most " : "", field->capacity);
    }
    const int32_t length = (int32_t)given;
    for (place.index = 0; place.index < length; place.index++) {
        if (!read_place(reader, place, json_array_get(json, (size_t)place.index))) {
            return fab_fail(reader->error, ".%d%s", place.index, reader->error->message);
        }
    }
    if (field->length_after != 0) {
        memcpy(place.owner + field->length_after - 1, &length, sizeof length);
    }
    return true;
}

static bool read_place(const struct reader *reader, struct fab_place place, const json_t *json)
{
    const struct fab_field *field = place.field;
    if (field->capacity != 0 && place.index == FAB_WHOLE_FIELD) {
        return read_array(reader, place, json);
    }
    uint8_t *value = place.owner + field->offset + field->size * fab_max(place.index, 0);
    int64_t number = json_is_true(json);
    bool valid;
    switch (field->kind) {
    case FAB_KIND_STRUCT:
        return read_struct(reader, field->type, value, json);
    case FAB_KIND_TEXT:
        return read_text(reader, (char *)value, field->size, json);
    case FAB_KIND_BOOL:
        valid = json_is_boolean(json) || fab_fail(reader->error, ": must be true or false");
        break;
    case FAB_KIND_ENUM:
        valid = read_enum(reader, field, json, &number);
        break;
    case FAB_KIND_COLOUR:
        valid = read_colour(reader, json, &number);
        break;
    default:
        valid = read_number(reader, field, json, &number);
    }
    if (valid) {
        memcpy(value, &number, field->size);
    }
    return valid;
}

bool fab_place_from_json(struct fab_place place, const char *path, const json_t *json,
                         enum fab_strictness strictness, struct fab_error *error)
{
    if (read_place(&(struct reader){strictness, error}, place, json)) {
        return true;
    }
    const size_t needless = path[0] != '\0' ? 0 : error->message[0] == '.' ? 1 : strlen(": ");
    return fab_fail(error, "%s%s", path, error->message + needless);
}

bool fab_fields_from_json(const struct fab_type *type, void *object, const json_t *json,
                          struct fab_error *error)
{
    struct fab_field root;
    return fab_place_from_json(fab_whole_place(type, object, &root), "", json, FAB_READ_FILE,
                               error);
}
