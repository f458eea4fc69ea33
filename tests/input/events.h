/* A mapper with the default bindings, and its events as text. */
#ifndef INPUT_EVENTS_H
#define INPUT_EVENTS_H

#include "input/mapper.h"
#include "support/suite.h"

extern struct fab_mapper mapper;

void reset_mapper(void);

/** The events since the last call, as in "+a -a 320,240 quit". */
const char *events(void);

#endif
