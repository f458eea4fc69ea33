/* The sandbox in a session of its own, on its own data. */
#ifndef SANDBOX_RIG_H
#define SANDBOX_RIG_H

#include "sandbox/sandbox.h"
#include "session/session.h"
#include "support/suite.h"

#define BIT(control) (UINT64_C(1) << FAB_##control)

/** The arena is bare air over a stone floor, whose top is row FLOOR. The player starts at HOME. */
enum { FLOOR = 40, HOME = 512 };

extern struct fab_session session;
extern struct game game;
extern struct state *state;
extern uint32_t sounds_heard; /* a bit for each enum sound, since the rig began */

/** Begin play in the world of a seed. */
void rig_world(uint32_t seed);

/** Begin play in the arena, with no creatures and none to come. */
void rig_arena(void);

/** As `ctl set`, from "PATH VALUE". */
void set(const char *format, ...) FAB_PRINTF(1);

/** Fill columns and rows, all included. */
void fill(int32_t left, int32_t top, int32_t right, int32_t bottom, const char *block);
const char *block(int32_t x, int32_t y);
int32_t have(const char *item);

/** Stand in the middle of a column, with the feet on top of a row. */
void stand(int32_t x, int32_t row);

/** Put a creature with its left in a column and its feet on top of a row. */
struct creature *add_creature(const char *kind, int32_t x, int32_t row);

/** Keep the pointer on a block from now on. */
void point_at(int32_t x, int32_t y);

/** Play frames with these controls held. */
void play(uint64_t controls, int32_t frames);
void tap(uint64_t controls);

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

#define IS(x, y, name) (strcmp(block(x, y), name) == 0)

/** No body is in a wall or outside the world. */
void assert_all_fit(void);

#endif
