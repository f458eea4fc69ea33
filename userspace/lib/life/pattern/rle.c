/* Run-length encoding: "x = 3, y = 3, rule = B3/S23" and then "bo$2bo$3o!". */
#include "life/pattern/reading.h"

#include <ctype.h>
#include <fabricade/numbers.h>
#include <string.h>
#include <strings.h>

enum { LONGEST_RUN = 1000000000 };

/* What a character is. Those that are cells are their state, so the species are the low bits. A
 * digit is DIGIT plus its value. */
enum { DIGIT = 4, OTHER = DIGIT + 10, NEWLINE, KINDS };

/* What a character adds to a row, given the one after it. A lone digit adds all of its run but the
 * cell that the letter adds, so that nothing is carried from one character to the next. */
struct addition {
    uint8_t cells[2];
    uint8_t length; /* NOT_SIMPLE for anything but cells, such digits and newlines */
    uint8_t lines;
};

enum { NOT_SIMPLE = 128 };

/* Live cells gather in a word for each species, whose first bit is at (x, y). */
struct runs {
    int64_t x, y;
    uint64_t cells[2];
    uint32_t filled;
    uint32_t count;
    uint8_t kinds[256];
    struct addition additions[KINDS][KINDS];
};

/* What follows "key =", or NULL. */
static const char *value_of(const char *text, const char *key)
{
    text += strspn(text, " \t,");
    if (strncasecmp(text, key, strlen(key)) != 0) {
        return NULL;
    }
    text += strlen(key);
    text += strspn(text, " \t");
    return *text == '=' ? text + 1 : NULL;
}

static bool read_header(struct fab_pattern_reading *reading)
{
    char *line = fab_pattern_source_line(reading->source);
    if (line == NULL) {
        return false;
    }
    if (line[strlen(line) - 1] == ',') {
        line[strlen(line) - 1] = '\0';
    }
    int64_t size[2];
    const char *rest = line;
    for (int32_t i = 0; i < 2 && rest != NULL; i++) {
        rest = value_of(rest, i == 0 ? "x" : "y");
        rest = rest != NULL ? fab_pattern_numbers(rest, &size[i], 1) : NULL;
    }
    if (rest == NULL || size[0] < 0 || size[1] < 0 || (*rest && !value_of(rest, "rule"))) {
        return fab_pattern_fault(reading->source,
                                 "the header is not like \"x = 3, y = 3, rule = B3/S23\"");
    }
    reading->frame_width = (int32_t)size[0];
    reading->frame_height = (int32_t)size[1];
    reading->foretold = true;
    return (*rest == '\0' || fab_pattern_take_rule(reading, value_of(rest, "rule"))) &&
           fab_pattern_check_size(reading, size[0], size[1]);
}

static void sort_characters(const struct fab_pattern_reading *reading, uint8_t kinds[256])
{
    memset(kinds, OTHER, 256);
    for (int32_t digit = 0; digit < 10; digit++) {
        kinds['0' + digit] = (uint8_t)(DIGIT + digit);
    }
    kinds['\n'] = NEWLINE;
    kinds['b'] = kinds['.'] = 0;
    /* Old files mark some live cells with x and y. */
    kinds['o'] = kinds['x'] = kinds['y'] = 1;
    for (int32_t state = 1; fab_pattern_state(reading, state) >= 0; state++) {
        kinds['A' + state - 1] = (uint8_t)fab_pattern_state(reading, state);
    }
}

static struct addition addition_of(int32_t kind, int32_t next)
{
    if (kind == NEWLINE) {
        return (struct addition){.lines = 1};
    }
    const int32_t state = kind < DIGIT ? kind : next;
    if (kind == OTHER || state >= DIGIT) {
        return (struct addition){.length = NOT_SIMPLE};
    }
    const int32_t length = kind < DIGIT ? 1 : fab_max(kind - DIGIT - 1, 0);
    const uint8_t run = (uint8_t)((1 << length) - 1);
    return (struct addition){
        {state & FAB_LIFE_TREE ? run : 0, state & FAB_LIFE_SQUIRREL ? run : 0}, (uint8_t)length, 0};
}

static bool flush(struct fab_pattern_reading *reading, struct runs *runs)
{
    const bool added = fab_pattern_add(reading, 0, runs->x, runs->y, runs->cells[0]) &&
                       fab_pattern_add(reading, 1, runs->x, runs->y, runs->cells[1]);
    runs->x += runs->filled;
    runs->filled = 0;
    runs->cells[0] = runs->cells[1] = 0;
    return added;
}

/* Takes runs of up to nine cells. In a soup nothing predicts which comes next, so this does not
 * branch on that. */
static bool take_short_runs(struct fab_pattern_reading *reading, struct runs *runs)
{
    char *at = reading->source->at;
    size_t kind = runs->kinds[(uint8_t)at[0]];
    for (;;) {
        uint64_t trees = runs->cells[0];
        uint64_t squirrels = runs->cells[1];
        uint32_t filled = runs->filled;
        int32_t lines = 0;
        const struct addition *addition;
        for (;; at++) {
            const size_t next = runs->kinds[(uint8_t)at[1]];
            addition = &runs->additions[kind][next];
            if (filled + addition->length >= 64) {
                break;
            }
            trees |= (uint64_t)addition->cells[0] << filled;
            squirrels |= (uint64_t)addition->cells[1] << filled;
            filled += addition->length;
            lines += addition->lines;
            kind = next;
        }
        runs->cells[0] = trees;
        runs->cells[1] = squirrels;
        runs->filled = filled;
        reading->source->line += lines;
        if (addition->length == NOT_SIMPLE) {
            reading->source->at = at;
            return true;
        }
        if (!flush(reading, runs)) {
            return false;
        }
    }
}

static bool take_long_run(struct fab_pattern_reading *reading, struct runs *runs, uint32_t state,
                          uint32_t length)
{
    if (state == 0 && runs->filled + length < 64) {
        runs->filled += length;
        return true;
    }
    if (!flush(reading, runs) || (state != 0 && !fab_pattern_check_size(reading, length, 1))) {
        return false;
    }
    runs->x += state == 0 ? length : 0;
    while (state != 0 && length > 0) {
        runs->filled = length < 64 ? length : 64;
        length -= runs->filled;
        const uint64_t run = UINT64_MAX >> (64 - runs->filled);
        runs->cells[0] = state & FAB_LIFE_TREE ? run : 0;
        runs->cells[1] = state & FAB_LIFE_SQUIRREL ? run : 0;
        if (runs->filled == 64 && !flush(reading, runs)) {
            return false;
        }
    }
    return true;
}

/* Takes any one character but the final '!'. */
static bool take_character(struct fab_pattern_reading *reading, struct runs *runs)
{
    struct fab_pattern_source *source = reading->source;
    const char character = *source->at++;
    const uint8_t kind = runs->kinds[(uint8_t)character];
    const uint32_t length = runs->count != 0 ? runs->count : 1;
    if (kind >= DIGIT && kind < OTHER) {
        const uint64_t count = runs->count * UINT64_C(10) + kind - DIGIT;
        runs->count = (uint32_t)count;
        return count <= LONGEST_RUN ||
               fab_pattern_fault(source, "a run count is larger than any world");
    }
    if (character == '#') {
        /* The line is counted again as it is taken. */
        source->at--;
        source->line--;
        fab_pattern_source_line(source);
        source->line++;
        return !source->failed;
    }
    if (isspace((unsigned char)character)) {
        fab_pattern_source_fill(source);
        source->line += character == '\n' || (character == '\r' && *source->at != '\n');
        return true;
    }
    runs->count = 0;
    if (kind < DIGIT) {
        return take_long_run(reading, runs, kind, length);
    }
    if (character == '$') {
        const bool added = flush(reading, runs);
        runs->x = 0;
        runs->y += length;
        return added;
    }
    return character >= 'A' && character <= 'X'
               ? fab_pattern_bad_state(reading, character - 'A' + 1)
               : fab_pattern_stray(source, character, "RLE");
}

bool fab_pattern_read_rle(struct fab_pattern_reading *reading)
{
    struct fab_pattern_source *source = reading->source;
    if (value_of(source->at, "x") != NULL && !read_header(reading)) {
        return false;
    }
    struct runs runs = {0};
    sort_characters(reading, runs.kinds);
    for (int32_t i = 0; i < KINDS * KINDS; i++) {
        runs.additions[i / KINDS][i % KINDS] = addition_of(i / KINDS, i % KINDS);
    }
    source->line++;
    while (source->at < source->end || fab_pattern_source_fill(source)) {
        if (runs.count == 0 && !take_short_runs(reading, &runs)) {
            return false;
        }
        if (*source->at == '!') {
            break;
        }
        if (source->at < source->end && !take_character(reading, &runs)) {
            return false;
        }
    }
    if (runs.count != 0 && *source->at != '!') {
        return fab_pattern_fault(source, "the file ends inside a run, so it has been cut short");
    }
    return flush(reading, &runs);
}
