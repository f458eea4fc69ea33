/* The tower can be won, but not without thought. */
#include "rig.h"

#include "tower/rules/path.h"
#include "tower/rules/story.h"

#include <fabricade/numbers.h>
#include <stdio.h>
#include <stdlib.h>

enum { MOST_KINDS = 256 };

static struct {
    bool used[MOST_KINDS]; /* a monster that was beaten, or a skill that beat one */
    bool games_won[GAME_COINS + 1];
} seen;

static void play_frame(struct fab_input *input)
{
    const struct world before = tower_world(&session.play);
    const struct kind *skill = ready_skill(&before);
    fab_session_update(&session, input);
    input->pressed = 0;
    input->pointer_moved = false;
    for (const struct effect *effect = state->effects; effect < state->effects + MAX_EFFECTS;
         effect++) {
        if (effect->kind != EFFECT_FIGHT || effect->age > 0) {
            continue;
        }
        seen.used[find_thing(before.floor, effect->thing)->kind - content->kinds] = true;
        if (skill != NULL) {
            seen.used[skill - content->kinds] = true;
        }
    }
    if (state->scene == SCENE_PUZZLE && state->puzzle.turn == TURN_WON) {
        seen.games_won[story_game(&before)->rules] = true;
    }
}

/* Only taps and the pointer are allowed, so the route cannot cheat with `set`. */
static void play_route(void)
{
    FILE *route = fopen(DATA "/routes/win.txt", "r");
    ck_assert_ptr_nonnull(route);
    struct fab_input input = {.pointer_x = -1, .pointer_y = -1};
    long frame = 0;
    for (char line[200]; fgets(line, sizeof line, route) != NULL;) {
        char *rest = NULL;
        line[strcspn(line, "#\n")] = '\0';
        for (const long due = strtol(line, &rest, 10); frame < due; frame++) {
            play_frame(&input);
        }
        enum fab_control control = FAB_A;
        if (strncmp(rest, " pointer ", 9) == 0) {
            input.pointer_x = (int32_t)strtol(rest + 9, &rest, 10);
            input.pointer_y = (int32_t)strtol(rest, NULL, 10);
            input.pointer_moved = true;
        } else if (line[0] != '\0') {
            ck_assert_msg(strncmp(rest, " tap ", 5) == 0 && fab_control_find(rest + 5, &control),
                          "not a tap: %s", line);
            input.pressed |= UINT64_C(1) << control;
        }
    }
    play_frame(&input);
    fclose(route);
}

START_TEST(the_route_meets_everything_wins_and_stays_won)
{
    rig_title();
    ck_assert_int_le(content->kind_count, MOST_KINDS);
    play_route();
    ck_assert_int_eq(state->visit_count, 20);
    int32_t bosses = 0, skills = 0;
    for (int32_t index = 0; index < content->kind_count; index++) {
        const struct kind *kind = &content->kinds[index];
        bosses += kind->monster.boss;
        skills += kind->skill.cost > 0;
        ck_assert_msg(seen.used[index] || !(kind->monster.boss || kind->skill.cost > 0),
                      "the route misses %s", kind->id);
    }
    ck_assert(bosses == 4 && skills == 3);
    ck_assert(seen.games_won[GAME_LIFE] && seen.games_won[GAME_LAMPS] &&
              seen.games_won[GAME_COINS]);
    ck_assert(tally_of(&state->flags, "piggy_bank") > 0 && tally_of(&state->flags, "lessons") > 0);
    uint32_t random = 1;
    for (int32_t taps = 0; taps < 1000; taps++) {
        ck_assert(state->won && state->scene == SCENE_ENDING);
        tap(fab_random_between(&random, FAB_UP, FAB_WHEELDOWN));
    }
}
END_TEST

START_TEST(undo_leads_from_the_top_back_to_the_porch)
{
    rig_begin();
    static struct state first;
    first = *state;
    rig_title();
    play_route();
    set("won", "false");
    set("scene", "walking");
    int32_t deeds = 0;
    for (; state->notice.kind != NOTICE_NO_UNDO; deeds++) {
        tap(FAB_L);
    }
    ck_assert_int_gt(deeds, 500);
    ck_assert_str_eq(state->player.floor, first.player.floor);
    ck_assert_mem_eq(state->player.stats, first.player.stats, sizeof first.player.stats);
    ck_assert_mem_eq(&state->player.items, &first.player.items, sizeof first.player.items);
    ck_assert_int_eq(state->flags.length, first.flags.length);
    ck_assert(state->visit_count == 1 && state->visits[0].gone_count == 0);
}
END_TEST

/* The thoughtless player is given every small game, and buys whatever he can pay for. */
static void finish_event(struct world *world)
{
    while (state->scene != SCENE_WALKING && !state->won) {
        const struct shop *shop = state->scene == SCENE_SHOP ? story_shop(world) : NULL;
        const int32_t offer = shop ? tally_of(&state->flags, shop->id) % shop->offer_count : 0;
        const struct goods price = shop ? offer_price(world, shop, offer) : (struct goods){0};
        if (shop != NULL && can_pay(world, &price)) {
            buy_offer(world, shop, offer);
        } else {
            story_continue(world);
        }
    }
}

static bool can_take(const struct world *world, const struct thing *thing, const bool *met)
{
    switch (thing->kind->role) {
    case ROLE_MONSTER:
        return forecast_against(world, thing->kind).verdict == VERDICT_WIN;
    case ROLE_DOOR:
        return can_pay(world, &thing->kind->needs);
    case ROLE_STAIRS:
        return visit_of(world, thing->to) == NULL;
    case ROLE_PERSON:
        return !met[thing->cell];
    default:
        return thing->kind->role == ROLE_ITEM || thing->kind->role == ROLE_SECRET;
    }
}

static bool take_nearest(struct world *world, bool *met)
{
    struct paths paths;
    paths_find(world, &paths);
    int32_t goal = NOWHERE;
    for (int32_t cell = 0; cell < CELLS; cell++) {
        if (world->at[cell] != NULL && paths.from[cell] != NOWHERE &&
            can_take(world, world->at[cell], met) &&
            (goal == NOWHERE || paths.cost[cell] < paths.cost[goal])) {
            goal = cell;
        }
    }
    for (bool arrived = goal == NOWHERE; !arrived && world->player->stats[STAT_HEALTH] > 0;) {
        const enum direction way = paths_first_move(&paths, goal);
        arrived = met[goal] = cell_beside(knight_cell(world), way) == goal;
        walk(world, way, 1);
        finish_event(world);
        paths_find(world, &paths);
    }
    return goal != NOWHERE;
}

/* When a floor has nothing left for him he tries the others, and he gives up when none has. */
START_TEST(a_player_who_always_takes_the_nearest_thing_loses)
{
    static bool met[MAX_FLOORS][CELLS];
    rig_begin();
    struct world world = tower_world(&session.play);
    int32_t taken = 0;
    for (int32_t tried = 0;
         tried <= state->visit_count && state->player.stats[STAT_HEALTH] > 0 && !state->won;) {
        if (take_nearest(&world, met[world.floor - content->floors])) {
            taken++;
            tried = 0;
        } else {
            travel(&world, &content->floors[tried++ % state->visit_count]);
        }
    }
    ck_assert_int_gt(taken, 30);
    ck_assert(!state->won);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, the_route_meets_everything_wins_and_stays_won);
    tcase_add_test(tests, undo_leads_from_the_top_back_to_the_porch);
    tcase_add_test(tests, a_player_who_always_takes_the_nearest_thing_loses);
}
