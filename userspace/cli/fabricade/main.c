/* The `fabricade` command. It only finds the program that does the work and becomes it, so that a
 * quick verb such as `ctl status` does not pay for the libraries of the others. */
#include "base/command.h"
#include "base/paths.h"

#include <unistd.h>

int main(int argc, char **argv)
{
    struct fab_error error;
    if (argc < 2) {
        return FAB_EXIT_USAGE;
    }
    execv(fab_path("%s/libexec/fabricade/commands/%s", fab_prefix(), argv[1]).text, argv + 1);
    fab_fail_errno(&error, "%s", argv[1]);
    return fab_report(&error);
}
