/* Everything that changes as the game is played. */
#ifndef PLATFORMER_STATE_H
#define PLATFORMER_STATE_H

#include "assets.h"

enum {
    HERO_WIDTH = 18,
    HERO_HEIGHT = 28,
    MAX_LIVES = 99,
    MAX_BOSS_HEALTH = 9,
    MAX_SCORE = 999999,
    MAX_TIME = 100000000, /* frames; every counter stops here */
    MAX_ACTORS = 40,
    MAX_STIRRED = 48,
    MAX_EFFECTS = 32,
    MAX_RECORDS = MAX_LEVELS + 1,
    GHOST_STRIDE = 4, /* frames from one of a ghost's points to the next */
    GHOST_POINTS = 1800,
};

enum scene {
    SCENE_TITLE,
    SCENE_CHOOSING, /* a level for a time trial */
    SCENE_PLAYING,
    SCENE_SNUFFED,
    SCENE_CLEARED,
    SCENE_GAME_OVER,
    SCENE_ENDING,
};

enum mode { MODE_ADVENTURE, MODE_CLASSIC, MODE_TRIAL, MODE_COUNT };

enum facing { FACING_RIGHT, FACING_LEFT };

struct hero {
    struct fab_body body;
    enum facing facing;
    bool ember;    /* the blue flame: a second jump, and one hit survived */
    bool air_jump; /* that jump is still to be had */
    bool thrown;   /* rising from a spring or a draught, which no button cuts short */
    bool skidding;
    int32_t grace;   /* frames left in which to jump after leaving a ledge */
    int32_t buffer;  /* frames left in which an early press still jumps */
    int32_t mercy;   /* frames left in which nothing hurts */
    int32_t squash;  /* frames left of the landing pose */
    int32_t riding;  /* the id of the thing that he stands on, or 0 */
    uint16_t stride; /* distance walked, for the legs */
};

enum actor_kind { ACTOR_SNAIL, ACTOR_BURR, ACTOR_FROG, ACTOR_RAINDROP, ACTOR_WAVE };

/** An enemy that is near enough to be awake, or something that the boss threw. */
struct actor {
    struct fab_body body;
    enum actor_kind kind;
    int32_t id;             /* of the thing that it came from, or 0 */
    int32_t home_x, home_y; /* where the map had that thing */
    enum facing facing;
    int32_t timer;
};

enum boss_phase {
    BOSS_ASLEEP,
    BOSS_RISING,
    BOSS_RAINING,
    BOSS_FUMING,
    BOSS_DIVING,
    BOSS_DAZED,
    BOSS_FADING,
    BOSS_GONE
};

struct boss {
    enum boss_phase phase;
    int32_t timer;
    int32_t hits;
    fab_fixed x, altitude; /* from where the map has him */
};

/** A thing that was lately bumped, sprung, stood on or knocked away. */
struct stirred {
    int32_t id;
    int32_t age;
};

enum effect_kind {
    EFFECT_DUST,
    EFFECT_SPARKLE,
    EFFECT_BURST,
    EFFECT_SPLASH,
    EFFECT_SHARDS,
    EFFECT_COIN,
    EFFECT_SNAIL,
    EFFECT_FROG,
    EFFECT_MOTH,
};

struct effect {
    enum effect_kind kind;
    int32_t x, y; /* its middle */
    int32_t age;
};

struct camera {
    fab_fixed x, y;
    fab_fixed lead; /* how far ahead of the hero it looks */
    int32_t shake;
};

struct best_time {
    char level[LEVEL_NAME_SIZE];
    int32_t frames;
};

struct ghost {
    char level[LEVEL_NAME_SIZE];
    int32_t x_count, y_count;
    int16_t x[GHOST_POINTS], y[GHOST_POINTS];
};

struct state {
    enum scene scene;
    int32_t scene_time;
    enum mode mode;
    char level[LEVEL_NAME_SIZE];
    char entered[LEVEL_NAME_SIZE]; /* differs from `level` just after that was set from outside */
    bool won;
    bool new_best;
    int32_t lives, coins, score;
    int32_t time;       /* frames played in this level */
    int32_t total_time; /* and in the levels cleared before it */
    int32_t checkpoint; /* its id, or 0 */
    struct hero player;
    struct camera camera;
    struct boss boss;
    int32_t actor_count, stirred_count, effect_count, taken_count;
    struct actor actors[MAX_ACTORS];
    struct stirred stirred[MAX_STIRRED];
    struct effect effects[MAX_EFFECTS];
    int32_t taken[MAX_THINGS]; /* the ids of what has been collected, emptied, broken or beaten */

    struct ghost trail; /* of this run */
    int32_t best_time_count, ghost_count;
    struct best_time best_times[MAX_RECORDS];
    struct ghost ghosts[MAX_RECORDS];
};

extern const struct fab_type state_type;

#endif
