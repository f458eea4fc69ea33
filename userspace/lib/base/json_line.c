/* jansson forgets where a value stood, so this walks the text again to find it. */
#include "base/json.h"
#include "base/paths.h"

#include <string.h>

/* Parse the value at *at, in text that is known to be JSON, and move on to the next one. */
static json_t *take_value(const char *text_end, const char **at)
{
    json_error_t end;
    json_t *value =
        json_loadb(*at, (size_t)(text_end - *at), JSON_DECODE_ANY | JSON_DISABLE_EOF_CHECK, &end);
    *at += value != NULL ? (size_t)end.position : strlen(*at);
    *at += strspn(*at, " \t\r\n,:");
    return value;
}

/* Where a member or element of the value at `at` starts; NULL if it has no such part. */
static const char *find_part(const char *text_end, const char *at, const char *step)
{
    const bool keyed = *at == '{';
    if (!keyed && *at != '[') {
        return NULL;
    }
    at += 1 + strspn(at + 1, " \t\r\n");
    for (int64_t index = 0; strchr("]}", *at) == NULL; index++) {
        json_t *key = keyed ? take_value(text_end, &at) : json_sprintf("%lld", (long long)index);
        const bool found = json_is_string(key) && strcmp(json_string_value(key), step) == 0;
        json_decref(key);
        if (found) {
            return at;
        }
        json_decref(take_value(text_end, &at));
    }
    return NULL;
}

int32_t fab_json_line(const char *text, size_t size, const char *path)
{
    struct fab_path steps = fab_path("%s", path);
    const char *at = text + strspn(text, " \t\r\n");
    char *rest;
    for (const char *step = strtok_r(steps.text, ".", &rest), *part;
         step != NULL && (part = find_part(text + size, at, step)) != NULL;
         step = strtok_r(NULL, ".", &rest)) {
        at = part;
    }
    int32_t line = 1;
    for (const char *character = text; character < at; character++) {
        line += *character == '\n';
    }
    return line;
}
