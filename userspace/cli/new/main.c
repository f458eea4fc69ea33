/* `fabricade new` */
#include "base/command.h"
#include "base/file.h"
#include "base/folder.h"
#include "base/paths.h"

#include <libgen.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { LONGEST_NAME = 63 };

/* The name goes into a makefile, a C string and the path of the game's saves. */
static bool is_usable(const char *name)
{
    return fab_is_plain_name(name) && name[0] != '-' && strcmp(name, "data") != 0 &&
           strcmp(name, "deploy") != 0 && strcmp(name, "Makefile") != 0;
}

/* Two games of one name would share their saves and records. */
static bool is_taken(const char *name)
{
    return strcmp(name, "menu") == 0 ||
           access(fab_path("%s/libexec/fabricade/games/%s", fab_prefix(), name).text, F_OK) == 0;
}

// NOLINTNEXTLINE(readability-non-const-parameter): argp fixes the signature
static error_t parse_word(int key, char *text, struct argp_state *state)
{
    if (key == ARGP_KEY_NO_ARGS) {
        argp_error(state, "name the game");
    }
    if (key != ARGP_KEY_ARG || state->arg_num > 0) {
        return ARGP_ERR_UNKNOWN;
    }
    /* `make` names the game after the real folder, be it reached as "." or through a link. */
    struct fab_path path;
    if (realpath(text, path.text) == NULL) {
        path = fab_path("%s", text);
    }
    const char *name = basename(path.text);
    if (!is_usable(name)) {
        argp_error(state, "a game's name has letters, digits, - and _, and is not 'data' or "
                          "'deploy'");
    } else if (strlen(name) > LONGEST_NAME) {
        argp_error(state, "a game's name has at most %d letters", LONGEST_NAME);
    } else if (is_taken(name)) {
        argp_error(state, "the console has a game named '%s'; choose another name", name);
    }
    *(const char **)state->input = text;
    return 0;
}

int main(int argc, char **argv)
{
    static const struct argp argp = {
        .parser = parse_word,
        .args_doc = "NAME",
        .doc = "Write a small, complete game in a new or empty folder, to start your own from."
               "\vExample: fabricade new moth && make -C moth && fabricade play ./moth"};
    const char *folder = NULL;
    struct fab_common_options common;
    fab_parse_arguments("fabricade new", &argp, argc, argv, &folder, &common);

    struct fab_error error;
    const struct fab_path setting = fab_path("FABRICADE ?= %s\n", fab_prefix());
    if (!fab_copy_folder(fab_path("%s/share/fabricade/template", fab_prefix()).text, folder,
                         &error) ||
        !fab_write_file(fab_path("%s/console.mk", folder).text, setting.text, strlen(setting.text),
                        &error)) {
        return fab_report(&error);
    }
    if (common.json) {
        fab_print_json(json_pack("{so?}", "folder", json_string(folder)));
    } else {
        const struct fab_path word = fab_shell_word(folder);
        fab_notice("now: make -C %s && fabricade play %s%s", word.text,
                   strchr(folder, '/') != NULL || folder[0] == '.' ? "" : "./", word.text);
    }
    return FAB_EXIT_DONE;
}
