/* The entry point of every game. `fabricade` starts a game's program with a verb first. */
#include "game/verbs.h"
#include "play/run.h"

#include <string.h>

static int describe(const struct fab_game *game)
{
    fab_print_json(json_pack("{ssssssss}", "name", game->name, "title", game->title, "summary",
                             game->summary, "data", fab_default_data(game).text));
    return FAB_EXIT_DONE;
}

int fab_main(const struct fab_game *game, int argc, char **argv)
{
    const char *verb = argc > 1 ? argv[1] : "";
    if (strcmp(verb, "play") == 0) {
        return fab_play_command(game, argc - 1, argv + 1);
    }
    if (strcmp(verb, "check") == 0) {
        return fab_check_command(game, argc - 1, argv + 1);
    }
    if (strcmp(verb, "export") == 0 && game->picture != NULL) {
        return fab_export_command(game, argc - 1, argv + 1);
    }
    if (strcmp(verb, "describe") == 0) {
        return describe(game);
    }
    const bool asked = fab_asks_for_help(verb);
    FILE *stream = asked ? stdout : stderr;
    fprintf(stream, "%s: %s\n\nExample: fabricade play %s\n         fabricade check %s\n",
            game->title, game->summary, game->name, game->name);
    if (game->picture != NULL) {
        fprintf(stream, "         fabricade %s export auto -o world.png\n", game->name);
    }
    return asked ? FAB_EXIT_DONE : FAB_EXIT_USAGE;
}
