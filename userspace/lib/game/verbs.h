/* What a game's program does besides playing. */
#ifndef GAME_VERBS_H
#define GAME_VERBS_H

#include <fabricade/game.h>

/** `fabricade check GAME` */
int fab_check_command(const struct fab_game *game, int argc, char **argv);

/** `fabricade GAME export` */
int fab_export_command(const struct fab_game *game, int argc, char **argv);

#endif
