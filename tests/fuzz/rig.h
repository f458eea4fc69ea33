/* A game for the targets that need one: a run with no display, on a copy of its data in ./data. */
#ifndef FUZZ_RIG_H
#define FUZZ_RIG_H

#include "play/run.h"

/** Points of the game's demo route, from which an input may start. The first is the title. */
enum { RIG_MOMENTS = 8 };

extern struct fab_run rig;

void rig_open(const char *game);

/** Put the run at one of those moments, as if nothing had been tried yet. */
void rig_reset(size_t moment);

/** Play, with controls mashed as the seed says, and list the last frame's drawing. */
void rig_play(uint32_t seed, int32_t frames);

/** Whatever has happened, the game must draw, and make a save that opens. Drawing every pixel is
 *  slow, so only some `seed`s do it. */
void rig_check(uint32_t seed);

#endif
