#include "life/bounds.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char *other_topology(const char *suffix)
{
    switch (toupper((unsigned char)suffix[0])) {
    case 'K':
        return "a Klein bottle";
    case 'C':
        return "a cross-surface";
    case 'S':
        return "a sphere";
    case 'T':
        return strpbrk(suffix, "+-") != NULL ? "a torus with a shift" : NULL;
    case 'P':
        return NULL;
    default:
        return "unknown";
    }
}

static bool parse_suffix(const char *suffix, struct fab_life_bounds *bounds,
                         struct fab_error *error)
{
    const char *other = other_topology(suffix);
    long long width = 0;
    long long height = 0;
    if (other == NULL) {
        char *end;
        width = height = strtoll(suffix + 1, &end, 10);
        if (*end == ',') {
            height = strtoll(end + 1, &end, 10);
        }
        other = end[strspn(end, " \t")] != '\0' ? "unknown" : NULL;
    }
    if (other == NULL && (width == 0) != (height == 0)) {
        other = "infinite in one direction";
    }
    if (other != NULL) {
        return fab_fail(error, "topology :%.40s is %s; those that run are :Pw,h and :Tw,h", suffix,
                        other);
    }
    if (width != 0 && (width < FAB_LIFE_MIN_SIDE || width > FAB_LIFE_MAX_SIDE ||
                       height < FAB_LIFE_MIN_SIDE || height > FAB_LIFE_MAX_SIDE)) {
        return fab_fail(error, "the size of :%.40s is not possible; each side is from %d to %d",
                        suffix, FAB_LIFE_MIN_SIDE, FAB_LIFE_MAX_SIDE);
    }
    const bool wraps = width != 0 && toupper((unsigned char)suffix[0]) == 'T';
    *bounds = (struct fab_life_bounds){(int32_t)width, (int32_t)height,
                                       wraps ? FAB_LIFE_WRAP : FAB_LIFE_DEAD};
    return true;
}

bool fab_life_parse_bounded_rule(const char *text, struct fab_life_rule *rule,
                                 struct fab_life_bounds *bounds, struct fab_error *error)
{
    char name[128];
    const size_t length = strcspn(text, ":");
    snprintf(name, length < sizeof name ? length + 1 : sizeof name, "%s", text);
    *bounds = (struct fab_life_bounds){0};
    return (rule == NULL || fab_life_rule_parse(name, rule, error)) &&
           (text[length] == '\0' ||
            parse_suffix(text + length + 1 + strspn(text + length + 1, " \t"), bounds, error));
}

struct fab_life_bounded_name fab_life_bounded_name(struct fab_life_rule rule,
                                                   struct fab_life_bounds bounds)
{
    struct fab_life_bounded_name name;
    const int length = snprintf(name.text, sizeof name.text, "%s", fab_life_rule_name(rule).text);
    if (bounds.width != 0) {
        snprintf(name.text + length, sizeof name.text - length, ":%c%d,%d",
                 bounds.edges == FAB_LIFE_WRAP ? 'T' : 'P', bounds.width, bounds.height);
    }
    return name;
}
