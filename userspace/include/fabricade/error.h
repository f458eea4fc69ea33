/* How every call of the library reports failure.
 *
 * A call that can fail returns false or NULL and fills the caller's struct fab_error with one
 * line that names the file, the place and the cause. Handles are not thread-safe unless their
 * header says so. */
#ifndef FABRICADE_ERROR_H
#define FABRICADE_ERROR_H

#include <stdbool.h>

#define FAB_PRINTF(format_index) __attribute__((format(printf, format_index, format_index + 1)))
#define FAB_COUNT(array) (sizeof(array) / sizeof((array)[0]))

/** Why a call failed, such as "gun.rle:2: rule B2-a/S12 is not totalistic". */
struct fab_error {
    char message[512];
};

/** Set the message, which may quote the old one, and return false: `return fab_fail(...)`.
 *  Control characters and broken UTF-8 become '?', so the message is safe to print anywhere. */
bool fab_fail(struct fab_error *error, const char *format, ...) FAB_PRINTF(2);

/** The same, followed by ": " and the system's reason from errno. */
bool fab_fail_errno(struct fab_error *error, const char *format, ...) FAB_PRINTF(2);

/** Print one line on standard error, after "fabricade: ". */
void fab_notice(const char *format, ...) FAB_PRINTF(1);

#endif
