/* Skerry: fly a puffin between pillars of ice, or watch eight of them learn to. */
#include "assets.h"
#include "scenes.h"
#include "school.h"
#include "view/view.h"

static bool on_title(const struct fab_play *play)
{
    return ((const struct state *)play->state)->scene == SCENE_TITLE;
}

/* So that a best score which has been stored outlasts a rewind. */
static void take_better_records(void *mine, const void *other)
{
    struct state *state = mine;
    state->best = fab_max(state->best, ((const struct state *)other)->best);
}

int main(int argc, char **argv)
{
    static const struct fab_option options[] = {
        [OPTION_TABLE] = {"table", "FILE",
                          "A trained bird to race, and for the learners to start from"},
        {0},
    };
    static const struct fab_game game = {
        .name = "flappy",
        .title = "Skerry",
        .summary = "Flap a puffin through the ice, then watch eight of them learn to beat you.",
        .state = &state_type,
        .tuning = &tuning_type,
        .buffers = school_buffers,
        .options = options,
        .load = assets_load,
        .open = school_open,
        .close = school_close,
        .start = scenes_start,
        .settle = scenes_settle,
        .update = scenes_update,
        .draw = view_draw,
        .on_title = on_title,
        .take_better_records = take_better_records,
    };
    return fab_main(&game, argc, argv);
}
