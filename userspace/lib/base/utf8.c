#include "base/utf8.h"

#include <stdbool.h>

uint32_t fab_next_character(const char **text)
{
    static const uint32_t least_of_length[] = {0, 0, 0xA0, 0x800, 0x10000};
    const uint8_t first = (uint8_t) * (*text)++;
    if (first < 0x80) {
        return first;
    }
    const int32_t length = __builtin_clz(~((uint32_t)first << 24));
    if (length < 2 || length > 4) {
        return FAB_REPLACEMENT_CHARACTER;
    }
    uint32_t code = first & (0x7FU >> length);
    for (int32_t i = 1; i < length; i++, ++*text) {
        if ((**text & 0xC0) != 0x80) {
            return FAB_REPLACEMENT_CHARACTER;
        }
        code = code << 6 | (**text & 0x3FU);
    }
    const bool surrogate = code >= 0xD800 && code <= 0xDFFF;
    return code >= least_of_length[length] && code <= 0x10FFFF && !surrogate
               ? code
               : FAB_REPLACEMENT_CHARACTER;
}
