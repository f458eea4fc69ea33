/* Wick: a candle sets out to light the beacons that Old Drizzle rained on.
 *
 * rules/ turns input into state and view/ draws it. This file joins them to the console. */
#include "rules/flow.h"
#include "rules/records.h"
#include "view/view.h"

#include <fabricade/game.h>

static struct world world_of(const struct fab_play *play)
{
    return world_open(play->state, play->data, play->tuning);
}

static void start(struct fab_play *play, uint32_t seed)
{
    (void)seed; /* nothing is left to chance, so that best times compare */
    struct world world = world_of(play);
    flow_show_title(&world);
}

static void settle(struct fab_play *play)
{
    struct world world = world_of(play);
    flow_settle(&world);
}

static const struct fab_sound *music_of(const struct world *world)
{
    const enum scene scene = world->state->scene;
    if (scene == SCENE_CLEARED || scene == SCENE_GAME_OVER) {
        return NULL;
    }
    return boss_is_fighting(world) ? world->assets->boss_music : world->level->music;
}

/* The board's four keys are enough to play with. */
static const struct fab_alias aliases[] = {
    {FAB_KEY0, FAB_A}, {FAB_KEY0 + 1, FAB_B}, {FAB_KEY0 + 2, FAB_RIGHT}, {FAB_KEY3, FAB_LEFT}};

static void update(struct fab_play *play, const struct fab_input *input)
{
    struct world world = world_of(play);
    const struct fab_input controls = fab_with_aliases(input, aliases, FAB_COUNT(aliases));
    flow_update(&world, &controls);

    fab_play_sounds(play, world.assets->sounds, world.sounds);
    fab_play_music(play, music_of(&world));
    fab_show_score(play, (uint32_t)world.state->score);
    fab_show_gauge(play, world.state->lives);
    if (world.worth_saving) {
        fab_request_autosave(play);
    }
}

static void draw(const struct fab_play *play, struct fab_canvas *canvas)
{
    const struct world world = world_of(play);
    view_draw(&world, canvas);
}

static bool on_title(const struct fab_play *play)
{
    const struct state *state = play->state;
    return state->scene == SCENE_TITLE || state->scene == SCENE_CHOOSING;
}

int main(int argc, char **argv)
{
    static const struct fab_game game = {
        .name = "platformer",
        .title = "Wick",
        .summary = "Run, jump and relight eight beacons before the rain puts you out.",
        .state = &state_type,
        .tuning = &tuning_type,
        .load = assets_load,
        .check = assets_check,
        .start = start,
        .settle = settle,
        .update = update,
        .draw = draw,
        .on_title = on_title,
        .take_better_records = records_take_better,
    };
    return fab_main(&game, argc, argv);
}
