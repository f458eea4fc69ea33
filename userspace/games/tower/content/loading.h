/* The stages of a load, in their order. */
#ifndef TOWER_LOADING_H
#define TOWER_LOADING_H

#include "content.h"

#define TABLE_FILES                                                                                \
    "monsters.json", "items.json", "people.json", "fixtures.json", "events.json", "shops.json",    \
        "games.json", "text.json"

void load_tables(struct fab_loader *loader, struct content *content);
void load_floors(struct fab_loader *loader, struct content *content);

/** Report each name that is used and not defined. */
void verify_names(struct fab_loader *loader, const struct content *content);

#endif
