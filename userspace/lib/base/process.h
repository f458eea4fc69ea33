/* Starting other programs. */
#ifndef BASE_PROCESS_H
#define BASE_PROCESS_H

#include <sys/types.h>

/** All zeros gives the program this one's streams and environment. */
struct fab_spawn_options {
    int stream;  /* STDOUT_FILENO or STDERR_FILENO, to take that from the program */
    int *reader; /* gets a descriptor that reads the stream, to close; NULL discards the stream */
    const char *const *environment;
};

/** Start `words[0]`, from $PATH if it has no '/'. The words end in NULL. On failure the result is
 *  -1, and errno has the cause. */
pid_t fab_spawn(const char *const *words, struct fab_spawn_options options);

#endif
