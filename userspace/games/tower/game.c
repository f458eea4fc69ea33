#include "game.h"

#include "rules/flow.h"
#include "view/view.h"

#include <stdlib.h>
#include <string.h>

struct store {
    struct journal journal;
    struct garden garden;
};

static struct journal *journal_of(const struct fab_play *play)
{
    return &((struct store *)play->store)->journal;
}

struct world tower_world(const struct fab_play *play)
{
    return world_open(play->state, play->data, play->tuning, journal_of(play));
}

static void *open_store(const struct fab_setup *setup, struct fab_error *error)
{
    struct store *store = calloc(1, sizeof *store);
    if (store == NULL || !journal_open(&store->journal)) {
        fab_fail_errno(error, "tower");
        free(store);
        return NULL;
    }
    store->garden.backend = setup->backend;
    return store;
}

static void close_store(void *opened)
{
    struct store *store = opened;
    journal_close(&store->journal);
    garden_release(&store->garden);
    free(store);
}

static void start(struct fab_play *play, uint32_t seed)
{
    (void)seed; /* the Count has abolished chance */
    struct world world = tower_world(play);
    flow_start(&world);
}

static void settle(struct fab_play *play)
{
    struct world world = tower_world(play);
    flow_settle(&world);
}

static const struct fab_sound *music_of(const struct world *world)
{
    switch (world->state->scene) {
    case SCENE_TITLE:
        return world->content->title_music;
    case SCENE_ENDING:
        return world->content->ending_music;
    case SCENE_GAME_OVER:
        return NULL;
    default:
        return world->floor->music;
    }
}

static void update(struct fab_play *play, const struct fab_input *input)
{
    struct store *store = play->store;
    struct world world = tower_world(play);
    struct fab_error error;
    if (!flow_update(&world, input, &store->garden, &error) ||
        (store->journal.exhausted && !fab_fail(&error, "no memory is left for the undo log"))) {
        fab_abandon(play, &error);
    }
    fab_play_sounds(play, world.content->sounds, world.sounds);
    fab_play_music(play, music_of(&world));
    fab_show_score(play, (uint32_t)world.player->stats[STAT_HEALTH]);
    fab_show_gauge(play, world.player->stats[STAT_ENERGY] / SEGMENT_ENERGY);
    if (world.worth_saving) {
        fab_request_autosave(play);
    }
}

static void draw(const struct fab_play *play, struct fab_canvas *canvas)
{
    const struct world world = tower_world(play);
    view_draw(&world, canvas);
}

static bool on_title(const struct fab_play *play)
{
    return ((const struct state *)play->state)->scene == SCENE_TITLE;
}

static const char *translate(const struct fab_play *play, const char *english)
{
    const struct state *state = play->state;
    const struct content *content = play->data;
    return state->language == LANGUAGE_CHINESE
               ? json_string_value(json_object_get(content->console_in_chinese, english))
               : NULL;
}

static size_t undo_size(const struct fab_play *play)
{
    return journal_of(play)->size;
}

static void undo_read(const struct fab_play *play, uint8_t *bytes)
{
    memcpy(bytes, journal_of(play)->bytes, undo_size(play));
}

static bool undo_write(struct fab_play *play, const uint8_t *bytes, size_t size,
                       struct fab_error *error)
{
    return journal_restore(journal_of(play), bytes, size, error);
}

static const struct fab_buffer buffers[] = {{"undo", undo_size, undo_read, undo_write}, {0}};

const struct fab_game tower_game = {
    .name = "tower",
    .title = "Tallyspire",
    .summary = "Climb twenty floors where every fight is a sum, and set Princess Penny free.",
    .state = &state_type,
    .tuning = &tuning_type,
    .buffers = buffers,
    .load = content_load,
    .check = content_check,
    .open = open_store,
    .close = close_store,
    .start = start,
    .settle = settle,
    .update = update,
    .draw = draw,
    .on_title = on_title,
    .translate = translate,
};
