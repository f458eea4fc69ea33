#include "properties.h"

#include "camera.h"
#include "world.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static bool has_no_parts(const char *name, const char *rest, struct fab_error *error)
{
    return *rest == '\0' || fab_fail(error, "%s has no part '%s'", name, rest);
}

static json_t *get_rule(const struct fab_play *play, const char *rest, struct fab_error *error)
{
    return has_no_parts("rule", rest, error) ? json_string(game_to_read(play).state->rule) : NULL;
}

static bool set_rule(struct fab_play *play, const char *rest, const json_t *value,
                     struct fab_error *error)
{
    const struct game game = game_to_change(play);
    struct fab_life_rule rule;
    if (!json_is_string(value)) {
        return fab_fail(error, "a rule is text, such as B3/S23 or TS-3-2");
    }
    if (!has_no_parts("rule", rest, error) ||
        !fab_life_rule_parse(json_string_value(value), &rule, error)) {
        return false;
    }
    game.state->rule_on_switches = false;
    world_set_rule(&game, rule);
    return true;
}

static json_t *get_preset(const struct fab_play *play, const char *rest, struct fab_error *error)
{
    const struct state *state = play->state;
    if (!has_no_parts("preset", rest, error)) {
        return NULL;
    }
    for (const struct world_size *size = world_sizes; size < world_sizes + WORLD_SIZES; size++) {
        if (size->width == state->width && size->height == state->height) {
            return json_string(size->name);
        }
    }
    return json_null();
}

static bool set_preset(struct fab_play *play, const char *rest, const json_t *value,
                       struct fab_error *error)
{
    const struct game game = game_to_change(play);
    const char *wanted = json_is_string(value) ? json_string_value(value) : "";
    char names[128] = "";
    if (!has_no_parts("preset", rest, error)) {
        return false;
    }
    for (const struct world_size *size = world_sizes; size < world_sizes + WORLD_SIZES; size++) {
        char sides[32];
        snprintf(sides, sizeof sides, "%dx%d", size->width, size->height);
        if (strcmp(wanted, size->name) == 0 || strcmp(wanted, sides) == 0) {
            world_sow_size(&game, size);
            return true;
        }
        snprintf(names + strlen(names), sizeof names - strlen(names), " %s", size->name);
    }
    return fab_fail(error, "the presets are:%s", names);
}

static bool find_cell(const struct state *state, const char *rest, struct point *cell,
                      struct fab_error *error)
{
    char *end;
    const long x = strtol(rest, &end, 10);
    const bool two_parts = end != rest && end[0] == '.' && end[1] != '\0';
    const long y = two_parts ? strtol(end + 1, &end, 10) : -1;
    *cell = (struct point){(int32_t)x, (int32_t)y};
    return (*end == '\0' && x >= 0 && y >= 0 && x < state->width && y < state->height) ||
           fab_fail(error, "a cell is cell.X.Y, from cell.0.0 to cell.%d.%d", state->width - 1,
                    state->height - 1);
}

static json_t *get_cell(const struct fab_play *play, const char *rest, struct fab_error *error)
{
    struct point cell;
    return find_cell(play->state, rest, &cell, error)
               ? json_integer(fab_life_get(game_to_read(play).store->life, cell.x, cell.y))
               : NULL;
}

static bool set_cell(struct fab_play *play, const char *rest, const json_t *value,
                     struct fab_error *error)
{
    const struct game game = game_to_change(play);
    const int32_t most = game_has_squirrels(&game) ? FAB_LIFE_TREE | FAB_LIFE_SQUIRREL : 1;
    struct point cell;
    if (!find_cell(game.state, rest, &cell, error)) {
        return false;
    }
    if (!json_is_integer(value) || json_integer_value(value) < 0 ||
        json_integer_value(value) > most) {
        return fab_fail(error, "under %s a cell is 0 to %d", game.state->rule, most);
    }
    fab_life_set(game.store->life, cell.x, cell.y, (uint32_t)json_integer_value(value));
    return true;
}

const struct fab_property properties[] = {
    {"rule", get_rule, set_rule},
    {"preset", get_preset, set_preset},
    {"cell", get_cell, set_cell},
    {0},
};
