/* The game's data folder. */
#ifndef FLAPPY_ASSETS_H
#define FLAPPY_ASSETS_H

#include <fabricade/qlearn.h>

enum art {
    ART_SKY,
    ART_AURORA,
    ART_CLOUDS,
    ART_MOUNTAINS,
    ART_SHORE,
    ART_SEA,
    ART_ICE,
    ART_ICE_ENDS,
    ART_PUFFIN,
    ART_CHICK,
    ART_BURSTS,
    ART_LOGO,
    ART_COUNT,
};

enum sound {
    SOUND_FLAP,
    SOUND_PASS,
    SOUND_HIT,
    SOUND_SPLASH,
    SOUND_BEST,
    SOUND_SWITCH,
    SOUND_MUSIC,
    SOUND_COUNT,
};

struct assets {
    const struct fab_image *art[ART_COUNT];
    const struct fab_sound *sounds[SOUND_COUNT];
    const struct fab_q_table *champion; /* the rival, until a better one is given or trained */
};

const void *assets_load(struct fab_loader *loader);

#endif
