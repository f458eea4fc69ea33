/* Real time, which no game sees. */
#ifndef BASE_CLOCK_H
#define BASE_CLOCK_H

/** Seconds on a clock that only goes forward. */
double fab_seconds(void);

#endif
