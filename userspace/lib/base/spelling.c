#include "base/spelling.h"

#include <ctype.h>
#include <fabricade/numbers.h>
#include <stdbool.h>
#include <string.h>

/* Levenshtein's distance, over the first characters only. */
static int32_t edit_distance(const char *from, const char *to)
{
    enum { LONGEST = 64 };
    const int32_t length = (int32_t)strnlen(to, LONGEST);
    int32_t row[LONGEST + 1];
    for (int32_t j = 0; j <= LONGEST; j++) {
        row[j] = j;
    }
    for (int32_t i = 0; i < LONGEST && from[i] != '\0'; i++) {
        int32_t diagonal = row[0]++;
        for (int32_t j = 1; j <= length; j++) {
            const int32_t replaced =
                diagonal + (tolower((uint8_t)from[i]) != tolower((uint8_t)to[j - 1]));
            diagonal = row[j];
            row[j] = fab_min(replaced, fab_min(row[j], row[j - 1]) + 1);
        }
    }
    return row[length];
}

const char *fab_nearest_name(const char *word, const char *const *names, size_t count)
{
    const char *nearest = NULL;
    int32_t least = INT32_MAX;
    for (size_t i = 0; i < count; i++) {
        const bool abbreviates = strncmp(word, names[i], strlen(word)) == 0;
        const int32_t distance = abbreviates ? 0 : edit_distance(word, names[i]);
        if (distance < least) {
            least = distance;
            nearest = names[i];
        }
    }
    return nearest;
}
