/* The tower in a session of its own, on its own data. */
#ifndef TOWER_RIG_H
#define TOWER_RIG_H

#include "session/session.h"
#include "support/suite.h"
#include "tower/game.h"
#include "tower/rules/walk.h"

#define DATA "userspace/games/tower/data"

extern struct fab_session session;
extern struct state *state;
extern const struct content *content;

void rig_title(void);

/** Begin play, after the opening. */
void rig_begin(void);

/** As `ctl set`. */
void set(const char *path, const char *value);

/** Tap a control, and wait until the knight is still. */
void tap(enum fab_control control);

#endif
