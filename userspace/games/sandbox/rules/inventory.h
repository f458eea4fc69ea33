/* What the player carries, and what can be made of it. */
#ifndef SANDBOX_RULES_INVENTORY_H
#define SANDBOX_RULES_INVENTORY_H

#include "game.h"

/** The eight slots at the foot of the screen, which in creative mode are endless. */
struct stack *inventory_hotbar(const struct game *game);

/** What is in the chosen slot; air if it is empty. */
const struct item *inventory_held(const struct game *game);

/** Use up one of what is held. */
void inventory_spend_held(struct game *game);

struct stack stack_of(const struct item *item, int32_t count);

int32_t inventory_count(const struct game *game, uint8_t id);
bool inventory_has_room(const struct game *game, const char *name, uint8_t id);

/** Add as many as fit, and return how many did. */
int32_t inventory_add(struct game *game, const char *name, uint8_t id, int32_t count);
void inventory_remove(struct game *game, uint8_t id, int32_t count);

/** Swap two slots, or pour the first into the second if they hold the same. */
void inventory_move(struct stack *from, struct stack *to);

bool inventory_near_station(const struct game *game, const struct recipe *recipe);
bool inventory_can_craft(const struct game *game, const struct recipe *recipe);

/** Find the ids again. An item that the data has lost keeps its name and its slot. */
void inventory_settle(struct game *game);

#endif
