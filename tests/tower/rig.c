#include "rig.h"

struct fab_session session;
struct state *state;
const struct content *content;

void rig_title(void)
{
    struct fab_error error;
    struct fab_assets assets;
    ck_assert_msg(fab_assets_load(&assets, &tower_game, DATA, session.assets.loader, &error), "%s",
                  error.message);
    fab_session_close(&session);
    ck_assert_msg(
        fab_session_open(&session, &tower_game, assets, &(struct fab_setup){0}, 0, &error), "%s",
        error.message);
    state = session.play.state;
    content = assets.data;
}

void rig_begin(void)
{
    rig_title();
    while (state->scene != SCENE_WALKING) {
        tap(FAB_A);
    }
}

void set(const char *path, const char *value)
{
    struct fab_error error;
    ck_assert_msg(fab_session_set(&session, path, value, &error), "%s", error.message);
}

void tap(enum fab_control control)
{
    struct fab_input input = {.pressed = UINT64_C(1) << control, .pointer_x = -1, .pointer_y = -1};
    do {
        fab_session_update(&session, &input);
        input.pressed = 0;
    } while (state->motion.left > 0);
}
