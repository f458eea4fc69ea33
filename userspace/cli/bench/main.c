/* `fabricade bench`: runs one benchmark or all. Each is a command of its own, named bench-NAME. */
#include "base/command.h"
#include "base/programs.h"

#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

static const char prefix[] = "bench-";

static int become(const char *name, char **argv)
{
    return fab_become(
        fab_path("%s/libexec/fabricade/commands/%s%s", fab_prefix(), prefix, name).text, argv);
}

static int run_all(const char *const *names, size_t count, char **argv)
{
    int worst = FAB_EXIT_DONE;
    for (size_t i = 0; i < count && worst != FAB_EXIT_USAGE; i++) {
        int status;
        const pid_t child = fork();
        if (child == 0) {
            _exit(become(names[i], argv));
        }
        const bool exited = child > 0 && waitpid(child, &status, 0) == child && WIFEXITED(status);
        worst = !exited ? FAB_EXIT_FAILED : WEXITSTATUS(status) != 0 ? WEXITSTATUS(status) : worst;
    }
    return worst;
}

static int run(const char *const *names, size_t count, int argc, char **argv)
{
    if (argc > 1 && fab_asks_for_help(argv[1])) {
        fputs("Usage: fabricade bench [NAME] [OPTION...]\nMeasure speed. NAME is one of:", stdout);
        for (size_t i = 0; i < count; i++) {
            printf(" %s", names[i]);
        }
        puts(".\nWith no name it runs them all. Each has its own --help.\n"
             "Example: fabricade bench draw --layers 4 --sprites 8192 --backend rtl");
        return FAB_EXIT_DONE;
    }
    if (argc < 2 || argv[1][0] == '-') {
        return run_all(names, count, argv);
    }
    for (size_t i = 0; i < count; i++) {
        if (strcmp(names[i], argv[1]) == 0) {
            return become(names[i], argv + 1);
        }
    }
    fab_notice("there is no benchmark '%s'; did you mean '%s'?", argv[1],
               fab_nearest_name(argv[1], names, count));
    return FAB_EXIT_USAGE;
}

int main(int argc, char **argv)
{
    struct fab_list commands = {0};
    const char *names[32];
    size_t count = 0;
    fab_list_programs("commands", &commands);
    for (size_t i = 0; i < commands.count && count < FAB_COUNT(names); i++) {
        const char *command = commands.items[i];
        if (strncmp(command, prefix, strlen(prefix)) == 0) {
            names[count++] = command + strlen(prefix);
        }
    }
    const int status = run(names, count, argc, argv);
    fab_list_clear(&commands, free);
    return status;
}
