#include "assets.h"

#include <string.h>

FAB_TYPE(named_rule_type, struct named_rule, FAB_TEXT(struct named_rule, name),
         FAB_TEXT(struct named_rule, rule), FAB_TEXT(struct named_rule, note, .optional = true));

FAB_TYPE(rule_book_type, struct rule_book,
         FAB_LIST(struct rule_book, rules, count, FAB_KIND_STRUCT, .type = &named_rule_type));

static void load_rules(struct fab_loader *loader, struct rule_book *book)
{
    static const char name[] = "rules.json";
    if (!fab_load_table(loader, name, &rule_book_type, book)) {
        return;
    }
    if (book->count == 0) {
        fab_load_fault(loader, name, "rules", "needs at least one rule");
    }
    for (int32_t i = 0; i < book->count; i++) {
        char *text = book->rules[i].rule;
        struct fab_life_rule rule;
        struct fab_error error;
        if (fab_life_rule_parse(text, &rule, &error)) {
            memcpy(text, fab_life_rule_name(rule).text, sizeof book->rules[i].rule);
        } else {
            fab_load_fault(loader, name, fab_where("rules.%d.rule", i).text, "%s", error.message);
        }
    }
}

/* The cells move to the loader's memory, which lasts just as long as they are needed. */
static void load_pattern(struct fab_loader *loader, const char *name, struct fab_life_pattern *kept)
{
    const char *path = fab_load_path(loader, name);
    struct fab_life_pattern pattern;
    struct fab_error error;
    if (path == NULL) {
        return;
    }
    if (!fab_life_pattern_load(&pattern, path, NULL, &error)) {
        fab_load_error(loader, &error);
        return;
    }
    *kept = pattern;
    const size_t words = (size_t)pattern.cells.stride * pattern.cells.height;
    for (int32_t plane = 0; plane < 2 && pattern.cells.planes[plane] != NULL; plane++) {
        kept->cells.planes[plane] = fab_load_memory(loader, words + 1, sizeof(uint64_t));
        if (kept->cells.planes[plane] != NULL) {
            memcpy(kept->cells.planes[plane], pattern.cells.planes[plane],
                   words * sizeof(uint64_t));
        }
    }
    fab_life_pattern_release(&pattern);
}

static void load_patterns(struct fab_loader *loader, struct assets *assets)
{
    assets->pattern_names = fab_load_names(loader, "patterns", "*[!~]");
    if (assets->pattern_names == NULL) {
        return;
    }
    while (assets->pattern_names[assets->pattern_count] != NULL) {
        assets->pattern_count++;
    }
    assets->patterns =
        fab_load_memory(loader, (size_t)assets->pattern_count + 1, sizeof *assets->patterns);
    for (int32_t i = 0; assets->patterns != NULL && i < assets->pattern_count; i++) {
        const char *name = assets->pattern_names[i];
        if (strlen(name) >= PATTERN_NAME_SIZE) {
            fab_load_fault(loader, name, NULL, "the name is too long");
        }
        load_pattern(loader, name, &assets->patterns[i]);
    }
}

const void *assets_load(struct fab_loader *loader)
{
    static const char *const sound_names[SOUNDS] = {
        "sounds/tick.wav",  "sounds/plant.wav", "sounds/squirrel.wav", "sounds/erase.wav",
        "sounds/stamp.wav", "sounds/sow.wav",   "sounds/run.wav",      "sounds/stop.wav",
    };
    struct assets *assets = fab_load_memory(loader, 1, sizeof *assets);
    if (assets == NULL) {
        return NULL;
    }
    assets->logo = fab_load_image(loader, "art/logo.png", 0, 0);
    assets->grid = fab_load_image(loader, "art/grid.png", 0, 0);
    assets->icons = fab_load_sheet(loader, "art/icons.png", ICON_SIZE, ICON_SIZE, ICONS);
    assets->cells = fab_load_sheet(loader, "art/cells.png", ICON_SIZE, ICON_SIZE, CELL_FRAMES);
    assets->music = fab_load_sound(loader, "sounds/forest.ogg");
    for (int32_t i = 0; i < SOUNDS; i++) {
        assets->sounds[i] = fab_load_sound(loader, sound_names[i]);
    }
    load_rules(loader, &assets->book);
    load_patterns(loader, assets);
    return assets;
}
