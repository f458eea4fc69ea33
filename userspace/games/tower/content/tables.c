/* The JSON files. Each is an object whose keys are the names of its entries. */
#include "loading.h"
#include "schema.h"

#include "../layout.h"

#include <string.h>

struct reader {
    struct fab_loader *loader;
    struct content *content;
    const char *file;
};

static bool read_entry(const struct reader *reader, const char *path, const json_t *json,
                       const struct fab_type *type, void *entry)
{
    return fab_load_entry(reader->loader, reader->file, path, json, type, entry);
}

/* The file's entries; NULL, which jansson takes as empty, after a fault. */
static json_t *open_table(struct fab_loader *loader, const char *file)
{
    json_t *table = (json_t *)fab_load_json(loader, file);
    if (table != NULL && (!json_is_object(table) || json_object_size(table) > MAX_ENTRIES)) {
        fab_load_fault(loader, file, NULL, "expected an object of at most %d named entries",
                       MAX_ENTRIES);
        return NULL;
    }
    return table;
}

/* Add an entry to `entries` for each of the file's. They begin with their id. */
static void read_table(const struct reader *reader, void *entries, size_t size, int32_t *count,
                       void (*read)(const struct reader *, const json_t *, void *entry))
{
    if (entries == NULL) {
        return;
    }
    json_t *table = open_table(reader->loader, reader->file);
    const char *id;
    json_t *json;
    json_object_foreach (table, id, json) {
        if (id[0] == '\0' || strlen(id) >= NAME_SIZE) {
            fab_load_fault(reader->loader, reader->file, id, "a name takes 1 to %d bytes",
                           NAME_SIZE - 1);
            continue;
        }
        char *entry = (char *)entries + (size_t)*count * size;
        copy_name(entry, id);
        read(reader, json, entry);
        ++*count;
    }
}

static void *load_table(const struct reader *reader, size_t size, int32_t *count,
                        void (*read)(const struct reader *, const json_t *, void *entry))
{
    const size_t length = json_object_size(open_table(reader->loader, reader->file));
    void *entries = fab_load_memory(reader->loader, length, size);
    read_table(reader, entries, size, count, read);
    return entries;
}

static void load_picture(const struct reader *reader, struct kind *kind)
{
    struct picture *picture = &kind->picture;
    picture->sheet = fab_load_image(reader->loader, picture->image, picture->size, picture->size);
    if (picture->sheet != NULL && picture->frame + picture->frames > picture->sheet->frame_count) {
        fab_load_fault(reader->loader, reader->file, fab_where("%s.picture", kind->id).text,
                       "%s ends at frame %d", picture->image, picture->sheet->frame_count - 1);
    }
}

static const struct {
    const char *file;
    const struct fab_type *type;
    enum role role;
} kind_files[] = {
    {"monsters.json", &monster_type, ROLE_MONSTER},
    {"items.json", &item_type, ROLE_ITEM},
    {"people.json", &person_type, ROLE_PERSON},
    {"fixtures.json", &fixture_type, ROLE_DOOR},
};

static void read_kind(const struct reader *reader, const json_t *json, void *entry)
{
    struct kind *kind = entry;
    size_t source = 0;
    while (kind_files[source].file != reader->file) {
        source++;
    }
    const struct kind *namesake = find_kind(reader->content, kind->id);
    if (namesake != NULL) {
        fab_load_fault(reader->loader, reader->file, kind->id, "%s has the same name",
                       namesake->file);
    }
    kind->file = reader->file;
    kind->role = kind_files[source].role;
    kind->picture = (struct picture){.size = TILE, .frames = 1};
    if (read_entry(reader, kind->id, json, kind_files[source].type, kind) &&
        kind->picture.image[0] != '\0') {
        load_picture(reader, kind);
    }
    kind->keep |= kind->use != USE_NONE || kind->skill.cost > 0;
}

static void load_kinds(struct fab_loader *loader, struct content *content)
{
    size_t total = 0;
    for (size_t source = 0; source < FAB_COUNT(kind_files); source++) {
        total += json_object_size(open_table(loader, kind_files[source].file));
    }
    content->kinds = fab_load_memory(loader, total, sizeof(struct kind));
    for (size_t source = 0; source < FAB_COUNT(kind_files); source++) {
        read_table(&(struct reader){loader, content, kind_files[source].file}, content->kinds,
                   sizeof(struct kind), &content->kind_count, read_kind);
    }
}

static void read_event(const struct reader *reader, const json_t *json, void *entry)
{
    struct event *event = entry;
    if (!json_is_array(json) || json_array_size(json) > MAX_ENTRIES) {
        fab_load_fault(reader->loader, reader->file, event->id,
                       "expected a list of at most %d steps", MAX_ENTRIES);
        return;
    }
    event->steps = fab_load_memory(reader->loader, json_array_size(json), sizeof(struct step));
    for (size_t index = 0; event->steps != NULL && index < json_array_size(json); index++) {
        const struct fab_where place = fab_where("%s.%zu", event->id, index);
        struct step *step = &event->steps[event->step_count++];
        read_entry(reader, place.text, json_array_get(json, index), &step_type, step);
        const bool says = step->say.en[0] != '\0' || step->say.zh[0] != '\0';
        if (says + (step->shop[0] != '\0') + (step->game[0] != '\0') > 1) {
            fab_load_fault(reader->loader, reader->file, place.text,
                           "a step has only one of say, shop and game");
        }
    }
}

static void read_shop(const struct reader *reader, const json_t *json, void *entry)
{
    read_entry(reader, ((struct shop *)entry)->id, json, &shop_type, entry);
}

static void read_sketch(const struct reader *reader, const struct game *game, const char *key,
                        const struct sketch *sketch, uint8_t board[PUZZLE_SIDE])
{
    bool sound = sketch->row_count == game->rows && game->rows >= 3 && game->columns >= 3;
    for (int32_t y = 0; y < sketch->row_count; y++) {
        const char *row = sketch->rows[y];
        sound &= (int32_t)strspn(row, ".o") == game->columns && row[game->columns] == '\0';
        for (int32_t x = 0; row[x] != '\0'; x++) {
            board[y] |= (uint8_t)((row[x] == 'o') << x);
        }
    }
    if (!sound) {
        fab_load_fault(reader->loader, reader->file, fab_where("%s.%s", game->id, key).text,
                       "expected rows of '.' and 'o', 3 to %d each way, alike in board and goal",
                       PUZZLE_SIDE);
    }
}

static void read_game(const struct reader *reader, const json_t *json, void *entry)
{
    struct game *game = entry;
    game->seeds = game->seasons = 1;
    if (read_entry(reader, game->id, json, &game_type, game)) {
        game->rows = game->board_sketch.row_count;
        game->columns = (int32_t)strlen(game->board_sketch.rows[0]);
        read_sketch(reader, game, "board", &game->board_sketch, game->board);
        if (game->rules == GAME_LIFE) {
            read_sketch(reader, game, "goal", &game->goal_sketch, game->goal);
        }
    }
}

static void load_texts(struct fab_loader *loader, const char *section, const char *const *names,
                       struct text *texts)
{
    const struct reader reader = {.loader = loader, .file = "text.json"};
    const json_t *table = open_table(loader, reader.file);
    for (size_t index = 0; table != NULL && names[index] != NULL; index++) {
        const struct fab_where place = fab_where("%s.%s", section, names[index]);
        const json_t *json = json_object_get(json_object_get(table, section), names[index]);
        if (json == NULL) {
            fab_load_fault(loader, reader.file, place.text, "this text is missing");
        } else {
            read_entry(&reader, place.text, json, &text_type, &texts[index]);
        }
    }
}

static const json_t *load_console_phrases(struct fab_loader *loader)
{
    static const char section[] = "console_in_chinese";
    json_t *phrases = json_object_get(open_table(loader, "text.json"), section);
    if (phrases != NULL && !json_is_object(phrases)) {
        fab_load_fault(loader, "text.json", section, "expected an object of phrases");
    }
    const char *english;
    json_t *chinese;
    json_object_foreach (phrases, english, chinese) {
        if (json_string_length(chinese) == 0) {
            fab_load_fault(loader, "text.json", fab_where("%s.%s", section, english).text,
                           "expected the phrase in Chinese");
        }
    }
    return phrases;
}

void load_tables(struct fab_loader *loader, struct content *content)
{
    static const char *const word_names[] = {EACH_WORD(AS_NAME) NULL};
    static const char *const power_names[] = {EACH_POWER(AS_NAME) NULL};

    if (fab_load_table(loader, "knight.json", &goods_type, &content->knight) &&
        content->knight.stats[STAT_HEALTH] < 1) {
        fab_load_fault(loader, "knight.json", "health", "must be at least 1, or he begins dead");
    }
    load_kinds(loader, content);
    content->events = load_table(&(struct reader){loader, content, "events.json"},
                                 sizeof(struct event), &content->event_count, read_event);
    content->shops = load_table(&(struct reader){loader, content, "shops.json"},
                                sizeof(struct shop), &content->shop_count, read_shop);
    content->games = load_table(&(struct reader){loader, content, "games.json"},
                                sizeof(struct game), &content->game_count, read_game);
    load_texts(loader, "words", word_names, content->words);
    load_texts(loader, "notices", notice_names, content->notices);
    load_texts(loader, "stats", stat_names, content->stat_labels);
    load_texts(loader, "skills", power_names, content->power_labels);
    load_texts(loader, "skills_explained", power_names, content->power_abouts);
    content->console_in_chinese = load_console_phrases(loader);
}
