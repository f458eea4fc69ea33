#include "assets.h"

/* A size of 0 is the whole picture's. */
static const struct {
    const char *name;
    int32_t width, height, frames;
} sheets[ART_COUNT] = {
    [ART_SKY] = {"art/sky.png", 0, 0, 1},          [ART_AURORA] = {"art/aurora.png", 0, 0, 1},
    [ART_CLOUDS] = {"art/clouds.png", 0, 0, 1},    [ART_MOUNTAINS] = {"art/mountains.png", 0, 0, 1},
    [ART_SHORE] = {"art/shore.png", 0, 0, 1},      [ART_SEA] = {"art/sea.png", 128, 80, 1},
    [ART_ICE] = {"art/ice.png", 0, 0, 1},          [ART_ICE_ENDS] = {"art/ice-ends.png", 52, 28, 2},
    [ART_PUFFIN] = {"art/puffin.png", 48, 44, 24}, [ART_CHICK] = {"art/chick.png", 11, 7, 2},
    [ART_BURSTS] = {"art/bursts.png", 56, 56, 12}, [ART_LOGO] = {"art/logo.png", 0, 0, 1},
};

static const char *const sound_names[SOUND_COUNT] = {
    [SOUND_FLAP] = "sounds/flap.wav", [SOUND_PASS] = "sounds/pass.wav",
    [SOUND_HIT] = "sounds/hit.wav",   [SOUND_SPLASH] = "sounds/splash.wav",
    [SOUND_BEST] = "sounds/best.wav", [SOUND_SWITCH] = "sounds/switch.wav",
    [SOUND_MUSIC] = "sounds/jig.ogg",
};

const void *assets_load(struct fab_loader *loader)
{
    struct assets *assets = fab_load_memory(loader, 1, sizeof *assets);
    if (assets == NULL) {
        return NULL;
    }
    for (int i = 0; i < ART_COUNT; i++) {
        assets->art[i] = fab_load_sheet(loader, sheets[i].name, sheets[i].width, sheets[i].height,
                                        sheets[i].frames);
    }
    for (int i = 0; i < SOUND_COUNT; i++) {
        assets->sounds[i] = fab_load_sound(loader, sound_names[i]);
    }
    assets->champion = fab_load_q_table(loader, "champion.json");
    return assets;
}
