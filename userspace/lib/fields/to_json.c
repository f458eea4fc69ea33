#include "fields/fields.h"

#include <fabricade/numbers.h>
#include <string.h>

_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__,
               "integers are widened by their low bytes");

static int64_t read_integer(const uint8_t *value, size_t size, bool is_signed)
{
    uint64_t bits = 0;
    memcpy(&bits, value, size);
    const size_t unused = 64 - 8 * size;
    return is_signed ? (int64_t)(bits << unused) >> unused : (int64_t)(bits & INT64_MAX);
}

static json_t *enum_to_json(const char *const *names, int64_t number)
{
    for (int64_t i = 0; names[i] != NULL; i++) {
        if (i == number) {
            return json_string(names[i]);
        }
    }
    return json_integer(number);
}

static json_t *text_to_json(const char *text, size_t size)
{
    /* A copy that was cut to fit may end in part of a character. */
    json_t *json = NULL;
    for (size_t length = strnlen(text, size - 1); json == NULL; length--) {
        json = json_stringn(text, length);
        if (length == 0) {
            break;
        }
    }
    return json;
}

static json_t *struct_to_json(const struct fab_type *type, const void *object, bool with_hidden)
{
    json_t *json = json_object();
    for (size_t i = 0; i < type->field_count; i++) {
        const struct fab_field *field = &type->fields[i];
        if (with_hidden || !field->hidden) {
            const struct fab_place place = {field, (uint8_t *)object, FAB_WHOLE_FIELD};
            json_object_set_new_nocheck(json, field->name, fab_place_to_json(place, with_hidden));
        }
    }
    return json;
}

json_t *fab_place_to_json(struct fab_place place, bool with_hidden)
{
    const struct fab_field *field = place.field;
    if (field->capacity != 0 && place.index == FAB_WHOLE_FIELD) {
        json_t *array = json_array();
        const int32_t length = fab_used_length(field, place.owner);
        for (place.index = 0; place.index < length; place.index++) {
            json_array_append_new(array, fab_place_to_json(place, with_hidden));
        }
        return array;
    }
    uint8_t *value = place.owner + field->offset + field->size * fab_max(place.index, 0);
    if (field->kind == FAB_KIND_STRUCT) {
        return struct_to_json(field->type, value, with_hidden);
    }
    if (field->kind == FAB_KIND_TEXT) {
        return text_to_json((const char *)value, field->size);
    }
    const int64_t number = read_integer(
        value, field->size, field->kind == FAB_KIND_SIGNED || field->kind == FAB_KIND_FIXED);
    switch (field->kind) {
    case FAB_KIND_BOOL:
        return json_boolean(number != 0);
    case FAB_KIND_FIXED:
        return number % FAB_ONE == 0 ? json_integer(number / FAB_ONE)
                                     : json_real((double)number / FAB_ONE);
    case FAB_KIND_ENUM:
        return enum_to_json(field->names, number);
    case FAB_KIND_COLOUR:
        return number >> 24 == 0xFF ? json_sprintf("#%06x", (uint32_t)number & 0xFFFFFFU)
                                    : json_sprintf("#%08x", (uint32_t)number);
    default:
        return json_integer(number);
    }
}

json_t *fab_fields_to_json(const struct fab_type *type, const void *object)
{
    return struct_to_json(type, object, true);
}
