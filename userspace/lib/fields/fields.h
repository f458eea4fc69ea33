/* Described structs as the library sees them: single values, by path, and how strictly to read. */
#ifndef FIELDS_FIELDS_H
#define FIELDS_FIELDS_H

#include <fabricade/fields.h>

enum fab_strictness {
    FAB_READ_FILE, /* unknown keys, missing keys and values out of range all fail */
    FAB_READ_EDIT, /* the same, but missing keys keep their values */
    FAB_READ_SAVE, /* fields that have come or gone are passed over, and numbers are clamped */
};

/** A value inside a struct: a field, or one element of it. */
struct fab_place {
    const struct fab_field *field;
    uint8_t *owner;
    int32_t index; /* FAB_WHOLE_FIELD, or the element */
};

enum { FAB_WHOLE_FIELD = -1 };

/** Find a value by a path such as "enemies.3.x". The empty path is the struct itself, for which
 *  `root` is filled and must outlive the place. */
bool fab_find_place(const struct fab_type *type, void *object, const char *path,
                    struct fab_field *root, struct fab_place *place, struct fab_error *error);

/** The elements of an array that are in use. */
int32_t fab_used_length(const struct fab_field *field, const uint8_t *owner);

json_t *fab_place_to_json(struct fab_place place, bool with_hidden);

/** On failure the place may be half written. `path` is its name, for messages. */
bool fab_place_from_json(struct fab_place place, const char *path, const json_t *json,
                         enum fab_strictness strictness, struct fab_error *error);

/** A type's field of this name. If there is none, the error suggests the nearest. */
const struct fab_field *fab_find_field(const struct fab_type *type, const char *name,
                                       struct fab_error *error);

/** A place for a whole struct; `root` must outlive it. */
struct fab_place fab_whole_place(const struct fab_type *type, void *object, struct fab_field *root);

#endif
