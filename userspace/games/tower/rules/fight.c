#include "fight.h"

#include <fabricade/numbers.h>
#include <string.h>

/* Far above any health, and low enough to add to and to take percentages of. */
#define MAX_DAMAGE INT64_C(1000000000000000)

static const struct battle_skill no_skill;

static int64_t product(int64_t a, int64_t b)
{
    int64_t result;
    return __builtin_mul_overflow(a, b, &result) || result > MAX_DAMAGE ? MAX_DAMAGE : result;
}

static int64_t percent(int64_t value, int32_t share)
{
    return value * share / 100;
}

static int64_t divide_up(int64_t value, int64_t divisor)
{
    return (value + divisor - 1) / divisor;
}

const int32_t *fight_powers(const struct monster *monster, const struct battle_skill *skill)
{
    static const struct powers none;
    return skill != NULL && skill->hush ? none.of : monster->skills.of;
}

struct forecast fight_forecast(const int32_t stats[STAT_COUNT], const struct monster *monster,
                               const struct battle_skill *skill)
{
    skill = skill != NULL ? skill : &no_skill;
    const int32_t *powers = fight_powers(monster, skill);
    const int32_t health = stats[STAT_HEALTH];
    const int32_t attack = fab_max(0, stats[STAT_ATTACK] - stats[STAT_WEAKNESS]);
    const int32_t defence = fab_max(0, stats[STAT_DEFENCE] - stats[STAT_WEAKNESS]);
    if (attack <= monster->defence) {
        return (struct forecast){.verdict = VERDICT_TOO_HARD};
    }
    int64_t harm = percent(attack - monster->defence, 100 + skill->strike);
    if (powers[POWER_STURDY] > 0 && harm > powers[POWER_STURDY]) {
        harm = powers[POWER_STURDY];
    }
    const int64_t drained = percent(health, powers[POWER_DRAIN]);
    const int64_t turns = divide_up(monster->health + drained, harm);

    const int64_t shield = powers[POWER_MAGIC] ? 0 : percent(defence, 100 - powers[POWER_PIERCE]);
    const int64_t blow = monster->attack > shield ? monster->attack - shield : 0;
    const int64_t blows = (turns - 1 + powers[POWER_FIRST_STRIKE]) * fab_max(1, powers[POWER_HITS]);
    const int64_t countered = product(turns, percent(attack, powers[POWER_COUNTER]));
    int64_t damage = drained + percent(product(blows, blow) + countered, 100 - skill->guard);
    if (damage >= health) {
        return (struct forecast){VERDICT_TOO_COSTLY, damage, turns};
    }
    damage += percent(health - damage, powers[POWER_SELF_DESTRUCT]);
    return (struct forecast){VERDICT_WIN, damage, turns};
}

/* More attack helps only by saving a turn, so only the attacks that first save one are tried. */
int32_t fight_next_attack(const int32_t stats[STAT_COUNT], const struct monster *monster,
                          const struct battle_skill *skill)
{
    skill = skill != NULL ? skill : &no_skill;
    const int32_t *powers = fight_powers(monster, skill);
    const struct forecast now = fight_forecast(stats, monster, skill);
    const int64_t hurting = (int64_t)monster->defence + stats[STAT_WEAKNESS];
    if (now.verdict == VERDICT_TOO_HARD) {
        return hurting < MAX_STAT ? (int32_t)hurting + 1 : 0;
    }
    const int64_t health = monster->health + percent(stats[STAT_HEALTH], powers[POWER_DRAIN]);
    int32_t stronger[STAT_COUNT];
    memcpy(stronger, stats, sizeof stronger);
    for (struct forecast last = now; last.turns > 1 && now.damage > 0;) {
        const int64_t harm = divide_up(health, last.turns - 1);
        const int64_t attack = hurting + divide_up(harm * 100, 100 + skill->strike);
        if (attack > MAX_STAT || (powers[POWER_STURDY] > 0 && harm > powers[POWER_STURDY])) {
            return 0;
        }
        stronger[STAT_ATTACK] = (int32_t)attack;
        last = fight_forecast(stronger, monster, skill);
        if (last.damage < now.damage) {
            return (int32_t)attack;
        }
    }
    return 0;
}
