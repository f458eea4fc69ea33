#include "play/options.h"

#include "base/file.h"
#include "control/socket.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum {
    DISPLAY = 0x100,
    DATA,
    SEED,
    DETACH,
    FRAMES,
    INPUT,
    RECORD,
    PAUSED,
    SET,
    LOAD,
    SCREENSHOT,
    VIDEO,
    SOUND,
    DRAW_EVERY,
    PREVIEW,
    FIRST_GAME_OPTION,
};

static const struct argp_option shared_options[] = {
    {"display", DISPLAY, "KIND", 0, "drm, window, vnc or none", 0},
    {"data", DATA, "DIR", 0, "Play with this copy of the game's data", 0},
    {"seed", SEED, "N", 0, "0 to 4294967295; random unless --frames or --input is given", 0},
    {"detach", DETACH, NULL, 0, "Go on in the background, and outlive this login", 0},
    {"frames", FRAMES, "N", 0, "End after N frames; with --display none, go flat out", 0},
    {"input", INPUT, "FILE", 0, "Play the actions in this file", 0},
    {"record", RECORD, "FILE", 0, "Write the seed and all input, for --input", 0},
    {"paused", PAUSED, NULL, 0, "Wait for `fabricade ctl step` or `resume`", 0},
    {"set", SET, "PATH=VALUE", 0, "Change the state or tuning before the first frame", 0},
    {"load", LOAD, "SLOT", 0, "Start from a save: a slot, auto or a file", 0},
    {"screenshot", SCREENSHOT, "FILE.png", 0, "Write the last frame", 0},
    {"video", VIDEO, "FILE.gif", 0, "Write the run, at 30 frames a second", 0},
    {"sound", SOUND, "FILE.wav", 0, "Write the run's sound", 0},
    {"draw-every", DRAW_EVERY, "N", 0, "Render, hash and film only every Nth frame", 0},
    {"preview", PREVIEW, "FILE", OPTION_HIDDEN, "Write the menu's moving preview", 0},
};

const char *fab_display_name(enum fab_display_kind display)
{
    static const char *const names[] = {"none", "drm", "window", "vnc"};
    return names[display];
}

static enum fab_display_kind parse_display(const struct argp_state *state, const char *text)
{
    for (enum fab_display_kind kind = FAB_DISPLAY_NONE; kind <= FAB_DISPLAY_VNC; kind++) {
        if (strcmp(text, fab_display_name(kind)) == 0) {
            return kind;
        }
    }
    argp_error(state, "--display is drm, window, vnc or none, not '%s'", text);
    return FAB_DISPLAY_NONE;
}

struct fab_path fab_data_argument(const struct argp_state *state, const char *text)
{
    if (text[0] == '\0') {
        argp_error(state, "--data takes a folder");
    }
    /* Said once here, and not for each file that the game asks for. */
    if (access(fab_path("%s/.", text).text, F_OK) != 0) {
        struct fab_error error;
        fab_fail_errno(&error, "%s: cannot open this data folder", text);
        exit(fab_report(&error));
    }
    return fab_path("%s", text);
}

static void check_outputs(const struct argp_state *state, const struct fab_play_options *options)
{
    const struct {
        const char *name, *suffix;
    } outputs[] = {{options->record, ".txt"},
                   {options->screenshot, ".png"},
                   {options->video, ".gif"},
                   {options->sound, ".wav"}};
    int32_t on_standard_output = options->common.json;
    for (size_t i = 0; i < FAB_COUNT(outputs); i++) {
        const char *name = outputs[i].name;
        struct fab_error error;
        if (name == NULL || strcmp(name, "/dev/null") == 0) {
            continue;
        }
        if (!fab_check_suffix(name, outputs[i].suffix, &error)) {
            argp_error(state, "%s", error.message);
        }
        on_standard_output += strcmp(name, "-") == 0;
        for (size_t j = 0; j < i && on_standard_output < 2; j++) {
            if (outputs[j].name != NULL && strcmp(name, outputs[j].name) == 0) {
                argp_error(state, "two outputs are both named %s", name);
            }
        }
    }
    if (on_standard_output > 1) {
        argp_error(state, "only one of --json and the files named - can have standard output");
    }
}

static void check_together(const struct argp_state *state, const struct fab_play_options *options)
{
    check_outputs(state, options);
    if (options->paused && options->display == FAB_DISPLAY_NONE && options->frames != FAB_ENDLESS &&
        fab_given_socket() == NULL) {
        argp_error(state, "nothing could resume this run; set FABRICADE_SOCKET, or drop --frames");
    }
}

static error_t parse_option(int key, char *text, struct argp_state *state)
{
    struct fab_play_options *options = state->input;
    switch (key) {
    case DISPLAY:
        options->display = parse_display(state, text);
        break;
    case DATA:
        options->data = fab_data_argument(state, text);
        break;
    case SEED:
        options->has_seed = true;
        options->seed = (uint32_t)fab_integer_argument(state, "--seed", text, 0, UINT32_MAX);
        break;
    case DETACH:
        options->detach = true;
        break;
    case FRAMES:
        options->frames = fab_integer_argument(state, "--frames", text, 0, INT32_MAX);
        break;
    case INPUT:
        options->input = text;
        break;
    case RECORD:
        options->record = text;
        break;
    case PAUSED:
        options->paused = true;
        break;
    case SET:
        if (text[0] == '=' || strchr(text, '=') == NULL || !fab_list_add(&options->sets, text)) {
            argp_error(state, "--set takes PATH=VALUE, as in player.x=100, not '%s'", text);
        }
        break;
    case LOAD:
        options->load = text;
        break;
    case SCREENSHOT:
        options->screenshot = text;
        break;
    case VIDEO:
        options->video = text;
        break;
    case PREVIEW:
        options->preview = text;
        break;
    case SOUND:
        options->sound = text;
        break;
    case DRAW_EVERY:
        options->draw_every = fab_integer_argument(state, "--draw-every", text, 1, INT32_MAX);
        break;
    case ARGP_KEY_END:
        check_together(state, options);
        break;
    default:
        if (key < FIRST_GAME_OPTION || key >= FIRST_GAME_OPTION + FAB_MOST_GAME_OPTIONS) {
            return ARGP_ERR_UNKNOWN;
        }
        options->game_options[key - FIRST_GAME_OPTION] = text;
    }
    return 0;
}

struct fab_path fab_default_data(const struct fab_game *game)
{
    struct fab_path program;
    struct fab_path data;
    if (realpath("/proc/self/exe", program.text) != NULL) {
        *strrchr(program.text, '/') = '\0';
        if (realpath(fab_path("%s/data/.", program.text).text, data.text) != NULL) {
            return data;
        }
    }
    return fab_installed_data(game->name);
}

void fab_parse_play_options(const struct fab_game *game, bool hosts, int argc, char **argv,
                            struct fab_play_options *options)
{
    struct argp_option all[FAB_COUNT(shared_options) + FAB_MOST_GAME_OPTIONS + 1] = {0};
    struct argp_option *own = mempcpy(all, shared_options, sizeof shared_options);
    for (int i = 0; game->options != NULL && i < FAB_MOST_GAME_OPTIONS && game->options[i].name;
         i++) {
        const struct fab_option *option = &game->options[i];
        own[i] = (struct argp_option){
            option->name, FIRST_GAME_OPTION + i, option->argument, 0, option->help, 0};
    }
    const struct fab_path name = fab_path("fabricade %s%s", hosts ? "" : "play ", game->name);
    const struct fab_path help =
        fab_path("%s\vExample: %s --display none --frames 600 --input run.txt --json",
                 game->summary, name.text);
    *options = (struct fab_play_options){
        .display = fab_default_display(),
        .data = hosts ? fab_common_data() : fab_default_data(game),
        .frames = FAB_ENDLESS,
        .draw_every = 1,
    };
    const struct argp argp = {.options = all, .parser = parse_option, .doc = help.text};
    fab_parse_arguments(name.text, &argp, argc, argv, options, &options->common);
}
