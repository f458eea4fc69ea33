/* Random play in every level. play_test.sh runs this again under the sanitizers. */
#include "rig.h"

enum { FRAMES = 100000, FRAMES_A_VISIT = 500 };

/* The judge: the map's own cells under his four corners, with no use of the physics. */
static bool in_wall(const struct world *world)
{
    const struct fab_body *body = &state.player.body;
    for (int32_t corner = 0; corner < 4; corner++) {
        const fab_fixed x = body->x + corner % 2 * (HERO_WIDTH * FAB_ONE - 1);
        const fab_fixed y = body->y + corner / 2 * (HERO_HEIGHT * FAB_ONE - 1);
        const struct cell *cell = level_cell(world->level, fab_floor_div(x, TILE * FAB_ONE),
                                             fab_floor_div(y, TILE * FAB_ONE));
        if (cell->ground == GROUND_SOLID ||
            (cell->block != NULL &&
             (cell->block->kind == THING_COIN_BLOCK || !world_is_taken(world, cell->block->id)))) {
            return true;
        }
    }
    return false;
}

/* Mashing buttons seldom gets far, so each visit begins at one of a level's things. */
static void visit_somewhere(uint32_t *seed)
{
    const struct level *level = &assets.levels[fab_random_between(seed, 0, assets.level_count - 1)];
    const struct thing *thing = &level->things[fab_random_between(seed, 0, level->thing_count - 1)];
    struct world world = rig_world();
    flow_begin(&world, MODE_TRIAL, level);
    state.checkpoint = thing->id;
    state.player.ember = true;
    drop_hero_at(thing->box.x, thing->box.y - HERO_HEIGHT);
    flow_settle(&world);
}

static void soak(uint32_t seed)
{
    static const uint32_t buttons[] = {LEFT, RIGHT, JUMP, JUMP, RUN};
    uint32_t controls = 0;
    int32_t frames_alive = 0;
    for (int32_t frame = 0; frames_alive < FRAMES; frame++) {
        if (frame % FRAMES_A_VISIT == 0) {
            visit_somewhere(&seed);
        }
        if (fab_random_between(&seed, 0, 3) == 0) {
            controls ^= buttons[fab_random(&seed) % FAB_COUNT(buttons)];
        }
        play(controls, 1);
        frames_alive += state.scene == SCENE_PLAYING;
        const struct world world = rig_world();
        if (in_wall(&world)) {
            ck_abort_msg("frame %d: in a wall of %s at %d, %d", frame, state.level, hero_x(),
                         hero_y());
        }
    }
}

START_TEST(random_input_never_puts_him_in_a_wall)
{
    rig_load();
    soak(1);
}
END_TEST

START_TEST(nor_does_it_at_the_highest_speeds_that_can_be_tuned)
{
    rig_load();
    tuning.run_speed = tuning.jump_speed = tuning.terminal_speed = 64 * FAB_ONE;
    tuning.acceleration = tuning.air_acceleration = tuning.gravity = 8 * FAB_ONE;
    tuning.corner_nudge = 16;
    soak(2);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, random_input_never_puts_him_in_a_wall);
    tcase_add_test(tests, nor_does_it_at_the_highest_speeds_that_can_be_tuned);
}
