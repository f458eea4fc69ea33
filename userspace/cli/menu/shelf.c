/* A preview is recorded from the game's own routes/demo.txt the first time that the menu meets the
 * game, and again whenever the game is newer. So any installed game gets one, and none goes stale.
 */
#include "shelf.h"

#include "base/file.h"
#include "base/process.h"
#include "base/programs.h"

#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

/* A demo's first seconds are its title screen, which would make a dull loop. */
enum { RECORDED_FRAMES = 720, FIRST_LOOPED = 120 / PREVIEW_INTERVAL, LOWEST_PRIORITY = 19 };

static struct fab_path demo_path(const struct game *game)
{
    return fab_path("%s/routes/demo.txt", game->data);
}

static struct fab_path preview_path(const struct game *game)
{
    return fab_path("%s/%s.preview", fab_cache_home().text, strrchr(game->program.text, '/') + 1);
}

/* The board's clock starts again at each boot, so a preview takes its game's time as a mark. */
static time_t version_of(const struct game *game)
{
    struct stat program = {0};
    struct stat demo = {0};
    stat(game->program.text, &program);
    stat(demo_path(game).text, &demo);
    return program.st_mtime > demo.st_mtime ? program.st_mtime : demo.st_mtime;
}

void shelf_turn_preview(struct game *game, int32_t step)
{
    const int32_t looped = game->preview_length - FIRST_LOOPED;
    if (game->frame != NULL &&
        pread(game->preview, game->frame, sizeof *game->frame,
              (off_t)(FIRST_LOOPED + step % looped) * (off_t)sizeof *game->frame) < 0) {
        free(game->frame);
        game->frame = NULL;
    }
}

static void open_preview(struct game *game)
{
    struct stat status;
    const int file = open(preview_path(game).text, O_RDONLY | O_CLOEXEC);
    if (file >= 0 && fstat(file, &status) == 0 && status.st_mtime == version_of(game) &&
        status.st_size / (off_t)sizeof *game->frame > FIRST_LOOPED) {
        game->preview = file;
        game->preview_length = (int32_t)(status.st_size / (off_t)sizeof *game->frame);
        game->frame = calloc(1, sizeof *game->frame);
        shelf_turn_preview(game, 0);
    } else if (file >= 0) {
        close(file);
    }
}

static void add_game(struct shelf *shelf, const char *name)
{
    struct game *game = &shelf->games[shelf->count];
    struct fab_error error;
    if (!fab_find_game(name, &game->program, &error) ||
        (game->description = fab_describe_game(game->program.text, &error)) == NULL) {
        fab_notice("%s", error.message);
        return;
    }
    json_unpack(game->description, "{ssssssss}", "name", &game->name, "title", &game->title,
                "summary", &game->summary, "data", &game->data);
    game->preview = -1;
    open_preview(game);
    shelf->count++;
}

static bool has_game(const struct shelf *shelf, const char *name)
{
    for (const struct game *game = shelf->games; game < shelf->games + shelf->count; game++) {
        if (strcmp(strrchr(game->program.text, '/') + 1, name) == 0) {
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
        if (game->preview >= 0) {
            close(game->preview);
        }
        json_decref(game->description);
        free(game->frame);
    }
    free(shelf);
}

static pid_t start_recording(const struct game *game)
{
    struct fab_error error;
    const struct fab_path demo = demo_path(game);
    if (access(demo.text, R_OK) != 0 || !fab_make_folders(fab_cache_home().text, &error)) {
        return 0;
    }
    const struct fab_path preview = preview_path(game);
    const struct fab_path frames = fab_path("--frames=%d", RECORDED_FRAMES);
    const struct fab_path every = fab_path("--draw-every=%d", PREVIEW_INTERVAL);
    const struct fab_path prefix = fab_path("FABRICADE_PREFIX=%s", fab_prefix());
    /* On the model, so that it takes no core from anybody; and with no socket to claim. */
    const char *const words[] = {
        game->program.text, "play",    "--backend=model", "--display=none", frames.text, every.text,
        "--input",          demo.text, "--preview",       preview.text,     NULL};
    const char *const environment[] = {prefix.text, NULL};
    const pid_t recorder = fab_spawn(words, (struct fab_spawn_options){.environment = environment});
    if (recorder < 0) {
        return 0;
    }
    setpriority(PRIO_PROCESS, (id_t)recorder, LOWEST_PRIORITY);
    return recorder;
}

void shelf_tend(struct shelf *shelf, int32_t first)
{
    add_new_games(shelf);
    if (shelf->recorder != 0) {
        int status;
        if (waitpid(shelf->recorder, &status, WNOHANG) != shelf->recorder) {
            return;
        }
        struct game *game = &shelf->games[shelf->recording];
        const struct timespec times[] = {{.tv_nsec = UTIME_OMIT}, {.tv_sec = version_of(game)}};
        if (status == 0 && utimensat(AT_FDCWD, preview_path(game).text, times, 0) == 0) {
            open_preview(game);
        }
        shelf->recorder = 0;
    }
    for (int32_t i = 0; i < shelf->count && shelf->recorder == 0; i++) {
        shelf->recording = (first + i) % shelf->count;
        struct game *game = &shelf->games[shelf->recording];
        if (game->preview < 0 && !game->tried) {
            game->tried = true;
            shelf->recorder = start_recording(game);
        }
    }
}
