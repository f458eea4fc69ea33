/* The book's figures against real fights, and against a fight played out blow by blow. */
#include "rig.h"

#include <fabricade/numbers.h>

static const char *const skills[] = {"", "mark_up", "hedge_fund", "write_off"};

/* The rules of docs/tower.md, with no division of health by harm. -1 if he cannot hurt it. */
static int64_t blow_by_blow(const int32_t *stats, const struct monster *monster,
                            struct battle_skill skill)
{
    const struct powers powers = skill.hush ? (struct powers){0} : monster->skills;
    const int32_t *has = powers.of;
    const int32_t attack = fab_max(0, stats[STAT_ATTACK] - stats[STAT_WEAKNESS]);
    const int32_t defence = fab_max(0, stats[STAT_DEFENCE] - stats[STAT_WEAKNESS]);
    if (attack <= monster->defence) {
        return -1;
    }
    const int32_t harm = fab_min((attack - monster->defence) * (100 + skill.strike) / 100,
                                 has[POWER_STURDY] > 0 ? has[POWER_STURDY] : INT32_MAX);
    const int32_t shield = has[POWER_MAGIC] ? 0 : defence * (100 - has[POWER_PIERCE]) / 100;
    const int32_t turn = fab_max(0, monster->attack - shield) * fab_max(1, has[POWER_HITS]);
    const int32_t drained = stats[STAT_HEALTH] * has[POWER_DRAIN] / 100;
    int64_t taken = (int64_t)turn * has[POWER_FIRST_STRIKE];
    for (int32_t left = monster->health + drained; left > 0;) {
        left -= harm;
        taken += attack * has[POWER_COUNTER] / 100 + (left > 0 ? turn : 0);
    }
    taken = drained + taken * (100 - skill.guard) / 100;
    const int64_t left = stats[STAT_HEALTH] - taken;
    return taken + (left > 0 ? left * has[POWER_SELF_DESTRUCT] / 100 : 0);
}

static void grant(struct monster *monster, enum power power, uint32_t *random)
{
    const int32_t most = power == POWER_MAGIC                                 ? 1
                         : power == POWER_FIRST_STRIKE || power == POWER_HITS ? 4
                                                                              : 40;
    monster->skills.of[power] = fab_random_between(random, 1, most);
}

static void check_next_attack(const struct monster *monster, struct battle_skill skill)
{
    struct player hero = state->player;
    const int64_t now = blow_by_blow(hero.stats, monster, skill);
    const int32_t next = fight_next_attack(hero.stats, monster, &skill);
    while (++hero.stats[STAT_ATTACK] <= (next > 0 ? next : 600)) {
        const int64_t then = blow_by_blow(hero.stats, monster, skill);
        if ((then >= 0 && (now < 0 || then < now)) != (hero.stats[STAT_ATTACK] == next)) {
            ck_abort_msg("the book says %d, but at %d the damage goes from %lld to %lld", next,
                         hero.stats[STAT_ATTACK], (long long)now, (long long)then);
        }
    }
}

static enum verdict check_fight(const struct kind *kind, const char *skill_name, uint32_t *random)
{
    int32_t *stats = state->player.stats;
    stats[STAT_HEALTH] = fab_random_between(random, 1, 3000);
    stats[STAT_ATTACK] = fab_random_between(random, 0, 150);
    stats[STAT_DEFENCE] = fab_random_between(random, 0, 120);
    stats[STAT_WEAKNESS] = fab_max(0, fab_random_between(random, -20, 20));
    stats[STAT_ENERGY] = MAX_ENERGY;
    state->visits[0].gone_count = 0;
    copy_name(state->player.skill, skill_name);
    const struct kind *item = find_kind(content, skill_name);
    const struct battle_skill skill = item != NULL ? item->skill : (struct battle_skill){0};
    check_next_attack(&kind->monster, skill);

    struct world world = tower_world(&session.play);
    const struct thing thing = {kind, .id = 999, .cell = knight_cell(&world) - SIDE, .event = ""};
    world.at[thing.cell] = &thing;
    const int32_t health = stats[STAT_HEALTH];
    const int64_t damage = blow_by_blow(stats, &kind->monster, skill);
    const struct forecast book = forecast_against(&world, kind);
    walk(&world, UP, 1);

    const bool wins = damage >= 0 && damage < health;
    ck_assert_int_eq(book.damage, damage < 0 ? 0 : damage);
    ck_assert_int_eq(health - stats[STAT_HEALTH], wins ? book.damage : 0);
    ck_assert_int_eq(world.at[thing.cell] == NULL, wins);
    ck_assert_int_eq(state->notice.kind, wins         ? NOTICE_BEATEN
                                         : damage < 0 ? NOTICE_TOO_HARD
                                                      : NOTICE_TOO_COSTLY);
    return book.verdict;
}

START_TEST(the_book_is_right_for_every_pair_of_skills)
{
    rig_begin();
    struct world world = tower_world(&session.play);
    for (size_t index = 1; index < FAB_COUNT(skills); index++) {
        give_item(&world, find_kind(content, skills[index]));
    }
    uint32_t random = 7;
    int32_t verdicts[VERDICT_TOO_HARD + 1] = {0};
    for (int32_t pair = 0; pair < POWER_COUNT * POWER_COUNT; pair++) {
        for (size_t round = 0; round < 10 * FAB_COUNT(skills); round++) {
            struct kind kind = {.role = ROLE_MONSTER};
            kind.monster.health = fab_random_between(&random, 1, 400);
            kind.monster.attack = fab_random_between(&random, 0, 200);
            kind.monster.defence = fab_random_between(&random, 0, 60);
            grant(&kind.monster, pair / POWER_COUNT, &random);
            grant(&kind.monster, pair % POWER_COUNT, &random);
            verdicts[check_fight(&kind, skills[round % FAB_COUNT(skills)], &random)]++;
        }
    }
    for (size_t index = 0; index < FAB_COUNT(verdicts); index++) {
        ck_assert_int_gt(verdicts[index], 300);
    }
}
END_TEST

START_TEST(the_largest_numbers_do_not_overflow)
{
    const int32_t weakest[STAT_COUNT] = {[STAT_HEALTH] = MAX_STAT, [STAT_ATTACK] = 1};
    const struct monster monster = {
        MAX_STAT, MAX_STAT,
        .skills.of = {[POWER_HITS] = 9, [POWER_FIRST_STRIKE] = 9, [POWER_DRAIN] = 99}};
    const struct forecast forecast = fight_forecast(weakest, &monster, NULL);
    ck_assert(forecast.verdict == VERDICT_TOO_COSTLY && forecast.damage > MAX_STAT);

    rig_begin();
    struct world world = tower_world(&session.play);
    set("player.health", "999999990");
    give_item(&world, find_kind(content, "gold_potion"));
    ck_assert_int_eq(state->player.stats[STAT_HEALTH], MAX_STAT);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, the_book_is_right_for_every_pair_of_skills);
    tcase_add_test(tests, the_largest_numbers_do_not_overflow);
}
