#include "spawning.h"

#include "creatures.h"

#include <stdlib.h>
#include <string.h>

/* In blocks from the player. */
enum { SIGHT_X = 22, RANGE_X = 36, RANGE_Y = 22, FORGOTTEN = 64, LAMP_RANGE = 7 };
enum { ATTEMPTS = 6, LAMP_LIGHT = 10, DAWN_FRAMES = 128 };

static bool sees_the_sky(const struct world *world, int32_t x, int32_t y)
{
    return world_cell(world, x, y).wall == 0 || world_roof(world, x) > y;
}

static bool is_dark(const struct game *game, int32_t x, int32_t y)
{
    if (!game_is_night(game) && sees_the_sky(game->world, x, y)) {
        return false;
    }
    for (int32_t column = x - LAMP_RANGE; column <= x + LAMP_RANGE; column++) {
        for (int32_t row = y - LAMP_RANGE; row <= y + LAMP_RANGE; row++) {
            const struct item *block = world_block(game->world, column, row);
            if (block->light >= LAMP_LIGHT && block->burns == 0) {
                return false;
            }
        }
    }
    return true;
}

static bool is_at_home(const struct game *game, const struct species *species, int32_t x, int32_t y)
{
    if (y < species->from_row || y > species->to_row ||
        world_block(game->world, x, y)->shape != SHAPE_OPEN) {
        return false;
    }
    if (species->hostile || species->nocturnal) {
        return is_dark(game, x, y);
    }
    return !game_is_night(game) && sees_the_sky(game->world, x, y);
}

/* Try for a creature on the first floor below a cell. */
static bool spawn(struct game *game, int32_t id, int32_t x, int32_t y, int32_t lowest)
{
    const struct species *species = &game->content->species[id];
    while (y < lowest && world_block(game->world, x, y + 1)->shape != SHAPE_SOLID) {
        y++;
    }
    const int32_t hover = species->gait == GAIT_FLY ? BLOCK : 0;
    struct creature creature = {
        .body = {.x = x * BLOCK * FAB_ONE,
                 .y = ((y + 1) * BLOCK - species->height - hover) * FAB_ONE,
                 .width = species->width,
                 .height = species->height},
        .health = species->health,
        .id = (uint8_t)id,
        .age = (uint16_t)game_random(game, 0, 255),
    };
    memcpy(creature.kind, species->name, NAME_SIZE);
    const struct passage passage = {.world = game->world};
    const struct fab_terrain terrain = world_terrain(&passage);
    if (y >= lowest || game->state->creature_count == MAX_CREATURES ||
        fab_body_in_wall(&creature.body, &terrain) || !is_at_home(game, species, x, y)) {
        return false;
    }
    game->state->creatures[game->state->creature_count++] = creature;
    return true;
}

static bool is_under_cap(const struct game *game, bool hostile)
{
    int32_t count = 0;
    for (int32_t i = 0; i < game->state->creature_count; i++) {
        count += game->content->species[game->state->creatures[i].id].hostile == hostile;
    }
    return count < (hostile ? game->tuning->hostile_cap : game->tuning->passive_cap);
}

static bool try_spawning(struct game *game)
{
    if (game->content->species_count == 0) {
        return false;
    }
    const struct cover at = cover_of(&game->state->player.body);
    const int32_t id = game_random(game, 0, game->content->species_count - 1);
    const bool hostile = game->content->species[id].hostile;
    const int32_t side = game_random(game, 0, 1) * 2 - 1;
    const int32_t x = at.left + side * game_random(game, SIGHT_X, RANGE_X);
    const int32_t y = at.top + game_random(game, -RANGE_Y, RANGE_Y);
    return !(hostile && game_is_creative(game)) && is_under_cap(game, hostile) &&
           spawn(game, id, x, y, at.top + RANGE_Y);
}

void spawning_begin(struct game *game)
{
    const struct cover at = cover_of(&game->state->player.body);
    for (int32_t id = 0; id < game->content->species_count; id++) {
        for (int32_t side = -1; side <= 1 && !game->content->species[id].hostile; side += 2) {
            if (is_under_cap(game, false)) {
                spawn(game, id, at.left + side * game_random(game, 8, RANGE_X), 0, ROWS - 1);
            }
        }
    }
}

static bool should_go(struct game *game, const struct creature *creature)
{
    const struct species *species = &game->content->species[creature->id];
    const struct cover player = cover_of(&game->state->player.body);
    const struct cover at = cover_of(&creature->body);
    if (abs(at.left - player.left) > FORGOTTEN || abs(at.top - player.top) > FORGOTTEN / 2) {
        return true;
    }
    if ((species->hostile || species->nocturnal) && !game_is_night(game) &&
        sees_the_sky(game->world, at.left, at.top)) {
        game_burst(game, &creature->body, species->colour, 12);
        return true;
    }
    return false;
}

void spawning_update(struct game *game)
{
    struct state *state = game->state;
    for (int32_t i = state->creature_count - 1; i >= 0; i--) {
        if (state->creatures[i].age % DAWN_FRAMES == DAWN_FRAMES - 1 &&
            should_go(game, &state->creatures[i])) {
            creatures_remove(state, i);
        }
    }
    if (state->frame % (uint32_t)game->tuning->spawn_frames == 0) {
        for (int32_t attempt = 0; attempt < ATTEMPTS && !try_spawning(game);) {
            attempt++;
        }
    }
}
