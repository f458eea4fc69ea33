/* The data folder, loaded: all that the tower is made of. docs/tower.md describes the files. */
#ifndef TOWER_CONTENT_H
#define TOWER_CONTENT_H

#include "../state.h"
#include "words.h"

#include <fabricade/map.h>

enum {
    MAX_FLOORS = 99,
    MAX_ENTRIES = 1000,
    MAX_FLAGS = MAX_TALLIES / 2, /* the rest is room for names that edits have left behind */
    MAX_OFFERS = 6,
    TEXT_SIZE = 400,
    FILE_NAME_SIZE = 96,
};

struct text {
    char en[TEXT_SIZE];
    char zh[TEXT_SIZE];
};

/** What is given, or asked as a price. */
struct goods {
    int32_t stats[STAT_COUNT];
    char item[NAME_SIZE];
};

struct picture {
    char image[FILE_NAME_SIZE];
    int32_t size, frame, frames;
    const struct fab_image *sheet; /* NULL if the thing is drawn by its tile in the map */
};

#define EACH_POWER(X)                                                                              \
    X(POWER_FIRST_STRIKE, "first_strike", 9)                                                       \
    X(POWER_MAGIC, "magic", 1)                                                                     \
    X(POWER_STURDY, "sturdy", MAX_STAT)                                                            \
    X(POWER_HITS, "hits", 9)                                                                       \
    X(POWER_PIERCE, "pierce", 100)                                                                 \
    X(POWER_DRAIN, "drain", 99)                                                                    \
    X(POWER_COUNTER, "counter", 100)                                                               \
    X(POWER_SELF_DESTRUCT, "self_destruct", 99)                                                    \
    X(POWER_POISON, "poison", MAX_STAT)                                                            \
    X(POWER_WEAKEN, "weaken", MAX_STAT)                                                            \
    X(POWER_CURSE, "curse", MAX_STAT)                                                              \
    X(POWER_AURA, "aura", MAX_STAT)                                                                \
    X(POWER_PINCER, "pincer", 99)

/** A monster's special skills. The code calls them powers, to tell them from the knight's. */
enum power { EACH_POWER(AS_CONSTANT) POWER_COUNT };

struct powers {
    int32_t of[POWER_COUNT]; /* 0 where it lacks one */
};

struct monster {
    int32_t health, attack, defence, coins, experience;
    bool boss;
    struct powers skills;
};

struct battle_skill {
    int32_t cost;   /* segments of energy; 0 if the item is no skill */
    int32_t strike; /* percent more harm in each blow */
    int32_t guard;  /* percent less damage taken */
    bool hush;      /* the monster fights without its powers */
};

enum role {
    ROLE_DOOR,
    ROLE_GATE,
    ROLE_SECRET,
    ROLE_STAIRS,
    ROLE_HAZARD,
    ROLE_TRIGGER,
    ROLE_START,
    ROLE_MONSTER,
    ROLE_ITEM,
    ROLE_PERSON,
};

enum use { USE_NONE, USE_BOOK, USE_TRAVEL };

/** A kind of thing that can stand on a floor. Its role says which members apply. */
struct kind {
    char id[NAME_SIZE];
    const char *file;
    enum role role;
    struct text name, about;
    struct picture picture;
    char event[NAME_SIZE];
    struct monster monster;
    struct goods gives; /* an item */
    bool keep;
    enum use use;
    struct battle_skill skill;
    struct goods needs; /* a door */
    int32_t harm;       /* a hazard */
};

/** Each name is a flag, a shop that has sold something or an item in the pack; or empty. */
struct condition {
    char when[NAME_SIZE];
    char unless[NAME_SIZE];
};

struct step {
    struct condition condition;
    char who[NAME_SIZE];
    struct text say;
    struct goods give;
    char set[NAME_SIZE];
    char shop[NAME_SIZE];
    char game[NAME_SIZE];
    bool leave, stop, win;
};

struct event {
    char id[NAME_SIZE];
    struct step *steps;
    int32_t step_count;
};

struct offer {
    struct text name; /* if empty, the goods name themselves */
    struct goods gives, price;
    char set[NAME_SIZE];
};

struct shop {
    char id[NAME_SIZE];
    char who[NAME_SIZE];
    struct text greeting;
    struct goods rise; /* added to every price by each sale */
    int32_t stock;     /* sales in all; 0 for no end */
    struct offer offers[MAX_OFFERS];
    int32_t offer_count;
};

enum game_rules { GAME_LIFE, GAME_LAMPS, GAME_COINS };

struct sketch {
    char rows[PUZZLE_SIDE][PUZZLE_SIDE + 1];
    int32_t row_count;
};

struct game {
    char id[NAME_SIZE];
    enum game_rules rules;
    struct text name, about;
    struct sketch board_sketch, goal_sketch;
    int32_t seeds, seasons;
    int32_t columns, rows;
    uint8_t board[PUZZLE_SIDE], goal[PUZZLE_SIDE];
};

struct thing {
    const struct kind *kind;
    int32_t id, cell, line;
    uint32_t gid;
    const char *event; /* never NULL */
    const char *to;    /* the floor that stairs lead to */
    bool guard;        /* the floor's gates stay shut while it lives */
    struct condition condition;
};

struct floor {
    char id[NAME_SIZE];
    const char *file;
    const struct fab_map *map;
    const char *names[LANGUAGE_COUNT];
    const char *event; /* run on the first arrival */
    const struct fab_image *backdrop;
    const struct fab_sound *music;
    bool walls[CELLS];
    struct thing things[CELLS];
    int32_t thing_count;
};

#define EACH_SOUND(X)                                                                              \
    X(SOUND_STEP, "step")                                                                          \
    X(SOUND_REFUSE, "refuse")                                                                      \
    X(SOUND_FIGHT, "fight")                                                                        \
    X(SOUND_SKILL, "skill")                                                                        \
    X(SOUND_HURT, "hurt")                                                                          \
    X(SOUND_DOOR, "door")                                                                          \
    X(SOUND_GATE, "gate")                                                                          \
    X(SOUND_KEY, "key")                                                                            \
    X(SOUND_POTION, "potion")                                                                      \
    X(SOUND_GEM, "gem")                                                                            \
    X(SOUND_FANFARE, "fanfare")                                                                    \
    X(SOUND_STAIRS, "stairs")                                                                      \
    X(SOUND_PAGE, "page")                                                                          \
    X(SOUND_COINS, "coins")                                                                        \
    X(SOUND_UNDO, "undo")                                                                          \
    X(SOUND_FALL, "fall")

enum sound { EACH_SOUND(AS_CONSTANT) SOUND_COUNT };

struct art {
    const struct fab_image *knight, *icons, *effects, *pieces;
    const struct fab_image *title, *logos, *game_over, *ending;
};

struct content {
    struct goods knight; /* what he starts with */
    struct kind *kinds;
    struct event *events;
    struct shop *shops;
    struct game *games;
    struct floor *floors;
    int32_t kind_count, event_count, shop_count, game_count, floor_count;
    const struct floor *first_floor;
    int32_t first_cell;

    struct text words[WORD_COUNT];
    struct text notices[NOTICE_COUNT];
    struct text stat_labels[STAT_COUNT];
    struct text power_labels[POWER_COUNT], power_abouts[POWER_COUNT];

    const json_t *console_in_chinese; /* the pause menu's phrases, by their English */
    struct art art;
    const struct fab_sound *sounds[SOUND_COUNT];
    const struct fab_sound *title_music, *ending_music;
};

const void *content_load(struct fab_loader *loader);

/** Faults that do not stop play: unmatched stairs, things out of reach, missing translations. */
void content_check(struct fab_loader *loader, const void *data);

/* Each gives NULL if nothing has the name. */
const struct kind *find_kind(const struct content *content, const char *id);
const struct event *find_event(const struct content *content, const char *id);
const struct shop *find_shop(const struct content *content, const char *id);
const struct game *find_game(const struct content *content, const char *id);
const struct floor *find_floor(const struct content *content, const char *id);
const struct thing *find_thing(const struct floor *floor, int32_t id);

/** The stairs of a floor that lead to another; NULL if it has none. */
const struct thing *find_stairs(const struct floor *floor, const char *to);

/** The cell beside another; NOWHERE beyond the edge. */
int32_t cell_beside(int32_t cell, enum direction direction);

void copy_name(char name[NAME_SIZE], const char *text);

#endif
