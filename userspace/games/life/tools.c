#include "tools.h"

#include "actions.h"
#include "camera.h"
#include "shelf.h"

#include <stdlib.h>

enum { ERASER_PIXELS = 16, LARGEST_ERASER = 64, SQUIRREL_PIXELS = 4, SLOW_FRAMES = 8 };

static int32_t brush_side(const struct game *game, enum tool tool)
{
    const int32_t pixels = tool == TOOL_ERASER     ? ERASER_PIXELS
                           : tool == TOOL_SQUIRREL ? SQUIRREL_PIXELS
                                                   : 1;
    return fab_clamp(zoomed(pixels, -game->state->camera.zoom), 1,
                     tool == TOOL_TREE ? 1 : LARGEST_ERASER);
}

struct fab_rect tool_reach(const struct game *game, enum tool tool)
{
    const struct cursor *cursor = &game->state->cursor;
    const struct point cell = camera_to_cell(&game->state->camera, cursor->x, cursor->y);
    const struct fab_life_grid *stamp = &game->store->stamp.turned;
    const int32_t width = tool == TOOL_STAMP ? stamp->width : brush_side(game, tool);
    const int32_t height = tool == TOOL_STAMP ? stamp->height : width;
    return (struct fab_rect){cell.x - width / 2, cell.y - height / 2, width, height};
}

bool tool_is_over_world(const struct game *game)
{
    return game->state->cursor.y >= TOP_BAR && game->state->cursor.y < TOOLBAR_TOP;
}

void tools_follow_pointer(const struct game *game, const struct fab_input *input)
{
    struct state *state = game->state;
    struct cursor *cursor = &state->cursor;
    const bool clicks = fab_pressed(input, FAB_CLICK) || fab_pressed(input, FAB_ALTCLICK);
    if ((input->pointer_moved || clicks) && input->pointer_x >= 0) {
        const int32_t x = fab_clamp(input->pointer_x, 0, FAB_SCREEN_WIDTH - 1);
        const int32_t y = fab_clamp(input->pointer_y, 0, FAB_SCREEN_HEIGHT - 1);
        cursor->stroking &= cursor->is_mouse;
        if (cursor->stroking && state->tool == TOOL_HAND && fab_held(input, FAB_CLICK)) {
            camera_pan(state, cursor->x - x, cursor->y - y);
        }
        cursor->x = x;
        cursor->y = y;
        cursor->is_mouse = true;
    }
}

/* Whether any cell changed. */
static bool dab(const struct game *game, enum tool tool, int32_t left, int32_t top, int32_t side)
{
    struct fab_life *life = game->store->life;
    bool changed = false;
    for (int32_t y = fab_max(top, 0); y < fab_min(top + side, game->state->height); y++) {
        for (int32_t x = fab_max(left, 0); x < fab_min(left + side, game->state->width); x++) {
            const uint32_t before = fab_life_get(life, x, y);
            const uint32_t after = tool == TOOL_ERASER ? 0
                                   : tool == TOOL_TREE ? before | FAB_LIFE_TREE
                                                       : before | FAB_LIFE_SQUIRREL;
            if (after != before) {
                fab_life_set(life, x, y, after);
                changed = true;
            }
        }
    }
    return changed;
}

/* From where the tool last was, so that a quick stroke has no gaps. */
static void stroke(const struct game *game, enum tool tool, bool begins)
{
    struct cursor *cursor = &game->state->cursor;
    const struct fab_rect reach = tool_reach(game, tool);
    const int32_t dx = begins ? 0 : cursor->cell_x - reach.x;
    const int32_t dy = begins ? 0 : cursor->cell_y - reach.y;
    const int32_t steps = fab_max(abs(dx), abs(dy)) / (reach.width / 2 + 1) + (reach.width > 1);
    bool changed = dab(game, tool, reach.x, reach.y, reach.width);
    for (int32_t i = 1; i < steps; i++) {
        changed |= dab(game, tool, reach.x + (int32_t)((int64_t)dx * i / steps),
                       reach.y + (int32_t)((int64_t)dy * i / steps), reach.width);
    }
    cursor->cell_x = reach.x;
    cursor->cell_y = reach.y;
    game->store->edited |= changed;
    if (changed && (begins || cursor->quiet_frames == 0)) {
        game_sound(game, tool == TOOL_ERASER ? SOUND_ERASE
                         : tool == TOOL_TREE ? SOUND_PLANT
                                             : SOUND_SQUIRREL);
        cursor->quiet_frames = STROKE_QUIET_FRAMES;
    }
}

static void use_stamp(const struct game *game, bool turns)
{
    if (turns) {
        game->state->stamp_turns = (game->state->stamp_turns + 1) % 4;
        shelf_settle(game);
        game_sound(game, SOUND_TICK);
    } else if (game->store->stamp.turned.width != 0) {
        const struct fab_rect reach = tool_reach(game, TOOL_STAMP);
        fab_life_stamp(game->store->life, &game->store->stamp.turned, reach.x, reach.y);
        game->store->edited = true;
        game_sound(game, SOUND_STAMP);
    }
}

static void use_tool(const struct game *game, const struct fab_input *input)
{
    struct state *state = game->state;
    struct cursor *cursor = &state->cursor;
    const uint64_t first = 1U << FAB_A | UINT64_C(1) << FAB_CLICK;
    const uint64_t second = 1U << FAB_B | UINT64_C(1) << FAB_ALTCLICK;
    const uint64_t held = input->held | input->pressed;
    const bool begins = (input->pressed & (first | second)) != 0 && tool_is_over_world(game);
    cursor->stroking = (cursor->stroking || begins) && (held & (first | second)) != 0;
    fab_count_down(&cursor->quiet_frames);
    if (state->tool == TOOL_STAMP) {
        if (begins) {
            use_stamp(game, (input->pressed & second) != 0);
        }
    } else if (cursor->stroking && ((held & second) != 0 || state->tool != TOOL_HAND)) {
        stroke(game, (held & second) != 0 ? TOOL_ERASER : state->tool, begins);
    }
}

/* Close up, a tap moves one cell. Further out it starts slowly, so that a cell can be aimed at. */
static void pan(const struct game *game, const struct fab_input *input)
{
    struct state *state = game->state;
    const int32_t x = fab_axis(input, FAB_LEFT, FAB_RIGHT);
    const int32_t y = fab_axis(input, FAB_UP, FAB_DOWN);
    if (x == 0 && y == 0) {
        return;
    }
    const int32_t frames = state->repeat_frames;
    const int32_t pixels = frames == 0 ? zoomed(1, fab_max(state->camera.zoom, 0))
                           : frames < SLOW_FRAMES
                               ? 0
                               : fab_min(frames - SLOW_FRAMES + 2, game->tuning->pan_speed);
    camera_pan(state, x * pixels, y * pixels);
    if (!fab_held(input, FAB_CLICK) && !fab_held(input, FAB_ALTCLICK) && state->cursor.is_mouse) {
        state->cursor = (struct cursor){.x = MIDDLE_X, .y = MIDDLE_Y};
    }
}

void tools_update(const struct game *game, const struct fab_input *input)
{
    struct state *state = game->state;
    const int32_t steps =
        fab_pressed_axis(input, FAB_WHEELDOWN, FAB_WHEELUP) + fab_pressed_axis(input, FAB_L, FAB_R);
    if (steps != 0 && camera_zoom(state, steps, state->cursor.x, state->cursor.y)) {
        game_sound(game, SOUND_TICK);
    }
    pan(game, input);
    if (fab_pressed(input, FAB_X)) {
        /* The hand is for a mouse, and the shelf opens from the toolbar or the lab. */
        state->tool = state->tool >= TOOL_STAMP ? TOOL_TREE : state->tool + 1;
        state->tool += state->tool == TOOL_SQUIRREL && !game_has_squirrels(game);
        game_sound(game, SOUND_TICK);
    }
    use_tool(game, input);
}
