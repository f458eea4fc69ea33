#ifndef PLAY_CHILD_H
#define PLAY_CHILD_H

#include <fabricade/error.h>

/** Run a program to its end, passing on its messages and any signal that asks this one to stop.
 *  A failure reads on from the program's name, as in "crashed: Segmentation fault". */
bool fab_run_child(const char *const *words, struct fab_error *error);

#endif
