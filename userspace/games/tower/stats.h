/* The numbers that make up the knight. Items, prices and prizes are lists of the same numbers. */
#ifndef TOWER_STATS_H
#define TOWER_STATS_H

#include <fabricade/fields.h>

enum {
    MAX_STAT = 999999999,
    ENERGY_SEGMENTS = 5,
    SEGMENT_ENERGY = 20,
    MAX_ENERGY = ENERGY_SEGMENTS * SEGMENT_ENERGY,
};

/* The undo log stores these by number, so add new ones at the end. */
#define EACH_STAT(X, ...)                                                                          \
    X(STAT_HEALTH, "health", MAX_STAT, __VA_ARGS__)                                                \
    X(STAT_ATTACK, "attack", MAX_STAT, __VA_ARGS__)                                                \
    X(STAT_DEFENCE, "defence", MAX_STAT, __VA_ARGS__)                                              \
    X(STAT_EXPERIENCE, "experience", MAX_STAT, __VA_ARGS__)                                        \
    X(STAT_LEVEL, "level", MAX_STAT, __VA_ARGS__)                                                  \
    X(STAT_COINS, "coins", MAX_STAT, __VA_ARGS__)                                                  \
    X(STAT_ENERGY, "energy", MAX_ENERGY, __VA_ARGS__)                                              \
    X(STAT_YELLOW_KEYS, "yellow_keys", MAX_STAT, __VA_ARGS__)                                      \
    X(STAT_BLUE_KEYS, "blue_keys", MAX_STAT, __VA_ARGS__)                                          \
    X(STAT_RED_KEYS, "red_keys", MAX_STAT, __VA_ARGS__)                                            \
    X(STAT_POISON, "poison", MAX_STAT, __VA_ARGS__)                                                \
    X(STAT_WEAKNESS, "weakness", MAX_STAT, __VA_ARGS__)                                            \
    X(STAT_CURSE, "curse", MAX_STAT, __VA_ARGS__)

/* For the lists that define an enum and its names together. */
#define AS_CONSTANT(constant, ...) constant,
#define AS_NAME(constant, name, ...) name,

enum stat_id { EACH_STAT(AS_CONSTANT) STAT_COUNT };

/** A field for one element of an int32_t array, under a name of its own. */
#define ELEMENT_FIELD(owner, array, index, key, lowest, highest)                                   \
    {.name = (key),                                                                                \
     .kind = FAB_KIND_SIGNED,                                                                      \
     .offset = offsetof(owner, array) + (index) * sizeof(int32_t),                                 \
     .size = sizeof(int32_t),                                                                      \
     .optional = true,                                                                             \
     FAB_RANGE(lowest, highest)},

#define AS_STAT_FIELD(stat, key, most, owner, sign)                                                \
    ELEMENT_FIELD(owner, stats, stat, key, (sign) * (most), most)

/** The last fields of a struct with `int32_t stats[STAT_COUNT]`. */
#define STAT_FIELDS(owner) EACH_STAT(AS_STAT_FIELD, owner, 0)
#define SIGNED_STAT_FIELDS(owner) EACH_STAT(AS_STAT_FIELD, owner, -1)

extern const char *const stat_names[];
extern const int32_t stat_limits[STAT_COUNT];

#endif
