/* The frames of the sheets in data/art/. Things and props are also the maps' tilesets. */
#ifndef PLATFORMER_ART_H
#define PLATFORMER_ART_H

enum { HERO_FRAME_WIDTH = 48, HERO_FRAME_HEIGHT = 64, PROP_SIZE = 96 };

/** The columns of hero.png. */
enum pose {
    POSE_STAND,
    POSE_BREATHE,
    POSE_BLINK,
    POSE_RUN, /* six */
    POSE_STRETCH = POSE_RUN + 6,
    POSE_RISE,
    POSE_FALL,
    POSE_SQUASH,
    POSE_SKID,
    POSE_SNUFFED,
    POSE_CHEER,
    POSE_COUNT,
};

/** Its rows: three flickers of each flame, and the ghost. */
enum { ROW_FLAME = 0, ROW_EMBER = 3, ROW_GHOST = 6 };

/** things.png. */
enum {
    ART_COIN = 0, /* six */
    ART_SIGN = 7,
    ART_COIN_BLOCK = 8, /* four */
    ART_SPENT_BLOCK = 12,
    ART_BRICK = 13,
    ART_CRUMBLE = 14, /* whole, cracked */
    ART_SPRING = 16,  /* at rest, pressed, stretched */
    ART_VENT = 19,
    ART_EMBER = 20, /* four */
    ART_SNAIL = 24, /* four */
    ART_BURR = 28,  /* four */
    ART_FROG = 32,  /* sitting, crouching, leaping */
    ART_LIFE = 35,
    ART_MOTH = 36,    /* four */
    ART_BLINKER = 40, /* lit and out, in each of two colours */
    ART_DRIP = 44,    /* small, swollen, falling */
    ART_CLOCK = 47,
    ART_DUST = 48,    /* four */
    ART_SPARKLE = 52, /* four */
    ART_SPLASH = 56,  /* four */
    ART_SHARD = 60,
    ART_WAVE = 61, /* two */
    ART_GUST = 63,
};

/** props.png. */
enum {
    PROP_LAMP = 0,   /* out, then two lit */
    PROP_BEACON = 3, /* out, then three lit */
    PROP_PLATFORM = 7,
    PROP_BOSS = 8, /* two */
    PROP_BOSS_FUMING = 10,
    PROP_BOSS_DAZED = 11,
    PROP_BOSS_HIT = 12,
    PROP_BOSS_ASLEEP = 13,
    PROP_GLOW = 14,
};

#endif
