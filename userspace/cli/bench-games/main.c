/* `fabricade bench games`: each game through the interfaces that its users call. */
#include "live.h"
#include "process.h"

#include "base/command.h"
#include "base/folder.h"
#include "base/programs.h"
#include "device/board.h"

#include <ftw.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { RUNS = 5 };

static bool measure_counted_runs(const char *game, const char *backend, const char *data,
                                 json_t *figures, struct fab_error *error)
{
    const bool slow = strcmp(backend, "rtl") == 0;
    const int frames = slow ? 120 : 900;
    const struct fab_path demo = fab_path("%s/routes/demo.txt", data);
    const struct fab_path count = fab_path("%d", frames);
    const double start =
        time_fabricade((const char *[]){"play", game, "--backend", backend, "--display", "none",
                                        "--frames", "1", NULL},
                       RUNS);
    const double run = time_fabricade((const char *[]){"play", game, "--backend", backend,
                                                       "--display", "none", "--frames", count.text,
                                                       "--input", demo.text, "--json", NULL},
                                      slow ? 1 : RUNS);
    const double check = time_fabricade((const char *[]){"check", game, NULL}, RUNS);
    json_object_update_new(figures, json_pack("{sfsfsf}", "frames_per_second", frames / run,
                                              "start_ms", start * 1000, "check_ms", check * 1000));
    return (start >= 0 && run >= 0 && check >= 0) || fab_fail(error, "it failed");
}

static void print_figures(const char *game, json_t *figures,
                          const struct fab_common_options *common)
{
    const char *backend = fab_backend_name(common->backend);
    json_t *result = json_pack("{ssssss}", "benchmark", "games", "game", game, "backend", backend);
    if (!common->json) {
        printf("%s on %s:\n", game, backend);
    }
    const char *name;
    json_t *value;
    json_object_foreach (figures, name, value) {
        json_object_set_new(result, name, json_real(round(json_real_value(value) * 100) / 100));
        if (!common->json) {
            printf("  %-20s %10.2f\n", name, json_real_value(value));
        }
    }
    if (common->json) {
        fab_print_json(json_incref(result));
    }
    json_decref(result);
}

static int measure_game(const char *game, const char *scratch,
                        const struct fab_common_options *common)
{
    struct fab_error error;
    const char *backend = fab_backend_name(common->backend);
    const struct fab_path data = fab_path("%s/%s", scratch, game);
    json_t *figures = json_object();
    const bool measured = fab_copy_folder(fab_installed_data(game).text, data.text, &error) &&
                          measure_counted_runs(game, backend, data.text, figures, &error) &&
                          setenv("FABRICADE_SOCKET", fab_path("%s/socket", scratch).text, 1) == 0 &&
                          measure_live_game(game, backend, data.text, figures, &error);
    unsetenv("FABRICADE_SOCKET");
    if (measured) {
        print_figures(game, figures, common);
    } else {
        fab_notice("%s: %s", game, error.message);
    }
    json_decref(figures);
    return measured ? FAB_EXIT_DONE : FAB_EXIT_FAILED;
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *walk)
{
    (void)status, (void)kind, (void)walk;
    return remove(path);
}

// NOLINTNEXTLINE(readability-non-const-parameter): argp fixes the signature
static error_t parse_game(int key, char *text, struct argp_state *state)
{
    if (key != ARGP_KEY_ARG) {
        return ARGP_ERR_UNKNOWN;
    }
    struct fab_error error;
    struct fab_path program;
    if (!fab_find_game(text, &program, &error)) {
        argp_error(state, "%s", error.message);
    }
    fab_list_add(state->input, strdup(text));
    return 0;
}

int main(int argc, char **argv)
{
    static const struct argp argp = {
        .parser = parse_game,
        .args_doc = "[GAME...]",
        .doc = "Time each game's start, its demo with --json, check, ctl, reloading, saving and "
               "idling. Times are medians by the wall clock, process start included."
               "\vExample: fabricade bench games tower --backend rtl"};
    struct fab_list games = {0};
    struct fab_common_options common;
    fab_parse_arguments("fabricade bench games", &argp, argc, argv, &games, &common);
    if (common.backend == FAB_BACKEND_DEFAULT) {
        common.backend = fab_on_board() ? FAB_BACKEND_UIO : FAB_BACKEND_MODEL;
    }
    if (games.count == 0) {
        fab_list_programs("games", &games);
    }

    struct fab_error error;
    struct fab_path scratch = fab_path("%s/fabricade-bench-XXXXXX", getenv("TMPDIR") ?: "/tmp");
    int status = FAB_EXIT_DONE;
    if (mkdtemp(scratch.text) == NULL) {
        fab_fail_errno(&error, "%s", scratch.text);
        status = fab_report(&error);
    } else {
        setenv("XDG_DATA_HOME", scratch.text, 1);
        unsetenv("FABRICADE_SOCKET");
        for (size_t i = 0; i < games.count; i++) {
            status |= measure_game(games.items[i], scratch.text, &common);
        }
        nftw(scratch.text, remove_entry, 8, FTW_DEPTH | FTW_PHYS);
    }
    fab_list_clear(&games, free);
    return status;
}
