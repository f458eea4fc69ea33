#include "previews.h"

#include "base/file.h"
#include "base/process.h"

#include <fcntl.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

/* A demo's first seconds are its title screen, which would make a dull loop. */
enum { RECORDED_FRAMES = 720, FIRST_LOOPED = 120 / PREVIEW_INTERVAL, LOWEST_PRIORITY = 19 };

static struct fab_path demo_path(const struct game *game)
{
    return fab_path("%s/routes/demo.txt", game->data);
}

static struct fab_path preview_path(const struct game *game)
{
    return fab_path("%s/%s.preview", fab_cache_home().text, game_name(game));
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

void preview_turn(struct game *game, int32_t step)
{
    const int32_t looped = game->preview_length - FIRST_LOOPED;
    if (game->frame != NULL &&
        pread(game->preview, game->frame, sizeof *game->frame,
              (off_t)(FIRST_LOOPED + step % looped) * (off_t)sizeof *game->frame) < 0) {
        free(game->frame);
        game->frame = NULL;
    }
}

void preview_open(struct game *game)
{
    struct stat status;
    const int file = open(preview_path(game).text, O_RDONLY | O_CLOEXEC);
    if (file >= 0 && fstat(file, &status) == 0 && status.st_mtime == version_of(game) &&
        status.st_size / (off_t)sizeof *game->frame > FIRST_LOOPED) {
        game->preview = file;
        game->preview_length = (int32_t)(status.st_size / (off_t)sizeof *game->frame);
        game->frame = calloc(1, sizeof *game->frame);
        preview_turn(game, 0);
    } else if (file >= 0) {
        close(file);
    }
}

void preview_close(struct game *game)
{
    if (game->preview >= 0) {
        close(game->preview);
    }
    free(game->frame);
}

pid_t preview_record(const struct game *game)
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

void preview_take(struct game *game)
{
    const struct timespec times[] = {{.tv_nsec = UTIME_OMIT}, {.tv_sec = version_of(game)}};
    if (utimensat(AT_FDCWD, preview_path(game).text, times, 0) == 0) {
        preview_open(game);
    }
}
