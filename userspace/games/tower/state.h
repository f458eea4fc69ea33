/* All that changes in play. It refers to the data by names and by Tiled's object ids, never by
 * position in a table, so a save fits the data after floors, monsters or items are added. */
#ifndef TOWER_STATE_H
#define TOWER_STATE_H

#include "stats.h"

enum {
    SIDE = 11,
    CELLS = SIDE * SIDE,
    NOWHERE = -1,
    NAME_SIZE = 32,
    MAX_VISITS = 128,
    MAX_TALLIES = 256,
    MAX_EFFECTS = 12,
    MAX_TIME = 1000000000,
    PUZZLE_SIDE = 8,
    MAX_SEASONS = 8,
};

enum scene {
    SCENE_TITLE,
    SCENE_WALKING,
    SCENE_TALKING,
    SCENE_SHOP,
    SCENE_BOOK,
    SCENE_TRAVEL,
    SCENE_PUZZLE,
    SCENE_GAME_OVER,
    SCENE_ENDING,
};

enum language { LANGUAGE_ENGLISH, LANGUAGE_CHINESE, LANGUAGE_COUNT };

/* In the order of the controls, and of the rows of the knight's picture. */
enum direction { UP, DOWN, LEFT, RIGHT, NO_DIRECTION };

struct tally {
    char name[NAME_SIZE];
    int32_t count;
};

struct tallies {
    struct tally entries[MAX_TALLIES];
    int32_t length;
};

struct player {
    char floor[NAME_SIZE];
    int32_t x, y;
    enum direction facing;
    int32_t stats[STAT_COUNT];
    char skill[NAME_SIZE]; /* the battle skill that the next fight will use */
    struct tallies items;
};

/** A floor that has been reached. */
struct visit {
    char floor[NAME_SIZE];
    int32_t landing; /* the cell of the first arrival, where travel leads */
    uint16_t gone[CELLS];
    int32_t gone_count;
};

/** The event that is running, and the thing that began it. */
struct story {
    char event[NAME_SIZE];
    int32_t step;
    int32_t thing;
};

/** A small game. A board has a byte a row, with bit 0 leftmost. */
struct puzzle {
    uint8_t board[PUZZLE_SIDE];
    uint8_t seasons[MAX_SEASONS * PUZZLE_SIDE]; /* what a Life board grows into */
    int32_t x, y;
    enum puzzle_turn { TURN_PLAYER, TURN_RIVAL, TURN_WON, TURN_LOST } turn;
    int32_t turn_time;
};

/** How the knight is moving. The rules have already acted; this only takes time. */
struct motion {
    enum motion_kind { MOTION_STILL, MOTION_STEP, MOTION_STRIKE, MOTION_ARRIVE } kind;
    int32_t left, length;
    enum direction queued; /* pressed while he was busy */
    bool halted;           /* a held direction does nothing until it is pressed anew */
    int32_t goal;          /* the cell that was clicked, or NOWHERE */
};

enum effect_kind { EFFECT_NONE, EFFECT_FIGHT, EFFECT_TAKE, EFFECT_OPEN, EFFECT_HURT, EFFECT_CHEER };

struct effect {
    enum effect_kind kind;
    int32_t cell;
    int32_t thing;
    int32_t amount;
    int32_t age;
};

#define EACH_NOTICE(X)                                                                             \
    X(NOTICE_NONE, "none")                                                                         \
    X(NOTICE_GOT, "got")                                                                           \
    X(NOTICE_LOCKED, "locked")                                                                     \
    X(NOTICE_GUARDED, "guarded")                                                                   \
    X(NOTICE_GATE, "gate")                                                                         \
    X(NOTICE_SECRET, "secret")                                                                     \
    X(NOTICE_TOO_HARD, "too_hard")                                                                 \
    X(NOTICE_TOO_COSTLY, "too_costly")                                                             \
    X(NOTICE_BEATEN, "beaten")                                                                     \
    X(NOTICE_DEADLY, "deadly")                                                                     \
    X(NOTICE_NO_WAY, "no_way")                                                                     \
    X(NOTICE_NO_ITEM, "no_item")                                                                   \
    X(NOTICE_NO_ENERGY, "no_energy")                                                               \
    X(NOTICE_READY, "ready")                                                                       \
    X(NOTICE_TOO_DEAR, "too_dear")                                                                 \
    X(NOTICE_UNDONE, "undone")                                                                     \
    X(NOTICE_NO_UNDO, "no_undo")

enum notice_kind { EACH_NOTICE(AS_CONSTANT) NOTICE_COUNT };

/** The line under the floor. It is put into words when drawn, so it follows the language. */
struct notice {
    enum notice_kind kind;
    char subject[NAME_SIZE];
    int32_t amount;
    int32_t age;
};

struct state {
    enum scene scene;
    enum language language;
    bool won;
    struct player player;
    struct tallies flags; /* set by events; under a shop's name, its sales */
    struct visit visits[MAX_VISITS];
    int32_t visit_count;
    struct story story;
    struct puzzle puzzle;
    int32_t choice; /* the row of the shop, the book or the list of floors */
    struct notice notice;
    struct motion motion;
    struct effect effects[MAX_EFFECTS];
    int32_t shown_energy; /* follows the energy, so that the bar fills smoothly */
    int32_t pointer_x, pointer_y;
    int32_t time, scene_time;
};

extern const struct fab_type state_type;
extern const char *const notice_names[];
extern const char *const language_names[];

#endif
