#include "world.h"

#include "camera.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_GENERATIONS_A_FRAME = 1000, PATTERN_MARGIN = 128 };

const struct world_size world_sizes[WORLD_SIZES] = {
    {"garden", 40, 25, 4},   {"spartan3", 80, 478, 0}, {"copse", 160, 100, 2},
    {"forest", 640, 480, 1}, {"wilds", 1280, 960, 0},  {"continent", 4096, 4096, -2},
};

static bool succeeded(const struct game *game, bool done, const struct fab_error *error)
{
    if (!done) {
        fab_abandon(game->play, error);
    }
    return done;
}

static void take_census(const struct game *game)
{
    const struct fab_life_census census = fab_life_census(game->store->life);
    game->state->population = (int32_t)census.population;
    game->state->trees = (int32_t)census.trees;
    game->state->squirrels = (int32_t)census.squirrels;
    game->store->edited = false;
}

static void count_cells(const struct game *game)
{
    struct fab_error error;
    succeeded(game, fab_life_step(game->store->life, 0, &error), &error);
    take_census(game);
}

void world_set_rule(const struct game *game, struct fab_life_rule rule)
{
    struct state *state = game->state;
    game->store->edited |= fab_life_species(rule) != fab_life_species(game->store->rule);
    game->store->rule = rule;
    fab_life_set_rule(game->store->life, rule);
    memcpy(state->rule, fab_life_rule_name(rule).text, sizeof state->rule);
    if (state->tool == TOOL_SQUIRREL && !game_has_squirrels(game)) {
        state->tool = TOOL_TREE;
    }
}

void world_settle(const struct game *game)
{
    const struct state *state = game->state;
    struct store *store = game->store;
    const struct fab_life_grid *world = fab_life_world(store->life);
    struct fab_life_rule rule = store->rule;
    struct fab_error error;
    fab_life_rule_parse(state->rule, &rule, &error);
    world_set_rule(game, rule);
    fab_life_set_edges(store->life, state->edges);
    if (world->width != state->width || world->height != state->height) {
        const int32_t x = (state->width - world->width) / 2;
        const int32_t y = (state->height - world->height) / 2;
        succeeded(game, fab_life_resize(store->life, state->width, state->height, x, y, &error),
                  &error);
        store->origin_size = 0;
    }
    count_cells(game);
}

static void begin_anew(const struct game *game)
{
    game->state->generation = 0;
    game->state->owed = 0;
    game->state->graph_length = 0;
    game->store->origin_size = 0;
    take_census(game);
}

void world_clear(const struct game *game)
{
    const struct state *state = game->state;
    struct fab_error error;
    succeeded(game, fab_life_reset(game->store->life, state->width, state->height, &error), &error);
    fab_life_set_edges(game->store->life, state->edges);
    begin_anew(game);
}

void world_sow(const struct game *game)
{
    const uint32_t density = (uint32_t)game->state->density * FAB_LIFE_FULL_DENSITY / 100;
    const uint32_t seed = fab_random(&game->state->generator);
    struct fab_error error;
    succeeded(game, fab_life_seed(game->store->life, density, seed, &error), &error);
    begin_anew(game);
}

void world_sow_size(const struct game *game, const struct world_size *size)
{
    game->state->width = size->width;
    game->state->height = size->height;
    world_clear(game);
    world_sow(game);
    camera_show(game->state, (struct fab_rect){0, 0, size->width, size->height}, size->zoom);
}

static int32_t side_round(int32_t cells, int32_t usual)
{
    return fab_clamp(cells + 2 * PATTERN_MARGIN, usual, FAB_LIFE_MAX_SIDE);
}

bool world_open_pattern(const struct game *game, const struct fab_life_pattern *pattern,
                        struct fab_error *error)
{
    struct state *state = game->state;
    struct fab_life_bounds bounds = pattern->bounds;
    if (bounds.width == 0) {
        bounds.width = side_round(pattern->cells.width, world_sizes[FOREST_SIZE].width);
        bounds.height = side_round(pattern->cells.height, world_sizes[FOREST_SIZE].height);
    }
    struct fab_rect place;
    if (!fab_life_pattern_place(pattern, bounds.width, bounds.height, &place, error)) {
        return false;
    }
    state->width = bounds.width;
    state->height = bounds.height;
    state->edges = bounds.edges;
    state->rule_on_switches = false;
    world_set_rule(game, pattern->rule);
    world_clear(game);
    fab_life_stamp(game->store->life, &pattern->cells, place.x, place.y);
    count_cells(game);
    camera_show(state, place,
                fab_min(3, camera_zoom_to_fit(place.width, place.height,
                                              (struct fab_rect){0, 0, 560, 360})));
    return true;
}

bool world_reserve_origin(struct store *store, size_t size, struct fab_error *error)
{
    if (size > store->origin_capacity) {
        uint8_t *origin = realloc(store->origin, size);
        if (origin == NULL) {
            return fab_fail(error, "no memory for a copy of the world");
        }
        store->origin = origin;
        store->origin_capacity = size;
    }
    store->origin_size = size;
    return true;
}

/* The snapshot may be from before a change in the number of species. */
void world_restart(const struct game *game)
{
    struct store *store = game->store;
    const size_t plane_size = fab_life_snapshot_size(store->life) / fab_life_species(store->rule);
    struct fab_error error;
    if (store->origin_size != 0) {
        const struct fab_life_rule two_species = {.tree_birth = 1, .squirrel_need = 1};
        fab_life_set_rule(store->life,
                          store->origin_size == plane_size ? FAB_LIFE_CONWAY : two_species);
        succeeded(game, fab_life_restore(store->life, store->origin, store->origin_size, &error),
                  &error);
        fab_life_set_rule(store->life, store->rule);
    }
    count_cells(game);
    begin_anew(game);
}

int32_t world_frame_budget(const struct game *game)
{
    const int32_t cells =
        game->state->width * game->state->height * fab_life_species(game->store->rule);
    return fab_clamp(game->tuning->frame_budget * 1000000 / cells, 1, MOST_GENERATIONS_A_FRAME);
}

static void add_to_graph(struct state *state)
{
    if (state->graph_length == GRAPH_POINTS) {
        memmove(state->graph, state->graph + 1, --state->graph_length * sizeof state->graph[0]);
    }
    state->graph[state->graph_length++] = (struct sample){state->trees, state->squirrels};
}

void world_advance(const struct game *game, int32_t generations)
{
    struct store *store = game->store;
    struct fab_error error;
    if (generations == 0) {
        if (store->edited) {
            count_cells(game);
        }
        return;
    }
    if (store->origin_size == 0 &&
        succeeded(game, world_reserve_origin(store, fab_life_snapshot_size(store->life), &error),
                  &error)) {
        fab_life_snapshot(store->life, store->origin);
    }
    succeeded(game, fab_life_step(store->life, (uint32_t)generations, &error), &error);
    game->state->generation += generations;
    take_census(game);
    add_to_graph(game->state);
}
