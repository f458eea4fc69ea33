#include "actions.h"

#include "camera.h"
#include "world.h"

struct fab_rect action_button(enum action action)
{
    static const int16_t lefts[ACTIONS] = {8,   40,  80,  178, 224, 256, 288,
                                           320, 352, 398, 430, 476, 508, 554};
    return (struct fab_rect){lefts[action], TOOLBAR_TOP + 4, action == ACTION_LAB ? 78 : 30, 28};
}

enum action action_pointed_at(const struct cursor *cursor)
{
    enum action action = ACTION_RUN;
    while (action < ACTIONS &&
           !(cursor->is_mouse && fab_rect_holds(action_button(action), cursor->x, cursor->y))) {
        action++;
    }
    return action;
}

bool action_is_possible(const struct game *game, enum action action)
{
    return action != ACTION_TOOL + TOOL_SQUIRREL || game_has_squirrels(game);
}

void action_set_speed(const struct game *game, int32_t speed)
{
    game->state->speed = fab_clamp(speed, 1, SPEEDS);
    game_sound(game, SOUND_TICK);
}

static void take_tool(const struct game *game, enum tool tool)
{
    game->state->tool = tool;
    game->state->scene = tool == TOOL_STAMP ? SCENE_SHELF : SCENE_WORLD;
    game_sound(game, SOUND_TICK);
}

void action_do(const struct game *game, enum action action)
{
    struct state *state = game->state;
    switch (action) {
    case ACTION_RUN:
        state->running = !state->running;
        game_sound(game, state->running ? SOUND_RUN : SOUND_STOP);
        break;
    case ACTION_STEP:
        state->running = false;
        world_advance(game, 1);
        game_sound(game, SOUND_TICK);
        break;
    case ACTION_SLOWER:
    case ACTION_FASTER:
        action_set_speed(game, state->speed + (action == ACTION_FASTER ? 1 : -1));
        break;
    case ACTION_ZOOM_OUT:
    case ACTION_ZOOM_IN:
        if (camera_zoom(state, action == ACTION_ZOOM_IN ? 1 : -1, MIDDLE_X, MIDDLE_Y)) {
            game_sound(game, SOUND_TICK);
        }
        break;
    case ACTION_RESTART:
        world_restart(game);
        game_notice(game, "Back to generation 0");
        game_sound(game, SOUND_SOW);
        break;
    case ACTION_SOW:
        world_sow(game);
        game_notice(game, "A new random world");
        game_sound(game, SOUND_SOW);
        break;
    case ACTION_LAB:
        state->scene = state->scene == SCENE_LAB ? SCENE_WORLD : SCENE_LAB;
        game_sound(game, state->scene == SCENE_LAB ? SOUND_RUN : SOUND_STOP);
        break;
    default:
        if (action < ACTIONS && action_is_possible(game, action)) {
            take_tool(game, (enum tool)(action - ACTION_TOOL));
        }
    }
}
