#include "shelf.h"

#include "base/file.h"
#include "base/programs.h"

#include <signal.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <sys/wait.h>

static void add_game(struct shelf *shelf, const char *name)
{
    struct game *game = &shelf->games[shelf->count];
    struct fab_error error;
    if (!fab_find_game(name, &game->program, &error) ||
        (game->description = fab_describe_game(game->program.text, &error)) == NULL) {
        fab_notice("%s", error.message);
        return;
    }
    json_unpack(game->description, "{ssssss}", "title", &game->title, "summary", &game->summary,
                "data", &game->data);
    game->preview = -1;
    preview_open(game);
    shelf->count++;
}

static bool has_game(const struct shelf *shelf, const char *name)
{
    for (const struct game *game = shelf->games; game < shelf->games + shelf->count; game++) {
        if (strcmp(game_name(game), name) == 0) {
            return true;
        }
    }
    return false;
}

/* A game may be deployed while the menu is on the screen. */
static void add_new_games(struct shelf *shelf)
{
    struct stat folder;
    if (stat(fab_path("%s/libexec/fabricade/games", fab_prefix()).text, &folder) != 0 ||
        (shelf->count > 0 && folder.st_mtim.tv_sec == shelf->listed.tv_sec &&
         folder.st_mtim.tv_nsec == shelf->listed.tv_nsec)) {
        return;
    }
    shelf->listed = folder.st_mtim;
    struct fab_list names = {0};
    fab_list_programs("games", &names);
    for (size_t i = 0; i < names.count && shelf->count < MOST_GAMES; i++) {
        if (!has_game(shelf, names.items[i])) {
            add_game(shelf, names.items[i]);
        }
    }
    fab_list_clear(&names, free);
}

struct shelf *shelf_open(struct fab_error *error)
{
    struct shelf *shelf = calloc(1, sizeof *shelf);
    if (shelf == NULL) {
        fab_fail_errno(error, "the menu");
        return NULL;
    }
    add_new_games(shelf);
    if (shelf->count == 0) {
        fab_fail(error, "no games are installed in %s", fab_prefix());
        free(shelf);
        return NULL;
    }
    return shelf;
}

void shelf_close(struct shelf *shelf)
{
    if (shelf->recorder != 0 && kill(shelf->recorder, SIGTERM) == 0) {
        waitpid(shelf->recorder, NULL, 0);
    }
    for (struct game *game = shelf->games; game < shelf->games + shelf->count; game++) {
        preview_close(game);
        json_decref(game->description);
    }
    free(shelf);
}

void shelf_tend(struct shelf *shelf, int32_t first)
{
    add_new_games(shelf);
    if (shelf->recorder != 0) {
        int status;
        if (waitpid(shelf->recorder, &status, WNOHANG) != shelf->recorder) {
            return;
        }
        if (status == 0) {
            preview_take(&shelf->games[shelf->recording]);
        }
        shelf->recorder = 0;
    }
    for (int32_t i = 0; i < shelf->count && shelf->recorder == 0; i++) {
        shelf->recording = (first + i) % shelf->count;
        struct game *game = &shelf->games[shelf->recording];
        if (game->preview < 0 && !game->tried) {
            game->tried = true;
            shelf->recorder = preview_record(game);
        }
    }
}
