/* Events: lists of steps that run until one needs the player, as a speech, a shop or a game does.
 */
#ifndef TOWER_STORY_H
#define TOWER_STORY_H

#include "world.h"

/** Run the event of this name, if there is one. `thing` is the id of what began it, or 0. */
void story_begin(struct world *world, const char *event, int32_t thing);

/** Go on after the step that was waiting. */
void story_continue(struct world *world);

void story_end(struct world *world);

/** The step that is waiting; NULL if the data has none. */
const struct step *story_step(const struct world *world);

/** The scene in which a step waits; SCENE_WALKING if it does not. */
enum scene scene_of_step(const struct step *step);

/* The shop and the game of the waiting step, or NULL. */
const struct shop *story_shop(const struct world *world);
const struct game *story_game(const struct world *world);

struct goods offer_price(const struct world *world, const struct shop *shop, int32_t offer);

/** Buy, if he can pay. A shop that sells out lets the story go on. */
void buy_offer(struct world *world, const struct shop *shop, int32_t offer);

#endif
