/* Tables of fields. One table describes a struct to `--json`, `ctl`, saves and data files.
 *
 *     FAB_TYPE(player_type, struct player,
 *              FAB_FIXED(struct player, x),
 *              FAB_NUMBER(struct player, health, FAB_RANGE(0, 10)),
 *              FAB_ENUM(struct player, facing, facing_names));
 *
 * Values from outside are checked against the table, so give a range to every number that is
 * used as an index, a divisor or in a product. A described struct holds no pointers. */
#ifndef FABRICADE_FIELDS_H
#define FABRICADE_FIELDS_H

#include <fabricade/error.h>
#include <jansson.h>
#include <stddef.h>
#include <stdint.h>

enum fab_kind {
    FAB_KIND_BOOL,
    FAB_KIND_SIGNED,
    FAB_KIND_UNSIGNED,
    FAB_KIND_FIXED,
    FAB_KIND_ENUM,
    FAB_KIND_TEXT,
    FAB_KIND_COLOUR,
    FAB_KIND_STRUCT,
};

struct fab_type;

struct fab_field {
    const char *name;
    enum fab_kind kind;
    size_t offset;
    size_t size;              /* of one element */
    size_t capacity;          /* elements, if this is an array */
    size_t length_after;      /* 1 + the offset of the int32_t that counts those in use, or 0 */
    int64_t low, high;        /* both 0: whatever the C type holds. Whole units for fixed point */
    const char *const *names; /* of an enum's values, ending in NULL */
    const struct fab_type *type;
    bool optional; /* a data file may leave it out */
    bool hidden;   /* saved, and reached by its path, but left out of `--json` and a bare `get` */
    bool kept;     /* a top-level field that outlives a game, such as a best score */
};

struct fab_type {
    size_t size;
    const struct fab_field *fields;
    size_t field_count;
};

/** Define `const struct fab_type name` for a struct, from its fields. */
#define FAB_TYPE(name, owner, ...)                                                                 \
    static const struct fab_field name##_fields[] = {__VA_ARGS__};                                 \
    const struct fab_type name = {sizeof(owner), name##_fields, FAB_COUNT(name##_fields)}

/* Each of these takes further members of struct fab_field after its own arguments. */

/** A bool or an integer of exact width. Unsigned 64-bit values end at INT64_MAX. */
#define FAB_NUMBER(owner, member, ...)                                                             \
    FAB_ONE_(owner, member, FAB_KIND_OF_(FAB_MEMBER_(owner, member)), __VA_ARGS__)
/** A fab_fixed. */
#define FAB_FIXED(owner, member, ...) FAB_ONE_(owner, member, FAB_KIND_FIXED, __VA_ARGS__)
/** An enum or small integer, shown and stored by name. */
#define FAB_ENUM(owner, member, value_names, ...)                                                  \
    FAB_ONE_(owner, member, FAB_KIND_ENUM, .names = (value_names), __VA_ARGS__)
/** A char array that holds a UTF-8 string. */
#define FAB_TEXT(owner, member, ...) FAB_ONE_(owner, member, FAB_KIND_TEXT, __VA_ARGS__)
/** A fab_colour, written "#rrggbb" or, as in Tiled, "#aarrggbb". */
#define FAB_COLOUR(owner, member, ...) FAB_ONE_(owner, member, FAB_KIND_COLOUR, __VA_ARGS__)
#define FAB_STRUCT(owner, member, member_type, ...)                                                \
    FAB_ONE_(owner, member, FAB_KIND_STRUCT, .type = &(member_type), __VA_ARGS__)
/** An array of any kind. Add .names or .type where the kind needs it. */
#define FAB_ARRAY(owner, member, element_kind, ...)                                                \
    {                                                                                              \
        .name = #member, .kind = (element_kind), .offset = offsetof(owner, member),                \
        .size = sizeof(FAB_MEMBER_(owner, member)[0]),                                             \
        .capacity = FAB_COUNT(FAB_MEMBER_(owner, member)), __VA_ARGS__                             \
    }
/** An array of which the int32_t `length` says how much is in use. That needs no field itself. */
#define FAB_LIST(owner, member, length, element_kind, ...)                                         \
    FAB_ARRAY(owner, member, element_kind, .length_after = offsetof(owner, length) + 1, __VA_ARGS__)

#define FAB_RANGE(lowest, highest) .low = (lowest), .high = (highest)

#define FAB_MEMBER_(owner, member) (((owner *)NULL)->member)
// clang-format off
#define FAB_KIND_OF_(value)                                                                        \
    _Generic((value), bool: FAB_KIND_BOOL,                                                         \
             int8_t: FAB_KIND_SIGNED, int16_t: FAB_KIND_SIGNED,                                    \
             int32_t: FAB_KIND_SIGNED, int64_t: FAB_KIND_SIGNED,                                   \
             uint8_t: FAB_KIND_UNSIGNED, uint16_t: FAB_KIND_UNSIGNED,                              \
             uint32_t: FAB_KIND_UNSIGNED, uint64_t: FAB_KIND_UNSIGNED)
// clang-format on
#define FAB_ONE_(owner, member, field_kind, ...)                                                   \
    {                                                                                              \
        .name = #member, .kind = (field_kind), .offset = offsetof(owner, member),                  \
        .size = sizeof(FAB_MEMBER_(owner, member)), __VA_ARGS__                                    \
    }

/** A struct as a JSON object, hidden fields included, for the caller to release. */
json_t *fab_fields_to_json(const struct fab_type *type, const void *object);

/** Fill a struct from a JSON object. An unknown key, a missing one that is not optional and a
 *  value out of range all fail, with a message that starts with the value's path. */
bool fab_fields_from_json(const struct fab_type *type, void *object, const json_t *json,
                          struct fab_error *error);

#endif
