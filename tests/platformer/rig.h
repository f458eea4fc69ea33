/* The platformer's rules with no console round them, on its own data or on a sketched level. */
#ifndef PLATFORMER_RIG_H
#define PLATFORMER_RIG_H

#include "platformer/rules/flow.h"
#include "support/suite.h"

enum {
    LEFT = 1 << FAB_LEFT,
    RIGHT = 1 << FAB_RIGHT,
    JUMP = 1 << FAB_A,
    RUN = 1 << FAB_B,
    START = 1 << FAB_START,
    DOWN = 1 << FAB_DOWN,
    /* In a sketch, the last line is the map's row 14. This is the top of the hero standing on it.
     */
    STANDING = 14 * TILE - HERO_HEIGHT,
};

extern struct state state;
extern struct assets assets;
extern struct tuning tuning;

/** Load the game's own data, and show the title. */
void rig_load(void);

/** Begin an adventure of one level, 60 by 15 tiles, whose bottom left corner is sketched:
 *
 *      # solid    - one way   ^ spikes   S start    G goal      L checkpoint
 *      o coin     ? coin block  B brick  e ember    t spring    u updraft
 *      p platform, which goes 4 tiles right and 2 up     c crumble   k blinker
 *      s snail    x burr      f frog     m moth     d drip      D boss
 *
 *  The last character of each line goes on to the map's edge. Ids follow from cells. */
void rig_sketch(const char *sketch);

/** Swap the level for another sketch, as a reload does. */
void rig_redraw(const char *sketch);

struct world rig_world(void);

/** Play frames with these controls held. */
void play(uint32_t controls, int32_t frames);

/** Play until something holds, which must take under 3,000 frames; gives the frames played. */
#define PLAY_UNTIL(controls, condition)                                                            \
    ({                                                                                             \
        int32_t played = 0;                                                                        \
        for (; !(condition) && played < 3000; played++) {                                          \
            play(controls, 1);                                                                     \
        }                                                                                          \
        ck_assert_msg(condition, "never held: %s", #condition);                                    \
        played;                                                                                    \
    })

/** The hero's corner in whole pixels. */
int32_t hero_x(void);
int32_t hero_y(void);

/** Put him somewhere in the air, at rest. */
void drop_hero_at(int32_t x, int32_t y);

#endif
