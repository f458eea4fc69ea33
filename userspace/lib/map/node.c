#include "map/node.h"
#include "base/paths.h"
#include "map/document.h"

#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_FAULTS = 20 };

bool fab_node_fault(struct node node, const char *format, ...)
{
    struct fab_error cause;
    char line[16];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause.message, sizeof cause.message, format, arguments);
    va_end(arguments);
    snprintf(line, sizeof line, "%d", fab_node_line(node));
    fab_load_fault(node.reader->loader, node.file, fab_node_line(node) > 0 ? line : NULL, "%s",
                   cause.message);
    node.reader->faults++;
    return false;
}

int32_t fab_node_line(struct node node)
{
    return (int32_t)json_integer_value(json_object_get(node.value, FAB_LINE_KEY));
}

bool fab_node_has(struct node node, const char *key)
{
    return json_object_get(node.value, key) != NULL;
}

struct node fab_node_member(struct node node, const char *key)
{
    return (struct node){json_object_get(node.value, key), node.file, node.reader};
}

size_t fab_node_count(struct node node, const char *key)
{
    const json_t *array = json_object_get(node.value, key);
    if (node.reader->faults >= MOST_FAULTS) {
        return 0;
    }
    if (array != NULL && !json_is_array(array)) {
        fab_node_fault(node, "\"%s\" must be a list, as Tiled 1.2 and later save it", key);
    }
    return json_array_size(array);
}

struct node fab_node_item(struct node node, const char *key, size_t index)
{
    const json_t *item = json_array_get(json_object_get(node.value, key), index);
    if (!json_is_object(item)) {
        fab_node_fault(node, "item %zu of \"%s\" must be an object", index, key);
    }
    return (struct node){item, node.file, node.reader};
}

const char *fab_node_text(struct node node, const char *key, const char *fallback)
{
    const json_t *value = json_object_get(node.value, key);
    if (value != NULL && !json_is_string(value)) {
        fab_node_fault(node, "\"%s\" must be text", key);
    }
    return json_is_string(value) ? json_string_value(value) : fallback;
}

/* NaN if the value is no number. */
static double number_of(const json_t *value)
{
    const char *text = json_string_value(value);
    if (text == NULL) {
        return json_is_number(value) ? json_number_value(value) : NAN;
    }
    char *end;
    const double number = strtod(text, &end);
    return end != text && end[strspn(end, " ")] == '\0' ? number : NAN;
}

static void refuse_value(struct node node, const char *key, const char *wanted)
{
    char *found = json_dumps(json_object_get(node.value, key),
                             JSON_ENCODE_ANY | JSON_COMPACT | JSON_REAL_PRECISION(15));
    fab_node_fault(node, "\"%s\" must be %s, not %.60s", key, wanted, found ? found : "that");
    free(found);
}

static double read_number(struct node node, const char *key, double low, double high,
                          double fallback, bool whole)
{
    const json_t *value = json_object_get(node.value, key);
    const double number = number_of(value);
    if (number >= low && number <= high && (!whole || number == floor(number))) {
        return number;
    }
    if (value != NULL) {
        char wanted[96];
        snprintf(wanted, sizeof wanted, "a %snumber from %.10g to %.10g", whole ? "whole " : "",
                 low, high);
        refuse_value(node, key, wanted);
    }
    return fallback;
}

double fab_node_number(struct node node, const char *key, double low, double high, double fallback)
{
    return read_number(node, key, low, high, fallback, false);
}

int32_t fab_node_integer(struct node node, const char *key, int32_t low, int32_t high,
                         int32_t fallback)
{
    return (int32_t)read_number(node, key, low, high, fallback, true);
}

int32_t fab_node_size(struct node node, const char *key, int32_t high)
{
    if (!fab_node_has(node, key)) {
        fab_node_fault(node, "\"%s\" is missing", key);
    }
    return fab_node_integer(node, key, 1, high, 1);
}

bool fab_node_flag(struct node node, const char *key, bool fallback)
{
    const json_t *value = json_object_get(node.value, key);
    const char *text = json_is_string(value) ? json_string_value(value) : "";
    if (json_is_true(value) || strcmp(text, "true") == 0 || number_of(value) == 1) {
        return true;
    }
    if (json_is_false(value) || strcmp(text, "false") == 0 || number_of(value) == 0) {
        return false;
    }
    if (value != NULL) {
        refuse_value(node, key, "true or false");
    }
    return fallback;
}

fab_colour fab_node_colour(struct node node, const char *key, fab_colour fallback)
{
    const char *text = fab_node_text(node, key, "");
    text += text[0] == '#';
    const size_t length = strspn(text, "0123456789abcdefABCDEF");
    if (text[length] == '\0' && (length == 6 || length == 8)) {
        const fab_colour colour = (fab_colour)strtoul(text, NULL, 16);
        return length == 6 ? FAB_RGB(colour) : colour;
    }
    if (text[0] != '\0') {
        refuse_value(node, key, "a colour such as #ff8000");
    }
    return fallback;
}

int32_t fab_node_choice(struct node node, const char *key, const char *const *choices)
{
    const char *text = fab_node_text(node, key, "");
    struct fab_error list = {0};
    for (int32_t i = 0; choices[i] != NULL; i++) {
        if (text[0] == '\0' || strcmp(text, choices[i]) == 0) {
            return i;
        }
    }
    for (int32_t i = 0; choices[i] != NULL; i++) {
        fab_fail(&list, "%s%s%s", list.message,
                 i == 0           ? ""
                 : choices[i + 1] ? ", "
                                  : " or ",
                 choices[i]);
    }
    fab_node_fault(node, "%s \"%s\" is not supported; use %s", key, text, list.message);
    return 0;
}

const char *fab_node_file(struct node node, const char *key)
{
    const char *name = fab_node_text(node, key, "");
    if (name[0] == '\0') {
        return NULL;
    }
    const char *slash = strrchr(node.file, '/');
    const int folder_length = slash != NULL && name[0] != '/' ? (int)(slash + 1 - node.file) : 0;
    const struct fab_path path = fab_path("%.*s%s", folder_length, node.file, name);
    if (path.text[0] == '\0') {
        fab_node_fault(node, "the file name in \"%s\" is too long", key);
        return NULL;
    }
    const size_t size = strlen(path.text) + 1;
    char *kept = fab_node_memory(node, size, 1);
    return kept != NULL ? memcpy(kept, path.text, size) : NULL;
}

bool fab_node_expect(struct node root, const char *type)
{
    const char *found = fab_node_text(root, "type", type);
    return strcmp(found, type) == 0 ||
           fab_node_fault(root, "a Tiled %s is needed here, but this file holds a \"%s\"", type,
                          found);
}

struct node fab_node_open(struct node from, const char *file, const char *type)
{
    struct node root = {fab_load_document(from.reader->loader, file), file, from.reader};
    from.reader->faults += root.value == NULL;
    root.value = fab_node_expect(root, type) ? root.value : NULL;
    return root;
}

void *fab_node_memory(struct node node, size_t count, size_t size)
{
    void *memory = fab_load_memory(node.reader->loader, count, size);
    node.reader->faults += memory == NULL;
    return memory;
}
