/* Running `fabricade` as a user would. */
#ifndef BENCH_GAMES_PROCESS_H
#define BENCH_GAMES_PROCESS_H

#include <stdbool.h>
#include <sys/types.h>

/** Start `fabricade` with these words, which end in NULL, and no output; -1 on failure. */
pid_t start_fabricade(const char *const *words);

/** Whether it has ended already. It is still to be awaited. */
bool has_ended(pid_t process);

/** Whether it exits with status 0. */
bool await_success(pid_t process);

/** The median time of several runs from start to exit, in seconds; negative if one fails. */
double time_fabricade(const char *const *words, int runs);

/** It sorts the values. */
double median(double *values, int count);

#endif
