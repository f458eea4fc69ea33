#include "lab.h"

#include "actions.h"
#include "world.h"

#include <string.h>

enum { DENSITY_STEP = 5, MOST_NEEDED = 4 };

const struct named_rule *lab_named_rule(const struct game *game)
{
    const struct rule_book *book = &game->assets->book;
    for (const struct named_rule *named = book->rules; named < book->rules + book->count; named++) {
        if (strcmp(named->rule, game->state->rule) == 0) {
            return named;
        }
    }
    return NULL;
}

bool lab_row_has_counts(const struct game *game, enum lab_row row)
{
    return (row == LAB_BIRTH || row == LAB_SURVIVE) && !game_has_squirrels(game);
}

static void change_rule(const struct game *game, enum lab_row row, int32_t step)
{
    const struct rule_book *book = &game->assets->book;
    const struct named_rule *named = lab_named_rule(game);
    struct fab_life_rule rule = game->store->rule;
    struct fab_error error;
    if (row == LAB_RULE) {
        const int32_t index = named != NULL ? (int32_t)(named - book->rules) + step : 0;
        fab_life_rule_parse(book->rules[fab_floor_mod(index, book->count)].rule, &rule, &error);
    } else if (game_has_squirrels(game)) {
        uint8_t *count = row == LAB_BIRTH ? &rule.tree_birth : &rule.squirrel_need;
        *count = (uint8_t)(fab_floor_mod(*count - 1 + step, MOST_NEEDED) + 1);
    } else {
        *(row == LAB_BIRTH ? &rule.birth : &rule.survive) ^=
            (uint16_t)(1U << game->state->lab_count);
        rule.birth &= (uint16_t)~1U;
    }
    game->state->rule_on_switches = false;
    world_set_rule(game, rule);
}

static void change_size(const struct game *game, int32_t step)
{
    int32_t index = FOREST_SIZE;
    for (int32_t i = 0; i < WORLD_SIZES; i++) {
        if (world_sizes[i].width == game->state->width &&
            world_sizes[i].height == game->state->height) {
            index = fab_floor_mod(i + step, WORLD_SIZES);
        }
    }
    world_sow_size(game, &world_sizes[index]);
}

static void change(const struct game *game, enum lab_row row, int32_t step)
{
    struct state *state = game->state;
    if (row <= LAB_SURVIVE) {
        change_rule(game, row, step);
    } else if (row == LAB_SPEED) {
        state->speed = fab_clamp(state->speed + step, 1, SPEEDS);
    } else if (row == LAB_SIZE) {
        change_size(game, step);
    } else if (row == LAB_EDGES) {
        state->edges = state->edges == FAB_LIFE_WRAP ? FAB_LIFE_DEAD : FAB_LIFE_WRAP;
        fab_life_set_edges(game->store->life, state->edges);
    } else {
        state->density = fab_clamp(state->density + step * DENSITY_STEP, 0, 100);
    }
    game_sound(game, row == LAB_SIZE ? SOUND_SOW : SOUND_PLANT);
}

static void press(const struct game *game, enum lab_row row)
{
    if (row == LAB_CLEAR) {
        world_clear(game);
        game->state->running = false;
        game->state->scene = SCENE_WORLD;
        game_notice(game, "An empty world: draw, then run it");
        game_sound(game, SOUND_ERASE);
    } else if (row == LAB_PATTERNS) {
        game->state->scene = SCENE_SHELF;
        game_sound(game, SOUND_RUN);
    } else {
        action_do(game, row == LAB_SOW ? ACTION_SOW : ACTION_RESTART);
    }
}

void lab_update(const struct game *game, const struct fab_input *input)
{
    struct state *state = game->state;
    const int32_t x = input->pointer_x;
    const int32_t y = input->pointer_y;
    const bool clicks = fab_pressed(input, FAB_CLICK);
    const bool pointed = fab_rect_holds(LAB_LIST, x, y);
    const int32_t down = game_repeated_axis(game, input, FAB_UP, FAB_DOWN);
    state->lab_row = fab_floor_mod(state->lab_row + down, LAB_ROWS);
    if (pointed && (clicks || input->pointer_moved)) {
        state->lab_row = (y - LAB_LIST.y) / LAB_ROW_HEIGHT;
        state->lab_count = fab_clamp((x - LAB_VALUE_X) * NEIGHBOUR_COUNTS / LAB_VALUE_WIDTH, 0, 8);
    }
    const enum lab_row row = (enum lab_row)state->lab_row;
    const bool confirms = fab_pressed(input, FAB_A) || (clicks && pointed);
    const int32_t across = game_repeated_axis(game, input, FAB_LEFT, FAB_RIGHT);
    if (down != 0) {
        game_sound(game, SOUND_TICK);
    } else if (fab_pressed(input, FAB_B) || fab_pressed(input, FAB_ALTCLICK) ||
               (clicks && !fab_rect_holds(LAB_BOX, x, y) && y < TOOLBAR_TOP)) {
        action_do(game, ACTION_LAB);
    } else if (row >= LAB_SOW) {
        if (confirms) {
            press(game, row);
        }
    } else if (confirms) {
        change(game, row,
               clicks && x >= LAB_VALUE_X && x < LAB_VALUE_X + LAB_VALUE_WIDTH / 2 ? -1 : 1);
    } else if (across != 0 && lab_row_has_counts(game, row)) {
        state->lab_count = fab_floor_mod(state->lab_count + across, NEIGHBOUR_COUNTS);
        game_sound(game, SOUND_TICK);
    } else if (across != 0) {
        change(game, row, across);
    }
}
