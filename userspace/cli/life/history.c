#include "history.h"

#include "life/grid.h"

#include <stdlib.h>
#include <xxhash.h>

/* Worlds are known by 96 bits of hash: the odds of a false repeat in a run are below 1 in 10^14. */
struct sighting {
    uint64_t low;
    uint32_t high;
    uint32_t generations; /* 1 for generation 0, and 0 in an empty slot */
};

/* On the plane only the box round the live cells counts, because the world moves under them. */
static XXH128_hash_t hash_world(const struct fab_universe *universe)
{
    const struct fab_life_grid *world = fab_life_world(universe->life);
    const struct fab_rect box = universe->bounds.width != 0
                                    ? (struct fab_rect){0, 0, world->width, world->height}
                                    : fab_life_grid_box(world);
    const bool any = box.width != 0;
    const int64_t place[] = {any ? universe->x + box.x : 0, any ? universe->y + box.y : 0,
                             box.width};
    uint64_t words[2048];
    size_t count = 2;
    XXH128_hash_t hash = XXH3_128bits(place, sizeof place);
    for (int32_t y = box.y; y < box.y + box.height; y++) {
        for (int32_t plane = 0; plane < fab_life_grid_planes(world); plane++) {
            count += fab_life_grid_read(world, plane, box.x, y, box.width, words + count);
        }
        if (count + 2 * FAB_LIFE_MAX_SIDE / 64 > FAB_COUNT(words) || y + 1 == box.y + box.height) {
            words[0] = hash.low64;
            words[1] = hash.high64;
            hash = XXH3_128bits(words, count * sizeof words[0]);
            count = 2;
        }
    }
    return hash;
}

static struct sighting *find(const struct history *history, struct sighting wanted)
{
    for (uint32_t slot = (uint32_t)wanted.low;; slot++) {
        struct sighting *found = &history->table[slot & (history->capacity - 1)];
        if (found->generations == 0 || (found->low == wanted.low && found->high == wanted.high)) {
            return found;
        }
    }
}

static bool grow(struct history *history, struct fab_error *error)
{
    const struct history old = *history;
    const uint32_t capacity = old.capacity != 0 ? old.capacity * 2 : 1024;
    struct sighting *table = calloc(capacity, sizeof *table);
    if (table == NULL) {
        return fab_fail(error, "no memory to remember more than %u generations", old.capacity / 2);
    }
    history->table = table;
    history->capacity = capacity;
    for (uint32_t slot = 0; slot < old.capacity; slot++) {
        if (old.table[slot].generations != 0) {
            *find(history, old.table[slot]) = old.table[slot];
        }
    }
    free(old.table);
    return true;
}

bool history_add(struct history *history, const struct fab_universe *universe,
                 struct fab_error *error)
{
    if (universe->generation >= HISTORY_LIMIT) {
        return fab_fail(error,
                        "no repeat in %d generations, which is as far as --until-stable looks",
                        HISTORY_LIMIT);
    }
    if (universe->generation >= history->capacity / 2 && !grow(history, error)) {
        return false;
    }
    const XXH128_hash_t hash = hash_world(universe);
    const struct sighting now = {hash.low64, (uint32_t)hash.high64,
                                 (uint32_t)universe->generation + 1};
    struct sighting *earlier = find(history, now);
    if (earlier->generations != 0) {
        history->period = now.generations - earlier->generations;
        history->period_start = earlier->generations - 1;
    }
    *earlier = now;
    return true;
}

void history_release(struct history *history)
{
    free(history->table);
}
