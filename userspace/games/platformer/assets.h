/* All that the game reads from its data folder. */
#ifndef PLATFORMER_ASSETS_H
#define PLATFORMER_ASSETS_H

#include "level.h"

enum { MAX_LEVELS = 32 };

enum sound {
    SOUND_JUMP,
    SOUND_AIR_JUMP,
    SOUND_LAND,
    SOUND_SKID,
    SOUND_COIN,
    SOUND_BUMP,
    SOUND_BREAK,
    SOUND_STOMP,
    SOUND_SPRING,
    SOUND_POWER,
    SOUND_LIFE,
    SOUND_HURT,
    SOUND_SNUFF,
    SOUND_CHECKPOINT,
    SOUND_GOAL,
    SOUND_THUNDER,
    SOUND_CHOOSE,
    SOUND_COUNT,
};

struct assets {
    struct level levels[MAX_LEVELS]; /* the adventure, in the order of their names */
    int32_t level_count;
    struct level classic;
    struct level backdrop; /* of the title and the ending; its name is "" */
    const struct fab_image *hero, *things, *props, *logo;
    const struct fab_sound *sounds[SOUND_COUNT];
    const struct fab_sound *boss_music;
};

/** These two are the game's `load` and `check`. */
const void *assets_load(struct fab_loader *loader);
void assets_check(struct fab_loader *loader, const void *data);

/** The level of this name, or NULL. */
const struct level *assets_level(const struct assets *assets, const char *name);

/** The adventure's first level whose name sorts after this one, or NULL. */
const struct level *assets_level_after(const struct assets *assets, const char *name);

/** A level's place in the adventure, from 0; or -1. */
int32_t assets_level_index(const struct assets *assets, const struct level *level);

#endif
