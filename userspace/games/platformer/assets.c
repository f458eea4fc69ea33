#include "assets.h"

#include "view/art.h"

#include <string.h>

static const char *const sound_files[SOUND_COUNT] = {
    [SOUND_JUMP] = "sounds/jump.wav",     [SOUND_AIR_JUMP] = "sounds/air-jump.wav",
    [SOUND_LAND] = "sounds/land.wav",     [SOUND_SKID] = "sounds/skid.wav",
    [SOUND_COIN] = "sounds/coin.wav",     [SOUND_BUMP] = "sounds/bump.wav",
    [SOUND_BREAK] = "sounds/break.wav",   [SOUND_STOMP] = "sounds/stomp.wav",
    [SOUND_SPRING] = "sounds/spring.wav", [SOUND_POWER] = "sounds/power.wav",
    [SOUND_LIFE] = "sounds/life.wav",     [SOUND_HURT] = "sounds/hurt.wav",
    [SOUND_SNUFF] = "sounds/snuff.wav",   [SOUND_CHECKPOINT] = "sounds/checkpoint.wav",
    [SOUND_GOAL] = "sounds/goal.wav",     [SOUND_THUNDER] = "sounds/thunder.wav",
    [SOUND_CHOOSE] = "sounds/choose.wav",
};

static void load_adventure(struct fab_loader *loader, struct assets *assets)
{
    const char *const *files = fab_load_names(loader, "levels", "*.tm[xj]");
    for (; files != NULL && *files != NULL; files++) {
        if (assets->level_count == MAX_LEVELS) {
            fab_load_fault(loader, *files, NULL, "there are more than %d levels", MAX_LEVELS);
            return;
        }
        struct level *level = &assets->levels[assets->level_count];
        level_load(loader, *files, level);
        const struct level *namesake = assets_level(assets, level->name);
        if (namesake != NULL) {
            fab_load_fault(loader, *files, NULL, "%s has the same name", namesake->file);
        }
        assets->level_count++;
    }
    if (assets->level_count == 0) {
        fab_load_fault(loader, "levels", NULL, "the folder has no .tmx or .tmj map");
    }
}

const void *assets_load(struct fab_loader *loader)
{
    struct assets *assets = fab_load_memory(loader, 1, sizeof *assets);
    if (assets == NULL) {
        return NULL;
    }
    level_load(loader, "title.tmx", &assets->backdrop);
    memset(assets->backdrop.name, 0, sizeof assets->backdrop.name);
    level_load(loader, "classic.tmx", &assets->classic);
    load_adventure(loader, assets);

    assets->hero = fab_load_sheet(loader, "art/hero.png", HERO_FRAME_WIDTH, HERO_FRAME_HEIGHT,
                                  (ROW_GHOST + 1) * POSE_COUNT);
    assets->things = fab_load_sheet(loader, "art/things.png", TILE, TILE, ART_GUST + 1);
    assets->props = fab_load_sheet(loader, "art/props.png", PROP_SIZE, PROP_SIZE, PROP_GLOW + 1);
    assets->logo = fab_load_image(loader, "art/logo.png", 0, 0);
    for (size_t sound = 0; sound < SOUND_COUNT; sound++) {
        assets->sounds[sound] = fab_load_sound(loader, sound_files[sound]);
    }
    assets->boss_music = fab_load_sound(loader, "music/boss.ogg");
    return assets;
}

void assets_check(struct fab_loader *loader, const void *data)
{
    const struct assets *assets = data;
    level_check(loader, &assets->classic);
    for (int32_t index = 0; index < assets->level_count; index++) {
        level_check(loader, &assets->levels[index]);
    }
}

const struct level *assets_level(const struct assets *assets, const char *name)
{
    for (int32_t index = 0; index < assets->level_count; index++) {
        if (strcmp(assets->levels[index].name, name) == 0) {
            return &assets->levels[index];
        }
    }
    if (strcmp(assets->classic.name, name) == 0) {
        return &assets->classic;
    }
    return name[0] == '\0' ? &assets->backdrop : NULL;
}

const struct level *assets_level_after(const struct assets *assets, const char *name)
{
    const struct level *next = NULL;
    for (int32_t index = 0; index < assets->level_count; index++) {
        const struct level *level = &assets->levels[index];
        if (strcmp(level->name, name) > 0 &&
            (next == NULL || strcmp(level->name, next->name) < 0)) {
            next = level;
        }
    }
    return next;
}

int32_t assets_level_index(const struct assets *assets, const struct level *level)
{
    int32_t index = assets->level_count - 1;
    while (index >= 0 && &assets->levels[index] != level) {
        index--;
    }
    return index;
}
