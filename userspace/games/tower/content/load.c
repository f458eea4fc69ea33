#include "loading.h"

#include "../layout.h"
#include "../view/art.h"

static void load_media(struct fab_loader *loader, struct content *content)
{
    static const char *const sound_names[] = {EACH_SOUND(AS_NAME)};
    content->art = (struct art){
        .knight = fab_load_sheet(loader, "art/knight.png", TILE, TILE, NO_DIRECTION * KNIGHT_POSES),
        .icons = fab_load_sheet(loader, "art/icons.png", ICON_SIZE, ICON_SIZE,
                                ICON_FIRST_BUTTON + BUTTON_COUNT),
        .effects = fab_load_sheet(loader, "art/effects.png", TILE, TILE, BURST_COUNT * BURST_POSES),
        .pieces = fab_load_sheet(loader, "art/pieces.png", TILE, TILE, PIECE_COUNT),
        .title = fab_load_image(loader, "art/title.png", 0, 0),
        .logos = fab_load_sheet(loader, "art/logos.png", LOGO_WIDTH, LOGO_HEIGHT, LANGUAGE_COUNT),
        .game_over = fab_load_image(loader, "art/game-over.png", 0, 0),
        .ending = fab_load_image(loader, "art/ending.png", 0, 0),
    };
    for (size_t sound = 0; sound < SOUND_COUNT; sound++) {
        content->sounds[sound] =
            fab_load_sound(loader, fab_where("sounds/%s.wav", sound_names[sound]).text);
    }
    content->title_music = fab_load_sound(loader, "music/title.ogg");
    content->ending_music = fab_load_sound(loader, "music/ending.ogg");
}

const void *content_load(struct fab_loader *loader)
{
    struct content *content = fab_load_memory(loader, 1, sizeof *content);
    if (content == NULL) {
        return NULL;
    }
    load_tables(loader, content);
    /* A table that does not parse would make every name in it unknown, and bury the real fault. */
    static const char *const files[] = {TABLE_FILES};
    bool parsed = true;
    for (size_t index = 0; index < FAB_COUNT(files); index++) {
        parsed &= json_is_object(fab_load_json(loader, files[index]));
    }
    if (parsed) {
        load_floors(loader, content);
        verify_names(loader, content);
    }
    load_media(loader, content);
    return content;
}
