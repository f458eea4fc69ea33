/* `fabricade bench games`: each game through the interfaces that its users call. */
#include "counted.h"
#include "live.h"

#include "base/command.h"
#include "base/folder.h"
#include "base/programs.h"
#include "device/board.h"

#include <ftw.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { OPTION_DATA = 256 };

static const char menu[] = "menu";

struct options {
    struct fab_list games;
    const char *data;
    struct fab_common_options common;
};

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

static bool listen_in(const char *scratch, struct fab_error *error)
{
    return setenv("FABRICADE_SOCKET", fab_path("%s/socket", scratch).text, 1) == 0 ||
           fab_fail_errno(error, "FABRICADE_SOCKET");
}

static int measure(const char *game, const char *scratch, const struct options *options)
{
    struct fab_error error;
    const struct subject subject = {game, fab_backend_name(options->common.backend),
                                    fab_path("%s/%s", scratch, game),
                                    fab_path("%s/%s/routes/demo.txt", scratch, game)};
    json_t *figures = json_object();
    const bool measured =
        strcmp(game, menu) == 0
            ? listen_in(scratch, &error) && measure_menu(subject.backend, figures, &error)
            : fab_copy_folder(options->data ?: fab_installed_data(game).text, subject.data.text,
                              &error) &&
                  measure_counted_runs(&subject, figures, &error) && listen_in(scratch, &error) &&
                  measure_live_game(&subject, figures, &error);
    unsetenv("FABRICADE_SOCKET");
    if (measured) {
        print_figures(game, figures, &options->common);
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
static error_t parse_option(int key, char *text, struct argp_state *state)
{
    struct options *options = state->input;
    struct fab_error error;
    struct fab_path program;
    switch (key) {
    case OPTION_DATA:
        options->data = text;
        return 0;
    case ARGP_KEY_ARG:
        if (strcmp(text, menu) != 0 && !fab_find_game(text, &program, &error)) {
            argp_error(state, "%s", error.message);
        }
        fab_list_add(&options->games, strdup(text));
        return 0;
    case ARGP_KEY_END:
        if (options->data != NULL && options->games.count != 1) {
            argp_error(state, "--data needs the name of one game");
        }
        return 0;
    default:
        return ARGP_ERR_UNKNOWN;
    }
}

int main(int argc, char **argv)
{
    static const struct argp_option option_table[] = {
        {"data", OPTION_DATA, "DIR", 0, "Measure one game on this data, and its routes/demo.txt",
         0},
        {0}};
    static const struct argp argp = {
        .options = option_table,
        .parser = parse_option,
        .args_doc = "[GAME|menu...]",
        .doc = "Time each game's start, its demo with --json, check, map render, ctl, reloading, "
               "saving and idling, and the menu's start and idling. Times are medians by the wall "
               "clock, process start included."
               "\vExample: fabricade bench games tower --backend rtl"};
    struct options options = {0};
    struct fab_list *games = &options.games;
    fab_parse_arguments("fabricade bench games", &argp, argc, argv, &options, &options.common);
    if (options.common.backend == FAB_BACKEND_DEFAULT) {
        options.common.backend = fab_on_board() ? FAB_BACKEND_UIO : FAB_BACKEND_MODEL;
    }
    if (games->count == 0) {
        fab_list_programs("games", games);
        fab_list_add(games, strdup(menu));
    }

    struct fab_error error;
    struct fab_path scratch = fab_path("%s/fabricade-bench-XXXXXX", getenv("TMPDIR") ?: "/tmp");
    int status = FAB_EXIT_DONE;
    if (mkdtemp(scratch.text) == NULL) {
        fab_fail_errno(&error, "%s", scratch.text);
        status = fab_report(&error);
    } else {
        setenv("XDG_DATA_HOME", scratch.text, 1);
        setenv("XDG_CACHE_HOME", scratch.text, 1);
        unsetenv("FABRICADE_SOCKET");
        for (size_t i = 0; i < games->count; i++) {
            status |= measure(games->items[i], scratch.text, &options);
        }
        nftw(scratch.text, remove_entry, 8, FTW_DEPTH | FTW_PHYS);
    }
    fab_list_clear(games, free);
    return status;
}
