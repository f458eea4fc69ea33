/* Characters out of UTF-8. */
#ifndef BASE_UTF8_H
#define BASE_UTF8_H

#include <stdint.h>

enum { FAB_REPLACEMENT_CHARACTER = 0xFFFD };

/** The character at *text, which moves past it. A broken sequence, or a control character beyond
 *  ASCII, is the replacement character. */
uint32_t fab_next_character(const char **text);

#endif
