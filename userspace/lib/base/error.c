#include <fabricade/error.h>

#include <errno.h>
#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>

/* The length of the printable UTF-8 character at `text`, or 0. */
static size_t printable_length(const uint8_t *text)
{
    static const uint32_t least_of_length[] = {0, 0x20, 0xA0, 0x800, 0x10000};
    const size_t length = text[0] < 0x7F ? 1 : (size_t)__builtin_clz(~((uint32_t)text[0] << 24));
    if (length == 0 || length > 4 || (length == 1 && text[0] >= 0x7F)) {
        return 0;
    }
    uint32_t code = length == 1 ? text[0] : text[0] & (0x7FU >> length);
    for (size_t i = 1; i < length; i++) {
        if ((text[i] & 0xC0) != 0x80) {
            return 0;
        }
        code = code << 6 | (text[i] & 0x3FU);
    }
    const bool surrogate = code >= 0xD800 && code <= 0xDFFF;
    return code >= least_of_length[length] && code <= 0x10FFFF && !surrogate ? length : 0;
}

__attribute__((format(printf, 1, 0))) static struct fab_error compose(const char *format,
                                                                      va_list arguments)
{
    struct fab_error composed = {0};
    vsnprintf(composed.message, sizeof composed.message, format, arguments);
    for (char *at = composed.message; *at != '\0';) {
        const size_t length = printable_length((const uint8_t *)at);
        if (length == 0) {
            *at++ = '?';
        }
        at += length;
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
