/* The shelves of patterns: the game's own folder, and Golly's where it is installed. */
#ifndef LIFE_SHELF_H
#define LIFE_SHELF_H

#include "game.h"

enum { SHELF_ROWS = 12, SHELF_ROW_HEIGHT = 22, LARGEST_STAMP = 1024 };

#define SHELF_BOX ((struct fab_rect){32, 48, 576, 384})
#define SHELF_TABS ((struct fab_rect){48, 62, 224, 24})
#define SHELF_LIST ((struct fab_rect){48, 96, 224, SHELF_ROWS * SHELF_ROW_HEIGHT})
#define SHELF_PREVIEW ((struct fab_rect){288, 62, 304, 208})
#define SHELF_STAMP_BUTTON ((struct fab_rect){288, 392, 120, 26})
#define SHELF_OPEN_BUTTON ((struct fab_rect){416, 392, 176, 26})

/** List Golly's patterns, and make room for a stamp. */
bool shelf_open(struct store *store, struct fab_error *error);
void shelf_close(struct store *store);

/* Of the shelf that the state has chosen. The stamp is one of its patterns, if it has any. */
int32_t shelf_count(const struct game *game);
int32_t shelf_chosen(const struct game *game);
const char *shelf_label(const struct game *game, int32_t index);

/** Make the store's stamp that of the state. */
void shelf_settle(const struct game *game);

void shelf_update(const struct game *game, const struct fab_input *input);

#endif
