/* What the entries of each JSON file hold. */
#ifndef TOWER_SCHEMA_H
#define TOWER_SCHEMA_H

#include <fabricade/fields.h>

extern const struct fab_type text_type, goods_type;
extern const struct fab_type monster_type, item_type, person_type, fixture_type;
extern const struct fab_type step_type, shop_type, game_type;

#endif
