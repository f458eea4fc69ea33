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

static struct fab_path installed_game(const char *name)
{
    return fab_path("%s/libexec/fabricade/games/%s", fab_prefix(), name);
}

static bool find_own_game(const char *word, struct fab_path *program, struct fab_error *error)
{
    struct stat status;
    if (realpath(word, program->text) == NULL || stat(program->text, &status) != 0) {
        return fab_fail_errno(error, "%s", word);
    }
    if (!S_ISDIR(status.st_mode)) {
        return is_program(program->text) ||
               fab_fail(error, "%s: is neither a game's folder nor its program", word);
    }
    *program = fab_path("%s%s", program->text, strrchr(program->text, '/'));
    return is_program(program->text) ||
           fab_fail(error, "%s: there is no such program; run `make -C %s`", program->text,
                    fab_shell_word(word).text);
}

/* The menu shows a game's title, so people type that. */
static const char *find_by_title(const char *word, const struct fab_list *games)
{
    const char *found = NULL;
    for (size_t i = 0; i < games->count && found == NULL; i++) {
        struct fab_error unused;
        json_t *game = fab_describe_game(installed_game(games->items[i]).text, &unused);
        const char *title = json_string_value(json_object_get(game, "title"));
        found = title != NULL && strcasecmp(word, title) == 0 ? games->items[i] : NULL;
        json_decref(game);
    }
    return found;
}

bool fab_find_game(const char *word, struct fab_path *program, struct fab_error *error)
{
    if (strchr(word, '/') != NULL || strcmp(word, ".") == 0 || strcmp(word, "..") == 0) {
        return find_own_game(word, program, error);
    }
    *program = installed_game(word);
    if (is_program(program->text)) {
        return true;
    }
    if (is_program(fab_path("%s/%s", word, word).text)) {
        return fab_fail(error, "there is no game '%s'; did you mean './%s'?", word, word);
    }
    struct fab_list games = {0};
    fab_list_programs("games", &games);
    const char *nearest =
        find_by_title(word, &games)
            ?: fab_nearest_name(word, (const char *const *)games.items, games.count);
    if (nearest != NULL) {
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
