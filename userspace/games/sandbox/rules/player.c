#include "player.h"

#include "../world/landscape.h"
#include "motion.h"

#include <stdlib.h>

enum { GRACE_FRAMES = 5, BUFFER_FRAMES = 6, FOOTFALL = 16 * FAB_ONE };

static struct passage passage_of(const struct game *game, bool drops_through)
{
    return (struct passage){game->world, true, drops_through};
}

/* The first dry column from world.json's start. */
static int32_t home_column(const struct game *game)
{
    const struct generator *generator = &game->content->generator;
    const int32_t columns = world_columns(game->world);
    const int32_t start = generator->start_column < columns ? generator->start_column : columns / 2;
    for (int32_t x = start; x < fab_min(start + CHUNK_COLUMNS, columns); x++) {
        if (landscape_surface(generator, game->state->seed, x) < generator->lake_row) {
            return x;
        }
    }
    return start;
}

void player_come_home(struct game *game)
{
    const int32_t x = home_column(game);
    const int32_t ground = landscape_surface(&game->content->generator, game->state->seed, x);
    game->state->player = (struct player){
        .body = {.x = (x * BLOCK + 1) * FAB_ONE, .y = (ground * BLOCK - PLAYER_HEIGHT) * FAB_ONE},
        .health = MAX_HEALTH,
    };
    player_settle(game);
    /* The ground there may have been dug away. */
    const struct passage passage = passage_of(game, false);
    const struct fab_terrain terrain = world_terrain(&passage);
    struct fab_body landed = game->state->player.body;
    fab_body_shift(&landed, &terrain, 0, ROWS * BLOCK * FAB_ONE);
    if (world_block_round(game->world, &landed)->burns == 0) {
        game->state->player.body = landed;
    }
}

void player_settle(struct game *game)
{
    struct fab_body *body = &game->state->player.body;
    const struct passage passage = passage_of(game, false);
    body->width = PLAYER_WIDTH;
    body->height = PLAYER_HEIGHT;
    world_make_fit(&passage, body);
}

static void lose_hearts(struct game *game, int32_t hearts)
{
    struct player *player = &game->state->player;
    if (game_is_creative(game) || hearts <= 0) {
        return;
    }
    player->health = fab_max(0, player->health - hearts);
    player->mercy = game->tuning->mercy_frames;
    player->rested = 0;
    game_burst(game, &player->body, FAB_RGB(0xEF4F5F), 8);
    game_sound(game, SOUND_HURT);
}

void player_hurt(struct game *game, int32_t hearts, int32_t side)
{
    struct player *player = &game->state->player;
    if (player->mercy == 0 && player->health > 0 && hearts > 0 && !game_is_creative(game)) {
        lose_hearts(game, hearts);
        player->body.vx = side * 2 * FAB_ONE;
        player->body.vy = -FAB_ONE * 3 / 2;
    }
}

static void lie_fainted(struct game *game)
{
    struct player *player = &game->state->player;
    if (player->fainted == 0) {
        game_sound(game, SOUND_FAINT);
        tally(&game->state->deaths);
    }
    player->swing = 0;
    if (++player->fainted >= FAINT_FRAMES) {
        player_come_home(game);
        player->mercy = fab_min(2 * game->tuning->mercy_frames, MAX_TIMER);
        game_tell(game, "You wake at the start, with all that you carried");
    }
}

static void run(struct game *game, const struct fab_input *input)
{
    const struct tuning *tuning = game->tuning;
    struct player *player = &game->state->player;
    const int32_t direction = fab_axis(input, FAB_LEFT, FAB_RIGHT);
    player->sneaking = fab_held(input, FAB_L);
    fab_fixed speed = player->sneaking         ? tuning->sneak_speed
                      : fab_held(input, FAB_R) ? tuning->sprint_speed
                                               : tuning->walk_speed;
    speed -= player->swimming ? speed / 3 : 0;
    player->body.vx = fab_approach(player->body.vx, direction * speed, tuning->acceleration);
    if (direction != 0) {
        player->facing = facing_of(direction);
    }
}

static bool is_on_ladder(const struct game *game)
{
    const struct fab_body *body = &game->state->player.body;
    const int32_t x = block_at(fab_body_centre_x(body));
    return world_block_round(game->world, body)->shape == SHAPE_LADDER ||
           world_block(game->world, x, cover_of(body).bottom)->shape == SHAPE_LADDER;
}

static void rise_and_fall(struct game *game, const struct fab_input *input)
{
    const struct tuning *tuning = game->tuning;
    struct player *player = &game->state->player;
    struct fab_body *body = &player->body;
    const int32_t vertical = fab_axis(input, FAB_UP, FAB_DOWN);
    const bool was_swimming = player->swimming;
    player->swimming = motion_fall(game, body);
    if (player->swimming && !was_swimming && player->fallen > BLOCK * FAB_ONE) {
        game_sound(game, SOUND_SPLASH);
        game_burst(game, body, world_block_round(game->world, body)->colour, 10);
    }
    player->climbing = is_on_ladder(game) && (player->climbing || vertical != 0);
    if (player->climbing) {
        body->vy = vertical * tuning->climb_speed;
    }

    player->grace = body->grounded || player->climbing ? GRACE_FRAMES : player->grace;
    player->buffer = fab_pressed(input, FAB_A) ? BUFFER_FRAMES : player->buffer;
    const bool wants_up = fab_held(input, FAB_A);
    if (player->buffer > 0 && player->grace > 0) {
        body->vy = -tuning->jump_speed;
        player->buffer = player->grace = 0;
        player->climbing = false;
        game_sound(game, SOUND_JUMP);
    } else if (wants_up && was_swimming && !player->swimming) {
        body->vy = -tuning->jump_speed * 3 / 4;
    } else if (wants_up && (player->swimming || game_is_creative(game))) {
        body->vy = fab_min(body->vy, fab_approach(body->vy, -tuning->walk_speed, FAB_ONE / 2));
    } else if (!wants_up && body->vy < 0 && !player->climbing) {
        body->vy = fab_min(0, body->vy + tuning->gravity / 2);
    }
    fab_count_down(&player->grace);
    fab_count_down(&player->buffer);
}

static void land(struct game *game)
{
    const struct tuning *tuning = game->tuning;
    const int32_t blocks = block_at(game->state->player.fallen + BLOCK * FAB_ONE / 2);
    if (blocks > 1) {
        game_sound(game, SOUND_STEP);
    }
    if (blocks > tuning->safe_fall) {
        lose_hearts(game, 1 + (blocks - tuning->safe_fall - 1) / tuning->fall_per_heart);
    }
}

static void move(struct game *game, const struct fab_input *input)
{
    struct player *player = &game->state->player;
    struct fab_body *body = &player->body;
    const struct passage passage = passage_of(game, fab_held(input, FAB_DOWN));
    if (player->sneaking && body->grounded && !motion_has_floor(&passage, *body, body->vx)) {
        body->vx = 0;
    }
    const struct fab_body before = *body;
    motion_walk(&passage, body);
    player->lift = fab_max(0, player->lift - 2);
    if (body->grounded && body->y < before.y) {
        player->lift = BLOCK - 2;
    }

    const bool held_up = player->swimming || player->climbing || body->y < before.y;
    player->fallen =
        held_up ? 0 : fab_min(player->fallen + body->y - before.y, ROWS * BLOCK * FAB_ONE);
    if (body->grounded) {
        if (world_block_round(game->world, body)->shape != SHAPE_LIQUID) {
            land(game);
        }
        player->fallen = 0;
    }
    const int32_t moved = player->climbing ? abs(body->y - before.y) : abs(body->x - before.x);
    if (body->grounded && !player->sneaking && player->stride % FOOTFALL + moved >= FOOTFALL) {
        game_sound(game, SOUND_STEP);
    }
    player->stride = (uint16_t)(player->stride + moved);
}

static void heal(struct game *game)
{
    struct player *player = &game->state->player;
    if (player->health == MAX_HEALTH || player->health == 0) {
        player->rested = 0;
    } else if (++player->rested >= game->tuning->healing_frames) {
        player->rested = 0;
        player->health++;
    }
}

void player_update(struct game *game, const struct fab_input *input)
{
    struct player *player = &game->state->player;
    if (player->health == 0) {
        lie_fainted(game);
        return;
    }
    player->fainted = 0;
    fab_count_down(&player->mercy);
    run(game, input);
    rise_and_fall(game, input);
    move(game, input);
    const int32_t x = block_at(fab_body_centre_x(&player->body));
    player_hurt(game, world_block(game->world, x, cover_of(&player->body).bottom)->burns, 0);
    heal(game);
}
