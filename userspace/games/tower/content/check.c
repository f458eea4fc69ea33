/* Faults that play can live with, so that a floor may be built a piece at a time while it runs. */
#include "loading.h"

static bool has_text(const json_t *text, enum language language)
{
    return json_string_length(json_object_get(text, language_names[language])) > 0;
}

/* Any object with a language for a key is a text. Loading has bounded the depth. */
static void check_translations(struct fab_loader *loader, const char *file, const char *path,
                               json_t *json)
{
    if (has_text(json, LANGUAGE_ENGLISH) != has_text(json, LANGUAGE_CHINESE)) {
        fab_load_fault(loader, file, path, "missing translation: there is no '%s' text",
                       language_names[has_text(json, LANGUAGE_ENGLISH)]);
    }
    const char *key;
    size_t index;
    json_t *part;
    json_object_foreach (json, key, part) {
        const char *dot = path[0] != '\0' ? "." : "";
        check_translations(loader, file, fab_where("%s%s%s", path, dot, key).text, part);
    }
    json_array_foreach (json, index, part) {
        check_translations(loader, file, fab_where("%s.%zu", path, index).text, part);
    }
}

static void check_stairs(struct fab_loader *loader, const struct content *content,
                         const struct floor *floor, const struct thing *stairs)
{
    const struct fab_where line = fab_where("%d", stairs->line);
    const struct floor *other = find_floor(content, stairs->to);
    if (other == NULL) {
        fab_load_fault(loader, floor->file, line.text,
                       "unmatched stairs: they lead to the unknown floor '%s'", stairs->to);
    } else if (find_stairs(other, floor->id) == NULL) {
        fab_load_fault(loader, floor->file, line.text,
                       "unmatched stairs: %s has none that lead back to '%s'", other->file,
                       floor->id);
    }
}

struct survey {
    bool reached[MAX_FLOORS][CELLS];
    bool entered[MAX_FLOORS];
    struct spot {
        int32_t floor, cell;
    } pending[MAX_FLOORS * CELLS];
    int32_t pending_count;
};

static void reach(struct survey *survey, const struct content *content, const struct floor *floor,
                  int32_t cell)
{
    const int32_t number = (int32_t)(floor - content->floors);
    if (cell != NOWHERE && !floor->walls[cell] && !survey->reached[number][cell]) {
        survey->reached[number][cell] = survey->entered[number] = true;
        survey->pending[survey->pending_count++] = (struct spot){number, cell};
    }
}

/* A person stands in the way for good, unless talking to them can make them go. */
static bool stays_for_good(const struct content *content, const struct thing *thing)
{
    if (thing->kind->role != ROLE_PERSON || thing->condition.when[0] != '\0' ||
        thing->condition.unless[0] != '\0') {
        return false;
    }
    const struct event *event = find_event(content, thing->event);
    for (int32_t index = 0; event != NULL && index < event->step_count; index++) {
        if (event->steps[index].leave) {
            return false;
        }
    }
    return true;
}

/* Walk everywhere that a knight with endless keys and strength could. */
static void explore(struct survey *survey, const struct content *content)
{
    reach(survey, content, content->first_floor, content->first_cell);
    while (survey->pending_count > 0) {
        const struct spot spot = survey->pending[--survey->pending_count];
        const struct floor *floor = &content->floors[spot.floor];
        bool blocked = false;
        for (int32_t index = 0; index < floor->thing_count; index++) {
            const struct thing *thing = &floor->things[index];
            if (thing->cell != spot.cell) {
                continue;
            }
            blocked = stays_for_good(content, thing);
            const struct floor *other =
                thing->kind->role == ROLE_STAIRS ? find_floor(content, thing->to) : NULL;
            const struct thing *back = other != NULL ? find_stairs(other, floor->id) : NULL;
            if (other != NULL) {
                reach(survey, content, other, back != NULL ? back->cell : thing->cell);
            }
        }
        for (enum direction way = UP; way < NO_DIRECTION && !blocked; way++) {
            reach(survey, content, floor, cell_beside(spot.cell, way));
        }
    }
}

static void check_floor(struct fab_loader *loader, const struct content *content,
                        const struct survey *survey, int32_t number)
{
    static const char *const of_map[] = {"name_en", "name_zh", "backdrop", "music", "event", NULL};
    static const char *const of_object[] = {"to", "event", "when", "unless", "guard", NULL};
    const struct floor *floor = &content->floors[number];
    fab_check_properties(loader, floor->map, of_map, of_object);
    for (enum language language = 0; language < LANGUAGE_COUNT; language++) {
        if (floor->names[language][0] == '\0') {
            fab_load_fault(loader, floor->file, NULL,
                           "missing translation: the map has no property 'name_%s'",
                           language_names[language]);
        }
    }
    if (!survey->entered[number]) {
        fab_load_fault(loader, floor->file, NULL, "unreachable: no way leads to this floor");
    }
    for (int32_t index = 0; index < floor->thing_count; index++) {
        const struct thing *thing = &floor->things[index];
        if (thing->kind->role == ROLE_START &&
            (floor != content->first_floor || thing->cell != content->first_cell)) {
            fab_load_fault(loader, floor->file, fab_where("%d", thing->line).text,
                           "a second start: the knight begins in %s", content->first_floor->file);
        }
        if (thing->kind->role == ROLE_STAIRS) {
            check_stairs(loader, content, floor, thing);
        }
        if (survey->entered[number] && !survey->reached[number][thing->cell]) {
            fab_load_fault(loader, floor->file, fab_where("%d", thing->line).text,
                           "unreachable: no way leads to %s at %d,%d", thing->kind->id,
                           thing->cell % SIDE, thing->cell / SIDE);
        }
    }
}

void content_check(struct fab_loader *loader, const void *data)
{
    static const char *const files[] = {TABLE_FILES};
    const struct content *content = data;
    for (size_t index = 0; index < FAB_COUNT(files); index++) {
        check_translations(loader, files[index], "", (json_t *)fab_load_json(loader, files[index]));
    }
    struct survey *survey = fab_load_memory(loader, 1, sizeof *survey);
    if (survey != NULL) {
        explore(survey, content);
        for (int32_t number = 0; number < content->floor_count; number++) {
            check_floor(loader, content, survey, number);
        }
    }
}
