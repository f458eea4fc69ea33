/* JSON data files, and faults that point at a line of one. */
#include "base/file.h"
#include "base/json.h"
#include "data/cache.h"
#include "data/loader.h"

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

enum { LARGEST_TABLE = 8 << 20 };

struct table {
    json_t *root;
    size_t size;
    char text[]; /* kept, because jansson forgets where a value stood */
};

static void *decode_table(const char *path, const char *bytes, size_t size, void *context,
                          struct fab_error *error)
{
    (void)context;
    if (!fab_take_text(path, &bytes, &size, error)) {
        return NULL;
    }
    json_t *root = fab_parse_json(path, bytes, size, error);
    if (root == NULL) {
        return NULL;
    }
    struct table *table = malloc(sizeof *table + size + 1);
    if (table == NULL) {
        fab_fail_errno(error, "%s", path);
        json_decref(root);
        return NULL;
    }
    *table = (struct table){root, size};
    memcpy(table->text, bytes, size + 1);
    return table;
}

static void release_table(void *decoded)
{
    json_decref(((struct table *)decoded)->root);
    free(decoded);
}

static const struct table *load_table(struct fab_loader *loader, const char *name)
{
    static const struct fab_decoder decoder = {LARGEST_TABLE, decode_table, release_table};
    return fab_load_cached(loader, name, NULL, &decoder, NULL);
}

const json_t *fab_load_json(struct fab_loader *loader, const char *name)
{
    const struct table *table = load_table(loader, name);
    return table != NULL ? table->root : NULL;
}

struct fab_where fab_where(const char *format, ...)
{
    struct fab_where where;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(where.text, sizeof where.text, format, arguments);
    va_end(arguments);
    return where;
}

void fab_load_fault(struct fab_loader *loader, const char *name, const char *place,
                    const char *format, ...)
{
    /* Finding a line takes a pass over the file, which would be wasted. */
    if (fab_loader_fault_count(loader) > FAB_MOST_FAULTS) {
        return;
    }
    struct fab_error error;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(error.message, sizeof error.message, format, arguments);
    va_end(arguments);

    const struct fab_path path = fab_loader_locate(loader, name);
    const bool in_table = fab_has_suffix(name, ".json");
    const bool is_line = place != NULL && place[strspn(place, "0123456789")] == '\0' && !in_table;
    const struct table *table = place != NULL && in_table ? load_table(loader, name) : NULL;
    if (place == NULL || place[0] == '\0' || (is_line && strcmp(place, "0") == 0)) {
        fab_fail(&error, "%s: %s", path.text, error.message);
    } else if (table != NULL) {
        fab_fail(&error, "%s:%d: %s: %s", path.text, fab_json_line(table->text, table->size, place),
                 place, error.message);
    } else {
        fab_fail(&error, "%s:%s%s: %s", path.text, is_line ? "" : " ", place, error.message);
    }
    fab_load_error(loader, &error);
}

bool fab_load_entry(struct fab_loader *loader, const char *name, const char *path,
                    const json_t *json, const struct fab_type *type, void *object)
{
    struct fab_error error;
    if (fab_fields_from_json(type, object, json, &error)) {
        return true;
    }
    char *cause = strstr(error.message, ": ");
    if (cause != NULL) {
        *cause = '\0';
        const struct fab_path place =
            fab_path("%s%s%s", path, path[0] != '\0' ? "." : "", error.message);
        fab_load_fault(loader, name, place.text, "%s", cause + strlen(": "));
    } else {
        fab_load_fault(loader, name, path, "%s", error.message);
    }
    return false;
}

bool fab_load_table(struct fab_loader *loader, const char *name, const struct fab_type *type,
                    void *object)
{
    const json_t *json = fab_load_json(loader, name);
    return json != NULL && object != NULL && fab_load_entry(loader, name, "", json, type, object);
}
