/* jansson keeps no positions, and spends some forty bytes on each number. So a first pass over the
 * text notes the line of each object, and turns each layer's list of cells into one string. */
#include "map/document.h"

#include "base/json.h"

#include <stdlib.h>
#include <string.h>

#define BLANKS " \t\r\n"

/* The end of the string that begins at `quote`. */
static char *skip_string(char *quote)
{
    char *at = quote + 1;
    while (*(at += strcspn(at, "\"\\\n")) == '\\' && at[1] != '\0') {
        at += 2;
    }
    return at + (*at == '"');
}

/* If `at` is just before a list of whole numbers, make that a string and return its end. */
static char *quote_cells(char *at, int32_t *line)
{
    char *first = at + strspn(at, BLANKS ":");
    char *last = *first == '[' ? first + 1 + strspn(first + 1, BLANKS ",0123456789") : first;
    if (*first != '[' || *last != ']') {
        return at;
    }
    for (; at < last; at++) {
        *line += *at == '\n';
        *at = (char)(*at < ' ' ? ' ' : *at);
    }
    *first = *last = '"';
    return last + 1;
}

static bool first_pass(const char *path, char *text, json_t *lines, struct fab_error *error)
{
    int32_t line = 1, depth = 0, values = 0;
    for (char *at = text; *at != '\0';) {
        if (*at == '"') {
            at = strncmp(at, "\"data\"", 6) == 0 ? quote_cells(at + 6, &line) : skip_string(at);
            continue;
        }
        const char character = *at++;
        line += character == '\n';
        depth += (character == '{') - (character == '}');
        values += character == ',' || character == '{' || character == '[';
        if (depth > FAB_DOCUMENT_DEPTH_LIMIT) {
            return fab_fail(error, "%s:%d: objects nest more than %d deep", path, line,
                            FAB_DOCUMENT_DEPTH_LIMIT);
        }
        if (values > FAB_DOCUMENT_VALUE_LIMIT) {
            return fab_fail(error, "%s:%d: there are more than %d values", path, line,
                            FAB_DOCUMENT_VALUE_LIMIT);
        }
        if (character == '{' && json_array_append_new(lines, json_integer(line)) != 0) {
            return fab_fail(error, "%s: out of memory", path);
        }
    }
    return true;
}

/* jansson keeps the order of members, so this meets objects in the order of their braces.
 * The value of a custom property goes to the game as it is, without lines. */
static void add_lines(json_t *value, const json_t *lines, size_t *next, bool in_property)
{
    if (json_is_object(value)) {
        json_t *line = json_array_get(lines, (*next)++);
        const char *key;
        json_t *member;
        json_object_foreach (value, key, member) {
            add_lines(member, lines, next, in_property || strcmp(key, "value") == 0);
        }
        if (!in_property) {
            json_object_set_nocheck(value, FAB_LINE_KEY, line);
        }
    }
    for (size_t i = 0; i < json_array_size(value); i++) {
        add_lines(json_array_get(value, i), lines, next, in_property);
    }
}

static void explain(const char *path, const char *bytes, size_t size, const json_error_t *fault,
                    struct fab_error *error)
{
    int32_t line = 1;
    for (int i = 0; i + 1 < fault->position; i++) {
        line += bytes[i] == '\n';
    }
    const char *end = bytes + size;
    while (end > bytes && strchr(BLANKS, end[-1]) != NULL) {
        end--;
    }
    if (json_error_code(fault) == json_error_premature_end_of_input ||
        (end[-1] != '}' && bytes + fault->position >= end)) {
        fab_fail(error, "%s:%d: the file is cut short", path, line);
    } else {
        fab_fail(error, "%s:%d: broken JSON or UTF-8: %s", path, line, fab_json_fault(fault));
    }
}

json_t *fab_document_from_json(const char *path, const char *bytes, size_t size,
                               struct fab_error *error)
{
    char *text = malloc(size + 1);
    json_t *lines = json_array();
    json_t *root = NULL;
    if (text == NULL) {
        fab_fail(error, "%s: out of memory", path);
    } else if (first_pass(path, memcpy(text, bytes, size + 1), lines, error)) {
        json_error_t fault;
        size_t next = 0;
        root = json_loadb(text, size, JSON_REJECT_DUPLICATES, &fault);
        add_lines(root, lines, &next, false);
        if (root == NULL) {
            explain(path, bytes, size, &fault, error);
        }
    }
    json_decref(lines);
    free(text);
    return root;
}
