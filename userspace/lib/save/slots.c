#include "save/slots.h"

#include "base/file.h"
#include "base/json.h"
#include "fields/fields.h"

#include <dirent.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static const char suffix[] = ".save";
static const char autosave_prefix[] = "auto-";

enum { RECORDS_VERSION = 1, LARGEST_RECORDS = 16 << 20 };

static struct fab_path folder_of(const struct fab_game *game)
{
    return fab_path("%s/%s", fab_data_home().text, game->name);
}

bool fab_slot_is_path(const char *slot)
{
    return strchr(slot, '/') != NULL || fab_has_suffix(slot, suffix);
}

static int is_autosave(const struct dirent *entry)
{
    return strncmp(entry->d_name, autosave_prefix, strlen(autosave_prefix)) == 0 &&
           fab_has_suffix(entry->d_name, suffix) &&
           strlen(entry->d_name) - strlen(suffix) <= FAB_LONGEST_SLOT;
}

size_t fab_find_autosaves(const struct fab_game *game, struct fab_slot *slots, size_t capacity)
{
    /* By number and not by time: the board has no clock that runs while it is off. */
    struct dirent **entries = NULL;
    size_t found = 0;
    for (int i = scandir(folder_of(game).text, &entries, is_autosave, versionsort); i-- > 0;) {
        const char *name = entries[i]->d_name;
        if (found < capacity) {
            snprintf(slots[found++].name, sizeof slots->name, "%.*s",
                     (int)(strlen(name) - strlen(suffix)), name);
        }
        free(entries[i]);
    }
    free(entries);
    return found;
}

struct fab_slot fab_new_autosave(const struct fab_game *game)
{
    struct fab_slot slot;
    const uint64_t last = fab_find_autosaves(game, &slot, 1) == 1
                              ? strtoull(slot.name + strlen(autosave_prefix), NULL, 10)
                              : 0;
    snprintf(slot.name, sizeof slot.name, "%s%llu-%08x", autosave_prefix,
             (unsigned long long)last + 1, arc4random());
    return slot;
}

bool fab_slot_path(const struct fab_game *game, const char *slot, struct fab_path *path,
                   struct fab_error *error)
{
    struct fab_slot newest;
    if (fab_slot_is_path(slot)) {
        *path = fab_path("%s", slot);
        return true;
    }
    if (strcmp(slot, "auto") == 0) {
        if (fab_find_autosaves(game, &newest, 1) == 0) {
            return fab_fail(error, "%s: there is no autosave yet", folder_of(game).text);
        }
        slot = newest.name;
    }
    if (!fab_is_plain_name(slot) || strlen(slot) > FAB_LONGEST_SLOT) {
        return fab_fail(error, "'%s' is no slot: use up to %d letters, digits, - and _", slot,
                        FAB_LONGEST_SLOT);
    }
    *path = fab_path("%s/%s%s", folder_of(game).text, slot, suffix);
    return true;
}

bool fab_slot_read(const struct fab_game *game, const char *slot, struct fab_path *path,
                   struct fab_bytes *save, struct fab_error *error)
{
    *save = (struct fab_bytes){0};
    if (strcmp(slot, "-") == 0) {
        *path = fab_path("-");
    } else if (!fab_slot_path(game, slot, path, error)) {
        return false;
    }
    save->bytes = (uint8_t *)fab_read_file(path->text, FAB_LARGEST_SAVE, &save->size, error);
    return save->bytes != NULL;
}

static bool move_aside(const char *path, struct fab_error *error)
{
    const struct fab_error damage = *error;
    const struct fab_path aside = fab_path("%s.kept-%08x", path, arc4random());
    if (rename(path, aside.text) != 0) {
        return fab_fail_errno(error, "%s, and cannot be moved aside", damage.message);
    }
    fab_notice("%s; it is kept as %s", damage.message, aside.text);
    return true;
}

static bool clear_the_way(const struct fab_game *game, const char *path, struct fab_error *error)
{
    struct stat status;
    if (stat(path, &status) != 0 || !S_ISREG(status.st_mode)) {
        return true;
    }
    struct fab_bytes old;
    old.bytes = (uint8_t *)fab_read_file(path, FAB_LARGEST_SAVE, &old.size, error);
    const bool sound = old.bytes != NULL && fab_save_verify(game, path, old, error);
    free(old.bytes);
    return sound || move_aside(path, error);
}

bool fab_slot_write(const struct fab_game *game, const char *slot,
                    const struct fab_snapshot *snapshot, struct fab_path *path,
                    struct fab_error *error)
{
    struct fab_bytes save = {0};
    const bool written =
        fab_slot_path(game, slot, path, error) &&
        (fab_slot_is_path(slot) || fab_make_folders(folder_of(game).text, error)) &&
        fab_save_encode(game, snapshot, &save, error) && clear_the_way(game, path->text, error) &&
        fab_write_file(path->text, save.bytes, save.size, error);
    free(save.bytes);
    return written;
}

json_t *fab_records_of(const struct fab_game *game, const void *state)
{
    json_t *records = json_object();
    for (size_t i = 0; i < game->state->field_count; i++) {
        const struct fab_place place = {&game->state->fields[i], (uint8_t *)state, FAB_WHOLE_FIELD};
        if (place.field->kept) {
            json_object_set_new(records, place.field->name, fab_place_to_json(place, true));
        }
    }
    return records;
}

static struct fab_path records_path(const struct fab_game *game)
{
    return fab_path("%s/records.json", folder_of(game).text);
}

json_t *fab_records_read(const struct fab_game *game)
{
    const struct fab_path path = records_path(game);
    if (access(path.text, F_OK) != 0) {
        return json_object();
    }
    struct fab_error error;
    size_t size;
    char *text = fab_read_text(path.text, LARGEST_RECORDS, &size, &error);
    json_t *file = text != NULL ? fab_parse_json(path.text, text, size, &error) : NULL;
    json_t *records = json_incref(json_object_get(file, "records"));
    if (json_integer_value(json_object_get(file, "version")) != RECORDS_VERSION ||
        !json_is_object(records)) {
        fab_fail(&error, "%s: is damaged, or from a newer Fabricade", path.text);
        if (!move_aside(path.text, &error)) {
            fab_notice("%s", error.message);
        }
        json_decref(records);
        records = json_object();
    }
    json_decref(file);
    free(text);
    return records;
}

bool fab_records_write(const struct fab_game *game, json_t *records, const json_t *known,
                       struct fab_error *error)
{
    if (json_equal(records, known)) {
        return true;
    }
    json_t *merged = fab_records_read(game);
    const char *name;
    json_t *value;
    json_object_foreach (records, name, value) {
        if (!json_equal(value, json_object_get(known, name))) {
            json_object_set(merged, name, value);
        }
    }
    json_t *file = json_pack("{siso}", "version", RECORDS_VERSION, "records", merged);
    struct fab_output output;
    bool written = fab_make_folders(folder_of(game).text, error) &&
                   fab_output_open(&output, records_path(game).text, error);
    if (written) {
        json_dumpf(file, output.stream, JSON_COMPACT);
        written = fab_output_commit(&output, error);
    }
    json_decref(file);
    return written;
}
