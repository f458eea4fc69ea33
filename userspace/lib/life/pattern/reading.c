#include "life/pattern/reading.h"

#include "life/bounds.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { HISTORY_STATES = 7 };

bool fab_pattern_take_rule(struct fab_pattern_reading *reading, const char *text)
{
    struct fab_error cause;
    text += strspn(text, " \t");
    reading->history = strncasecmp(text, "LifeHistory", strlen("LifeHistory")) == 0;
    struct fab_life_rule *rule = reading->rule_given ? NULL : &reading->pattern->rule;
    return *text == '\0' ||
           fab_life_parse_bounded_rule(text, rule, &reading->pattern->bounds, &cause) ||
           fab_pattern_fault(reading->source, "%s", cause.message);
}

int32_t fab_pattern_state(const struct fab_pattern_reading *reading, int64_t state)
{
    if (reading->history) {
        return state >= 0 && state < HISTORY_STATES ? (int32_t)state & 1 : -1;
    }
    return state >= 0 && state < 1 << fab_life_species(reading->pattern->rule) ? (int32_t)state
                                                                               : -1;
}

bool fab_pattern_bad_state(struct fab_pattern_reading *reading, int64_t state)
{
    return fab_pattern_fault(reading->source, "a cell has state %" PRId64 ", which rule %s lacks",
                             state, fab_life_rule_name(reading->pattern->rule).text);
}

const char *fab_pattern_numbers(const char *text, int64_t *numbers, int32_t count)
{
    for (int32_t i = 0; i < count; i++) {
        char *end;
        text += strspn(text, i == 0 ? " \t" : " \t,");
        if (!isdigit((unsigned char)text[*text == '-' || *text == '+'])) {
            return NULL;
        }
        numbers[i] = strtoll(text, &end, 10);
        if (numbers[i] > FAB_PATTERN_FARTHEST || numbers[i] < -FAB_PATTERN_FARTHEST) {
            return NULL;
        }
        text = end;
    }
    return text + strspn(text, " \t");
}

/* What follows `key` at the start of the text, or NULL. */
static const char *after(const char *text, const char *key)
{
    return strncmp(text, key, strlen(key)) == 0 ? text + strlen(key) : NULL;
}

static bool take_position(struct fab_pattern_reading *reading, const char *line)
{
    const char *position = strstr(line, "Pos=");
    const char *generation = strstr(line, "Gen=");
    int64_t numbers[2];
    if (position != NULL) {
        if (fab_pattern_numbers(position + 4, numbers, 2) == NULL) {
            return fab_pattern_fault(reading->source, "Pos= needs two numbers of up to 18 digits");
        }
        reading->origin_x = numbers[0];
        reading->origin_y = numbers[1];
        reading->pattern->placed = true;
    }
    if (generation != NULL && fab_pattern_numbers(generation + 4, numbers, 1) && numbers[0] > 0) {
        reading->pattern->generation = numbers[0];
    }
    return true;
}

bool fab_pattern_take_remark(struct fab_pattern_reading *reading, const char *line)
{
    struct fab_life_pattern *pattern = reading->pattern;
    const char *rest;
    int64_t numbers[2];
    if (after(line, "#CXRLE") || after(line, "!Pos=")) {
        return take_position(reading, line);
    }
    if ((rest = after(line, "#N ")) || (rest = after(line, "!Name:"))) {
        snprintf(pattern->name, sizeof pattern->name, "%s", rest + strspn(rest, " \t"));
    } else if ((rest = after(line, "#C ")) || (rest = after(line, "#D "))) {
        const size_t length = strlen(pattern->note);
        snprintf(pattern->note + length, sizeof pattern->note - length, "%s%s",
                 length != 0 ? " " : "", rest);
    } else if ((rest = after(line, "#G ")) && fab_pattern_numbers(rest, numbers, 1)) {
        pattern->generation = numbers[0] > 0 ? numbers[0] : 0;
    } else if ((rest = after(line, "#r ")) || (rest = after(line, "!Rule:")) ||
               ((rest = after(line, "#R ")) && !fab_pattern_numbers(rest, numbers, 2))) {
        /* In old RLE files, #R and two numbers is a position. */
        return fab_pattern_take_rule(reading, rest);
    }
    return true;
}
