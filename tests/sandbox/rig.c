#include "rig.h"

#include "sandbox/rules/inventory.h"

#include <stdarg.h>
#include <stdio.h>

struct fab_session session;
struct game game;
struct state *state;
uint32_t sounds_heard;

static uint64_t held;
static struct spot pointed;

void rig_world(uint32_t seed)
{
    struct fab_error error;
    struct fab_assets assets;
    const struct fab_assets old = session.assets;
    ck_assert_msg(
        fab_assets_load(&assets, &sandbox_game, "userspace/games/sandbox/data", old.loader, &error),
        "%s", error.message);
    fab_session_close(&session);
    ck_assert_msg(
        fab_session_open(&session, &sandbox_game, assets, &(struct fab_setup){0}, seed, &error),
        "%s", error.message);
    game = game_of(&session.play);
    state = game.state;
    held = 0;
    pointed = (struct spot){-1, -1};
    tap(BIT(START));
    sounds_heard = 0;
}

void rig_arena(void)
{
    rig_world(0);
    memset(game.world->image.cells, 0,
           world_columns(game.world) * sizeof game.world->image.cells[0]);
    fill(0, FLOOR, world_columns(game.world) - 1, ROWS - 1, "stone");
    set("creatures []");
    set("tuning.hostile_cap 0");
    set("tuning.passive_cap 0");
    stand(HOME, FLOOR);
}

void set(const char *format, ...)
{
    char text[256];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    char *value = text + strcspn(text, " ");
    *value++ = '\0';
    struct fab_error error;
    ck_assert_msg(fab_session_set(&session, text, value, &error), "%s", error.message);
}

void fill(int32_t left, int32_t top, int32_t right, int32_t bottom, const char *name)
{
    const uint8_t id = content_item(game.content, name);
    ck_assert_int_ne(id, ITEM_UNKNOWN);
    for (int32_t x = left; x <= right; x++) {
        for (int32_t y = top; y <= bottom; y++) {
            world_put(game.world, x, y, &game.content->items[id]);
        }
    }
}

const char *block(int32_t x, int32_t y)
{
    return world_block(game.world, x, y)->name;
}

int32_t have(const char *item)
{
    return inventory_count(&game, content_item(game.content, item));
}

void stand(int32_t x, int32_t row)
{
    set("player {\"x\": %d, \"y\": %d, \"vx\": 0, \"vy\": 0}", x * BLOCK + 1,
        row * BLOCK - PLAYER_HEIGHT);
    play(0, 1);
}

struct creature *add_creature(const char *kind, int32_t x, int32_t row)
{
    const int32_t id = content_species(game.content, kind);
    ck_assert_int_ge(id, 0);
    struct creature *creature = &state->creatures[state->creature_count++];
    *creature =
        (struct creature){.body.x = x * BLOCK * FAB_ONE,
                          .body.y = (row * BLOCK - game.content->species[id].height) * FAB_ONE};
    snprintf(creature->kind, NAME_SIZE, "%s", kind);
    fab_session_settle(&session);
    return creature;
}

void point_at(int32_t x, int32_t y)
{
    pointed = (struct spot){x, y};
}

void play(uint64_t controls, int32_t frames)
{
    for (int32_t frame = 0; frame < frames; frame++) {
        struct fab_input input = {controls, controls & ~held, held & ~controls, -1, -1, false};
        if (pointed.x >= 0) {
            input.pointer_x = (2 * pointed.x + 1) * BLOCK - fab_whole(2 * state->camera_x);
            input.pointer_y = (2 * pointed.y + 1) * BLOCK - fab_whole(2 * state->camera_y);
            input.pointer_moved = true;
        }
        fab_session_update(&session, &input);
        held = controls;
        for (size_t i = 0; i < session.effects.sound_count; i++) {
            for (uint32_t sound = 0; sound < SOUND_COUNT; sound++) {
                sounds_heard |= (uint32_t)(session.effects.sounds[i] == game.content->sounds[sound])
                                << sound;
            }
        }
    }
}

void tap(uint64_t controls)
{
    play(controls, 1);
    play(0, 1);
}

/* Judged from the cells, and not by the physics under test. */
static void assert_fits(const struct fab_body *body, const char *name)
{
    const struct cover at = cover_of(body);
    for (int32_t x = at.left; x <= at.right; x++) {
        for (int32_t y = at.top; y <= at.bottom; y++) {
            if (!world_has(game.world, x, y) ||
                world_block(game.world, x, y)->shape == SHAPE_SOLID) {
                ck_abort_msg("frame %u: %s is in block %d.%d", state->frame, name, x, y);
            }
        }
    }
}

void assert_all_fit(void)
{
    assert_fits(&state->player.body, "the player");
    for (int32_t i = 0; i < state->creature_count; i++) {
        assert_fits(&state->creatures[i].body, state->creatures[i].kind);
    }
    for (int32_t i = 0; i < state->drop_count; i++) {
        assert_fits(&state->drops[i].body, state->drops[i].item);
    }
}
