/* Rules by their names. */
#include <ctype.h>
#include <fabricade/life.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

/* Names that files give in place of the digits. */
static const struct {
    const char *name;
    const char *rule;
} aliases[] = {
    {"Life", "B3/S23"},
    {"Conway", "B3/S23"},
    {"LifeHistory", "B3/S23"},
    {"HighLife", "B36/S23"},
};

static const char *read_counts(const char *text, uint16_t *counts)
{
    for (; *text >= '0' && *text <= '8'; text++) {
        *counts |= (uint16_t)(1U << (*text - '0'));
    }
    return text;
}

/* Reads B3/S23, S23/B3, B3S23 or 23/3, and returns what follows; NULL if it is none of them. */
static const char *read_lists(const char *text, struct fab_life_rule *rule)
{
    const int first = tolower((unsigned char)*text);
    if (first != 'b' && first != 's') {
        text = read_counts(text, &rule->survive);
        return *text == '/' ? read_counts(text + 1, &rule->birth) : NULL;
    }
    text = read_counts(text + 1, first == 'b' ? &rule->birth : &rule->survive);
    const char *second = text + (*text == '/' || *text == '_');
    if (tolower((unsigned char)*second) == (first == 'b' ? 's' : 'b')) {
        second++;
    } else if (*text != '/') {
        return *text == '\0' && first == 's' ? NULL : text;
    }
    return read_counts(second, first == 'b' ? &rule->survive : &rule->birth);
}

/* What kind of rule this is, from where the lists of counts stopped. */
static const char *reason_against(const char *name, const char *rest)
{
    if (name[0] == 'r' && isdigit((unsigned char)name[1])) {
        return "is a Larger than Life rule";
    }
    if (rest != NULL && rest > name && isdigit((unsigned char)rest[-1])) {
        if (strcmp(rest, "h") == 0) {
            return "is for a hexagonal grid";
        }
        if (strcmp(rest, "v") == 0) {
            return "is for four neighbours";
        }
        if (*rest != '\0' && strchr("-cekainyqjrtwz", *rest) != NULL) {
            return "is not totalistic";
        }
    }
    if (rest != NULL && *rest == '/') {
        return "is a Generations rule, with more than two states";
    }
    return rest != NULL && *rest == '9' ? "counts more than eight neighbours" : "is unknown";
}

bool fab_life_rule_parse(const char *text, struct fab_life_rule *rule, struct fab_error *error)
{
    char plain[64] = {0};
    size_t length = 0;
    for (const char *at = text; *at != '\0' && length + 1 < sizeof plain; at++) {
        if (!isspace((unsigned char)*at)) {
            plain[length++] = (char)tolower((unsigned char)*at);
        }
    }
    const char *name = plain;
    for (size_t i = 0; i < FAB_COUNT(aliases); i++) {
        name = strcasecmp(plain, aliases[i].name) == 0 ? aliases[i].rule : name;
    }
    struct fab_life_rule read = {0};
    if (strncmp(name, "ts-", 3) == 0) {
        if (length != 6 || name[4] != '-' || name[3] < '1' || name[3] > '4' || name[5] < '1' ||
            name[5] > '4') {
            return fab_fail(error, "rule %.60s is not TS-T-S with T and S from 1 to 4", text);
        }
        read.tree_birth = (uint8_t)(name[3] - '0');
        read.squirrel_need = (uint8_t)(name[5] - '0');
    } else {
        const char *rest = read_lists(name, &read);
        if (rest == NULL || *rest != '\0' || length + 1 == sizeof plain) {
            return fab_fail(error, "rule %.60s %s; the rules that run are B../S.. and TS-T-S", text,
                            reason_against(name, rest));
        }
        if (read.birth & 1) {
            return fab_fail(error, "rule %.60s has B0, under which empty space comes alive", text);
        }
    }
    *rule = read;
    return true;
}

static char *write_counts(char *text, const char *prefix, uint32_t counts)
{
    text = stpcpy(text, prefix);
    for (int32_t count = 0; count <= 8; count++) {
        if (counts >> count & 1) {
            *text++ = (char)('0' + count);
        }
    }
    return text;
}

struct fab_life_rule_name fab_life_rule_name(struct fab_life_rule rule)
{
    struct fab_life_rule_name name = {{0}};
    if (fab_life_species(rule) == 2) {
        snprintf(name.text, sizeof name.text, "TS-%d-%d", rule.tree_birth, rule.squirrel_need);
    } else {
        write_counts(write_counts(name.text, "B", rule.birth), "/S", rule.survive);
    }
    return name;
}
