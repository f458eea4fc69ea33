/* The `fabricade` command. It only finds the program that does the work and becomes it, so that a
 * quick verb such as `ctl status` does not pay for the libraries of the others. */
#include "base/command.h"
#include "base/programs.h"

#include <fabricade/version.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static const char help[] =
    "Usage: fabricade [COMMAND] [OPTION...]\n"
    "A game console and laboratory for the DE1-SoC, or for a PC. Alone, it opens the menu.\n"
    "\n"
    "  list             the installed games\n"
    "  play GAME        play one\n"
    "  ctl VERB         drive the running game\n"
    "  check GAME       list the faults in a game's data\n"
    "  data copy        copy a game's data, to edit\n"
    "  map render       draw a Tiled map as a PNG\n"
    "  sandbox export   draw a saved world as a PNG\n"
    "  new NAME         start a game of your own\n"
    "  life run         run a Life pattern\n"
    "  qlearn VERB      train, evaluate or prove a learner\n"
    "  doctor           what was found, and how to mend what was not\n"
    "  reg VERB         read and write the fabric's registers\n"
    "  bench [NAME]     measure speed\n"
    "\n"
    "Each has its own --help. Most take --backend uio|rtl|model and --json.\n"
    "Example: fabricade play platformer\n";

/* The first word that is neither an option nor an option's value, from `first` on; else 0. */
static int find_word(int argc, char **argv, int first)
{
    static const char *const alone[] = {"--json", "--detach", "--paused", "--help", "-h"};
    for (int i = first; i < argc; i++) {
        if (argv[i][0] != '-') {
            return i;
        }
        bool has_value = strchr(argv[i], '=') == NULL;
        for (size_t j = 0; j < FAB_COUNT(alone); j++) {
            has_value &= strcmp(argv[i], alone[j]) != 0;
        }
        i += has_value;
    }
    return 0;
}

static void move_word(char **argv, int from, int to)
{
    char *word = argv[from];
    memmove(argv + to + 1, argv + to, (size_t)(from - to) * sizeof *argv);
    argv[to] = word;
}

/* `fabricade play GAME ...` becomes `GAME play ...`. */
static int run_game(int argc, char **argv)
{
    char *verb = argv[1];
    const int at = find_word(argc, argv, 2);
    if (at == 0) {
        const bool asked = argc > 2 && fab_asks_for_help(argv[2]);
        fprintf(asked ? stdout : stderr,
                "Usage: fabricade %s GAME [OPTION...]\nGAME is one of `fabricade list`, or the "
                "folder of your own, as in ./mine.\n`fabricade %s GAME --help` lists the options.\n"
                "Example: fabricade %s platformer\n",
                verb, verb, verb);
        return asked ? FAB_EXIT_DONE : FAB_EXIT_USAGE;
    }
    struct fab_error error;
    struct fab_path program;
    if (!fab_find_game(argv[at], &program, &error)) {
        fab_report(&error);
        return FAB_EXIT_USAGE;
    }
    move_word(argv, at, 1);
    return fab_become(program.text, argv + 1);
}

static int suggest(const char *word)
{
    struct fab_list names = {0};
    fab_list_add(&names, strdup("play"));
    fab_list_add(&names, strdup("check"));
    fab_list_programs("commands", &names);
    fab_list_programs("games", &names);
    fab_notice("there is no command '%s'; did you mean '%s'?", word,
               fab_nearest_name(word, (const char *const *)names.items, names.count));
    fab_list_clear(&names, free);
    return FAB_EXIT_USAGE;
}

static struct fab_path program_path(const char *kind, const char *name)
{
    return fab_path("%s/libexec/fabricade/%s/%s", fab_prefix(), kind, name);
}

int main(int argc, char **argv)
{
    /* `fabricade help play tower` is `fabricade play tower --help`. */
    if (argc > 1 && strcmp(argv[1], "help") == 0) {
        memmove(argv + 1, argv + 2, (size_t)(argc - 2) * sizeof *argv);
        argv[argc - 1] = "--help";
    }
    const char *first = argc > 1 ? argv[1] : "";
    if (fab_asks_for_help(first)) {
        fputs(help, stdout);
        return FAB_EXIT_DONE;
    }
    if (strcmp(first, "--version") == 0 || strcmp(first, "version") == 0) {
        puts("fabricade " FAB_VERSION);
        return FAB_EXIT_DONE;
    }
    const int at = find_word(argc, argv, 1);
    if (at == 0) {
        return fab_become(program_path("commands", "menu").text, argv);
    }
    /* Options that came before the command go after its verb, where it looks for them. */
    move_word(argv, at, 1);
    if (at > 1 && at + 1 < argc && argv[at + 1][0] != '-') {
        move_word(argv, at + 1, 2);
    }
    const char *command = argv[1];
    if (strcmp(command, "play") == 0 || strcmp(command, "check") == 0) {
        return run_game(argc, argv);
    }
    static const char *const kinds[] = {"commands", "games"};
    for (size_t i = 0; i < FAB_COUNT(kinds) && strpbrk(command, "./") == NULL && *command; i++) {
        const struct fab_path program = program_path(kinds[i], command);
        if (access(program.text, X_OK) == 0) {
            return fab_become(program.text, argv + 1);
        }
    }
    return suggest(command);
}
