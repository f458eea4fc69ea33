#include <fabricade/error.h>

#include "base/utf8.h"

#include <errno.h>
#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>

__attribute__((format(printf, 1, 0))) static struct fab_error compose(const char *format,
                                                                      va_list arguments)
{
    struct fab_error composed = {0};
    vsnprintf(composed.message, sizeof composed.message, format, arguments);
    for (const char *next = composed.message; *next != '\0';) {
        char *at = composed.message + (next - composed.message);
        const uint32_t code = fab_next_character(&next);
        if (code < ' ' || code == 0x7F || code == FAB_REPLACEMENT_CHARACTER) {
            memset(at, '?', (size_t)(next - at));
        }
    }
    return composed;
}

bool fab_fail(struct fab_error *error, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    *error = compose(format, arguments);
    va_end(arguments);
    return false;
}

bool fab_fail_errno(struct fab_error *error, const char *format, ...)
{
    const int reason = errno;
    va_list arguments;
    va_start(arguments, format);
    const struct fab_error step = compose(format, arguments);
    va_end(arguments);
    fab_fail(error, "%s: %s", step.message, strerror(reason));
    errno = reason;
    return false;
}

void fab_notice(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const struct fab_error line = compose(format, arguments);
    va_end(arguments);
    fprintf(stderr, "fabricade: %s\n", line.message);
}
