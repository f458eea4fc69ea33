#include "fields/fields.h"

#include "base/command.h"

#include <fabricade/numbers.h>
#include <string.h>

enum { LONGEST_PATH = 256, MOST_SUGGESTED = 128 };

struct fab_place fab_whole_place(const struct fab_type *type, void *object, struct fab_field *root)
{
    *root =
        (struct fab_field){.name = "", .kind = FAB_KIND_STRUCT, .size = type->size, .type = type};
    return (struct fab_place){root, object, FAB_WHOLE_FIELD};
}

int32_t fab_used_length(const struct fab_field *field, const uint8_t *owner)
{
    int32_t length = (int32_t)field->capacity;
    if (field->length_after != 0) {
        memcpy(&length, owner + field->length_after - 1, sizeof length);
    }
    return fab_clamp(length, 0, (int32_t)field->capacity);
}

const struct fab_field *fab_find_field(const struct fab_type *type, const char *name,
                                       struct fab_error *error)
{
    const char *names[MOST_SUGGESTED];
    size_t count = 0;
    for (size_t i = 0; i < type->field_count; i++) {
        if (strcmp(type->fields[i].name, name) == 0) {
            return &type->fields[i];
        }
        if (count < MOST_SUGGESTED) {
            names[count++] = type->fields[i].name;
        }
    }
    fab_fail(error, "no such name; did you mean '%s'?", fab_nearest_name(name, names, count));
    return NULL;
}

static bool descend(struct fab_place *place, const char *step, struct fab_error *error)
{
    const struct fab_field *field = place->field;
    if (field->capacity != 0 && place->index == FAB_WHOLE_FIELD) {
        const int32_t length = fab_used_length(field, place->owner);
        int64_t index;
        if (!fab_parse_integer(step, 0, length - 1, &index)) {
            return fab_fail(error, "%s has %d elements, counted from 0", field->name, length);
        }
        place->index = (int32_t)index;
        return true;
    }
    if (field->kind != FAB_KIND_STRUCT) {
        return fab_fail(error, "%s has no parts", field->name);
    }
    place->owner += field->offset + field->size * fab_max(place->index, 0);
    place->index = FAB_WHOLE_FIELD;
    place->field = fab_find_field(field->type, step, error);
    return place->field != NULL;
}

bool fab_find_place(const struct fab_type *type, void *object, const char *path,
                    struct fab_field *root, struct fab_place *place, struct fab_error *error)
{
    char steps[LONGEST_PATH];
    if (snprintf(steps, sizeof steps, "%s", path) >= (int)sizeof steps) {
        return fab_fail(error, "a path has at most %d characters", LONGEST_PATH - 1);
    }
    *place = fab_whole_place(type, object, root);
    char *rest;
    for (const char *step = strtok_r(steps, ".[]", &rest); step != NULL;
         step = strtok_r(NULL, ".[]", &rest)) {
        if (!descend(place, step, error)) {
            return fab_fail(error, "%s: %s", path, error->message);
        }
    }
    return true;
}
