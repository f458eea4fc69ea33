#include "game/verbs.h"

#include "play/options.h"
#include "session/session.h"

// NOLINTNEXTLINE(readability-non-const-parameter): argp fixes the signature
static error_t parse_option(int key, char *text, struct argp_state *state)
{
    if (key != 'd') {
        return ARGP_ERR_UNKNOWN;
    }
    *(struct fab_path *)state->input = fab_data_argument(state, text);
    return 0;
}

int fab_check_command(const struct fab_game *game, int argc, char **argv)
{
    static const struct argp_option options[] = {
        {"data", 'd', "DIR", 0, "Check this copy of the game's data", 0}, {0}};
    const struct fab_path name = fab_path("fabricade check %s", game->name);
    const struct fab_path help =
        fab_path("List every fault in the game's data.\vExample: %s --data my-copy", name.text);
    struct fab_path folder = fab_default_data(game);
    struct fab_common_options common;
    fab_parse_arguments(
        name.text, &(struct argp){.options = options, .parser = parse_option, .doc = help.text},
        argc, argv, &folder, &common);

    struct fab_assets assets;
    struct fab_error error;
    if (fab_assets_load(&assets, game, folder.text, NULL, &error) && game->check != NULL) {
        game->check(assets.loader, assets.data);
    }
    if (assets.loader == NULL) {
        return fab_report(&error);
    }
    const size_t count = fab_loader_fault_count(assets.loader);
    json_t *faults = json_array();
    for (size_t i = 0; i < count; i++) {
        fab_notice("%s", fab_loader_fault(assets.loader, i));
        json_array_append_new(faults, json_string(fab_loader_fault(assets.loader, i)));
    }
    if (common.json) {
        fab_print_json(json_pack("{sssO}", "game", game->name, "faults", faults));
    } else if (count == 0) {
        printf("%s: no faults\n", game->name);
        fab_flush_output();
    }
    json_decref(faults);
    fab_loader_free(assets.loader);
    return count == 0 ? FAB_EXIT_DONE : FAB_EXIT_FAILED;
}
