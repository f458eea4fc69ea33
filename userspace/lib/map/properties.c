#include "map/node.h"

#include <float.h>
#include <string.h>

static void add_properties(struct node node, json_t *properties);

static json_t *typed_value(struct node property)
{
    const char *type = fab_node_text(property, "type", "string");
    if (strcmp(type, "int") == 0 || strcmp(type, "object") == 0) {
        return json_integer(fab_node_integer(property, "value", INT32_MIN, INT32_MAX, 0));
    }
    if (strcmp(type, "float") == 0) {
        return json_real(fab_node_number(property, "value", -DBL_MAX, DBL_MAX, 0));
    }
    if (strcmp(type, "bool") == 0) {
        return json_boolean(fab_node_flag(property, "value", false));
    }
    json_t *value = json_object_get(property.value, "value");
    if (strcmp(type, "class") == 0 && !json_is_object(value)) {
        json_t *members = json_object();
        add_properties(property, members);
        return members;
    }
    return value != NULL ? json_incref(value) : json_string("");
}

static void add_properties(struct node node, json_t *properties)
{
    for (size_t i = 0; i < fab_node_count(node, "properties"); i++) {
        const struct node property = fab_node_item(node, "properties", i);
        const char *name = fab_node_text(property, "name", "");
        if (json_object_set_new(properties, name, typed_value(property)) != 0) {
            fab_node_fault(property, "out of memory");
        }
    }
}

const json_t *fab_node_properties(struct node node, const json_t *base)
{
    if (base != NULL && fab_node_count(node, "properties") == 0) {
        return base;
    }
    json_t *properties = base != NULL ? json_copy((json_t *)base) : json_object();
    if (json_array_append_new(node.reader->kept, properties) != 0) {
        fab_node_fault(node, "out of memory");
        return base;
    }
    add_properties(node, properties);
    node.reader->properties += json_object_size(properties);
    if (node.reader->properties > NODE_PROPERTY_LIMIT) {
        fab_node_fault(node, "the map has more than %d properties", NODE_PROPERTY_LIMIT);
    }
    return properties;
}
