/* records.json: the kept fields of a game's state, which all its runs share. */
#ifndef SAVE_RECORDS_H
#define SAVE_RECORDS_H

#include <fabricade/game.h>

/** The state's kept fields, as a JSON object for the caller to release. */
json_t *fab_records_of(const struct fab_game *game, const void *state);

/** The stored records, likewise; none if a damaged file had to be moved aside. */
json_t *fab_records_read(const struct fab_game *game);

/** Store those records of a state that differ from `known`, unless another copy of the game has
 *  stored better ones, and bring `known` up to date. Another thread may call this. */
bool fab_records_write(const struct fab_game *game, const void *state, json_t *known,
                       struct fab_error *error);

#endif
