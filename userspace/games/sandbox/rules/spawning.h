/* Creatures come just out of sight, and go when they are left far behind. */
#ifndef SANDBOX_RULES_SPAWNING_H
#define SANDBOX_RULES_SPAWNING_H

#include "game.h"

/** Put a few peaceful creatures round a new world's start. */
void spawning_begin(struct game *game);

void spawning_update(struct game *game);

#endif
