/* fabricade doctor */
#include "base/command.h"
#include "report.h"

static const struct argp parser = {
    .doc = "Say what was found (fabric, display, input, sound) and how to mend what was not.\v"
           "Games run without what is 'absent'. The exit status is 1 if anything is 'broken'.\n\n"
           "Example:\n  fabricade doctor --json | jq '.findings[] | select(.status != \"ok\")'",
};

int main(int argc, char **argv)
{
    struct fab_common_options options = {0};
    fab_parse_arguments("fabricade doctor", &parser, argc, argv, NULL, &options);

    struct report report = {.findings = json_array()};
    examine_fabric(&report, options.backend);
    examine_console(&report);
    examine_files(&report);
    if (options.json) {
        fab_print_json(json_pack("{ss sb sO}", "backend", fab_backend_name(report.backend), "ok",
                                 !report.broken, "findings", report.findings));
    } else {
        report_print(&report);
    }
    json_decref(report.findings);
    return report.broken ? FAB_EXIT_FAILED : FAB_EXIT_DONE;
}
