#include "content.h"

#include "tables.h"

#include <string.h>

static const char *const sound_files[SOUND_COUNT] = {
    [SOUND_DIG + MATERIAL_EARTH] = "sounds/dig-earth.wav",
    [SOUND_DIG + MATERIAL_STONE] = "sounds/dig-stone.wav",
    [SOUND_DIG + MATERIAL_WOOD] = "sounds/dig-wood.wav",
    [SOUND_DIG + MATERIAL_PLANT] = "sounds/dig-plant.wav",
    [SOUND_BREAK] = "sounds/break.wav",
    [SOUND_PLACE] = "sounds/place.wav",
    [SOUND_PICK_UP] = "sounds/pick-up.wav",
    [SOUND_CRAFT] = "sounds/craft.wav",
    [SOUND_JUMP] = "sounds/jump.wav",
    [SOUND_STEP] = "sounds/step.wav",
    [SOUND_SPLASH] = "sounds/splash.wav",
    [SOUND_SWING] = "sounds/swing.wav",
    [SOUND_HIT] = "sounds/hit.wav",
    [SOUND_HURT] = "sounds/hurt.wav",
    [SOUND_FAINT] = "sounds/faint.wav",
    [SOUND_EAT] = "sounds/eat.wav",
    [SOUND_GOAL] = "sounds/goal.wav",
    [SOUND_CHOOSE] = "sounds/choose.wav",
    [SOUND_REFUSE] = "sounds/refuse.wav",
};

static const char *const music_files[MUSIC_COUNT] = {"music/day.ogg", "music/night.ogg",
                                                     "music/cave.ogg"};

struct reader {
    struct fab_loader *loader;
    struct content *content;
    const char *file;
    bool names_known; /* else every use of a name would be reported too */
};

uint8_t content_item(const struct content *content, const char *name)
{
    for (int32_t id = 0; id < content->item_count; id++) {
        if (strcmp(content->items[id].name, name) == 0) {
            return (uint8_t)id;
        }
    }
    return ITEM_UNKNOWN;
}

int32_t content_species(const struct content *content, const char *name)
{
    for (int32_t id = 0; id < content->species_count; id++) {
        if (strcmp(content->species[id].name, name) == 0) {
            return id;
        }
    }
    return -1;
}

static bool read_file(struct reader *reader, const char *file, const struct fab_type *type,
                      void *object)
{
    reader->file = file;
    return fab_load_table(reader->loader, file, type, object);
}

static uint8_t resolve(const struct reader *reader, struct fab_where place, const char *name)
{
    const uint8_t id = content_item(reader->content, name);
    if (id < BUILT_IN_ITEMS && reader->names_known) {
        fab_load_fault(reader->loader, reader->file, place.text,
                       "\"%s\" is in neither blocks.json nor items.json", name);
    }
    return id;
}

static uint8_t resolve_block(const struct reader *reader, struct fab_where place, const char *name,
                             bool wall)
{
    const struct item *item = &reader->content->items[resolve(reader, place, name)];
    if (item->id >= BUILT_IN_ITEMS && (!item->is_block || (item->shape == SHAPE_WALL) != wall)) {
        fab_load_fault(reader->loader, reader->file, place.text, "\"%s\" must be a block %s", name,
                       wall ? "of shape \"wall\"" : "that is not a wall");
    }
    return item->id;
}

static void resolve_amounts(const struct reader *reader, struct fab_where place,
                            struct amounts *amounts)
{
    for (int32_t i = 0; i < amounts->count; i++) {
        struct amount *amount = &amounts->list[i];
        amount->id = resolve(reader, fab_where("%s.%d.item", place.text, i), amount->item);
        amount->count = fab_max(amount->count, 1);
    }
}

static void check_name(const struct reader *reader, struct fab_where place, const char *name,
                       bool taken)
{
    if (name[0] == '\0' || name[strspn(name, "abcdefghijklmnopqrstuvwxyz0123456789_")] != '\0') {
        fab_load_fault(reader->loader, reader->file, place.text,
                       "must be made of small letters, digits and _");
    } else if (taken) {
        fab_load_fault(reader->loader, reader->file, place.text, "\"%s\" is already taken", name);
    }
}

static int32_t frames_needed(const struct item *item)
{
    if (item->shape == SHAPE_LIQUID) {
        return LIQUID_FRAMES;
    }
    return item->look == LOOK_EDGED ? EDGED_FRAMES : item->frames + (item->look == LOOK_STACKED);
}

static bool read_items(struct reader *reader, bool blocks)
{
    struct content *content = reader->content;
    struct item_file *file = fab_load_memory(reader->loader, 1, sizeof *file);
    for (int32_t i = 0; file != NULL && i < MAX_ITEMS; i++) {
        file->items[i] = (struct item){
            .is_block = blocks, .frames = 1, .speed = FAB_ONE, .damage = 1, .drops.count = -1};
    }
    if (file == NULL || !read_file(reader, blocks ? "blocks.json" : "items.json",
                                   blocks ? &blocks_file : &items_file, file)) {
        return false;
    }
    const char *key = blocks ? "blocks" : "items";
    if (blocks && file->count > MAX_BLOCKS) {
        fab_load_fault(reader->loader, reader->file, key, "must be at most %d", MAX_BLOCKS);
        return false;
    }
    const struct fab_image *sheet = blocks ? content->blocks : content->icons;
    for (int32_t i = 0; i < file->count; i++) {
        struct item *item = &file->items[i];
        check_name(reader, fab_where("%s.%d.name", key, i), item->name,
                   content_item(content, item->name) != ITEM_UNKNOWN ||
                       strcmp(item->name, content->items[ITEM_UNKNOWN].name) == 0);
        if (sheet != NULL && item->tile + frames_needed(item) > sheet->frame_count) {
            fab_load_fault(reader->loader, reader->file, fab_where("%s.%d.tile", key, i).text,
                           "needs frames up to %d, and art/%s.png ends at %d",
                           item->tile + frames_needed(item) - 1, key, sheet->frame_count - 1);
        }
        item->id = (uint8_t)content->item_count;
        content->items[content->item_count++] = *item;
        if (!blocks || item->hardness > 0 || item->shape == SHAPE_LIQUID) {
            content->offered[content->offered_count++] = item->id;
        }
    }
    return true;
}

static void resolve_drops(struct reader *reader)
{
    reader->file = "blocks.json";
    for (int32_t id = BUILT_IN_ITEMS; id < reader->content->item_count; id++) {
        struct item *item = &reader->content->items[id];
        if (item->drops.count < 0) {
            item->drops = (struct amounts){.list = {{.count = 1, .id = item->id}}, .count = 1};
        } else {
            resolve_amounts(reader, fab_where("blocks.%d.drops", id - BUILT_IN_ITEMS),
                            &item->drops);
        }
    }
}

static void read_recipes(struct reader *reader)
{
    struct content *content = reader->content;
    read_file(reader, "recipes.json", &recipes_file, content);
    for (int32_t i = 0; i < content->recipe_count; i++) {
        struct recipe *recipe = &content->recipes[i];
        recipe->id = resolve(reader, fab_where("recipes.%d.item", i), recipe->item);
        recipe->count = fab_max(recipe->count, 1);
        if (recipe->station[0] != '\0') {
            recipe->station_id =
                resolve_block(reader, fab_where("recipes.%d.station", i), recipe->station, false);
        }
        resolve_amounts(reader, fab_where("recipes.%d.needs", i), &recipe->needs);
        for (int32_t need = 0; need < recipe->needs.count; need++) {
            for (int32_t earlier = 0; earlier < need; earlier++) {
                if (strcmp(recipe->needs.list[earlier].item, recipe->needs.list[need].item) == 0) {
                    fab_load_fault(reader->loader, reader->file,
                                   fab_where("recipes.%d.needs.%d", i, need).text,
                                   "is listed twice");
                }
            }
        }
    }
}

static void check_rows(const struct reader *reader, struct fab_where place, int32_t from,
                       int32_t to)
{
    if (from > to) {
        fab_load_fault(reader->loader, reader->file, place.text, "from_row is past to_row");
    }
}

static void read_creatures(struct reader *reader)
{
    struct content *content = reader->content;
    read_file(reader, "creatures.json", &creatures_file, content);
    for (int32_t i = 0; i < content->species_count; i++) {
        struct species *species = &content->species[i];
        check_name(reader, fab_where("creatures.%d.name", i), species->name,
                   content_species(content, species->name) != i);
        check_rows(reader, fab_where("creatures.%d", i), species->from_row, species->to_row);
        resolve_amounts(reader, fab_where("creatures.%d.drops", i), &species->drops);
        species->image = fab_load_image(reader->loader, species->art, FIGURE_SIZE, FIGURE_SIZE);
        if (species->voice[0] != '\0') {
            species->sound = fab_load_sound(reader->loader, species->voice);
        }
    }
}

static void resolve_deposits(const struct reader *reader, const char *key, struct deposit *deposits,
                             int32_t count)
{
    for (int32_t i = 0; i < count; i++) {
        deposits[i].id =
            resolve_block(reader, fab_where("%s.%d.block", key, i), deposits[i].block, false);
        deposits[i].size = fab_max(deposits[i].size, 1);
        check_rows(reader, fab_where("%s.%d", key, i), deposits[i].from_row, deposits[i].to_row);
    }
}

static void read_generator(struct reader *reader)
{
    struct generator *generator = &reader->content->generator;
    if (!read_file(reader, "world.json", &world_file, generator)) {
        return;
    }
    for (size_t i = 0; i < world_file.field_count; i++) {
        const struct fab_field *field = &world_file.fields[i];
        if (field->kind == FAB_KIND_TEXT) {
            struct role *role = (struct role *)((char *)generator + field->offset);
            role->id = resolve_block(reader, fab_where("%s", field->name), role->name,
                                     role >= &generator->soil_wall);
        }
    }
    const struct item *floor = &reader->content->items[generator->floor.id];
    if (floor->id >= BUILT_IN_ITEMS && (floor->hardness != 0 || floor->shape != SHAPE_SOLID)) {
        fab_load_fault(reader->loader, reader->file, "floor", "must be solid, with hardness 0");
    }
    resolve_deposits(reader, "veins", generator->veins, generator->vein_count);
    resolve_deposits(reader, "scatter", generator->scatter, generator->scatter_count);
}

static void read_small_tables(struct reader *reader)
{
    struct content *content = reader->content;
    read_file(reader, "goals.json", &goals_file, content);
    for (int32_t i = 0; i < content->goal_count; i++) {
        content->goals[i].id =
            resolve(reader, fab_where("goals.%d.item", i), content->goals[i].item);
    }
    if (read_file(reader, "creative.json", &creative_file, content)) {
        for (int32_t i = 0; i < HOTBAR_SLOTS; i++) {
            resolve(reader, fab_where("creative.%d", i), content->creative[i]);
        }
    }
    if (read_file(reader, "sky.json", &sky_file, content) && content->sky_count == 0) {
        fab_load_fault(reader->loader, reader->file, "colours", "must have at least one");
    }
}

static void load_media(struct fab_loader *loader, struct content *content)
{
    content->blocks = fab_load_image(loader, "art/blocks.png", BLOCK, BLOCK);
    content->icons = fab_load_image(loader, "art/items.png", ICON_SIZE, ICON_SIZE);
    content->hero = fab_load_image(loader, "art/hero.png", FIGURE_SIZE, FIGURE_SIZE);
    content->marks = fab_load_image(loader, "art/marks.png", BLOCK, BLOCK);
    content->heavens = fab_load_image(loader, "art/heavens.png", 64, 64);
    content->clouds = fab_load_image(loader, "art/clouds.png", 80, 24);
    content->hills = fab_load_image(loader, "art/hills.png", 0, 96);
    content->logo = fab_load_image(loader, "art/logo.png", 0, 0);
    for (int32_t sound = 0; sound < SOUND_COUNT; sound++) {
        content->sounds[sound] = fab_load_sound(loader, sound_files[sound]);
    }
    for (int32_t music = 0; music < MUSIC_COUNT; music++) {
        content->music[music] = fab_load_sound(loader, music_files[music]);
    }
}

const void *content_load(struct fab_loader *loader)
{
    struct content *content = fab_load_memory(loader, 1, sizeof *content);
    if (content == NULL) {
        return NULL;
    }
    content->items[ITEM_AIR] = (struct item){
        .name = "air", .is_block = true, .shape = SHAPE_OPEN, .speed = FAB_ONE, .damage = 1};
    content->items[ITEM_UNKNOWN] = (struct item){.name = "unknown",
                                                 .title = "Something forgotten",
                                                 .id = ITEM_UNKNOWN,
                                                 .is_block = true,
                                                 .frames = 1,
                                                 .hardness = 30,
                                                 .colour = FAB_RGB(0xB06AD8),
                                                 .speed = FAB_ONE,
                                                 .damage = 1};
    content->item_count = BUILT_IN_ITEMS;
    load_media(loader, content);

    struct reader reader = {.loader = loader, .content = content};
    const bool has_blocks = read_items(&reader, true);
    reader.names_known = read_items(&reader, false) && has_blocks;
    resolve_drops(&reader);
    read_recipes(&reader);
    read_creatures(&reader);
    read_generator(&reader);
    read_small_tables(&reader);
    return content;
}
