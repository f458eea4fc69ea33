#include "base/json.h"

#include <ctype.h>
#include <stdint.h>
#include <string.h>

bool fab_json_is_within_limit(const char *text, size_t size)
{
    size_t values = 0;
    bool quoted = false;
    for (size_t i = 0; i < size; i++) {
        values += !quoted && (text[i] == ',' || text[i] == '[' || text[i] == '{');
        quoted ^= text[i] == '"';
        i += text[i] == '\\';
    }
    return values <= FAB_MOST_JSON_VALUES;
}

static bool ends_in(const char *text, size_t size, const char *end)
{
    return size >= strlen(end) && memcmp(text + size - strlen(end), end, strlen(end)) == 0;
}

/* `size` reaches to the end of the token that jansson refused. */
static const char *advice(const char *text, size_t size, enum json_error_code code)
{
    static const char quotes[] = "; use straight double quotes";
    static const char comments[] = "; JSON has no comments";
    static const char *const slips[][2] = {
        {"'", quotes},   {"“", quotes},   {"”", quotes},
        {"/", comments}, {"#", comments}, {"\u00A0", "; that is a no-break space"}};
    if (code == json_error_invalid_utf8) {
        return "; save it as UTF-8";
    }
    if (code == json_error_premature_end_of_input) {
        return size == 0 ? "; the file is empty" : "; the file is cut short";
    }
    for (size_t i = 0; i < FAB_COUNT(slips); i++) {
        if (ends_in(text, size, slips[i][0])) {
            return slips[i][1];
        }
    }
    if (!ends_in(text, size, "}") && !ends_in(text, size, "]")) {
        return "";
    }
    do {
        size--;
    } while (size > 0 && isspace((uint8_t)text[size - 1]));
    return ends_in(text, size, ",") ? "; remove the comma before it" : "";
}

const char *fab_json_fault(const json_error_t *fault)
{
    /* jansson's own words for this one name a flag of its interface. */
    return json_error_code(fault) == json_error_null_character ? "text cannot hold \\u0000"
                                                               : fault->text;
}

json_t *fab_parse_json(const char *path, const char *text, size_t size, struct fab_error *error)
{
    if (!fab_json_is_within_limit(text, size)) {
        fab_fail(error, "%s: holds more than the limit of %d values", path, FAB_MOST_JSON_VALUES);
        return NULL;
    }
    json_error_t fault;
    json_t *root = json_loadb(text, size, JSON_REJECT_DUPLICATES, &fault);
    if (root == NULL) {
        const size_t read = (size_t)fault.position < size ? (size_t)fault.position : size;
        fab_fail(error, "%s:%d: %s%s", path, fault.line, fab_json_fault(&fault),
                 advice(text, read, json_error_code(&fault)));
    }
    return root;
}
