/* The skills that act outside a fight. Every figure here is worked out from docs/tower.md. */
#include "rig.h"

#include <string.h>

enum { CENTRE = 5 * SIDE + 5 };

static struct world world;
static struct floor bare;
static int32_t *stats;

/* An empty floor, with the knight just below its centre. */
static void begin(int32_t health)
{
    rig_begin();
    world = tower_world(&session.play);
    bare = (struct floor){0};
    copy_name(bare.id, world.floor->id);
    world.floor = &bare;
    memset(world.at, 0, sizeof world.at);
    world.player->x = 5;
    world.player->y = 6;
    stats = world.player->stats;
    stats[STAT_HEALTH] = health;
}

/* It falls to the first blow, for 7 coins and 3 experience. */
static struct kind monster_with(enum power power, int32_t strength)
{
    struct kind kind = {.role = ROLE_MONSTER,
                        .monster = {.health = 1, .coins = 7, .experience = 3}};
    kind.monster.skills.of[power] = strength;
    return kind;
}

static void place(const struct kind *kind, int32_t cell)
{
    static struct thing things[CELLS];
    things[cell] = (struct thing){kind, .id = cell, .cell = cell, .event = ""};
    world.at[cell] = &things[cell];
}

static void beat(enum power power, int32_t strength)
{
    const struct kind kind = monster_with(power, strength);
    const int32_t cell = knight_cell(&world) + SIDE;
    place(&kind, cell);
    walk(&world, DOWN, 1);
    ck_assert_ptr_null(world.at[cell]);
}

static int32_t health_after(enum direction way)
{
    walk(&world, way, 1);
    return stats[STAT_HEALTH];
}

START_TEST(auras_add_up_and_do_not_reach_round_corners)
{
    const struct kind coil = monster_with(POWER_AURA, 60), boiler = monster_with(POWER_AURA, 40);
    begin(1000);
    place(&coil, CENTRE - 1);
    place(&boiler, CENTRE - SIDE);
    ck_assert_int_eq(cell_harm(&world, CENTRE), 100);
    ck_assert_int_eq(health_after(UP), 900);
    ck_assert_int_eq(health_after(DOWN), 900); /* diagonal to the coil */
    ck_assert_int_eq(health_after(LEFT), 840);
    ck_assert_int_eq(health_after(UP), 840); /* the fight is free, and he does not move */
    ck_assert_int_eq(health_after(RIGHT), 840);
    ck_assert_int_eq(health_after(UP), 800);
}
END_TEST

START_TEST(a_pincer_takes_two_of_a_kind_face_to_face)
{
    const struct kind goblin = monster_with(POWER_PINCER, 15),
                      beetle = monster_with(POWER_PINCER, 20);
    begin(999);
    place(&goblin, CENTRE - 1);
    place(&goblin, CENTRE - SIDE);
    place(&beetle, CENTRE + 1);
    ck_assert_int_eq(health_after(UP), 999);
    walk(&world, DOWN, 1);
    place(&goblin, CENTRE + 1);
    ck_assert_int_eq(health_after(UP), 850); /* 149.85 rounds down */
    walk(&world, DOWN, 1);
    ck_assert_int_eq(health_after(UP), 723); /* 127.5 */

    place(&beetle, CENTRE - SIDE);
    place(&beetle, CENTRE + SIDE);
    ck_assert_int_eq(cell_harm(&world, CENTRE), 144); /* only the worse pair: 20% of 723 */
    stats[STAT_HEALTH] = 1;
    ck_assert_int_eq(cell_harm(&world, CENTRE), 0);
}
END_TEST

START_TEST(a_pincer_an_aura_and_poison_all_count_in_one_step)
{
    struct kind both = monster_with(POWER_PINCER, 50);
    both.monster.skills.of[POWER_AURA] = 10;
    begin(200);
    beat(POWER_POISON, 3);
    place(&both, CENTRE - 1);
    place(&both, CENTRE + 1);
    ck_assert_int_eq(health_after(UP), 77); /* 100 + 10 + 10 + 3 */
}
END_TEST

START_TEST(poison_costs_each_step_does_not_add_up_and_can_kill)
{
    begin(20);
    beat(POWER_POISON, 2);
    ck_assert_int_eq(stats[STAT_HEALTH], 20);
    ck_assert_int_eq(health_after(UP), 18);
    beat(POWER_POISON, 7);
    beat(POWER_POISON, 2);
    ck_assert_int_eq(health_after(UP), 11);
    bare.walls[knight_cell(&world) - 1] = true;
    ck_assert_int_eq(health_after(LEFT), 11);
    ck_assert_int_eq(health_after(UP), 4);
    ck_assert_int_eq(health_after(UP), 0);
}
END_TEST

START_TEST(a_curse_spoils_the_next_fights_and_not_its_own)
{
    static const int32_t coins[] = {7, 7, 7, 14}, experience[] = {3, 3, 3, 6},
                         left[] = {2, 1, 0, 0};
    begin(100);
    for (size_t fight = 0; fight < FAB_COUNT(coins); fight++) {
        beat(POWER_CURSE, fight == 0 ? 2 : 0);
        ck_assert_int_eq(stats[STAT_COINS], coins[fight]);
        ck_assert_int_eq(stats[STAT_EXPERIENCE], experience[fight]);
        ck_assert_int_eq(stats[STAT_CURSE], left[fight]);
    }
}
END_TEST

START_TEST(a_remedy_ends_every_ailment)
{
    begin(100);
    beat(POWER_POISON, 5);
    beat(POWER_WEAKEN, 4);
    beat(POWER_CURSE, 3);
    ck_assert(stats[STAT_POISON] == 5 && stats[STAT_WEAKNESS] == 4 && stats[STAT_CURSE] == 3);
    give_item(&world, find_kind(content, "remedy"));
    ck_assert(stats[STAT_POISON] == 0 && stats[STAT_WEAKNESS] == 0 && stats[STAT_CURSE] == 0);
    ck_assert_int_eq(health_after(UP), 100);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, auras_add_up_and_do_not_reach_round_corners);
    tcase_add_test(tests, a_pincer_takes_two_of_a_kind_face_to_face);
    tcase_add_test(tests, a_pincer_an_aura_and_poison_all_count_in_one_step);
    tcase_add_test(tests, poison_costs_each_step_does_not_add_up_and_can_kill);
    tcase_add_test(tests, a_curse_spoils_the_next_fights_and_not_its_own);
    tcase_add_test(tests, a_remedy_ends_every_ailment);
}
