/* The state joined to the data: what stands where on the knight's floor, and the few ways in which
 * progress changes. Each of those is written to the undo log. A world lasts for one frame. */
#ifndef TOWER_WORLD_H
#define TOWER_WORLD_H

#include "../content/content.h"
#include "../tuning.h"
#include "journal.h"

struct world {
    struct state *state;
    struct player *player;
    const struct content *content;
    const struct tuning *tuning;
    struct journal *journal;
    const struct floor *floor;
    const struct thing *at[CELLS];
    uint32_t sounds; /* a bit for each that this frame plays */
    bool worth_saving;
};

struct world world_open(struct state *state, const struct content *content,
                        const struct tuning *tuning, struct journal *journal);

/* Reading */

static inline int32_t knight_cell(const struct world *world)
{
    return world->player->y * SIDE + world->player->x;
}

int32_t tally_of(const struct tallies *tallies, const char *name);
bool condition_holds(const struct world *world, const struct condition *condition);
bool can_pay(const struct world *world, const struct goods *price);

/** Whether a cell has no wall, and nothing that must first be fought, opened or talked to. */
bool can_stand_on(const struct world *world, int32_t cell);

/** NULL if the knight has not been there. */
struct visit *visit_of(const struct world *world, const char *floor);

/** The item in the pack that has a use; NULL if there is none. */
const struct kind *item_for(const struct world *world, enum use use);

/** List the pack's battle skills, or its other items, in the order of items.json. */
int32_t list_pack(const struct world *world, bool skills, const struct kind **kinds, int32_t most);

/** List the floors that have been reached, from the lowest. */
int32_t list_visited(const struct world *world, const struct floor *floors[MAX_FLOORS]);

/** List the kinds of monster on this floor, in the order of monsters.json. */
int32_t list_monsters(const struct world *world, const struct kind *kinds[CELLS]);

/* Changing */

/** Whatever changes from now on is undone together. */
void begin_deed(struct world *world);

/** Take back the last deed; false if there is none. */
bool undo_deed(struct world *world);

/** Add to a stat, stopping at its limits. */
void add_stat(struct world *world, enum stat_id stat, int64_t amount);
void add_flag(struct world *world, const char *name);
void give_item(struct world *world, const struct kind *item);
void give(struct world *world, const struct goods *goods);
void pay(struct world *world, const struct goods *price);
void remove_thing(struct world *world, const struct thing *thing);

/** Put the knight on a floor, at the free cell nearest to this one. True on a first visit. */
bool place_knight(struct world *world, const struct floor *floor, int32_t cell);

#endif
