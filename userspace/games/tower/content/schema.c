#include "schema.h"

#include "content.h"

#define MAYBE .optional = true
#define AS_POWER_FIELD(power, key, most) ELEMENT_FIELD(struct powers, of, power, key, 0, most)

/* A field of a member struct, shown as if it were the owner's own. */
#define INNER(owner, outer, member, field_kind, ...)                                               \
    {                                                                                              \
        .name = #member, .kind = (field_kind), .offset = offsetof(owner, outer.member),            \
        .size = sizeof(((owner *)NULL)->outer.member), __VA_ARGS__                                 \
    }
#define MONSTER_NUMBER(member, least, ...)                                                         \
    INNER(struct kind, monster, member, FAB_KIND_SIGNED, FAB_RANGE(least, MAX_STAT), __VA_ARGS__)
#define SKETCH(key, member, ...)                                                                   \
    {                                                                                              \
        .name = (key), .kind = FAB_KIND_TEXT, .offset = offsetof(struct game, member),             \
        .size = PUZZLE_SIDE + 1, .capacity = PUZZLE_SIDE,                                          \
        .length_after = offsetof(struct game, member) + offsetof(struct sketch, row_count) + 1,    \
        __VA_ARGS__                                                                                \
    }
#define KIND_FIELDS(picture_is_optional)                                                           \
    FAB_STRUCT(struct kind, name, text_type), FAB_STRUCT(struct kind, about, text_type, MAYBE),    \
        FAB_STRUCT(struct kind, picture, picture_type, .optional = (picture_is_optional)),         \
        FAB_TEXT(struct kind, event, MAYBE)

static const char *const fixture_roles[] = {"door",   "gate",    "secret", "stairs",
                                            "hazard", "trigger", "start",  NULL};
static const char *const use_names[] = {"none", "book", "travel", NULL};
static const char *const rules_names[] = {"life", "lamps", "coins", NULL};

// clang-format off
FAB_TYPE(text_type, struct text,
         FAB_TEXT(struct text, en, MAYBE),
         FAB_TEXT(struct text, zh, MAYBE));

FAB_TYPE(goods_type, struct goods,
         FAB_TEXT(struct goods, item, MAYBE),
         SIGNED_STAT_FIELDS(struct goods));

FAB_TYPE(price_type, struct goods,
         FAB_TEXT(struct goods, item, MAYBE),
         STAT_FIELDS(struct goods));

FAB_TYPE(rise_type, struct goods, STAT_FIELDS(struct goods));

FAB_TYPE(picture_type, struct picture,
         FAB_TEXT(struct picture, image),
         FAB_NUMBER(struct picture, size, FAB_RANGE(8, 96), MAYBE),
         FAB_NUMBER(struct picture, frame, FAB_RANGE(0, 100000), MAYBE),
         FAB_NUMBER(struct picture, frames, FAB_RANGE(1, 64), MAYBE));

FAB_TYPE(powers_type, struct powers, EACH_POWER(AS_POWER_FIELD));

FAB_TYPE(monster_type, struct kind,
         KIND_FIELDS(false),
         MONSTER_NUMBER(health, 1),
         MONSTER_NUMBER(attack, 0),
         MONSTER_NUMBER(defence, 0),
         MONSTER_NUMBER(coins, 0, MAYBE),
         MONSTER_NUMBER(experience, 0, MAYBE),
         INNER(struct kind, monster, boss, FAB_KIND_BOOL, MAYBE),
         INNER(struct kind, monster, skills, FAB_KIND_STRUCT, .type = &powers_type, MAYBE));

FAB_TYPE(battle_skill_type, struct battle_skill,
         FAB_NUMBER(struct battle_skill, cost, FAB_RANGE(1, ENERGY_SEGMENTS)),
         FAB_NUMBER(struct battle_skill, strike, FAB_RANGE(0, 1000), MAYBE),
         FAB_NUMBER(struct battle_skill, guard, FAB_RANGE(0, 100), MAYBE),
         FAB_NUMBER(struct battle_skill, hush, MAYBE));

FAB_TYPE(item_type, struct kind,
         KIND_FIELDS(false),
         FAB_STRUCT(struct kind, gives, goods_type, MAYBE),
         FAB_NUMBER(struct kind, keep, MAYBE),
         FAB_ENUM(struct kind, use, use_names, MAYBE),
         FAB_STRUCT(struct kind, skill, battle_skill_type, MAYBE));

FAB_TYPE(person_type, struct kind, KIND_FIELDS(false));

FAB_TYPE(fixture_type, struct kind,
         KIND_FIELDS(true),
         FAB_ENUM(struct kind, role, fixture_roles),
         FAB_STRUCT(struct kind, needs, price_type, MAYBE),
         FAB_NUMBER(struct kind, harm, FAB_RANGE(0, MAX_STAT), MAYBE));

FAB_TYPE(step_type, struct step,
         INNER(struct step, condition, when, FAB_KIND_TEXT, MAYBE),
         INNER(struct step, condition, unless, FAB_KIND_TEXT, MAYBE),
         FAB_TEXT(struct step, who, MAYBE),
         FAB_STRUCT(struct step, say, text_type, MAYBE),
         FAB_STRUCT(struct step, give, goods_type, MAYBE),
         FAB_TEXT(struct step, set, MAYBE),
         FAB_TEXT(struct step, shop, MAYBE),
         FAB_TEXT(struct step, game, MAYBE),
         FAB_NUMBER(struct step, leave, MAYBE),
         FAB_NUMBER(struct step, stop, MAYBE),
         FAB_NUMBER(struct step, win, MAYBE));

FAB_TYPE(offer_type, struct offer,
         FAB_STRUCT(struct offer, name, text_type, MAYBE),
         FAB_STRUCT(struct offer, gives, goods_type),
         FAB_STRUCT(struct offer, price, price_type, MAYBE),
         FAB_TEXT(struct offer, set, MAYBE));

FAB_TYPE(shop_type, struct shop,
         FAB_TEXT(struct shop, who),
         FAB_STRUCT(struct shop, greeting, text_type),
         FAB_STRUCT(struct shop, rise, rise_type, MAYBE),
         FAB_NUMBER(struct shop, stock, FAB_RANGE(0, MAX_STAT), MAYBE),
         FAB_LIST(struct shop, offers, offer_count, FAB_KIND_STRUCT, .type = &offer_type));

FAB_TYPE(game_type, struct game,
         FAB_ENUM(struct game, rules, rules_names),
         FAB_STRUCT(struct game, name, text_type),
         FAB_STRUCT(struct game, about, text_type),
         SKETCH("board", board_sketch),
         SKETCH("goal", goal_sketch, MAYBE),
         FAB_NUMBER(struct game, seeds, FAB_RANGE(1, 16), MAYBE),
         FAB_NUMBER(struct game, seasons, FAB_RANGE(1, MAX_SEASONS), MAYBE));
// clang-format on
