/* The form of each JSON file. */
#ifndef SANDBOX_TABLES_H
#define SANDBOX_TABLES_H

#include "content.h"

/** blocks.json or items.json. */
struct item_file {
    struct item items[MAX_ITEMS];
    int32_t count;
};

extern const struct fab_type blocks_file, items_file;

/* These fill their parts of a struct content. */
extern const struct fab_type recipes_file, creatures_file, goals_file, sky_file, creative_file;

/** world.json, into a struct generator. */
extern const struct fab_type world_file;

#endif
