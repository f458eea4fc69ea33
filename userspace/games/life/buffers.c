#include "buffers.h"

#include "world.h"

#include <string.h>

static size_t cells_size(const struct fab_play *play)
{
    return fab_life_snapshot_size(game_to_read(play).store->life);
}

static void read_cells(const struct fab_play *play, uint8_t *bytes)
{
    fab_life_snapshot(game_to_read(play).store->life, bytes);
}

static bool write_cells(struct fab_play *play, const uint8_t *bytes, size_t size,
                        struct fab_error *error)
{
    const struct game game = game_to_change(play);
    struct fab_life_rule rule;
    if (!fab_life_rule_parse(game.state->rule, &rule, error)) {
        return false;
    }
    world_set_rule(&game, rule);
    fab_life_set_edges(game.store->life, game.state->edges);
    return fab_life_reset(game.store->life, game.state->width, game.state->height, error) &&
           fab_life_restore(game.store->life, bytes, size, error);
}

static size_t origin_size(const struct fab_play *play)
{
    return game_to_read(play).store->origin_size;
}

static void read_origin(const struct fab_play *play, uint8_t *bytes)
{
    const struct store *store = play->store;
    if (store->origin_size != 0) {
        memcpy(bytes, store->origin, store->origin_size);
    }
}

static bool write_origin(struct fab_play *play, const uint8_t *bytes, size_t size,
                         struct fab_error *error)
{
    struct store *store = play->store;
    const size_t plane_size = fab_life_snapshot_size(store->life) / fab_life_species(store->rule);
    if (size != 0 && size != plane_size && size != 2 * plane_size) {
        return fab_fail(error, "its generation 0 is not of the world's size");
    }
    if (!world_reserve_origin(store, size, error)) {
        return false;
    }
    if (size != 0) {
        memcpy(store->origin, bytes, size);
    }
    return true;
}

const struct fab_buffer world_buffers[] = {
    {"cells", cells_size, read_cells, write_cells},
    {"origin", origin_size, read_origin, write_origin},
    {0},
};
