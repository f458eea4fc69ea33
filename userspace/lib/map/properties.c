#include "map/node.h"

#include <float.h>
#include <string.h>

static void add_properties(struct node node, json_t *properties);
static json_t *typed_value(struct node property);

static json_t *list_value(struct node property)
{
    json_t *list = json_array();
    property.reader->properties += json_array_size(json_object_get(property.value, "value"));
    const bool has_items = json_is_array(json_object_get(property.value, "value"));
    for (size_t i = 0; has_items && i < fab_node_count(property, "value"); i++) {
        json_array_append_new(list, typed_value(fab_node_item(property, "value", i)));
    }
    return list;
}

/* In JSON a class's members have no types, but the items of a list among them have. */
static json_t *member_value(struct node from, json_t *value)
{
    if (!json_is_object(value) && !json_is_array(value)) {
        return json_incref(value);
    }
    from.reader->properties += json_object_size(value) + json_array_size(value);
    json_t *plain = json_is_object(value) ? json_object() : json_array();
    const char *name;
    json_t *part;
    json_object_foreach (value, name, part) {
        json_object_set_new(plain, name, member_value(from, part));
    }
    size_t index;
    json_array_foreach (value, index, part) {
        json_array_append_new(plain, typed_value((struct node){part, from.file, from.reader}));
    }
    return plain;
}

static json_t *class_value(struct node property)
{
    json_t *members = json_object_get(property.value, "value");
    if (json_is_object(members)) {
        return member_value(property, members);
    }
    members = json_object();
    add_properties(property, members);
    property.reader->properties += json_object_size(members);
    return members;
}

static json_t *typed_value(struct node property)
{
    const char *type = fab_node_text(property, "type", "string");
    json_t *value = json_object_get(property.value, "value");
    /* XML without a value gives empty text, which stands for the type's default. */
    struct node given = property;
    given.value = json_is_string(value) && json_string_length(value) == 0 ? NULL : property.value;
    if (strcmp(type, "int") == 0 || strcmp(type, "object") == 0) {
        return json_integer(fab_node_integer(given, "value", INT32_MIN, INT32_MAX, 0));
    }
    if (strcmp(type, "float") == 0) {
        return json_real(fab_node_number(given, "value", -DBL_MAX, DBL_MAX, 0));
    }
    if (strcmp(type, "bool") == 0) {
        return json_boolean(fab_node_flag(given, "value", false));
    }
    if (strcmp(type, "class") == 0) {
        return class_value(property);
    }
    if (strcmp(type, "list") == 0) {
        return list_value(property);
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
