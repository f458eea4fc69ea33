/* All of a game but its blocks. Members called `id` are not described: `settle` finds them again
 * from the names beside them. */
#ifndef SANDBOX_STATE_H
#define SANDBOX_STATE_H

#include "content.h"

#include <fabricade/body.h>

enum {
    MAX_HEALTH = 10,
    PACK_SLOTS = 32, /* the hotbar's come first */
    FULL_STACK = 999,
    MAX_CREATURES = 1024,
    MAX_DROPS = 1024,
    MAX_CHIPS = 96,
    MAX_TIMER = 10000000,
    MAX_TALLY = 1000000000,
    DAY_LENGTH = 24 * FAB_ONE,
    PLAYER_WIDTH = 6,
    PLAYER_HEIGHT = 14,
    DROP_SIZE = 4,
    SWING_FRAMES = 16,
    FAINT_FRAMES = 40,
    FLINCH_FRAMES = 14,
    CHEER_FRAMES = 100,
    NEWS_FRAMES = 150,
    VIEW_WIDTH = 320,
    VIEW_HEIGHT = 240,
};

enum scene { SCENE_TITLE, SCENE_PLAYING, SCENE_PACK };
enum mode { MODE_SURVIVAL, MODE_CREATIVE };
enum facing { FACING_RIGHT, FACING_LEFT };

/** A slot with a count of 0 is empty. */
struct stack {
    char item[NAME_SIZE];
    int32_t count;
    uint8_t id;
};

struct player {
    struct fab_body body;
    int32_t health;
    uint8_t facing;
    bool swimming, climbing, sneaking;
    fab_fixed fallen;
    int32_t mercy, rested, fainted; /* frames: left unhurtable; since a hurt or heal; at 0 hearts */
    int32_t grace, buffer;          /* frames left to jump: off a ledge; after an early press */
    int32_t swing;
    int32_t lift; /* pixels by which the picture trails a step up */
    uint16_t stride;
};

struct creature {
    char kind[NAME_SIZE];
    struct fab_body body;
    int32_t health;
    uint8_t facing;
    int8_t heading; /* where it wanders: -1, 0 or 1 */
    uint8_t id;
    uint8_t flinch;
    uint16_t timer, fright, age;
};

struct drop {
    char item[NAME_SIZE];
    struct fab_body body;
    int32_t count;
    uint8_t delay; /* frames until it can be picked up */
    uint8_t id;
};

struct chip {
    fab_fixed x, y, vx, vy;
    fab_colour colour;
    uint8_t life;
};

/** A block's place; x is -1 for none. */
struct spot {
    int32_t x, y;
};

struct aim {
    struct spot dig, place;
    struct spot hover; /* under the pointer, in reach or not */
    bool pointing;     /* the pointer was used later than the buttons that do without it */
    fab_fixed progress;
    int32_t pause; /* frames until a held button acts again */
};

struct news {
    char text[64];
    char item[NAME_SIZE]; /* of a pick-up, so that the next adds to its count */
    int32_t count;
    int32_t frames;
};

struct state {
    uint8_t scene, mode;
    uint32_t seed, random, frame;
    int32_t day;
    fab_fixed hour;
    int32_t hour_remainder;
    struct player player;
    int32_t slot;
    struct stack inventory[PACK_SLOTS];
    struct stack creative[HOTBAR_SLOTS];
    int32_t cursor, lifted; /* in the pack: the cell pointed at, and the slot being moved or -1 */
    struct aim aim;
    fab_fixed camera_x, camera_y;
    char reached[NAME_SIZE]; /* the item of the furthest goal */
    int32_t cheer;
    struct news news;
    int32_t dug, placed, crafted, defeated, deaths;
    int32_t creature_count, drop_count, chip_count;
    struct creature creatures[MAX_CREATURES];
    struct drop drops[MAX_DROPS];
    struct chip chips[MAX_CHIPS];
};

extern const struct fab_type state_type;

static inline uint8_t facing_of(int32_t direction)
{
    return (uint8_t)(direction < 0 ? FACING_LEFT : FACING_RIGHT);
}

static inline int32_t facing_sign(uint8_t facing)
{
    return facing == FACING_LEFT ? -1 : 1;
}

#endif
