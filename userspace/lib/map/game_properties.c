/* Custom properties as a game reads them. Tiled lets any name have any type, so a slip in either
 * would otherwise be passed over in silence. */
#include <fabricade/map.h>

#include <string.h>

static const json_t *properties_of(const struct fab_map *map, const struct fab_map_object *object)
{
    return object != NULL ? object->properties : map->properties;
}

static void refuse(struct fab_loader *loader, const struct fab_map *map,
                   const struct fab_map_object *object, const char *name, const char *cause)
{
    if (object != NULL) {
        fab_load_fault(loader, map->name, fab_where("%d", object->line).text,
                       "object %d: the property \"%s\" %s", object->id, name, cause);
    } else {
        fab_load_fault(loader, map->name, NULL, "the map's property \"%s\" %s", name, cause);
    }
}

const char *fab_load_text_property(struct fab_loader *loader, const struct fab_map *map,
                                   const struct fab_map_object *object, const char *name,
                                   const char *fallback)
{
    const json_t *value = json_object_get(properties_of(map, object), name);
    if (value != NULL && !json_is_string(value)) {
        refuse(loader, map, object, name, "must be of type string");
    }
    return json_string_length(value) > 0 ? json_string_value(value) : fallback;
}

bool fab_load_bool_property(struct fab_loader *loader, const struct fab_map *map,
                            const struct fab_map_object *object, const char *name)
{
    const json_t *value = json_object_get(properties_of(map, object), name);
    if (value != NULL && !json_is_boolean(value)) {
        refuse(loader, map, object, name, "must be of type bool");
    }
    return json_is_true(value);
}

static void check_names(struct fab_loader *loader, const struct fab_map *map,
                        const struct fab_map_object *object, const char *const *names)
{
    const char *key;
    json_t *value;
    json_object_foreach ((json_t *)properties_of(map, object), key, value) {
        const char *const *name = names;
        struct fab_where cause = {"is unknown; the game reads"};
        for (; *name != NULL && strcmp(*name, key) != 0; name++) {
            cause = fab_where("%s%s %s", cause.text, name != names ? "," : "", *name);
        }
        if (*name == NULL) {
            refuse(loader, map, object, key, cause.text);
        }
    }
}

void fab_check_properties(struct fab_loader *loader, const struct fab_map *map,
                          const char *const *map_names, const char *const *object_names)
{
    check_names(loader, map, NULL, map_names);
    for (int32_t i = 0; i < map->object_count; i++) {
        check_names(loader, map, &map->objects[i], object_names);
    }
}
