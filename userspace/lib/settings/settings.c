#include "settings/settings.h"

#include "base/file.h"
#include "base/json.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { VERSION = 1, DEFAULT_VOLUME = 8, FILE_LIMIT = 64 << 10 };

struct fab_path fab_settings_path(void)
{
    return fab_path("%s/settings.json", fab_config_home().text);
}

struct fab_settings fab_default_settings(void)
{
    return (struct fab_settings){.volume = DEFAULT_VOLUME, .bindings = fab_default_bindings};
}

static bool read_key(struct fab_bindings *bindings, enum fab_control control, const json_t *value,
                     struct fab_error *error)
{
    const char *name = json_string_value(value);
    if (name == NULL) {
        return fab_fail(error, "give keys by name, as in [\"Space\", \"1\"]");
    }
    const fab_key key = fab_key_from_name(name);
    if (key == FAB_NO_KEY) {
        return fab_fail(error, "no key is called \"%s\"", name);
    }
    if (!fab_key_can_be_bound(key)) {
        return fab_fail(error, "the console keeps %s for itself", name);
    }
    const enum fab_control owner = fab_bound_control(bindings, key);
    if (owner != FAB_CONTROL_COUNT) {
        return owner == control ||
               fab_fail(error, "%s already works \"%s\"", name, fab_control_name(owner));
    }
    return fab_bind(bindings, control, key) ||
           fab_fail(error, "a control has at most %d keys", FAB_KEYS_PER_CONTROL);
}

static bool read_keys(struct fab_bindings *bindings, enum fab_control control, const json_t *keys,
                      struct fab_error *error)
{
    if (!json_is_array(keys)) {
        return read_key(bindings, control, keys, error);
    }
    for (size_t i = 0; i < json_array_size(keys); i++) {
        if (!read_key(bindings, control, json_array_get(keys, i), error)) {
            return false;
        }
    }
    return true;
}

/* A control that the file leaves out keeps those of its default keys that are still free. */
static bool read_controls(struct fab_bindings *bindings, json_t *controls, struct fab_path *place,
                          struct fab_error *error)
{
    if (!json_is_object(controls)) {
        return fab_fail(error, "controls: expected an object, as in {\"a\": [\"Space\"]}");
    }
    *bindings = (struct fab_bindings){0};
    bool listed[FAB_CONTROL_COUNT] = {0};
    enum fab_control control;
    const char *name;
    json_t *keys;
    json_object_foreach (controls, name, keys) {
        *place = fab_path("controls.%s", name);
        if (!fab_control_find(name, &control)) {
            return fab_fail(error, "controls: no control is called \"%s\"", name);
        }
        if (!read_keys(bindings, control, keys, error)) {
            return fab_fail(error, "controls.%s: %s", name, error->message);
        }
        listed[control] = true;
    }
    for (control = 0; control < FAB_CONTROL_COUNT; control++) {
        for (const fab_key *key = fab_default_bindings.keys[control]; *key != FAB_NO_KEY; key++) {
            if (!listed[control] && fab_bound_control(bindings, *key) == FAB_CONTROL_COUNT) {
                fab_bind(bindings, control, *key);
            }
        }
    }
    return true;
}

static bool read_volume(int32_t *volume, const json_t *value, struct fab_error *error)
{
    const double number = json_number_value(value);
    if (!json_is_number(value) || number < 0 || number > FAB_FULL_VOLUME ||
        number != (int32_t)number) {
        return fab_fail(error, "volume: expected a whole number from 0 to %d%s", FAB_FULL_VOLUME,
                        json_is_string(value) ? ", with no quotes" : "");
    }
    *volume = (int32_t)number;
    return true;
}

/* `place` follows the value that is being read, for the line of a fault. */
static bool read_document(struct fab_settings *settings, json_t *document, struct fab_path *place,
                          struct fab_error *error)
{
    if (!json_is_object(document)) {
        return fab_fail(error, "expected an object, as in {\"volume\": 5}");
    }
    const json_t *version = json_object_get(document, "version");
    *place = fab_path("version");
    if (version != NULL && json_number_value(version) != VERSION) {
        return fab_fail(error, "version: expected the number %d, %s", VERSION,
                        json_is_string(version) ? "with no quotes"
                                                : "the only version that is read here");
    }
    const char *name;
    json_t *value;
    json_object_foreach (document, name, value) {
        *place = fab_path("%s", name);
        const bool understood =
            strcmp(name, "volume") == 0 ? read_volume(&settings->volume, value, error)
            : strcmp(name, "controls") == 0
                ? read_controls(&settings->bindings, value, place, error)
                : value == version || fab_fail(error, "no setting is called \"%s\"", name);
        if (!understood) {
            return false;
        }
    }
    return true;
}

bool fab_settings_load(struct fab_settings *settings, struct fab_error *error)
{
    *settings = fab_default_settings();
    const struct fab_path path = fab_settings_path();
    if (access(path.text, F_OK) != 0 && errno == ENOENT) {
        return true;
    }
    size_t size;
    char *text = fab_read_text(path.text, FILE_LIMIT, &size, error);
    if (text == NULL) {
        return false;
    }
    const bool blank = strspn(text, " \t\r\n") == size;
    json_t *document = blank ? json_object() : fab_parse_json(path.text, text, size, error);
    struct fab_path place = {""};
    const bool understood = document != NULL && read_document(settings, document, &place, error);
    if (document != NULL && !understood) {
        *settings = fab_default_settings();
        fab_fail(error, "%s:%d: %s", path.text, fab_json_line(text, size, place.text),
                 error->message);
    }
    json_decref(document);
    free(text);
    return understood;
}

/* A line for each control that was changed. No name needs escaping. */
static void write_controls(FILE *stream, const struct fab_bindings *bindings)
{
    const char *separator = "";
    for (enum fab_control control = 0; control < FAB_CONTROL_COUNT; control++) {
        const fab_key *keys = bindings->keys[control];
        if (memcmp(keys, fab_default_bindings.keys[control], sizeof bindings->keys[0]) != 0) {
            fprintf(stream, "%s\n    \"%s\": [", separator, fab_control_name(control));
            for (size_t i = 0; keys[i] != FAB_NO_KEY; i++) {
                fprintf(stream, "%s\"%s\"", i > 0 ? ", " : "", fab_key_label(keys[i]));
            }
            fputc(']', stream);
            separator = ",";
        }
    }
}

static bool write_file(const struct fab_settings *settings, struct fab_error *error)
{
    struct fab_output output;
    if (!fab_output_open(&output, fab_settings_path().text, error)) {
        return false;
    }
    fprintf(output.stream, "{\n  \"version\": %d,\n  \"volume\": %d,\n  \"controls\": {", VERSION,
            settings->volume);
    write_controls(output.stream, &settings->bindings);
    fputs("\n  }\n}\n", output.stream);
    return fab_output_commit(&output, error);
}

static void change_bindings(struct fab_bindings *stored, const struct fab_bindings *before,
                            const struct fab_bindings *after)
{
    for (enum fab_control control = 0; control < FAB_CONTROL_COUNT; control++) {
        const fab_key *keys = after->keys[control];
        if (memcmp(keys, before->keys[control], sizeof after->keys[0]) != 0) {
            for (const fab_key *key = keys; *key != FAB_NO_KEY; key++) {
                fab_unbind(stored, *key);
            }
            memcpy(stored->keys[control], keys, sizeof after->keys[0]);
        }
    }
}

/* `volume` is NULL, or else the other two are. */
static bool store(const int32_t *volume, const struct fab_bindings *before,
                  const struct fab_bindings *after, struct fab_error *error)
{
    const struct fab_path folder = fab_config_home();
    const int lock =
        fab_make_folders(folder.text, error) ? fab_lock_folder(folder.text, error) : -1;
    struct fab_settings settings;
    bool stored = lock >= 0 && fab_settings_load(&settings, error);
    if (stored) {
        if (volume != NULL) {
            settings.volume = *volume;
        } else {
            change_bindings(&settings.bindings, before, after);
        }
        stored = write_file(&settings, error);
    }
    if (lock >= 0) {
        close(lock);
    }
    return stored || fab_fail(error, "not stored: %s", error->message);
}

bool fab_settings_store_volume(int32_t volume, struct fab_error *error)
{
    return store(&volume, NULL, NULL, error);
}

bool fab_settings_store_bindings(struct fab_bindings *known, const struct fab_bindings *bindings,
                                 struct fab_error *error)
{
    if (!store(NULL, known, bindings, error)) {
        return false;
    }
    *known = *bindings;
    return true;
}
