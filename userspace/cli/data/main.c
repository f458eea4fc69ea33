/* `fabricade data` */
#include "base/command.h"
#include "base/folder.h"
#include "base/programs.h"

enum { GAME, FOLDER, WORD_COUNT };

// NOLINTNEXTLINE(readability-non-const-parameter): argp fixes the signature
static error_t parse_word(int key, char *text, struct argp_state *state)
{
    const char **words = state->input;
    if (key == ARGP_KEY_ARG && state->arg_num < WORD_COUNT && text[0] != '\0') {
        words[state->arg_num] = text;
        return 0;
    }
    if (key == ARGP_KEY_END && state->arg_num < WORD_COUNT) {
        argp_error(state, "name a game and a folder");
    }
    return ARGP_ERR_UNKNOWN;
}

static int copy(int argc, char **argv)
{
    static const struct argp argp = {
        .parser = parse_word,
        .args_doc = "GAME DIR",
        .doc = "Copy a game's data to a new or empty folder, to edit and play with --data."
               "\vExample: fabricade data copy tower my-tower"};
    const char *words[WORD_COUNT];
    struct fab_common_options common;
    fab_parse_arguments("fabricade data copy", &argp, argc, argv, words, &common);

    struct fab_error error;
    struct fab_path program;
    if (!fab_find_game(words[GAME], &program, &error)) {
        fab_report(&error);
        return FAB_EXIT_USAGE;
    }
    json_t *game = fab_describe_game(program.text, &error);
    const bool copied =
        game != NULL &&
        fab_copy_folder(json_string_value(json_object_get(game, "data")), words[FOLDER], &error);
    json_decref(game);
    if (!copied) {
        return fab_report(&error);
    }
    if (common.json) {
        fab_print_json(
            json_pack("{ssso?}", "game", words[GAME], "data", json_string(words[FOLDER])));
    } else {
        fab_notice("play it with `fabricade play %s --data %s`", fab_shell_word(words[GAME]).text,
                   fab_shell_word(words[FOLDER]).text);
    }
    return FAB_EXIT_DONE;
}

int main(int argc, char **argv)
{
    static const struct fab_verb verbs[] = {{"copy", "Copy a game's data, to edit", copy}};
    return fab_run_verb("fabricade data", verbs, FAB_COUNT(verbs),
                        "fabricade data copy tower my-tower", argc, argv);
}
