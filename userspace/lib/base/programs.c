#include "base/programs.h"

#include "base/command.h"
#include "base/process.h"

#include <dirent.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

void fab_list_programs(const char *kind, struct fab_list *names)
{
    const struct fab_path folder = fab_path("%s/libexec/fabricade/%s", fab_prefix(), kind);
    struct dirent **entries = NULL;
    const int count = scandir(folder.text, &entries, NULL, alphasort);
    for (int i = 0; i < count; i++) {
        char *name = entries[i]->d_name[0] != '.' ? strdup(entries[i]->d_name) : NULL;
        if (!fab_list_add(names, name)) {
            free(name);
        }
        free(entries[i]);
    }
    free(entries);
}

static bool is_program(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && S_ISREG(status.st_mode) && access(path, X_OK) == 0;
}

bool fab_find_game(const char *word, struct fab_path *program, struct fab_error *error)
{
    if (strchr(word, '/') != NULL || strcmp(word, ".") == 0) {
        struct fab_path folder;
        if (realpath(word, folder.text) == NULL) {
            return fab_fail_errno(error, "%s", word);
        }
        *program = is_program(folder.text)
                       ? folder
                       : fab_path("%s%s", folder.text, strrchr(folder.text, '/'));
        return is_program(program->text) ||
               fab_fail(error, "%s: there is no such program; run `make -C %s`", program->text,
                        word);
    }
    *program = fab_path("%s/libexec/fabricade/games/%s", fab_prefix(), word);
    if (is_program(program->text)) {
        return true;
    }
    struct fab_list games = {0};
    fab_list_programs("games", &games);
    const char *nearest = fab_nearest_name(word, (const char *const *)games.items, games.count);
    if (is_program(fab_path("%s/%s", word, word).text)) {
        fab_fail(error, "there is no game '%s'; did you mean './%s'?", word, word);
    } else if (nearest != NULL) {
        fab_fail(error, "there is no game '%s'; did you mean '%s'?", word, nearest);
    } else {
        fab_fail(error, "no games are installed in %s", fab_prefix());
    }
    fab_list_clear(&games, free);
    return false;
}

json_t *fab_describe_game(const char *program, struct fab_error *error)
{
    int output;
    const pid_t child =
        fab_spawn((const char *[]){program, "describe", NULL},
                  (struct fab_spawn_options){.stream = STDOUT_FILENO, .reader = &output});
    if (child < 0) {
        fab_fail_errno(error, "%s", program);
        return NULL;
    }
    json_t *description = json_loadfd(output, 0, NULL);
    close(output);
    waitpid(child, NULL, 0);
    const char *text;
    if (json_unpack(description, "{ssssssss}", "name", &text, "title", &text, "summary", &text,
                    "data", &text) != 0) {
        json_decref(description);
        fab_fail(error, "%s: does not run as a game of this console", program);
        return NULL;
    }
    return description;
}

int fab_become(const char *program, char **argv)
{
    /* A game that was built elsewhere cannot find the font and the plug-ins by its own place. */
    setenv("FABRICADE_PREFIX", fab_prefix(), 1);
    argv[0] = (char *)program;
    execv(program, argv);
    struct fab_error error;
    fab_fail_errno(&error, "%s", program);
    return fab_report(&error);
}
