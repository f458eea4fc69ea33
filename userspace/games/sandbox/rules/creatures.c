#include "creatures.h"

#include "drops.h"
#include "motion.h"
#include "player.h"

#include <stdlib.h>

enum {
    GRIP = FAB_ONE / 10,
    WING_GRIP = FAB_ONE / 24,
    LEAP = FAB_ONE * 9 / 4,
    FRIGHT_FRAMES = 200,
    RETREAT_FRAMES = 45,
    EARSHOT = 120 * FAB_ONE,
};

/** What a creature means to do in this frame. */
struct urge {
    int32_t direction;
    fab_fixed speed;
    fab_fixed rise; /* how far below it wants to be, for one that flies */
    bool keen;      /* chasing or fleeing */
};

static const struct species *species_of(const struct game *game, const struct creature *creature)
{
    return &game->content->species[creature->id];
}

void creatures_remove(struct state *state, int32_t index)
{
    state->creatures[index] = state->creatures[--state->creature_count];
    state->creatures[state->creature_count] = (struct creature){0};
}

static struct urge decide(struct game *game, struct creature *creature)
{
    const struct species *species = species_of(game, creature);
    const struct player *player = &game->state->player;
    const fab_fixed dx = fab_body_centre_x(&player->body) - fab_body_centre_x(&creature->body);
    const fab_fixed dy = fab_body_centre_y(&player->body) - fab_body_centre_y(&creature->body);
    const int32_t towards = dx < 0 ? -1 : 1;
    if (creature->timer == 0) {
        creature->timer = (uint16_t)game_random(game, 50, 200);
        creature->heading = (int8_t)game_random(game, -1, 1);
        if (abs(dx) + abs(dy) < EARSHOT && game_random(game, 0, 5) == 0) {
            game->voice = species->sound;
        }
    }
    creature->timer--;
    if (creature->fright > 0) {
        creature->fright--;
        return (struct urge){-towards, species->speed * (species->hostile ? 1 : 3), -FAB_ONE, true};
    }
    const fab_fixed sight = game->tuning->sight * BLOCK * FAB_ONE;
    if (species->hostile && !game_is_creative(game) && player->health > 0 && abs(dx) < sight &&
        abs(dy) < sight) {
        return (struct urge){abs(dx) > FAB_ONE ? towards : 0, species->speed, dy, true};
    }
    return (struct urge){creature->heading, species->speed / (species->hostile ? 2 : 1), 0, false};
}

static void walk(struct game *game, struct creature *creature, struct urge urge)
{
    struct fab_body *body = &creature->body;
    const struct passage passage = {.world = game->world};
    if (motion_fall(game, body)) {
        body->vy = fab_max(body->vy - game->tuning->gravity, -FAB_ONE);
    }
    body->vx = fab_approach(body->vx, urge.direction * urge.speed, GRIP);
    if (motion_walk(&passage, body) & (FAB_SIDE_LEFT | FAB_SIDE_RIGHT)) {
        if (!urge.keen) {
            creature->heading = (int8_t)-creature->heading;
        } else if (body->grounded) {
            body->vy = -LEAP;
        }
    }
}

static void hop(struct game *game, struct creature *creature, struct urge urge)
{
    struct fab_body *body = &creature->body;
    const bool ready = creature->age % (urge.keen ? 32 : 64) == 0 && urge.direction != 0;
    if (body->grounded && ready) {
        body->vy = urge.keen ? -LEAP : -LEAP * 2 / 3;
        body->grounded = false;
    }
    urge.speed = body->grounded ? 0 : urge.speed;
    urge.keen = false;
    walk(game, creature, urge);
}

static void fly(struct game *game, struct creature *creature, struct urge urge)
{
    struct fab_body *body = &creature->body;
    const struct passage passage = {.world = game->world, .drops_through = true};
    const struct fab_terrain terrain = world_terrain(&passage);
    const fab_fixed flutter = fab_sine(creature->age * 1024) / 512;
    body->vx = fab_approach(body->vx, urge.direction * urge.speed, WING_GRIP);
    body->vy =
        fab_approach(body->vy, fab_clamp(urge.rise, -urge.speed, urge.speed) + flutter, WING_GRIP);
    if (fab_body_step(body, &terrain) & (FAB_SIDE_LEFT | FAB_SIDE_RIGHT)) {
        body->vy = -FAB_ONE * 3 / 4;
        creature->heading = (int8_t)-creature->heading;
    }
}

static void bite(struct game *game, struct creature *creature)
{
    const struct species *species = species_of(game, creature);
    const struct fab_body *prey = &game->state->player.body;
    if (species->hostile && creature->flinch == 0 && fab_bodies_overlap(&creature->body, prey)) {
        player_hurt(game, species->damage,
                    fab_body_centre_x(prey) < fab_body_centre_x(&creature->body) ? -1 : 1);
        creature->fright = species->gait == GAIT_FLY ? RETREAT_FRAMES : 0;
    }
}

void creatures_update(struct game *game)
{
    static void (*const gaits[])(struct game *, struct creature *, struct urge) = {
        [GAIT_WALK] = walk, [GAIT_HOP] = hop, [GAIT_FLY] = fly};
    for (int32_t i = 0; i < game->state->creature_count; i++) {
        struct creature *creature = &game->state->creatures[i];
        struct urge urge = decide(game, creature);
        creature->age++;
        if (creature->flinch > 0) {
            creature->flinch--;
            urge.speed = 0;
        } else if (urge.direction != 0) {
            creature->facing = facing_of(urge.direction);
        }
        gaits[species_of(game, creature)->gait](game, creature, urge);
        bite(game, creature);
    }
}

bool creatures_strike(struct game *game, const struct fab_body *blow, int32_t damage)
{
    struct state *state = game->state;
    bool struck = false;
    for (int32_t i = state->creature_count - 1; i >= 0; i--) {
        struct creature *creature = &state->creatures[i];
        const struct species *species = species_of(game, creature);
        if (creature->flinch > 0 || !fab_bodies_overlap(blow, &creature->body)) {
            continue;
        }
        struck = true;
        game->voice = species->sound;
        creature->health -= damage;
        creature->flinch = FLINCH_FRAMES;
        creature->fright = species->hostile ? 0 : FRIGHT_FRAMES;
        creature->body.vx = facing_sign(state->player.facing) * FAB_ONE * 3 / 2;
        creature->body.vy = -FAB_ONE;
        game_burst(game, &creature->body, species->colour, creature->health > 0 ? 5 : 16);
        if (creature->health <= 0) {
            drops_scatter(game, &species->drops, &creature->body);
            tally(&state->defeated);
            creatures_remove(state, i);
        }
    }
    return struck;
}

void creatures_settle(struct game *game)
{
    struct state *state = game->state;
    const struct passage passage = {.world = game->world};
    for (int32_t i = state->creature_count - 1; i >= 0; i--) {
        struct creature *creature = &state->creatures[i];
        const int32_t id = content_species(game->content, creature->kind);
        if (id < 0) {
            creatures_remove(state, i);
            continue;
        }
        const struct species *species = &game->content->species[id];
        creature->id = (uint8_t)id;
        creature->health =
            creature->health > 0 ? fab_min(creature->health, species->health) : species->health;
        creature->body.width = species->width;
        creature->body.height = species->height;
        world_make_fit(&passage, &creature->body);
    }
}
