/* Changed bytes seldom leave JSON or XML well formed. These changes mostly do, and so get past the
 * syntax to the meaning. */
#include "fuzz/fuzz.h"

#include <ctype.h>
#include <fabricade/numbers.h>
#include <string.h>

struct span {
    size_t start, end;
};

typedef struct span finder(const uint8_t *text, size_t size, size_t from);

static struct span find_number(const uint8_t *text, size_t size, size_t from)
{
    struct span span = {from, from};
    while (span.start < size && !isdigit(text[span.start])) {
        span.end = ++span.start;
    }
    while (span.start > 0 && (isdigit(text[span.start - 1]) || text[span.start - 1] == '-')) {
        span.start--;
    }
    while (span.end < size && (isdigit(text[span.end]) || text[span.end] == '.')) {
        span.end++;
    }
    return span;
}

static struct span find_string(const uint8_t *text, size_t size, size_t from)
{
    size_t start = 0;
    for (size_t at = 0; at < size; at++) {
        if (text[at] == '"' && start != 0 && at >= from) {
            return (struct span){start, at};
        }
        start = text[at] != '"' ? start : start == 0 ? at + 1 : 0;
    }
    return (struct span){0, 0};
}

static struct span find_line(const uint8_t *text, size_t size, size_t from)
{
    const uint8_t *before = memrchr(text, '\n', from);
    const uint8_t *after = memchr(text + from, '\n', size - from);
    return (struct span){before != NULL ? (size_t)(before - text) + 1 : 0,
                         after != NULL ? (size_t)(after - text) + 1 : size};
}

size_t fuzz_mutate_text(uint8_t *text, size_t size, size_t capacity, uint32_t seed)
{
    static finder *const finders[] = {find_number, find_number, find_string, find_line};
    static const char *const edges[] = {
        "0",          "1",           "-1",         "2",     "0.004",     "255",
        "256",        "1000",        "32767",      "65536", "1000000",   "16777216",
        "2147483647", "-2147483648", "4294967295", "1e308", "-16777216", "9223372036854775807"};
    if (size == 0) {
        return 0;
    }
    finder *const find = finders[fab_random(&seed) % FAB_COUNT(finders)];
    struct span old = find(text, size, fab_random(&seed) % size);
    const struct span other = find(text, size, fab_random(&seed) % size);

    char new[1024];
    size_t length = other.end - other.start <= sizeof new ? other.end - other.start : 0;
    memcpy(new, text + other.start, length);
    const uint32_t choice = fab_random(&seed) % 4;
    if (find == find_number && choice != 0) {
        length = (size_t)(stpcpy(new, edges[fab_random(&seed) % FAB_COUNT(edges)]) - new);
    } else if (find != find_number && choice == 0) {
        length = 0;
    } else if (find == find_line && choice == 1) {
        old.end = old.start;
    }
    const size_t new_size = size - (old.end - old.start) + length;
    if (new_size == 0 || new_size > capacity) {
        return 0;
    }
    memmove(text + old.start + length, text + old.end, size - old.end);
    memcpy(text + old.start, new, length);
    return new_size;
}
