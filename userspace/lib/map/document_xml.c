#include "map/document.h"

#include <expat.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Debian 13's expat deprecates the only name that Debian 12's has. */
#if XML_MAJOR_VERSION > 2 || XML_MINOR_VERSION >= 9
#define XML_GetCurrentLineNumber XML_GetCurrentLineNumber64
#endif

enum placing {
    LISTED, /* an item of the parent's array */
    MEMBER, /* an object in the parent */
    MERGED, /* its attributes, children and text are the parent's own */
};

/* Elements that are not here, such as terrains and polygons, are passed over with their children.
 */
static const struct element {
    const char *name;
    enum placing placing;
    const char *key;
    const char *type;     /* what JSON calls this kind of layer */
    const char *text_key; /* where its text goes */
} elements[] = {
    {"tileset", LISTED, "tilesets", NULL, NULL},
    {"tileoffset", MEMBER, "tileoffset", NULL, NULL},
    {"tile", LISTED, "tiles", NULL, NULL},
    {"animation", MERGED, NULL, NULL, NULL},
    {"frame", LISTED, "animation", NULL, NULL},
    {"image", MERGED, NULL, NULL, NULL},
    {"layer", LISTED, "layers", "tilelayer", NULL},
    {"imagelayer", LISTED, "layers", "imagelayer", NULL},
    {"objectgroup", LISTED, "layers", "objectgroup", NULL},
    {"group", LISTED, "layers", "group", NULL},
    {"data", MERGED, NULL, NULL, "data"},
    {"chunk", LISTED, "chunks", NULL, "data"},
    {"object", LISTED, "objects", NULL, NULL},
    {"properties", MERGED, NULL, NULL, NULL},
    {"property", LISTED, "properties", NULL, "value"},
    {"item", LISTED, "value", NULL, "value"},
};

struct open_element {
    json_t *node; /* NULL if it is passed over */
    const char *text_key;
    bool has_cells; /* as <tile> elements */
};

struct parsing {
    XML_Parser parser;
    json_t *root;
    struct open_element open[FAB_DOCUMENT_DEPTH_LIMIT];
    int32_t depth;
    int32_t values;
    FILE *text; /* of the innermost element that has any */
    char *text_bytes;
    size_t text_size;
    struct fab_error refusal;
    bool refused;
};

static void refuse(struct parsing *parsing)
{
    parsing->refused = true;
    XML_StopParser(parsing->parser, XML_FALSE);
}

static void set(struct parsing *parsing, json_t *node, const char *key, json_t *value)
{
    if (json_object_set_new_nocheck(node, key, value) != 0) {
        fab_fail(&parsing->refusal, "out of memory");
        refuse(parsing);
    } else if (++parsing->values > FAB_DOCUMENT_VALUE_LIMIT) {
        fab_fail(&parsing->refusal, "there are more than %d values", FAB_DOCUMENT_VALUE_LIMIT);
        refuse(parsing);
    }
}

static const struct element *find_element(const char *name)
{
    for (size_t i = 0; i < FAB_COUNT(elements); i++) {
        if (strcmp(name, elements[i].name) == 0) {
            return &elements[i];
        }
    }
    return NULL;
}

static const char *attribute_key(const char *element, const char *attribute)
{
    if (strcmp(element, "image") != 0) {
        return attribute;
    }
    return strcmp(attribute, "source") == 0  ? "image"
           : strcmp(attribute, "trans") == 0 ? "transparentcolor"
                                             : NULL;
}

static json_t *add_node(struct parsing *parsing, json_t *parent, const struct element *element)
{
    json_t *node = json_object();
    set(parsing, node, FAB_LINE_KEY,
        json_integer((json_int_t)XML_GetCurrentLineNumber(parsing->parser)));
    if (parent == NULL) {
        return parsing->root = node;
    }
    if (element->placing == MEMBER) {
        return json_object_set_new(parent, element->key, node) == 0 ? node : NULL;
    }
    if (!json_is_array(json_object_get(parent, element->key))) {
        set(parsing, parent, element->key, json_array());
    }
    return json_array_append_new(json_object_get(parent, element->key), node) == 0 ? node : NULL;
}

static void add_cell(struct parsing *parsing, struct open_element *data, const char **attributes)
{
    const char *gid = "0";
    for (; *attributes != NULL; attributes += 2) {
        gid = strcmp(attributes[0], "gid") == 0 ? attributes[1] : gid;
    }
    fprintf(parsing->text, "%s%s", data->has_cells ? "," : "", gid);
    data->has_cells = true;
}

static void begin_element(void *context, const char *name, const char **attributes)
{
    struct parsing *parsing = context;
    if (parsing->depth == FAB_DOCUMENT_DEPTH_LIMIT) {
        fab_fail(&parsing->refusal, "elements nest more than %d deep", FAB_DOCUMENT_DEPTH_LIMIT);
        refuse(parsing);
        return;
    }
    struct open_element *parent = parsing->depth > 0 ? &parsing->open[parsing->depth - 1] : NULL;
    struct open_element *open = &parsing->open[parsing->depth++];
    const struct element root = {.type = name};
    const struct element *element = parent != NULL ? find_element(name) : &root;
    *open = (struct open_element){0};
    if (element == NULL || (parent != NULL && parent->node == NULL)) {
        return;
    }
    if (parent != NULL && parent->text_key != NULL && strcmp(name, "tile") == 0) {
        add_cell(parsing, parent, attributes);
        return;
    }
    json_t *outer = parent != NULL ? parent->node : NULL;
    open->node = element->placing == MERGED ? outer : add_node(parsing, outer, element);
    for (; *attributes != NULL; attributes += 2) {
        const char *key = attribute_key(name, attributes[0]);
        if (key != NULL) {
            set(parsing, open->node, key, json_string_nocheck(attributes[1]));
        }
    }
    if (element->type != NULL) {
        set(parsing, open->node, "type", json_string_nocheck(element->type));
    }
    if (element->text_key != NULL) {
        open->text_key = element->text_key;
        rewind(parsing->text);
    }
}

static void take_text(void *context, const char *text, int length)
{
    const struct parsing *parsing = context;
    if (parsing->open[parsing->depth - 1].text_key != NULL) {
        fwrite(text, 1, (size_t)length, parsing->text);
    }
}

static void end_element(void *context, const char *name)
{
    (void)name;
    struct parsing *parsing = context;
    const struct open_element *open = &parsing->open[--parsing->depth];
    if (open->text_key != NULL && json_object_get(open->node, open->text_key) == NULL) {
        const bool whole = fflush(parsing->text) == 0 && !ferror(parsing->text);
        set(parsing, open->node, open->text_key,
            whole ? json_stringn_nocheck(parsing->text_bytes, parsing->text_size) : NULL);
    }
}

/* Old maps name a DTD, which is never read. Declarations of a file's own could expand greatly. */
static void begin_doctype(void *context, const char *name, const char *system_id,
                          const char *public_id, int has_declarations)
{
    (void)name, (void)system_id, (void)public_id;
    struct parsing *parsing = context;
    if (has_declarations) {
        fab_fail(&parsing->refusal, "Tiled's files do not declare XML entities");
        refuse(parsing);
    }
}

static bool parse(struct parsing *parsing, const char *path, const char *bytes, size_t size,
                  struct fab_error *error)
{
    XML_Parser parser = parsing->parser;
    if (parser == NULL || parsing->text == NULL) {
        return fab_fail(error, "%s: out of memory", path);
    }
    XML_SetUserData(parser, parsing);
    XML_SetElementHandler(parser, begin_element, end_element);
    XML_SetCharacterDataHandler(parser, take_text);
    XML_SetStartDoctypeDeclHandler(parser, begin_doctype);
    if (XML_Parse(parser, bytes, (int)size, XML_TRUE) == XML_STATUS_OK) {
        return true;
    }
    const enum XML_Error code = XML_GetErrorCode(parser);
    if (code == XML_ERROR_NO_ELEMENTS || code == XML_ERROR_UNCLOSED_TOKEN ||
        code == XML_ERROR_PARTIAL_CHAR) {
        fab_fail(&parsing->refusal, "the file is cut short");
    } else if (!parsing->refused) {
        fab_fail(&parsing->refusal, "broken XML or UTF-8: %s", XML_ErrorString(code));
    }
    return fab_fail(error, "%s:%lu: %s", path, (unsigned long)XML_GetCurrentLineNumber(parser),
                    parsing->refusal.message);
}

json_t *fab_document_from_xml(const char *path, const char *bytes, size_t size,
                              struct fab_error *error)
{
    struct parsing parsing = {.parser = XML_ParserCreate(NULL)};
    parsing.text = open_memstream(&parsing.text_bytes, &parsing.text_size);
    if (!parse(&parsing, path, bytes, size, error)) {
        json_decref(parsing.root);
        parsing.root = NULL;
    }
    if (parsing.text != NULL) {
        fclose(parsing.text);
    }
    free(parsing.text_bytes);
    XML_ParserFree(parsing.parser);
    return parsing.root;
}
