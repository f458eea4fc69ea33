/* Putting things into words, in the player's language. */
#ifndef TOWER_PHRASES_H
#define TOWER_PHRASES_H

#include "../rules/world.h"

struct phrase {
    char text[2 * TEXT_SIZE];
};

/** A text, in the other language if this one is missing. */
const char *say(const struct world *world, const struct text *text);
const char *word(const struct world *world, enum word word);
const char *floor_name(const struct world *world, const struct floor *floor);

/** A text with {name}, {n} and {list} filled in. */
struct phrase fill_in(const char *text, const char *name, int64_t number, const char *list);

/** "Attack +3, Blue key +1" or, as a price, "Coins 20". */
struct phrase describe_goods(const struct world *world, const struct goods *goods, bool as_price);

/** What an item does. */
struct phrase describe_item(const struct world *world, const struct kind *item);

/** A monster's powers by name or, with `explained`, a line for each. */
struct phrase describe_powers(const struct world *world, const struct monster *monster,
                              bool explained);

struct phrase describe_notice(const struct world *world);

#endif
