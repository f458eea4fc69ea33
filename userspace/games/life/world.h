/* The world on the core: making it, advancing it, and keeping it as the state describes it. */
#ifndef LIFE_WORLD_H
#define LIFE_WORLD_H

#include "game.h"

struct world_size {
    const char *name;
    int32_t width, height;
    int32_t zoom;
};

enum { FOREST_SIZE = 3, WORLD_SIZES = 6 };

extern const struct world_size world_sizes[WORLD_SIZES];

/** Make the store's snapshot of generation 0 this large, for the caller to fill. */
bool world_reserve_origin(struct store *store, size_t size, struct fab_error *error);

/** Give the core the state's size, rule and edges, and count the cells. */
void world_settle(const struct game *game);

void world_set_rule(const struct game *game, struct fab_life_rule rule);

/* Each of these starts at generation 0. */
void world_sow(const struct game *game);
void world_sow_size(const struct game *game, const struct world_size *size);
void world_clear(const struct game *game);
void world_restart(const struct game *game);
bool world_open_pattern(const struct game *game, const struct fab_life_pattern *pattern,
                        struct fab_error *error);

/** The generations in a frame when flat out. No speed makes more. */
int32_t world_frame_budget(const struct game *game);

/** Advance, or with 0 only count any edits. */
void world_advance(const struct game *game, int32_t generations);

#endif
