#include "report.h"

#include <stdarg.h>
#include <stdio.h>

void report_add(struct report *report, const char *part, enum verdict verdict, const char *advice,
                const char *format, ...)
{
    static const char *const words[] = {[FINE] = "ok", [ABSENT] = "absent", [BROKEN] = "broken"};
    struct fab_error found;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(found.message, sizeof found.message, format, arguments);
    va_end(arguments);
    fab_fail(&found, "%s", found.message); /* a device's name may hold any bytes */
    json_array_append_new(report->findings,
                          json_pack("{ss ss ss ss?}", "part", part, "status", words[verdict],
                                    "found", found.message, "advice", advice));
    report->broken = report->broken || verdict == BROKEN;
}

static const char *text_of(const json_t *finding, const char *key)
{
    return json_string_value(json_object_get(finding, key));
}

void report_print(const struct report *report)
{
    size_t index;
    const json_t *finding;
    json_array_foreach (report->findings, index, finding) {
        printf("%-7s %-9s %s\n", text_of(finding, "status"), text_of(finding, "part"),
               text_of(finding, "found"));
        if (text_of(finding, "advice") != NULL) {
            printf("%-17s %s\n", "", text_of(finding, "advice"));
        }
    }
}
