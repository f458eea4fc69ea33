/* A level: what the rules need to know of one Tiled map. It never changes once loaded. */
#ifndef PLATFORMER_LEVEL_H
#define PLATFORMER_LEVEL_H

#include <fabricade/body.h>
#include <fabricade/map.h>

enum {
    TILE = 32,
    MAX_COLUMNS = 1000,
    MAX_ROWS = 200,
    MAX_THINGS = 1024,
    LEVEL_NAME_SIZE = 48,
};

enum ground { GROUND_OPEN, GROUND_SOLID, GROUND_ONE_WAY, GROUND_SPIKES, GROUND_WATER };

enum weather { WEATHER_NONE, WEATHER_PETALS, WEATHER_FIREFLIES, WEATHER_RAIN };

enum thing_kind {
    THING_START,
    THING_GOAL,
    THING_CHECKPOINT,
    THING_SIGN,
    THING_COIN,
    THING_EMBER,
    THING_LIFE,
    THING_COIN_BLOCK,
    THING_BRICK,
    THING_SPRING,
    THING_UPDRAFT,
    THING_PLATFORM,
    THING_CRUMBLE,
    THING_BLINKER,
    THING_SNAIL,
    THING_BURR,
    THING_FROG,
    THING_MOTH,
    THING_DRIP,
    THING_BOSS,
    THING_KIND_COUNT,
};

/** An object of the map. The state refers to it by Tiled's id, which survives edits. */
struct thing {
    int32_t id;
    enum thing_kind kind;
    struct fab_rect box;   /* what can be touched, at the start of its path */
    struct fab_rect range; /* all that the box ever covers */
    int32_t dx, dy;        /* to the end of its path, in pixels */
    int32_t period, phase; /* of its cycle, in frames */
    const char *text;
    int32_t line;
};

struct cell {
    enum ground ground;
    const struct thing *block; /* a brick or coin block that fills it, or NULL */
};

struct level {
    char name[LEVEL_NAME_SIZE]; /* the file's, without folder or ending */
    const char *file;
    const char *title;
    const struct fab_map *map;
    const struct fab_map_layer *front; /* drawn over the hero; or NULL */
    const struct fab_sound *music;
    enum weather weather;
    int32_t width, height; /* in pixels */
    const struct cell *cells;
    const struct thing *things;
    int32_t thing_count;
    const struct thing *start, *goal, *boss; /* the boss may be NULL */
};

/** Read a map, recording every fault in it. */
void level_load(struct fab_loader *loader, const char *file, struct level *level);

/** Record what is playable but surely a mistake. */
void level_check(struct fab_loader *loader, const struct level *level);

/** Beside the map is solid, and its top and bottom rows go on without end. */
const struct cell *level_cell(const struct level *level, int32_t column, int32_t row);

/** The thing with this id, or NULL. */
const struct thing *level_thing(const struct level *level, int32_t id);

/** How many frames into its cycle a thing is. */
int32_t thing_beat(const struct thing *thing, int32_t time);

/** Where a thing is. Platforms, moths and drips move by the clock alone, and so need no state. */
struct fab_body thing_body(const struct thing *thing, int32_t time);

enum { DRIP_SWELL_FRAMES = 45 };

#endif
