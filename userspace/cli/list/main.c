/* `fabricade list` */
#include "base/command.h"
#include "base/programs.h"

#include <stdlib.h>

int main(int argc, char **argv)
{
    static const struct argp argp = {
        .doc = "List the installed games.\vExample: fabricade list --json | jq -r '.games[].data'"};
    struct fab_common_options common;
    fab_parse_arguments("fabricade list", &argp, argc, argv, NULL, &common);

    struct fab_list names = {0};
    json_t *games = json_array();
    int status = FAB_EXIT_DONE;
    fab_list_programs("games", &names);
    for (size_t i = 0; i < names.count; i++) {
        struct fab_error error;
        struct fab_path program;
        json_t *game = fab_find_game(names.items[i], &program, &error)
                           ? fab_describe_game(program.text, &error)
                           : NULL;
        if (game == NULL) {
            status = fab_report(&error);
        } else if (!common.json) {
            printf("%-12s %s: %s\n", (const char *)names.items[i],
                   json_string_value(json_object_get(game, "title")),
                   json_string_value(json_object_get(game, "summary")));
        }
        json_array_append_new(games, game);
    }
    if (common.json) {
        fab_print_json(json_pack("{sO}", "games", games));
    }
    fab_flush_output();
    json_decref(games);
    fab_list_clear(&names, free);
    return status;
}
