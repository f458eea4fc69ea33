/* What a mistyped word may have meant. */
#ifndef BASE_SPELLING_H
#define BASE_SPELLING_H

#include <stddef.h>

/** The name that is nearest to a mistyped word; NULL if there are no names. */
const char *fab_nearest_name(const char *word, const char *const *names, size_t count);

#endif
