#include "game/verbs.h"

#include "base/file.h"
#include "picture/export.h"
#include "play/options.h"
#include "save/slots.h"

#include <stdlib.h>

struct options {
    struct fab_common_options common;
    struct fab_path data;
    const char *save;
    const char *output;
};

// NOLINTNEXTLINE(readability-non-const-parameter): argp fixes the signature
static error_t parse_option(int key, char *text, struct argp_state *state)
{
    struct options *options = state->input;
    if (key == 'd') {
        options->data = fab_data_argument(state, text);
    } else if (key == 'o') {
        options->output = text;
    } else if (key == ARGP_KEY_ARG && options->save == NULL) {
        options->save = text;
    } else if (key == ARGP_KEY_END && (options->save == NULL || options->output == NULL)) {
        argp_error(state, "name a save, and a picture with -o");
    } else {
        return ARGP_ERR_UNKNOWN;
    }
    return 0;
}

static void draw_part(struct fab_canvas *canvas, int32_t x, int32_t y, const void *context)
{
    const struct fab_session *session = context;
    const struct fab_rect extent = session->game->picture->extent(&session->play);
    session->game->picture->draw(&session->play, canvas, extent.x + x, extent.y + y);
}

static bool write_picture(const struct fab_session *session, const struct options *options,
                          struct fab_error *error)
{
    const struct fab_rect extent = session->game->picture->extent(&session->play);
    const struct fab_export picture = {extent.width, extent.height, false, draw_part, session};
    struct fab_output output = {0};
    struct fab_canvas *canvas = fab_canvas_open(options->common.backend, error);
    const bool written = canvas != NULL && fab_check_suffix(options->output, ".png", error) &&
                         fab_output_open(&output, options->output, error) &&
                         (fab_export_png(canvas, &picture, output.stream, error) ||
                          fab_fail(error, "%s: %s", options->output, error->message)) &&
                         fab_output_commit(&output, error);
    if (written && options->common.json) {
        fab_print_json(json_pack("{sssisi}", "backend",
                                 fab_backend_name(fab_canvas_backend(canvas)), "width",
                                 extent.width, "height", extent.height));
    }
    fab_output_discard(&output);
    fab_canvas_close(canvas);
    return written;
}

int fab_export_command(const struct fab_game *game, int argc, char **argv)
{
    static const struct argp_option known[] = {
        {"data", 'd', "DIR", 0, "Draw with this copy of the game's data", 0},
        {"output", 'o', "FILE.png", 0, "The picture to write", 0},
        {0}};
    const struct fab_path name = fab_path("fabricade %s export", game->name);
    const struct fab_path help =
        fab_path("Draw a saved world whole. SAVE is a slot, auto or a file."
                 "\vExample: %s auto -o world.png",
                 name.text);
    struct options options = {.data = fab_default_data(game)};
    fab_parse_arguments(name.text,
                        &(struct argp){known, parse_option, "SAVE", help.text, NULL, NULL, NULL},
                        argc, argv, &options, &options.common);
    fab_catch_interrupts();

    struct fab_error error;
    struct fab_assets assets;
    if (!fab_assets_load(&assets, game, options.data.text, NULL, &error)) {
        fab_loader_free(assets.loader);
        return fab_report(&error);
    }
    const char *const no_options[FAB_MOST_GAME_OPTIONS] = {NULL};
    const struct fab_setup setup = {options.common.backend, no_options};
    struct fab_session session;
    struct fab_path path;
    struct fab_bytes save = {0};
    const bool exported = fab_session_open(&session, game, assets, &setup, 0, &error) &&
                          fab_slot_read(game, options.save, &path, &save, &error) &&
                          fab_save_restore(&session, path.text, save, &error) &&
                          write_picture(&session, &options, &error);
    free(save.bytes);
    fab_session_close(&session);
    return exported ? FAB_EXIT_DONE : fab_report(&error);
}
