/* A game's data. An input is the name of one of its text files, a line end, and what that file is
 * to hold. Data that loads is reloaded into play, and also played from the title. */
#include "base/file.h"
#include "fuzz/fuzz.h"
#include "fuzz/rig.h"

#include <stdlib.h>
#include <string.h>

enum { LARGEST_FILE = 256 << 10, MOST_FILES = 256 };

static struct file {
    const char *path;
    char *text;
    size_t size;
} files[MOST_FILES];
static size_t file_count;

static void prepare(void)
{
    struct fab_error not_text;
    const char *path;
    for (size_t i = 0; (path = fab_loader_file(rig.session.assets.loader, i)) != NULL; i++) {
        struct file file = {path, NULL, 0};
        file.text = fab_read_text(path, LARGEST_FILE, &file.size, &not_text);
        char *seed;
        if (file.text != NULL && file_count < MOST_FILES &&
            asprintf(&seed, "%s\n%s", path, file.text) > 0) {
            files[file_count++] = file;
            fuzz_seed_text(seed);
            free(seed);
        }
    }
}

static void play_with(struct fab_assets assets, uint32_t seed)
{
    struct fab_session *session = &rig.session;
    const struct fab_assets usual = session->assets;
    rig_reset(seed);
    fab_loader_retain(usual.loader);
    fab_session_replace_assets(session, assets);
    rig_play(seed, 40);
    rig_check(seed);

    memset(session->play.state, 0, session->game->state->size);
    session->game->start(&session->play, seed);
    fab_session_update(session, &(struct fab_input){.pressed = UINT64_C(1) << FAB_START});
    rig_play(seed, 80);
    rig_check(0);
    fab_canvas_begin(rig.canvas, FAB_RGB(0));
    fab_session_replace_assets(session, usual);
}

static void try_file(const struct file *file, const uint8_t *bytes, size_t size)
{
    struct fab_error error;
    struct fab_assets assets;
    fuzz_file(file->path, bytes, size);
    if (fab_assets_load(&assets, rig.session.game, "data", rig.session.assets.loader, &error)) {
        play_with(assets, (uint32_t)size);
    } else {
        fuzz_require_named(&error, "/");
        fab_loader_free(assets.loader);
    }
    fuzz_file(file->path, file->text, file->size);
}

static void try_input(const uint8_t *bytes, size_t size)
{
    for (const struct file *file = files; file < files + file_count; file++) {
        const size_t length = strlen(file->path);
        if (size > length && memcmp(bytes, file->path, length) == 0 && bytes[length] == '\n') {
            try_file(file, bytes + length + 1, size - length - 1);
        }
    }
}

const struct fuzz_target fuzz_game_data = {prepare, try_input, true};
