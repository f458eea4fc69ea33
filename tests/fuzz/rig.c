#include "fuzz/rig.h"

#include "base/folder.h"
#include "fuzz/fuzz.h"
#include "text/font.h"

#include <dlfcn.h>
#include <fabricade/numbers.h>
#include <stdlib.h>
#include <string.h>

enum { FRAMES_BETWEEN_MOMENTS = 110, THOROUGH_ODDS = 32 };

struct fab_run rig;

static const struct fab_game *game;
static struct fab_snapshot *moments[RIG_MOMENTS];
static void *filed_tuning;

/* This stands for the library's own, so that a game's main() only hands its description over. */
int fab_main(const struct fab_game *described, int argc, char **argv)
{
    (void)argc;
    (void)argv;
    game = described;
    return 0;
}

static void find_game(const char *name)
{
    struct fab_error error;
    void *library = dlopen(fab_path("%s/games/%s.so", fab_prefix(), name).text, RTLD_NOW);
    fuzz_require(library != NULL, "%s", dlerror());
    int (*const game_main)(int, char **) = dlsym(library, "main");
    game_main(1, (char *[]){(char *)name, NULL});
    fuzz_require(fab_copy_folder(fuzz_source(fab_path("userspace/games/%s/data", name).text).text,
                                 "data", &error),
                 "%s", error.message);
}

static void play_demo(void)
{
    struct fab_error error;
    fuzz_require(fab_script_read(&rig.script, "data/routes/demo.txt", &error), "%s", error.message);
    for (size_t moment = 0; moment < RIG_MOMENTS; moment++) {
        while (rig.frame < (int64_t)moment * FRAMES_BETWEEN_MOMENTS && !rig.failed) {
            fab_run_frame(&rig);
        }
        moments[moment] = fab_snapshot_create(&rig.session, &error);
    }
    fuzz_require(!rig.failed, "the demo route does not play");
}

void rig_open(const char *name)
{
    find_game(name);
    rig = (struct fab_run){.options = {.display = FAB_DISPLAY_NONE, .input = "input.txt"},
                           .flat_out = true,
                           .hosting.offer = -1,
                           .history = fab_history_create()};
    const struct fab_setup setup = {FAB_BACKEND_MODEL, rig.options.game_options};
    const struct fab_console_options console = {.display = FAB_DISPLAY_NONE, .title = name};
    struct fab_error error;
    struct fab_assets assets;
    rig.options.common.backend = setup.backend;
    fuzz_require(fab_text_prepare(&error) && fab_run_open_canvas(&rig, &error) &&
                     (rig.console = fab_console_open(&console, &error)) != NULL &&
                     (rig.reloader = fab_reloader_open(game, "data", false, &assets, &error)) !=
                         NULL &&
                     fab_session_open(&rig.session, game, assets, &setup, 0, &error),
                 "%s", error.message);
    if (game->tuning != NULL) {
        filed_tuning = memcpy(malloc(game->tuning->size), assets.tuning, game->tuning->size);
    }
    play_demo();
    fab_history_free(rig.history);
    rig.history = NULL;
}

void rig_reset(size_t moment)
{
    struct fab_error error;
    if (game->tuning != NULL) {
        memcpy(rig.session.assets.tuning, filed_tuning, game->tuning->size);
    }
    json_object_clear(rig.session.tuning_edits);
    fuzz_require(fab_snapshot_restore(&rig.session, moments[moment % RIG_MOMENTS], &error), "%s",
                 error.message);
    fab_session_settle(&rig.session);
    fab_script_free(&rig.script);
    fab_history_free(rig.history);
    rig.history = NULL;
    rig.input = (struct fab_input){.pointer_x = -1, .pointer_y = -1};
    rig.frame = rig.step_until = 0;
    rig.held_in_game = 0;
    rig.paused = rig.leaving = rig.failed = rig.menu.open = false;
}

static void list_drawing(void)
{
    fab_canvas_begin(rig.canvas, FAB_RGB(0));
    game->draw(&rig.session.play, rig.canvas);
}

static uint64_t random_mask(uint32_t *seed)
{
    const uint64_t high = fab_random(seed);
    return high << 32 | fab_random(seed);
}

void rig_play(uint32_t seed, int32_t frames)
{
    const uint64_t of_the_game = ((UINT64_C(1) << FAB_CONTROL_COUNT) - 1) &
                                 ~(UINT64_C(1) << FAB_PAUSE | UINT64_C(1) << FAB_REWIND);
    /* Often-used controls change often; the others would only drown them. */
    const uint64_t in_use =
        (random_mask(&seed) & random_mask(&seed) & of_the_game) | ((UINT64_C(1) << FAB_X) - 1);
    struct fab_input input = {.pointer_x = -1, .pointer_y = -1};
    list_drawing();
    for (int32_t frame = 0; frame < frames; frame++) {
        const uint64_t changes = random_mask(&seed) & random_mask(&seed) & random_mask(&seed);
        input.pressed = changes & in_use & ~input.held;
        input.released = changes & input.held;
        input.held ^= input.pressed | input.released;
        input.pointer_moved = changes >> 63;
        if (input.pointer_moved) {
            input.pointer_x = fab_random_between(&seed, 0, FAB_SCREEN_WIDTH - 1);
            input.pointer_y = fab_random_between(&seed, 0, FAB_SCREEN_HEIGHT - 1);
        }
        fab_session_update(&rig.session, &input);
    }
    list_drawing();
}

void rig_check(uint32_t seed)
{
    struct fab_error error;
    fuzz_require(!rig.session.abandoned, "the game gave up: %s", rig.session.cause.message);
    if (seed % THOROUGH_ODDS != 1) {
        return;
    }
    list_drawing();
    struct fab_snapshot *snapshot = fab_snapshot_create(&rig.session, &error);
    struct fab_bytes save = {0};
    fuzz_require(fab_canvas_render(rig.canvas, NULL, &error) &&
                     fab_save_encode(game, snapshot, &save, &error) &&
                     fab_save_restore(&rig.session, "its own save", save, &error),
                 "%s", error.message);
    free(save.bytes);
    free(snapshot);
}
