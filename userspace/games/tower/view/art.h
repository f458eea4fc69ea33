/* The frames of the sheets in data/art/ that no table describes. */
#ifndef TOWER_ART_H
#define TOWER_ART_H

#include "../layout.h"

/** knight.png has a row for each direction. */
enum { WALKING_POSES = 4, STRIKING_POSE = 4, KNIGHT_POSES = 5 };

/** effects.png has a row for each of these. */
enum burst { BURST_SLASH, BURST_SMOKE, BURST_SPARKLE, BURST_RING, BURST_COUNT };
enum { BURST_POSES = 4 };

/** icons.png has a frame for each stat, and then one for each button. */
enum { ICON_SIZE = 16, ICON_FIRST_BUTTON = STAT_COUNT };

/** pieces.png. */
enum piece { SOIL, SHRUB, SEEDLING, PLOT, FLOWER, LAMP_OFF, LAMP_ON, BAIZE, COIN, PIECE_COUNT };

/** logos.png has a frame for each language. */
enum { LOGO_WIDTH = 440, LOGO_HEIGHT = 110 };

#endif
