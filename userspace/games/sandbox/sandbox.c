/* Joins the rules and the view to the console. */
#include "sandbox.h"

#include "properties.h"
#include "rules/flow.h"
#include "view/view.h"

#include <stdlib.h>
#include <string.h>

enum { CAVE_MUSIC_DEPTH = 16 };

/* There is room for the largest world, of which only the pages in use take memory. */
static void *open_world(const struct fab_setup *setup, struct fab_error *error)
{
    (void)setup;
    struct world *world = calloc(1, sizeof *world);
    if (world == NULL) {
        fab_fail_errno(error, "the world");
    }
    return world;
}

static size_t measure_world(const struct fab_play *play)
{
    return world_size(play->store);
}

static void read_world(const struct fab_play *play, uint8_t *bytes)
{
    const struct world *world = play->store;
    memcpy(bytes, &world->image, world_size(world));
}

static bool write_world(struct fab_play *play, const uint8_t *bytes, size_t size,
                        struct fab_error *error)
{
    const struct game game = game_of(play);
    if (!world_restore(game.world, bytes, size, error)) {
        return false;
    }
    game.world->made_from = game.state->seed;
    world_bind(game.world, game.content);
    return true;
}

static void start(struct fab_play *play, uint32_t seed)
{
    struct game game = game_of(play);
    flow_start(&game, seed);
}

static void settle(struct fab_play *play)
{
    struct game game = game_of(play);
    flow_settle(&game);
}

static enum music music_of(const struct game *game)
{
    const int32_t depth =
        block_at(game->state->player.body.y) - game->content->generator.ground_row;
    return depth > CAVE_MUSIC_DEPTH ? MUSIC_CAVE : game_is_night(game) ? MUSIC_NIGHT : MUSIC_DAY;
}

static void update(struct fab_play *play, const struct fab_input *input)
{
    struct game game = game_of(play);
    flow_update(&game, input);
    fab_play_sounds(play, game.content->sounds, game.sounds);
    fab_play_sound(play, game.voice);
    fab_play_music(play, game.content->music[music_of(&game)]);
    fab_show_score(play, (uint32_t)game.state->dug);
    fab_show_gauge(play, (game.state->player.health * 8 + 9) / MAX_HEALTH);
    if (game.worth_saving) {
        fab_request_autosave(play);
    }
}

static void draw(const struct fab_play *play, struct fab_canvas *canvas)
{
    const struct game game = game_of(play);
    view_draw(&game, canvas);
}

static bool on_title(const struct fab_play *play)
{
    return game_of(play).state->scene == SCENE_TITLE;
}

static struct fab_rect picture_extent(const struct fab_play *play)
{
    return (struct fab_rect){0, 0, world_columns(play->store) * BLOCK, ROWS * BLOCK};
}

static void draw_picture(const struct fab_play *play, struct fab_canvas *canvas, int32_t x,
                         int32_t y)
{
    const struct game game = game_of(play);
    view_draw_map(&game, canvas, x, y);
}

const struct fab_game sandbox_game = {
    .name = "sandbox",
    .title = "Underglow",
    .summary = "Dig, build and fight your way down to the starstone, in a world from a seed.",
    .state = &state_type,
    .tuning = &tuning_type,
    .buffers = (const struct fab_buffer[]){{"world", measure_world, read_world, write_world}, {0}},
    .properties = sandbox_properties,
    .picture = &(const struct fab_world_picture){picture_extent, draw_picture},
    .load = content_load,
    .open = open_world,
    .close = free,
    .start = start,
    .settle = settle,
    .update = update,
    .draw = draw,
    .on_title = on_title,
};
