/* Life: a forest of trees and squirrels, and any other rule, on the Life core.
 *
 * flow.c turns input into state and view/ draws it. This file joins them to the console. */
#include "buffers.h"
#include "flow.h"
#include "properties.h"
#include "shelf.h"
#include "view/view.h"

#include <stdlib.h>

static void close_store(void *opened)
{
    struct store *store = opened;
    shelf_close(store);
    fab_life_pattern_release(&store->opening);
    fab_life_close(store->life);
    free(store->origin);
    free(store);
}

static bool load_opening(struct store *store, const char *path, struct fab_error *error)
{
    const struct fab_life_bounds *bounds = &store->opening.bounds;
    struct fab_rect place;
    store->has_opening = true;
    return fab_life_pattern_load(&store->opening, path, NULL, error) &&
           (bounds->width == 0 ||
            fab_life_pattern_place(&store->opening, bounds->width, bounds->height, &place, error) ||
            fab_fail(error, "%s: %s", path, error->message));
}

static void *open_store(const struct fab_setup *setup, struct fab_error *error)
{
    struct store *store = calloc(1, sizeof *store);
    if (store == NULL) {
        fab_fail_errno(error, "life");
        return NULL;
    }
    const char *pattern = setup->options != NULL ? setup->options[0] : NULL;
    store->rule = FAB_LIFE_CONWAY;
    store->life = fab_life_open(setup->backend, error);
    if (store->life == NULL || !shelf_open(store, error) ||
        (pattern != NULL && !load_opening(store, pattern, error))) {
        close_store(store);
        return NULL;
    }
    return store;
}

static void start(struct fab_play *play, uint32_t seed)
{
    const struct game game = game_to_change(play);
    flow_start(&game, seed);
}

static void settle(struct fab_play *play)
{
    const struct game game = game_to_change(play);
    flow_settle(&game);
}

static void update(struct fab_play *play, const struct fab_input *input)
{
    const struct game game = game_to_change(play);
    flow_update(&game, input);
}

static void draw(const struct fab_play *play, struct fab_canvas *canvas)
{
    const struct game game = game_to_read(play);
    view_draw(&game, canvas);
}

static bool on_title(const struct fab_play *play)
{
    return game_to_read(play).state->scene == SCENE_TITLE;
}

int main(int argc, char **argv)
{
    static const struct fab_option options[] = {
        {"pattern", "FILE", "Open on this pattern, under its own rule"},
        {0},
    };
    static const struct fab_game game = {
        .name = "life",
        .title = "Life",
        .summary = "Grow a forest of trees and squirrels, and change its laws as it runs.",
        .state = &state_type,
        .tuning = &tuning_type,
        .buffers = world_buffers,
        .properties = properties,
        .options = options,
        .load = assets_load,
        .open = open_store,
        .close = close_store,
        .start = start,
        .settle = settle,
        .update = update,
        .draw = draw,
        .on_title = on_title,
    };
    return fab_main(&game, argc, argv);
}
