#include "content.h"

#include <string.h>

/* Every table's entries begin with their id. */
static const void *find(const void *entries, int32_t count, size_t size, const char *id)
{
    const char *entry = entries;
    for (int32_t index = 0; index < count && id[0] != '\0'; index++, entry += size) {
        if (entry[0] == id[0] && strcmp(entry, id) == 0) {
            return entry;
        }
    }
    return NULL;
}

const struct kind *find_kind(const struct content *content, const char *id)
{
    return find(content->kinds, content->kind_count, sizeof(struct kind), id);
}

const struct event *find_event(const struct content *content, const char *id)
{
    return find(content->events, content->event_count, sizeof(struct event), id);
}

const struct shop *find_shop(const struct content *content, const char *id)
{
    return find(content->shops, content->shop_count, sizeof(struct shop), id);
}

const struct game *find_game(const struct content *content, const char *id)
{
    return find(content->games, content->game_count, sizeof(struct game), id);
}

const struct floor *find_floor(const struct content *content, const char *id)
{
    return find(content->floors, content->floor_count, sizeof(struct floor), id);
}

const struct thing *find_thing(const struct floor *floor, int32_t id)
{
    for (int32_t index = 0; index < floor->thing_count; index++) {
        if (floor->things[index].id == id) {
            return &floor->things[index];
        }
    }
    return NULL;
}

const struct thing *find_stairs(const struct floor *floor, const char *to)
{
    for (int32_t index = 0; index < floor->thing_count; index++) {
        const struct thing *thing = &floor->things[index];
        if (thing->kind->role == ROLE_STAIRS && strcmp(thing->to, to) == 0) {
            return thing;
        }
    }
    return NULL;
}

int32_t cell_beside(int32_t cell, enum direction direction)
{
    const int32_t x = cell % SIDE + (direction == RIGHT) - (direction == LEFT);
    const int32_t y = cell / SIDE + (direction == DOWN) - (direction == UP);
    return x >= 0 && x < SIDE && y >= 0 && y < SIDE ? y * SIDE + x : NOWHERE;
}

void copy_name(char name[NAME_SIZE], const char *text)
{
    strncpy(name, text, NAME_SIZE - 1);
    name[NAME_SIZE - 1] = '\0';
}
