/* The arithmetic of a fight. The book, the figures on the floor and the fight itself all use it. */
#ifndef TOWER_FIGHT_H
#define TOWER_FIGHT_H

#include "../content/content.h"

enum verdict { VERDICT_WIN, VERDICT_TOO_COSTLY, VERDICT_TOO_HARD };

struct forecast {
    enum verdict verdict;
    int64_t damage; /* 0 if the monster is too hard to hurt */
    int64_t turns;
};

/** `skill` is NULL for a plain fight. */
struct forecast fight_forecast(const int32_t stats[STAT_COUNT], const struct monster *monster,
                               const struct battle_skill *skill);

/** The least higher attack that lowers the damage, or first hurts the monster; 0 if none does. */
int32_t fight_next_attack(const int32_t stats[STAT_COUNT], const struct monster *monster,
                          const struct battle_skill *skill);

/** The powers that a monster brings to a fight. */
const int32_t *fight_powers(const struct monster *monster, const struct battle_skill *skill);

#endif
