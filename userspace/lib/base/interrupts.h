/* Signals that ask a program to stop. */
#ifndef BASE_INTERRUPTS_H
#define BASE_INTERRUPTS_H

#include <stdbool.h>

/** Turn SIGINT, SIGTERM and SIGHUP into a flag, so that work can end in good order. */
void fab_catch_interrupts(void);
bool fab_interrupted(void);

#endif
