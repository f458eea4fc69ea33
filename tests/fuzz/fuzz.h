/* One libFuzzer program holds every target. targets/NAME.c defines `fuzz_NAME`. */
#ifndef FUZZ_FUZZ_H
#define FUZZ_FUZZ_H

#include "base/paths.h"

#include <stddef.h>
#include <stdint.h>

struct fuzz_target {
    /** Write the seeds, and set up whatever lasts from one input to the next. */
    void (*prepare)(void);
    void (*try_input)(const uint8_t *bytes, size_t size);
    bool reads_text; /* so numbers, strings and lines are worth changing whole */
};

/** Stop as a crash does, so that libFuzzer keeps the input. */
_Noreturn void fuzz_stop(const char *format, ...) FAB_PRINTF(1);

#define fuzz_require(condition, ...) ((condition) ? (void)0 : fuzz_stop(__VA_ARGS__))

/** A refusal has to say where the fault is. */
void fuzz_require_named(const struct fab_error *error, const char *name);

/** A path in the project. The working folder is a scratch one. */
struct fab_path fuzz_source(const char *name);

/** Write a file in the scratch folder, and return its name. */
const char *fuzz_file(const char *name, const void *bytes, size_t size);

void fuzz_seed(const void *bytes, size_t size);
void fuzz_seed_text(const char *text);

/** Seed with the project's files that match a shell pattern, which may have braces. */
void fuzz_seed_files(const char *pattern);

/** Change one number, string or line of a text. The result is the new size, or 0. */
size_t fuzz_mutate_text(uint8_t *text, size_t size, size_t capacity, uint32_t seed);

#endif
