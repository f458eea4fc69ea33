/* The game's data folder. */
#ifndef LIFE_ASSETS_H
#define LIFE_ASSETS_H

#include "state.h"

#include <fabricade/data.h>

enum sound {
    SOUND_TICK,
    SOUND_PLANT,
    SOUND_SQUIRREL,
    SOUND_ERASE,
    SOUND_STAMP,
    SOUND_SOW,
    SOUND_RUN,
    SOUND_STOP,
    SOUNDS,
};

/* The frames of art/icons.png. The first are the tools, in their order. */
enum icon {
    ICON_RUN = TOOLS,
    ICON_STOP,
    ICON_STEP,
    ICON_SLOWER,
    ICON_FASTER,
    ICON_ZOOM_OUT,
    ICON_ZOOM_IN,
    ICON_SOW,
    ICON_RESTART,
    ICON_LAB,
    ICON_CELL,
    ICONS,
};

/* The frames of art/cells.png: LOOKS of each state of two species, and then a live cell. */
enum { LOOKS = 4, PLAIN_CELL = 3 * LOOKS, CELL_FRAMES, ICON_SIZE = 16, MOST_RULES = 64 };

struct named_rule {
    char name[20];
    char rule[sizeof(struct fab_life_rule_name)];
    char note[160];
};

struct rule_book {
    struct named_rule rules[MOST_RULES];
    int32_t count;
};

struct assets {
    const struct fab_image *logo, *icons, *cells, *grid;
    const struct fab_sound *music, *sounds[SOUNDS];
    struct rule_book book;
    const char *const *pattern_names;
    struct fab_life_pattern *patterns;
    int32_t pattern_count;
};

const void *assets_load(struct fab_loader *loader);

#endif
